"""The handlers of the common intents, for whatever the host leaves."""

from assistant import paths
from assistant.dialogue import corrections, rulebook, small_talk
from assistant.dialogue.host import Start
from assistant.dialogue.intents import COMMON_INTENTS, MENU, PLAYING
from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request, Router
from assistant.dialogue.shelf import Shelf
from assistant.reply import Reply
from assistant.settings import MAX_VOLUME

SPEEDS = (0.5, 0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)

_ALWAYS = (MENU, PLAYING)
_VOLUMES = range(1, MAX_VOLUME + 1)

router = Router[DialogueManager](COMMON_INTENTS.values())
router.on("cancel", during=_ALWAYS)(corrections.withdraw)
router.on("correct", during=_ALWAYS)(corrections.mend_answer)
router.on("misheard")(corrections.start_again)
router.on("chat")(small_talk.chat)


def volume(shelf: Shelf) -> int:
    return shelf.preferences.get("volume", shelf.configuration.settings.volume, _VOLUMES)


def speed(shelf: Shelf) -> float:
    return shelf.preferences.get("speed", shelf.configuration.settings.speed, SPEEDS)


def step_speed(preferences: Preferences, usual: float, direction: str) -> bool:
    """False if the voice is already at its limit."""
    now = preferences.get("speed", usual, SPEEDS)
    faster = [each for each in SPEEDS if each > now]
    slower = [each for each in reversed(SPEEDS) if each < now]
    if steps := faster if direction == "up" else slower:
        preferences.set("speed", usual, steps[0])
    return bool(steps)


@router.on("start_game", "new_game", during=_ALWAYS)
def _start_game(manager: DialogueManager, request: Request) -> Response:
    shelf, say = manager.shelf, manager.say
    options = dict(request.slots)
    game = options.pop("game", shelf.game)
    if game not in shelf.games:
        return manager.menu()
    if request.confirmed:
        return shelf.start(game, Start(options))
    if game in shelf.unopenable:
        return request.confirm(say("fault.start_afresh", game=shelf.title(game)))
    switching = game != shelf.game
    kept = None
    if switching and shelf.game and shelf.host and not shelf.host.over:
        kept = say("switch.kept", game=shelf.title(shelf.game))
    resumed = shelf.resume(game) if switching else None
    if shelf.game != game or shelf.host is None or shelf.host.over:
        return Reply(kept, shelf.start(game, Start(options)))
    if resumed and request.name == "start_game" and not options:
        return Reply(kept, say("switch.back", game=shelf.title(game)), resumed)
    if resumed and (own := shelf.host.handle(request.intent)) is not None:
        return Reply(kept, manager.ask(own))  # the game knows whether it is the one that was saved
    return request.confirm(kept, say("restart.ask", game=shelf.title(game)))


@router.on("quit_game", during=_ALWAYS)
def _quit(manager: DialogueManager, request: Request) -> Reply | Confirm:
    host = manager.shelf.host
    if host is None:
        return Reply(manager.say("quit.no_game"))
    if not (host.over or request.confirmed):
        return request.confirm(manager.say("quit.ask"))
    manager.shelf.clear_table()
    return Reply(manager.say("quit.done"))


@router.on("undo", during=_ALWAYS)
def _undo(manager: DialogueManager, _: Request) -> Reply:
    undone = manager.shelf.host.undo() if manager.shelf.host else None
    return undone or Reply(manager.say("nothing_to_undo"), manager.prompt())


@router.on("help", "dont_know", during=_ALWAYS)
def _help(manager: DialogueManager, request: Request) -> Response:
    shelf, topic, game = manager.shelf, request.slots.get("topic"), request.slots.get("game")
    if topic and game == shelf.game:
        game = None
    elif topic and game and (rule := rulebook.look_up(shelf, game, topic)):
        return Reply(rule, manager.prompt() if shelf.host else None)
    if topic == "rules" and not (game or shelf.host):
        return rulebook.which_game(manager)
    for key in (f"help_on.{topic}", f"about.{game}"):
        if shelf.words.has(key):
            words = shelf.host.words if shelf.host else shelf.words  # a game may know better
            return Reply(words.say(key), manager.prompt())
    return shelf.host.help(topic) if shelf.host else Reply(manager.say("help"), manager.menu())


@router.on("set_brief")
def _set_brief(manager: DialogueManager, request: Request) -> Reply:
    shelf, wanted = manager.shelf, request.slots["wanted"]
    shelf.preferences.set("brief", shelf.configuration.settings.brief, wanted)
    return Reply(manager.say("set_brief.brief" if wanted else "set_brief.chatty"))


@router.on("status")
def _status(manager: DialogueManager, _: Request) -> Reply:
    return manager.shelf.host.status() if manager.shelf.host else manager.prompt()


@router.on("repeat")
def _repeat(manager: DialogueManager, _: Request) -> Reply:
    return manager.dialogue.last_turn.reply or manager.prompt()


@router.on("pause", "thanks", during=_ALWAYS)
def _acknowledge(manager: DialogueManager, request: Request) -> Reply:
    return Reply(manager.say(request.name))


@router.on("stop")
def _stop(manager: DialogueManager, _: Request) -> Reply:
    return Reply(manager.say("okay"))


@router.on("resume", during=_ALWAYS)
def _resume(manager: DialogueManager, _: Request) -> Reply:
    return manager.prompt()


@router.on("greet")
def _greet(manager: DialogueManager, _: Request) -> Reply:
    return Reply(manager.say("greet"), manager.prompt())


@router.on("volume")
def _change_volume(manager: DialogueManager, request: Request) -> Reply:
    shelf, slots = manager.shelf, request.slots
    if "level" in slots:
        level, key = slots["level"], "volume.level"
        if level not in _VOLUMES:
            return Reply(manager.say("volume.range", most=MAX_VOLUME))
    elif direction := slots.get("direction"):
        level, key = volume(shelf) + (1 if direction == "up" else -1), f"volume.{direction}"
        if level not in _VOLUMES:
            return Reply(manager.say(f"{key}_limit"))
    else:
        return Reply(manager.say("volume.now", level=volume(shelf), most=MAX_VOLUME))
    shelf.preferences.set("volume", shelf.configuration.settings.volume, level)
    return Reply(manager.say(key, level=level))


@router.on("speed")
def _change_speed(manager: DialogueManager, request: Request) -> Reply:
    shelf, direction = manager.shelf, request.slots["direction"]
    if not step_speed(shelf.preferences, shelf.configuration.settings.speed, direction):
        return Reply(manager.say(f"speed.{direction}_limit"))
    return Reply(manager.say(f"speed.{direction}"))


@router.on("set_language")
def _change_language(manager: DialogueManager, request: Request) -> Reply:
    shelf, language = manager.shelf, request.slots.get("language")
    if language not in paths.languages():
        return Reply(manager.say("language.unknown"))
    if manager.dialogue.can_record:  # so play is spoken, and nobody could be heard to change back
        from assistant.speech.engines import can_hear

        if not can_hear(shelf.configuration.settings, language):
            return Reply(manager.say("language.unheard"))
    resumed = shelf.change_language(language)
    return Reply(manager.say("language.changed"), resumed)

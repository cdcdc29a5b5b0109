"""What the family can ask and tell about itself."""

from collections import Counter
from itertools import groupby

from assistant.dialogue.forgetting import forget_everyone
from assistant.dialogue.intents import FAMILY_INTENTS
from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.names import Names, spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request, Router
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Intent, SlotValues
from assistant.reply import Reply, Sound

MAX_PLACES_TOLD = 4
MAX_PLAYERS = 12

router = Router[DialogueManager](FAMILY_INTENTS)


def known_names(shelf: Shelf) -> tuple[tuple[str, SlotValues], ...]:
    """The grammar's list `family`."""
    known = shelf.family.known
    return (("family", _names(shelf).as_said(known)),) if known else ()


def holds_names(shelf: Shelf, intent: Intent) -> bool:
    """Whether what a template of ours took for names could be names."""
    said = intent.slots.get("people", ())
    names = [_picked(shelf, each) for each in said]
    return all(names) if intent.name == "set_family" else all(len(each) == 1 for each in names)


@router.on("scoreboard")
def _scoreboard(manager: DialogueManager, request: Request) -> Reply:
    shelf, say, game = manager.shelf, manager.say, request.slots.get("game")
    family = shelf.family
    at = say("family.at_game", game=shelf.title(game)) if game and game in shelf.games else ""
    asked = [name for said in request.slots.get("people", ()) for name in _picked(shelf, said)]
    if request.slots.get("mine") and len(family.playing) == 1:
        asked = list(family.playing)
    if asked:
        played = len(family.results(asked[0], game))
        key = "family.wins" if played else "family.never_played"
        wins = family.wins(asked[0], game)
        return Reply(say(key, name=spoken(asked[0]), count=wins, played=played, at=at))
    if board := family.scoreboard(game):
        return Reply(*_places(manager, board, at))
    return Reply(say("family.no_wins", at=at), None if family.known else say("family.how_to_join"))


def _places(manager: DialogueManager, board: Counter[str], at: str) -> list[str]:
    lines: list[str] = []
    for wins, tied in groupby(board.most_common(), key=lambda each: each[1]):
        names = [spoken(name) for name, _ in tied]
        key = ("next" if lines else "top") + ("_shared" if len(names) > 1 else "")
        listed = manager.shelf.words.listing(names)
        lines.append(manager.say(f"family.{key}", names=listed, count=wins, at=at))
    return lines[:MAX_PLACES_TOLD]


@router.on("clear_scoreboard")
def _clear_scoreboard(manager: DialogueManager, request: Request) -> Response:
    if not request.confirmed:
        return request.confirm(manager.say("family.clear.ask"))
    manager.shelf.family.clear_scoreboard()
    return Reply(manager.say("family.clear.done"), manager.prompt())


@router.on("who_is_playing")
def _who_is_playing(manager: DialogueManager, _: Request) -> Reply:
    if not (playing := manager.shelf.family.playing):
        return Reply(manager.say("family.nobody"), manager.say("family.how_to_join"))
    names = manager.shelf.words.listing(map(spoken, playing))
    return Reply(manager.say("family.playing", names=names, count=len(playing)))


@router.on("set_family")
def _set_family(manager: DialogueManager, request: Request) -> Reply:
    shelf = manager.shelf
    joiner = f" {shelf.words.variants('names.joiners')[0]} "
    names = _picked(shelf, joiner.join(request.slots["people"]))
    if not names:
        return Reply(manager.say("family.how_to_join"))
    if request.slots.get("too"):
        names = [*(each for each in shelf.family.playing if each not in names), *names]
    if len(names) > MAX_PLAYERS:
        return Reply(manager.say("family.too_many", most=MAX_PLAYERS))
    shelf.family.seat(names)
    hello = shelf.remarks.vary("family.hello", names=shelf.words.listing(map(spoken, names)))
    return Reply(hello, None if shelf.host else manager.prompt())


@router.on("tell_age")
def _tell_age(manager: DialogueManager, request: Request) -> Reply:
    shelf, family, ages = manager.shelf, manager.shelf.family, request.slots["ages"]
    names = [name for said in request.slots.get("people", ()) for name in _picked(shelf, said)]
    if len(names) != len(ages):
        return Reply(manager.say("family.whose_age", age=ages[0]))
    told = []
    for name, age in zip(names, ages, strict=True):
        family.set_age(name, age)
        told.append(manager.say("family.age", name=spoken(name), age=age))
    return Reply(f"{shelf.words.listing(told)}.", shelf.remarks.vary("family.age_kept"))


@router.on("fix_name")
def _fix_name(manager: DialogueManager, request: Request) -> Reply:
    shelf = manager.shelf
    names = [name for said in request.slots.get("people", ()) for name in _picked(shelf, said)]
    if not names:
        return Reply(manager.say("family.how_to_join"))
    shelf.family.rename(request.slots["old"], names[0])
    return Reply(manager.say("family.renamed", name=spoken(names[0])))


@router.on("ask_age")
def _ask_age(manager: DialogueManager, request: Request) -> Reply:
    name = request.slots["people"][0]
    if (age := manager.shelf.family.age(name)) is None:
        return Reply(manager.say("family.no_age", name=spoken(name)))
    return Reply(manager.say("family.age", name=spoken(name), age=age) + ".")


@router.on("forget_us")
def _forget(manager: DialogueManager, request: Request) -> Response:
    if not request.confirmed:
        return request.confirm(manager.say("family.forget.ask"))
    if not forget_everyone(manager.shelf):
        return Reply(manager.say("family.forget.failed"))
    return Reply(Sound("whoosh"), manager.say("family.forget.done"), manager.prompt())


def _names(shelf: Shelf) -> Names:
    return Names(shelf.words, shelf.can_hear_word)


def _picked(shelf: Shelf, said: str) -> list[str]:
    """The names in some words. A nickname stands for the name that is known."""
    names = _names(shelf)
    known = dict(names.as_said(shelf.family.known))
    if said in known:
        return [str(known[said])]
    found = [str(known.get(n, n)) for n in names.pick_out(said, shelf.dialogue.heard).names]
    is_a_thing = len(found) == 1 and said.split()[0] in shelf.words.variants("family.not_names")
    usable = (name for name in found if name not in (*names.colours, *names.unheard))
    return [] if is_a_thing and not names.is_grown_up(found[0]) else list(dict.fromkeys(usable))

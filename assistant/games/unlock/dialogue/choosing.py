"""Questions about the adventures themselves, and about the settings."""

import logging
from dataclasses import replace

from assistant.dialogue.question import CONFIRMATION, Confirm, Question, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.dialogue import kept
from assistant.games.unlock.dialogue.game import GAME
from assistant.games.unlock.dialogue.library import ANY_OTHER_BOX
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.intents import OPTIONS, WITH_AN_ADVENTURE
from assistant.language.intent import Intent
from assistant.language.text import normalise
from assistant.reply import Reply

MAX_BROKEN_TOLD = 2

_log = logging.getLogger(__name__)


def titles(play: Play, joiner: str) -> str:
    return play.words.listing((each.title for each in play.library.adventures.values()), joiner)


def title_of(play: Play, name: str) -> str:
    adventure = play.library.adventures.get(name)
    return adventure.title if adventure else name


def half_played(play: Play) -> str | None:
    names = [n for n in kept.waiting(play.table.store) if n != play.match.setup.replaces]
    listed = play.words.listing(title_of(play, name) for name in names) if names else None
    return play.say("start.half_played", titles=listed) if listed else None


def for_the_youngest(play: Play) -> str | None:
    family = play.table.family
    ages = [(age, name) for name in family.playing or family.known if (age := family.age(name))]
    if not ages or not (suited := play.library.suited_to(min(ages)[0])):
        return None
    return play.say("suggest.for_player", name=min(ages)[1].title(), title=title_of(play, suited))


def broken_files(play: Play, only: str | None = None) -> Reply:
    if only and only not in dict(play.library.own_names).values():
        return Reply()
    broken = [each for each in play.library.survey.broken if only in (None, each.id)]
    for each in broken:
        _log.warning("%s", each.reason)
    return Reply(
        *(
            play.say(
                "start.broken_at" if each.line else "start.broken",
                title=each.title,
                line=each.line,
                cause=each.cause.rstrip("."),
            )
            for each in broken[:MAX_BROKEN_TOLD]
        )
    )


def after_a_miss(play: Play) -> Question | None:
    """An adventure that is named at all while choosing is likely to be the choice."""
    heard = f" {normalise(play.table.dialogue.heard)} "
    places = [(heard.find(f" {said} "), str(name)) for said, name in play.library.spoken_names]
    named = [(at, name) for at, name in places if at >= 0 and name != ANY_OTHER_BOX]
    if not named:
        return None
    name = min(named)[1]

    def take(intent: Intent) -> Intent | Response | None:
        if intent.name == "no":
            return Reply(play.say("start.which", titles=titles(play, "or")))
        return (
            Intent("start_game", {"game": GAME, "adventure": name})
            if intent.name == "yes"
            else None
        )

    line = play.say("did_you_mean", words=title_of(play, name))
    return replace(play.ask(line, CONFIRMATION, "yes", "no", "start_game"), take=take)


@router.on("list_adventures")
def _list(play: Play, request: Request) -> Response:
    if name := play.library.wanted(request.slots):
        adventure, age = play.library.adventures[name], request.slots.get("age")
        key = "suggest.by_ear" if age is None else "suggest.for_age"
        pick = Reply(play.say(key, age=age, title=adventure.title), adventure.about)
        start = Intent("start_game", {"game": GAME, "adventure": name})
        return Confirm(Reply(pick, play.say("suggest.ask")), start)
    listed = play.say("start.adventures", titles=titles(play, "and"))
    return Reply(listed, half_played(play))


@router.on("describe_adventure")
def _describe(play: Play, request: Request) -> Reply:
    name = request.slots.get("adventure")
    if name is None and play.phase in WITH_AN_ADVENTURE:
        return _description(play, play.adventure)
    adventures = play.library.adventures
    if name in adventures:
        return _description(play, adventures[name])
    rated = [each for key, each in adventures.items() if each.difficulty and key != ANY_OTHER_BOX]
    levels = (play.say("describe.level", title=a.title, level=a.difficulty) for a in rated)
    return Reply(play.say("describe.all", levels=play.words.listing(levels)))


def _description(play: Play, adventure: Adventure) -> Reply:
    level, time = adventure.difficulty, play.words.duration(adventure.minutes * 60)
    rating = play.say(f"describe.difficulty.{level or 'unrated'}", title=adventure.title)
    printed = "sheets" if adventure.guided else "deck"
    needs = "box" if adventure.companion else printed if adventure.printed else "nothing"
    return Reply(
        adventure.about,
        None if adventure.gentle else rating,
        play.say("describe.untimed" if adventure.gentle else "describe.time", time=time),
        play.say(f"describe.needs_{needs}"),
    )


@router.on("set_option")
def _set_option(play: Play, request: Request) -> Reply:
    option = request.slots["option"]
    play.options.set(option, bool(request.slots["enabled"]))
    if option == "beside_app":
        play.recent.app_quoted = False
    return Reply(play.say(f"options.{option}.{play.options.position(option)}"))


@router.on("list_options")
def _list_options(play: Play, _: Request) -> Reply:
    positions = {name: play.say(f"options.{play.options.position(name)}") for name in OPTIONS}
    return Reply(play.say("options.all", **positions))

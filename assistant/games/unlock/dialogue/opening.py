"""Puts an adventure on the table: a new game, or the one that was saved."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assistant.dialogue.host import Start, Table
from assistant.dialogue.match import DamagedGameError, Match
from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.adventures.variations import Variations
from assistant.games.unlock.dialogue import (
    advice,
    choosing,
    guided,
    kept,
    outcomes,
    teaching,
    telling,
)
from assistant.games.unlock.dialogue.game import GAME, RULES
from assistant.games.unlock.dialogue.lesson import Lesson
from assistant.games.unlock.dialogue.library import ANY_OTHER_BOX, Library, new_setup, reopen
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.rules import Setup
from assistant.reply import Reply

DEFAULT_ADVENTURE = "tutorial"
THIS_BOX = "this"

_GAMES_BEGUN = "unlock.games_begun"
_LAST_DRAWN = "unlock.last_drawn"


def begin(table: Table, start: Start) -> tuple[Play, Reply]:
    store = table.store
    if "teach" in start.options:
        return _begin_lesson(table, start.options)
    library = Library()
    name = library.wanted(start.options)
    if name is None and start.at_once:
        name = DEFAULT_ADVENTURE
    file = None if name is None else library.open(str(name), or_ours=not start.at_once)
    left = kept.put_aside(store) or Setup()
    if file is None:
        setup = Setup(replaces=left.adventure or left.replaces)
        play = Play(table, Match.begin(RULES, store, GAME, setup))
        hello = Reply(
            play.vary("start.hello"), choosing.broken_files(play), choosing.half_played(play)
        )
        return play, Reply(hello, advice.next_step(play))
    asked_afresh = start.at_once or start.options.get("afresh")
    is_restart = file.id in (left.adventure, left.replaces)
    if file.id in kept.waiting(store) and not (asked_afresh or is_restart):
        kept.bring_back(store, file.id)
        try:
            play, reply = restore(table)
        except DamagedGameError:
            store.set_aside(GAME)
            kept.put_aside(store)
        else:
            return play, Reply(play.vary("start.back"), reply)
    kept.drop(store, file.id)
    play, reply = _new_game(table, file, at_once=start.at_once)
    return play, Reply(None if start.at_once else choosing.broken_files(play, file.id), reply)


def restore(table: Table) -> tuple[Play, Reply]:
    match, say = Match(RULES, table.store, GAME), table.words.say
    if match.setup.adventure is None:
        lesson = Lesson.of_installed(match.setup.lesson) if match.setup.lesson else None
        play = Play(table, match, lesson=lesson)
        title = say("teach.resumed", title=lesson.adventure.title) if lesson else None
        return play, Reply(title, advice.next_step(play))
    try:
        file = reopen(match.setup)
        adventure = file.adventure if file else Adventure.model_validate(match.setup.snapshot)
    except ValidationError as error:
        raise DamagedGameError(GAME) from error
    play = Play(table, match, adventure, (file.path if file else Path(match.setup.path)).parent)
    is_over = play.state.ended is not None
    return play, Reply(
        say("start.title", title=adventure.title),
        None if file or is_over else say("start.from_copy"),
        None if is_over or adventure.gentle else play.time_left(),
        say("clock.is_paused") if play.panels.open and not (is_over or adventure.guided) else None,
        advice.next_step(play),
    )


def clear(table: Table) -> Play:
    return Play(table, Match.begin(RULES, table.store, GAME, Setup()))


def _begin_lesson(table: Table, options: Mapping[str, Any]) -> tuple[Play, Reply]:
    store, name = table.store, str(options["teach"])
    if name == THIS_BOX:
        on_table = kept.on_table(store) or Setup()
        name = on_table.adventure or on_table.lesson or ANY_OTHER_BOX
    lesson = None if name == ANY_OTHER_BOX else Lesson.called(name, Library())
    kept.put_aside(store)
    match = Match.begin(RULES, store, GAME, Setup(lesson=lesson.id if lesson else ""))
    play = Play(table, match, lesson=lesson)
    return play, teaching.welcome(play, options) if lesson else advice.next_step(play)


def _new_game(table: Table, file: AdventureFile, *, at_once: bool) -> tuple[Play, Reply]:
    store, say = table.store, table.words.say
    if file.adventure.drawn:
        file = _freshly_drawn(table, file)
    number = (store.recall_as(_GAMES_BEGUN, int) or 0) + 1
    store.remember(_GAMES_BEGUN, number)
    adventure = file.adventure
    match = Match.begin(RULES, store, GAME, new_setup(file, number))
    play = Play(table, match, adventure, file.path.parent)
    if at_once:
        play.watch.run()
    limit = play.words.duration(play.limit_seconds)
    companion = "start.knows_codes" if adventure.codes_complete else "start.companion"
    time = say("start.limit", time=limit) if play.timed else say("clock.untimed")
    opening = Reply(say("start.title", title=adventure.title), play.perform(adventure.intro))
    if adventure.guided:
        cards = play.progress.cards_in_play
        first = telling.arrival(play, cards) if at_once else advice.next_step(play)
        return play, Reply(opening, guided.how_to(play), None if adventure.gentle else time, first)
    return play, Reply(
        opening,
        say(companion) if adventure.companion and not adventure.cards else None,
        outcomes.hand_out(play, adventure.start, play.progress.cards_in_play),
        time,
        play.vary("clock.go") if at_once else advice.next_step(play),
    )


def _freshly_drawn(table: Table, file: AdventureFile) -> AdventureFile:
    """A team that plays again gets none of the variations that it had last time."""
    fact, variations = f"{_LAST_DRAWN}/{file.id}", Variations(file.document)
    draw = variations.for_seed(table.new_seed(), table.store.recall_as(fact, dict[str, int]) or {})
    table.store.remember(fact, variations.places(draw))
    return file.with_draw(draw)

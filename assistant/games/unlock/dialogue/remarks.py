"""The host's own remarks. They go by what the team has done, and never by what lies ahead."""

from itertools import takewhile

from assistant.games.unlock.adventures.judging import Verdict
from assistant.games.unlock.dialogue.game import GAME
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.dialogue.result import Result
from assistant.games.unlock.rules import Advanced, Helped, Lost, Move

STREAK = 3
CLOSE_SECONDS = 120


def on_success(play: Play, verdict: Verdict) -> str:
    """For a code or a machine that is about to count as solved. Its own story comes first."""
    if verdict.story or verdict.ending:
        return ""
    since = list(takewhile(lambda move: not _is_success(move), reversed(play.state.moves)))
    clean = takewhile(lambda move: not isinstance(move, Lost | Helped), reversed(play.state.moves))
    in_a_row = 1 + sum(map(_is_success, clean))
    moments = {
        "comeback": any(isinstance(move, Lost) for move in since),
        "after_hint": any(isinstance(move, Helped) for move in since),
        "first": len(since) == len(play.state.moves),
        "streak": in_a_row % STREAK == 0,
    }
    return _in_play(play, *(moment for moment, fits in moments.items() if fits))


def on_setback(play: Play) -> str:
    """For a mistake that has just been counted: the first, and then every other one."""
    return _in_play(play, "setback") if len(play.state.all(Lost)) % 2 else ""


def on_start(play: Play) -> str:
    return _in_play(play, "start")


def on_ending(play: Play, result: Result, *, is_record: bool) -> str:
    family, remarks = play.table.family, play.table.remarks
    if not result.won:
        return remarks.say("remark.lost")
    newcomers = [name.title() for name in family.playing if family.is_first_win(name, GAME)]
    if newcomers and (line := remarks.say("remark.first_win", names=play.words.listing(newcomers))):
        return line
    moments = {
        "gentle": play.adventure.gentle,
        "close": play.timed and 0 <= play.seconds_left <= CLOSE_SECONDS,
        "overtime": play.timed and play.seconds_left < 0,
        "record": is_record and play.timed,
        "no_hints": not (result.tally.hints or play.adventure.companion),
        "won": True,
    }
    return remarks.first(f"remark.{moment}" for moment, fits in moments.items() if fits)


def _in_play(play: Play, *moments: str) -> str:
    """A guided story has a narrator of its own, whom the host does not interrupt."""
    keys = () if play.adventure.guided else (f"remark.{moment}" for moment in moments)
    return play.table.remarks.first(keys)


def _is_success(move: Move) -> bool:
    return isinstance(move, Advanced) and move.way in ("code", "machine")

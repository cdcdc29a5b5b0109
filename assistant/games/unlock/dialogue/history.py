"""The results of past games."""

from dataclasses import asdict

from pydantic import BaseModel, ConfigDict

from assistant.dialogue.router import Request
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.dialogue.result import Result
from assistant.reply import Reply
from assistant.store import Store

MAX_KEPT = 100
MAX_TOLD = 3

_FACT = "unlock.history"


class _Entry(BaseModel):
    model_config = ConfigDict(extra="allow")  # the rest of the tally

    number: int
    title: str
    won: bool
    lights: int
    total_seconds: int


def record(store: Store, result: Result) -> None:
    kept = ("number", "adventure", "title", "won", "lights")
    entry = _Entry(**{key: getattr(result, key) for key in kept}, **asdict(result.tally))
    _keep(store, [*entries(store), entry][-MAX_KEPT:])


def is_record(store: Store, result: Result) -> bool:
    """Whether it beats every earlier win at the same adventure, and there is one."""
    earlier = [
        entry.total_seconds
        for entry in entries(store)
        if entry.won and entry.title == result.title and entry.number != result.number
    ]
    return bool(earlier) and result.tally.total_seconds < min(earlier)


def forget(store: Store, number: int) -> None:
    _keep(store, [entry for entry in entries(store) if entry.number != number])


@router.on("history")
def _tell(play: Play, _: Request) -> Reply:
    played = entries(play.table.store)

    def line(key: str, entry: _Entry) -> str:
        time = play.words.duration(entry.total_seconds)
        return play.say(f"history.{key}", title=entry.title, time=time, count=entry.lights)

    latest = [line("won" if each.won else "lost", each) for each in reversed(played[-MAX_TOLD:])]
    wins = sorted((each for each in played if each.won), key=lambda each: each.total_seconds)
    best = line("best", wins[0]) if wins and len(played) > 1 else None
    return Reply(play.say("history.played", count=len(played)), *latest, best)


def entries(store: Store) -> list[_Entry]:
    return store.recall_as(_FACT, list[_Entry]) or []


def _keep(store: Store, entries: list[_Entry]) -> None:
    store.remember(_FACT, [entry.model_dump() for entry in entries])

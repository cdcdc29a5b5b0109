"""The results of past games."""

from dataclasses import asdict
from typing import Any

from assistant.games.unlock.dialogue.result import Result
from assistant.reply import Reply
from assistant.store import Store
from assistant.wording import Wording

MAX_KEPT = 100
MAX_TOLD = 3

_FACT = "unlock.history"


def record(store: Store, result: Result) -> None:
    kept = ("number", "adventure", "title", "won", "lights")
    entry = {key: getattr(result, key) for key in kept} | asdict(result.tally)
    store.remember(_FACT, [*_entries(store), entry][-MAX_KEPT:])


def forget(store: Store, number: int) -> None:
    store.remember(_FACT, [entry for entry in _entries(store) if entry["number"] != number])


def tell(store: Store, words: Wording) -> Reply:
    entries = _entries(store)
    latest = [
        words.say(
            "history.won" if entry["won"] else "history.lost",
            title=entry["title"],
            time=words.duration(entry["total_seconds"]),
            count=entry["lights"],
        )
        for entry in reversed(entries[-MAX_TOLD:])
    ]
    return Reply(words.say("history.played", count=len(entries)), *latest)


def _entries(store: Store) -> list[dict[str, Any]]:
    return list(store.recall(_FACT, ()))

"""Remarks: what the host may say, and does not say again for three games."""

import re
import zlib
from collections.abc import Iterable
from random import Random

from assistant.dialogue.state import DialogueState
from assistant.reply import Reply
from assistant.store import Store
from assistant.wording import Wording

GAMES_RUNNING = 3

_GAME = "remarks.game"
_SAID = "remarks.said."
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")


def sentences(text: str) -> list[str]:
    return [each for each in _BETWEEN_SENTENCES.split(text.strip()) if each]


class Remarks:
    """`Reply(answer, table.remarks.say("lucky", name="Maya"), next_step)`. Silence is "".

    The choice rests on nothing but what has been said aloud, so it cannot betray a secret.
    """

    def __init__(self, words: Wording, store: Store, dialogue: DialogueState) -> None:
        self._words = words
        self._store = store
        self._offered = dialogue.remarks_offered

    def say(self, key: str, /, **values: object) -> str:
        """A fresh variant of a line; nothing when brief, or when none is left."""
        return self.once(self._words.every(key, **values))

    def first(self, keys: Iterable[str], /, **values: object) -> str:
        """One remark, from the first of these lines that has a fresh one."""
        return next(filter(None, (self.say(key, **values) for key in keys)), "")

    def once(self, texts: Iterable[str]) -> str:
        """Like `say`, for texts that are not in the wording."""
        if self._words.is_brief():
            return ""
        return self._offer([text for text in texts if self._wear(text) == 0])

    def vary(self, key: str, /, **values: object) -> str:
        """A line that must be said, even when brief: the variant heard least."""
        wear = {text: self._wear(text) for text in self._words.every(key, **values)}
        least = min(wear.values())
        return self._offer([text for text in wear if wear[text] == least])

    def keep(self, reply: Reply) -> None:
        """Notes which of the remarks on offer this reply speaks. The session calls it."""
        store, game = self._store, self._store.recall_as(_GAME, int) or 0
        if store.is_beginning_a_game:
            store.remember(_GAME, game := game + 1)
            for fact in store.facts(_SAID):
                if self._when(fact)[0] <= game - GAMES_RUNNING:
                    store.remember(fact, None)
        spoken = {_fact(each) for part in reply.parts for each in sentences(str(part))}
        for fact in sorted(self._offered & spoken):
            store.remember(fact, [game, self._when(fact)[1] + 1])
        self._offered.clear()

    def _offer(self, texts: list[str]) -> str:
        if not texts:
            return ""
        variety = Random(f"{self._store.recall(_GAME)}:{len(self._store.facts(_SAID))}:{texts}")
        text = variety.choice(texts)
        self._offered.update(map(_fact, sentences(text)))
        return text

    def _wear(self, text: str) -> int:
        """How often its most worn sentence has been said lately."""
        facts = map(_fact, sentences(text))
        return max((self._when(f)[1] + (f in self._offered) for f in facts), default=0)

    def _when(self, fact: str) -> tuple[int, int]:
        """The game in which a sentence was last said, and how often it has been said lately."""
        return self._store.recall_as(fact, tuple[int, int]) or (0, 0)


def _fact(sentence: str) -> str:
    words = " ".join(re.findall(r"\w+", sentence.casefold()))
    return f"{_SAID}{zlib.crc32(words.encode()):08x}"

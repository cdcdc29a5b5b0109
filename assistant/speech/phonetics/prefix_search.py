"""The sentences that a player might say which best fit what the phone model heard."""

import heapq
from dataclasses import dataclass, field
from math import inf
from operator import itemgetter

from assistant.language.ngrams import EDGE, START, History
from assistant.language.phrasing import LanguageModel, Term
from assistant.speech.phonetics.ctc import PhoneCosts
from assistant.speech.phonetics.lexicon import Lexicon
from assistant.speech.phonetics.phones import BLANK

LANGUAGE_WEIGHT = 0.8
BEAM_WIDTH = 40
BEAM_NATS = 16.0
PHONE_NATS = 10.0  # a phone that costs more in a frame is not tried there
# Bounds on the work, for a huge grammar or a long speech.
MOST_TERMS = 8000
MOST_SOUNDS = 110


@dataclass(eq=False, slots=True)
class _Node:
    """The words that begin with some sounds."""

    children: dict[int, "_Node"] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)  # that end here
    rarity: float = inf  # of the commonest, which stands in until the word is known


# The terms so far, their last two tokens, the place in the next, and the last frame's label.
_State = tuple[tuple[str, ...], History, _Node, int]


class PrefixSearch:
    """A beam search through a tree of the words' sounds, guided by counts of word triples."""

    def __init__(self, model: LanguageModel, lexicon: Lexicon) -> None:
        self._trigrams = model.trigrams
        self._root = _Node(rarity=0.0)
        rated = ((term.cost + self._trigrams.cost((), term.token), term) for term in model.terms)
        for rarity, term in heapq.nsmallest(MOST_TERMS, rated, key=itemgetter(0)):
            for way in filter(None, lexicon.ways(term.text)):
                node = self._root
                for phone in way:
                    if phone not in node.children:
                        node.children[phone] = _Node(rarity=LANGUAGE_WEIGHT * rarity)
                    node = node.children[phone]
                node.terms.append(term)

    def sentences(self, heard: PhoneCosts) -> list[str]:
        """Likeliest first."""
        if len(heard.likeliest) > MOST_SOUNDS:
            return []
        beams: dict[_State, float] = {((), START, self._root, BLANK): 0.0}
        for frame in heard.table.tolist():
            beams = self._advanced(beams, frame)
        ended = sorted(
            (cost + LANGUAGE_WEIGHT * self._trigrams.cost(history, EDGE), " ".join(texts))
            for (texts, history, node, _), cost in beams.items()
            if node is self._root and texts
        )
        return list(dict.fromkeys(text for _, text in ended))

    def _advanced(self, beams: dict[_State, float], frame: list[float]) -> dict[_State, float]:
        tried = [(phone, cost) for phone, cost in enumerate(frame[:BLANK]) if cost < PHONE_NATS]
        reached: dict[_State, float] = {}
        limit = inf

        def reach(state: _State, cost: float) -> None:
            nonlocal limit
            if cost < limit and cost < reached.get(state, inf):
                reached[state] = cost
                if cost + BEAM_NATS < limit:
                    limit = cost + BEAM_NATS

        for state, so_far in beams.items():
            texts, history, node, last = state
            reach((texts, history, node, BLANK), so_far + frame[BLANK])
            for phone, cost in tried:
                if phone == last:
                    reach(state, so_far + cost)
                elif child := node.children.get(phone):
                    cost += so_far - node.rarity
                    if child.children:
                        reach((texts, history, child, phone), cost + child.rarity)
                    for term in child.terms if cost < limit else ():
                        language = term.cost + self._trigrams.cost(history, term.token)
                        after = ((*texts, term.text), (history[1], term.token), self._root, phone)
                        reach(after, cost + LANGUAGE_WEIGHT * language)
        return self._best(reached)

    def _best(self, reached: dict[_State, float]) -> dict[_State, float]:
        """Some at a word's end are always kept, since the speech may stop at any frame."""
        ranked = sorted(reached.items(), key=itemgetter(1))
        between_words = [each for each in ranked[BEAM_WIDTH:] if each[0][2] is self._root]
        return dict(ranked[:BEAM_WIDTH] + between_words[: BEAM_WIDTH // 4])

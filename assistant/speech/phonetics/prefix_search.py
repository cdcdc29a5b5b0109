"""The sentences that a player might say which best fit some sounds."""

import heapq
from collections import Counter
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.language.ngrams import EDGE, START, History, Trigrams
from assistant.language.phrasing import LanguageModel, Term
from assistant.speech.phonetics.ctc import PhoneCosts
from assistant.speech.phonetics.lexicon import Lexicon
from assistant.speech.phonetics.phones import BLANK, Costs

LANGUAGE_WEIGHT = 1.1
RARITY_WEIGHT = 0.8  # of a word's cost alone, which stands in until the word is known
BEAM_WIDTH = 160
BEAM_NATS = 20.0
# In each frame: the paths that may end a word, and those kept that end in the same two words.
WORD_ENDS = 24
SAME_ENDS = 5
# Bounds on the work, for a huge grammar or a long speech.
MOST_TERMS = 8000
MOST_SOUNDS = 110

_NOWHERE, _ROOT = 0, 1
_LABELS = BLANK + 1


class _Beam(NamedTuple):
    """Side by side, an element for each path."""

    costs: NDArray[np.float64]
    sentences: NDArray[np.intp]  # its whole words
    nodes: NDArray[np.intp]  # its place in the next word
    labels: NDArray[np.intp]  # in the last frame

    def only(self, chosen: NDArray[np.intp] | NDArray[np.bool_]) -> "_Beam":
        return _Beam._make(column[chosen] for column in self)


class _Sentences:
    """Gives a number to each run of words that a search comes upon."""

    def __init__(self, trigrams: Trigrams) -> None:
        self._trigrams = trigrams
        self.texts = [""]
        self.histories: list[History] = [START]
        self._longer: dict[tuple[int, int], tuple[int, float]] = {}

    def with_term(self, sentence: int, term: Term) -> tuple[int, float]:
        """The longer sentence, and what the term costs there."""
        if (found := self._longer.get(key := (sentence, id(term)))) is None:
            history = self.histories[sentence]
            cost = LANGUAGE_WEIGHT * (term.cost + self._trigrams.cost(history, term.token))
            found = self._longer[key] = (len(self.texts), cost)
            self.texts.append(f"{self.texts[sentence]} {term.text}")
            self.histories.append((history[1], term.token))
        return found

    def ending_cost(self, sentence: int) -> float:
        return LANGUAGE_WEIGHT * self._trigrams.cost(self.histories[sentence], EDGE)


class PrefixSearch:
    """A beam search through a tree of the words' sounds, guided by counts of word triples."""

    def __init__(self, model: LanguageModel, lexicon: Lexicon) -> None:
        self._trigrams = model.trigrams
        branches: dict[tuple[int, int], int] = {}
        rarities = [np.inf, 0.0]  # for each node, of the commonest word that it may begin
        self._terms: dict[int, list[Term]] = {}
        rated = ((term.cost + self._trigrams.cost((), term.token), term) for term in model.terms)
        for rarity, term in heapq.nsmallest(MOST_TERMS, rated, key=itemgetter(0)):
            for way in filter(None, lexicon.ways(term.text)):
                node = _ROOT
                for phone in way:
                    node = branches.setdefault((node, phone), len(rarities))
                    if node == len(rarities):
                        rarities.append(RARITY_WEIGHT * rarity)
                self._terms.setdefault(node, []).append(term)
        self._rarities = np.array(rarities)
        self._children = np.full((len(rarities), _LABELS), _NOWHERE, np.int32)
        for branch, child in branches.items():
            self._children[branch] = child
        self._steps = self._rarities[self._children] - np.array([0, *rarities[1:]])[:, None]
        self._steps = self._steps.astype(np.float32)
        self._goes_on = self._children.max(axis=1) != _NOWHERE
        self._ends_word = np.isin(np.arange(len(rarities)), list(self._terms))

    def sentences(self, heard: PhoneCosts) -> list[str]:
        """Likeliest first."""
        if len(heard.likeliest) > MOST_SOUNDS:
            return []
        sentences = _Sentences(self._trigrams)
        beam = _Beam(np.zeros(1), np.array([0]), np.array([_ROOT]), np.array([BLANK]))
        for frame in heard.table:
            beam = self._advanced(beam, frame, sentences)
        whole = beam.only((beam.nodes == _ROOT) & (beam.sentences > 0))
        ended = sorted(
            (cost + sentences.ending_cost(sentence), sentences.texts[sentence].lstrip())
            for cost, sentence in zip(whole.costs.tolist(), whole.sentences.tolist(), strict=True)
        )
        return list(dict.fromkeys(text for _, text in ended))

    def _advanced(self, beam: _Beam, frame: Costs, sentences: _Sentences) -> _Beam:
        """Each path takes a blank, or holds its phone, or moves on to another."""
        blank = beam._replace(costs=beam.costs + frame[BLANK], labels=beam.labels * 0 + BLANK)
        held = beam._replace(costs=beam.costs + frame[beam.labels])
        costs = self._steps[beam.nodes] + frame + beam.costs[:, None]
        inside = np.flatnonzero(beam.nodes != _ROOT)  # one sound may end a word and start the next
        costs[inside, beam.labels[inside]] = np.inf
        limit = min(costs.min(), blank.costs.min(), held.costs.min()) + BEAM_NATS
        costs = costs.ravel()
        moves = np.flatnonzero(costs < limit)
        moves = moves[np.argsort(costs[moves])[:BEAM_WIDTH]]
        paths, phones = np.divmod(moves, _LABELS)
        nodes = self._children[beam.nodes[paths], phones].astype(np.intp)
        moved = _Beam(costs[moves], beam.sentences[paths], nodes, phones)
        ended = self._ended(moved.only(np.flatnonzero(self._ends_word[nodes])), sentences, limit)
        parts = (blank, held, moved.only(self._goes_on[nodes]), *ended)
        return self._best(_Beam._make(map(np.concatenate, zip(*parts, strict=True))), limit)

    def _ended(self, beam: _Beam, sentences: _Sentences, limit: float) -> list[_Beam]:
        beam = beam._replace(costs=beam.costs - self._rarities[beam.nodes])
        found = []
        for so_far, sentence, node, phone in zip(
            *(column[:WORD_ENDS].tolist() for column in beam), strict=True
        ):
            for term in self._terms[node]:
                longer, cost = sentences.with_term(sentence, term)
                if so_far + cost < limit:
                    found.append((so_far + cost, longer, _ROOT, phone))
        kept, alike = [], Counter[History]()
        for path in sorted(found):
            alike[history := sentences.histories[path[1]]] += 1
            if alike[history] <= SAME_ENDS:
                kept.append(path)
        return [_Beam._make(map(np.array, zip(*kept, strict=True)))] if kept else []

    def _best(self, beam: _Beam, limit: float) -> _Beam:
        """Some at a word's end are always kept, since the speech may stop at any frame."""
        order = np.argsort(beam.costs)
        states = (beam.sentences * len(self._rarities) + beam.nodes) * _LABELS + beam.labels
        order = order[np.sort(np.unique(states[order], return_index=True)[1])]
        kept = beam.costs[order] < limit
        kept[BEAM_WIDTH:] = False
        kept[np.flatnonzero(beam.nodes[order] == _ROOT)[:WORD_ENDS]] = True
        return beam.only(order[kept])

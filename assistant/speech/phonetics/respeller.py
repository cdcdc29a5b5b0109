"""The sentences that a player might say which sound most like what the recogniser wrote."""

import heapq
from functools import cached_property
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from assistant.language.ngrams import EDGE, START, History
from assistant.language.phrasing import LanguageModel, Term
from assistant.speech.phonetics.phones import GAP, Phones
from assistant.speech.phonetics.pronouncer import Pronouncer
from assistant.speech.phonetics.spotter import Spotter

NATS_PER_DISTANCE = 6.0
TERMS_PER_STRETCH = 7
RARITY_SHARE = 0.7  # of a term's cost that counts before the words around it are known
BEAM_WIDTH = 7
BEAM_NATS = 9.0
# Bounds on the work, for a huge grammar or a long speech.
MOST_TERMS = 8000
MOST_SOUNDS = 90

_Beams = dict[tuple[History, tuple[str, ...]], float]  # (history, the terms so far): cost
_Arc = tuple[float, int, Term]  # cost, where it stops


class Respeller:
    def __init__(self, phrasing: LanguageModel, pronouncer: Pronouncer) -> None:
        self.phrasing = phrasing
        self.pronouncer = pronouncer
        self._trigrams = phrasing.trigrams

    @cached_property
    def _index(self) -> tuple[list[Term], NDArray[np.float64], Spotter]:
        """Each way to say a term, and its rarity. Never built if there is a phone model."""
        phrasing, pronouncer, trigrams = self.phrasing, self.pronouncer, self._trigrams
        likeliest = heapq.nsmallest(
            MOST_TERMS,
            ((term.cost + trigrams.cost((), term.token), term) for term in phrasing.terms),
            key=itemgetter(0),
        )
        said = [(way, *each) for each in likeliest for way in pronouncer.ways(each[1].text) if way]
        rarities = np.array([rarity for _, rarity, _ in said])
        return [term for _, _, term in said], rarities, Spotter([way for way, _, _ in said])

    def respell(self, heard: Phones) -> list[str]:
        """Likeliest first."""
        if not (self._index[0] and 0 < len(heard) <= MOST_SOUNDS):
            return []
        columns: list[_Beams] = [{(START, ()): 0.0}, *({} for _ in heard)]
        floors = [np.inf] * len(columns)
        for start, arcs in enumerate(self._arcs(heard)):
            beams = heapq.nsmallest(BEAM_WIDTH, columns[start].items(), key=itemgetter(1))
            for (history, texts), so_far in beams:
                stray = so_far + NATS_PER_DISTANCE * float(GAP[heard[start]])
                _keep(columns[start + 1], (history, texts), stray)
                for cost, stop, term in arcs:
                    if (cost := cost + so_far) < floors[stop] + BEAM_NATS:
                        cost += self._trigrams.cost(history, term.token)
                        if cost < floors[stop] + BEAM_NATS:
                            floors[stop] = min(floors[stop], cost)
                            key = ((history[1], term.token), (*texts, term.text))
                            _keep(columns[stop], key, cost)
        ended = sorted(
            (cost + self._trigrams.cost(history, EDGE), " ".join(texts))
            for (history, texts), cost in columns[-1].items()
        )
        return list(dict.fromkeys(text for _, text in ended if text))

    def _arcs(self, heard: Phones) -> list[list[_Arc]]:
        """For each start, the few best terms for each stretch from there."""
        terms, rarities, spotter = self._index
        spots = spotter.spot(heard)
        costs = NATS_PER_DISTANCE * spots.distances
        stretches = spots.starts * (len(heard) + 1) + spots.stops
        order = np.lexsort((costs + RARITY_SHARE * rarities[spots.words], stretches))
        ranks = np.arange(len(order)) - np.searchsorted(stretches[order], stretches[order])
        kept = order[ranks < TERMS_PER_STRETCH]
        arcs: list[list[_Arc]] = [[] for _ in heard]
        columns = (spots.starts, spots.stops, spots.words, costs)
        for start, stop, word, cost in zip(*(c[kept].tolist() for c in columns), strict=True):
            term = terms[word]
            arcs[start].append((cost + term.cost, stop, term))
        return arcs


def _keep(beams: _Beams, key: tuple[History, tuple[str, ...]], cost: float) -> None:
    if cost < beams.get(key, np.inf):
        beams[key] = cost

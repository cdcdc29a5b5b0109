"""How likely a player is to say some words in one game. Costs are in nats.

Names and numbers are counted by kind, so that what is known of "is it Yoda" holds for every
character, and for players whose names are only known in play.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from hassil.intents import SlotList, TextSlotList

from assistant.language.draws import TemplateDraws, list_token
from assistant.language.grammar import Grammar
from assistant.language.ngrams import EDGE, START, History, Trigrams
from assistant.language.numbers import NumberWords
from assistant.language.templates import Rules, phrases
from assistant.language.text import normalise
from assistant.language.wordgraph import ANY_WORD

_UNKNOWN_COST = 5.0  # of spelling out a word outside the vocabulary
_UNSEEN_WAY = 0.3  # the count given to a way of saying a name that no saying has
_EXAMPLE_COUNT = 2  # players repeat what the help and the phrase cards suggest
_WAYS_KEPT = 12  # for each value, besides those that were seen
_LONGEST_TERM_WORDS = 4

_Ways = dict[str, dict[str, list[str]]]  # kind, value, the ways to say it


@dataclass(frozen=True, slots=True)
class Term:
    """A word, or a name of several."""

    text: str
    token: str  # the word itself, or its kind
    cost: float = 0.0  # of being this one among its kind


class GameLanguageModel:
    """What holds throughout a game. `kinds` names the lists whose values count as one word."""

    def __init__(
        self,
        grammar: Grammar,
        numbers: NumberWords,
        sayings: Iterable[str],
        kinds: Set[str],
        vocabulary_size: int,
    ) -> None:
        intents = grammar.intents
        self._rules = intents.expansion_rules
        lists = {
            name: each
            for name, each in intents.slot_lists.items()
            if isinstance(each, TextSlotList) and (name in kinds or not each.values)
        }
        self._ways = _list_ways(lists, self._rules) | _number_ways(numbers)
        self._counts: Counter[str] = Counter()
        terms = {
            way: Term(way, kind)
            for kind, values in self._ways.items()
            for ways in values.values()
            for way in ways
        }
        examples = [normalise(each) for shown in grammar.examples.values() for each in shown]
        said = [list(_split(s.split(), terms)) for s in (*sayings, *examples * _EXAMPLE_COUNT)]
        self._counts.update(term.text for sentence in said for term in sentence)
        said += (list(_split(w, terms)) for w in TemplateDraws(intents, numbers, lists.keys()))
        self.trigrams = Trigrams(([t.token for t in each] for each in said), vocabulary_size)

    def terms(self, vocabulary: Set[str], in_play: Mapping[str, SlotList]) -> list[Term]:
        found = [Term(word, word) for word in sorted(vocabulary)]
        for kind, values in (self._ways | _list_ways(in_play, self._rules)).items():
            for ways in values.values():
                ranked = sorted(ways, key=lambda way: (-self._counts[way], len(way)))
                kept = [w for at, w in enumerate(ranked) if at < _WAYS_KEPT or self._counts[w]]
                total = sum(self._counts[way] + _UNSEEN_WAY for way in kept) * len(values)
                for way in kept:
                    cost = math.log(total / (self._counts[way] + _UNSEEN_WAY))
                    found.append(Term(way, kind, cost))
        return found


class LanguageModel:
    """With the lists of one moment."""

    def __init__(self, trigrams: Trigrams, terms: Sequence[Term]) -> None:
        self.trigrams = trigrams
        self.terms = terms
        self._by_text: dict[str, list[Term]] = defaultdict(list)
        for term in terms:
            self._by_text[term.text].append(term)

    def cost(self, text: str) -> float:
        """Of the whole sentence, with its numbers in words."""
        return self._ended(self._parses(text))

    def ending_cost(self, text: str) -> float:
        """How surprising it would be for a sentence to stop there."""
        parses = self._parses(text)
        return self._ended(parses) - min(parses.values())

    def _ended(self, parses: Mapping[History, float]) -> float:
        return min(cost + self.trigrams.cost(history, EDGE) for history, cost in parses.items())

    def _parses(self, text: str) -> dict[History, float]:
        words = text.split()
        best: list[dict[History, float]] = [{START: 0.0}, *({} for _ in words)]
        for start, word in enumerate(words):
            options = [] if word in self._by_text else [(1, Term(word, ANY_WORD, _UNKNOWN_COST))]
            for length in range(1, min(_LONGEST_TERM_WORDS, len(words) - start) + 1):
                terms = self._by_text.get(" ".join(words[start : start + length]), ())
                options += [(length, term) for term in terms]
            for length, term in options:
                for history, cost in best[start].items():
                    cost += term.cost + self.trigrams.cost(history, term.token)
                    key = (history[1], term.token)
                    best[start + length][key] = min(cost, best[start + length].get(key, cost))
        return best[-1]


def _split(words: Sequence[str], terms: Mapping[str, Term]) -> Iterator[Term]:
    """The longest term at each point."""
    start = 0
    while start < len(words):
        runs = (" ".join(words[start : start + n]) for n in range(_LONGEST_TERM_WORDS, 0, -1))
        term = next((terms[run] for run in runs if run in terms), Term(words[start], words[start]))
        start += term.text.count(" ") + 1
        yield term


def _list_ways(lists: Mapping[str, SlotList], rules: Rules) -> _Ways:
    found: _Ways = {}
    for name, slot_list in lists.items():
        values = found[list_token(name)] = defaultdict(list)
        for value in slot_list.values if isinstance(slot_list, TextSlotList) else ():
            ways = dict.fromkeys(map(normalise, phrases(value.text_in, rules)))
            values[repr(value.value_out)] += [
                way for way in ways if 0 < len(way.split()) <= _LONGEST_TERM_WORDS
            ]
    return found


def _number_ways(numbers: NumberWords) -> _Ways:
    found: _Ways = defaultdict(lambda: defaultdict(list))
    for word, value in numbers.values.items():
        if word not in numbers.weak:
            kind = "units" if value < 10 else "teens" if value < 20 else "tens"
            found[list_token(kind)][str(value)].append(word)
    return dict(found)


# Their released names.
GamePhrasing = GameLanguageModel
Phrasing = LanguageModel

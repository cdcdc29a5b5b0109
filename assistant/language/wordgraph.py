"""A grammar's sentences as a graph of words, for recognisers to follow."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)
from hassil.intents import IntentData, Intents, RangeSlotList, SlotList, TextSlotList
from hassil.util import check_excluded_context, check_required_context

from assistant.language.numbers import NumberWords
from assistant.language.text import normalise

ANY_WORD = "*"  # a wildcard slot's word
ANY_DIGITS = "#"  # a number written in digits
NO_WORD = ""

_LARGEST_ONE_WORD_NUMBER = 20

Edge = tuple[str, int]  # (word, next node)
# What may follow a point in a template: the rest of the word in progress, and the node after it.
_Tails = frozenset[Edge]


@dataclass(frozen=True, eq=False)
class WordGraph:
    """Every path from node 0 to `end` spells a sentence. Compared by identity, for caching."""

    edges: tuple[tuple[Edge, ...], ...]  # for each node
    end: int

    @classmethod
    def of_phrases(cls, phrases: Iterable[str]) -> "WordGraph":
        edges: list[list[Edge]] = [[], []]
        for phrase in phrases:
            node = 0
            for word in phrase.split():
                edges[node].append((word, len(edges)))
                node = len(edges)
                edges.append([])
            edges[node].append((NO_WORD, 1))
        return cls(tuple(map(tuple, edges)), 1)

    def silently_from(self, node: int) -> list[int]:
        """The node, and those that it leads to without a word."""
        found = [node]
        for each in found:
            found += (to for word, to in self.edges[each] if word == NO_WORD and to not in found)
        return found


class GraphBuilder:
    """Compiles templates from their ends, so that equal endings share their nodes."""

    def __init__(self, intents: Intents, lists: Mapping[str, SlotList], numbers: NumberWords):
        self._intents = intents
        self._lists = {**intents.slot_lists, **lists}
        self._numbers = numbers
        self._edges: list[_Tails] = []
        self._nodes: dict[_Tails, int] = {}
        self._compiled: dict[tuple[int, int, _Tails], _Tails] = {}
        self._graphs: dict[frozenset[int], WordGraph] = {}
        self._end = self._node(frozenset())

    def graph(self, awaiting: str | None, only: frozenset[str] | None = None) -> WordGraph:
        """The sentences that apply while `awaiting` this, of every intent or `only` of some."""
        context = {"awaiting": awaiting or ""}
        blocks = [
            block
            for intent in self._intents.intents.values()
            if only is None or intent.name in only
            for block in intent.data
            if check_required_context(block.requires_context, context, allow_missing_keys=True)
            and check_excluded_context(block.excludes_context, context)
        ]
        key = frozenset(map(id, blocks))
        if key not in self._graphs:
            ending = self._skipping(frozenset({(NO_WORD, self._end)}))
            sentences = (
                self._compile(sentence.expression, block, ending)
                for block in blocks
                for sentence in block.sentences
            )
            start = self._node(self._skipping(frozenset().union(*sentences)))
            self._graphs[key] = self._reachable_from(start)
        return self._graphs[key]

    def _skipping(self, tails: _Tails) -> _Tails:
        """Lets one skip word, such as "please", come first."""
        after = frozenset({(NO_WORD, self._node(tails))})
        skips = (self._text(f" {word} ", after) for word in self._intents.skip_words)
        return after.union(*skips)

    def _compile(self, expression: Expression, block: IntentData, tails: _Tails) -> _Tails:
        match expression:
            case TextChunk():
                return self._text(expression.text, tails)
            case Alternative():
                return frozenset().union(
                    *(self._compile(e, block, tails) for e in expression.items)
                )
            case Permutation() if expression.items:
                orders = (
                    self._compile(first, block, self._text(" ", self._compile(rest, block, tails)))
                    for first, rest in expression.iterate_permutations()
                )
                return frozenset().union(*orders)
            case Group():
                for item in reversed(expression.items):
                    tails = self._compile(item, block, tails)
                return tails
        assert isinstance(expression, RuleReference | ListReference)
        return self._reference(expression, block, tails)

    def _reference(
        self, reference: RuleReference | ListReference, block: IntentData, tails: _Tails
    ) -> _Tails:
        if isinstance(reference, RuleReference):
            name = reference.rule_name
            rule = block.expansion_rules.get(name) or self._intents.expansion_rules[name]
            return self._shared(rule, [rule.expression], block, tails)
        if bounds := reference.get_inline_range():
            return self._number(bounds[0], bounds[1], tails)
        values = block.slot_lists.get(reference.list_name) or self._lists.get(reference.list_name)
        if isinstance(values, TextSlotList):
            return self._shared(values, [value.text_in for value in values.values], block, tails)
        if isinstance(values, RangeSlotList):
            return self._number(values.start, values.stop, tails)
        return self._one_or_more([ANY_WORD], [], tails)

    def _shared(
        self, owner: object, options: list[Expression], block: IntentData, tails: _Tails
    ) -> _Tails:
        scope = id(block) if block.slot_lists or block.expansion_rules else 0
        key = (id(owner), scope, tails)
        if key not in self._compiled:
            compiled = (self._compile(option, block, tails) for option in options)
            self._compiled[key] = frozenset().union(*compiled)
        return self._compiled[key]

    def _text(self, text: str, tails: _Tails) -> _Tails:
        if not text:
            return tails
        for index, piece in enumerate(reversed(_pieces(text))):
            if index:
                tails = frozenset({(piece, self._node(tails))})
            elif piece:
                tails = frozenset((piece + rest, node) for rest, node in tails)
        return tails

    def _number(self, least: int, most: int, tails: _Tails) -> _Tails:
        numbers = self._numbers
        if most > _LARGEST_ONE_WORD_NUMBER:
            words = [*numbers.values, *numbers.repeats, ANY_DIGITS]
            return self._one_or_more(words, [*numbers.scales, *numbers.joiners], tails)
        after = self._node(tails)
        words = [word for word, value in numbers.values.items() if least <= value <= most]
        return frozenset({(NO_WORD, self._node(frozenset((word, after) for word in words)))})

    def _one_or_more(self, words: list[str], later_words: list[str], tails: _Tails) -> _Tails:
        key = (hash((*words, *later_words)), -1, tails)
        if key not in self._compiled:
            leave = (NO_WORD, self._node(tails))
            loop = len(self._edges)
            self._edges.append(frozenset((word, loop) for word in words + later_words) | {leave})
            entry = self._node(frozenset((word, loop) for word in words))
            self._compiled[key] = frozenset({(NO_WORD, entry)})
        return self._compiled[key]

    def _node(self, edges: _Tails) -> int:
        if len(edges) == 1 and (only := next(iter(edges)))[0] == NO_WORD:
            return only[1]
        if edges not in self._nodes:
            self._nodes[edges] = len(self._edges)
            self._edges.append(edges)
        return self._nodes[edges]

    def _reachable_from(self, start: int) -> WordGraph:
        numbers = {start: 0}
        order = [start]
        for node in order:
            for _, following in self._edges[node]:
                if following not in numbers:
                    numbers[following] = len(order)
                    order.append(following)
        edges = tuple(tuple((w, numbers[n]) for w, n in self._edges[node]) for node in order)
        if self._end not in numbers:
            return WordGraph.of_phrases([])
        return WordGraph(edges, numbers[self._end])


@lru_cache(maxsize=8192)
def _pieces(text: str) -> tuple[str, ...]:
    """Its words, with an empty one at an end that is not cut in mid-word."""
    return tuple(normalise(f"x{text}x")[1:-1].split(" "))

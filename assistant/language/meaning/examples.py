"""Gathers one game's example sentences, from its meanings, its templates and the sayings."""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
from hassil.intents import IntentData, TextSlotList, WildcardSlotList
from hassil.parse_expression import parse_sentence

from assistant.language.digits import readings
from assistant.language.grammar import DIGITS_LIST
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.measures import DURATION_LIST, MINUS_DURATION_LIST, with_plain_durations
from assistant.language.sayings import Saying
from assistant.language.slot_check import blocks
from assistant.language.text import normalise
from assistant.yamlfile import Document, Location

# All numbers but one, which is often no number, are read as these.
ANY_NUMBER, ANY_CODE = "7", "1234"
_DRAWS_OF_AN_EXAMPLE = 8
_DRAWS_OF_A_TEMPLATE = 3
_REFUSALS_OF_A_MEANING = 3

Blanks = tuple[tuple[str, str], ...]  # (list, slot), in the order said
_Option = TypeVar("_Option")


@dataclass(eq=False)
class Meaning:
    """One class: an intent with its fixed slots. No intent is the class of all other talk."""

    intent: str | None
    slots: Mapping[str, Any]
    words: set[str] = field(default_factory=set)  # those that its examples hold outside blanks
    # For each way to fill it, a plain sentence with `{}` in its blanks.
    paraphrases: dict[Blanks, str] = field(default_factory=dict)
    written: set[Blanks] = field(default_factory=set)  # the ways that a meanings file gives

    @cached_property
    def name(self) -> str:
        return f"{self.intent or ''} {json.dumps(self.slots, sort_keys=True)}"


class Example(NamedTuple):
    text: str  # as `Examples.plain` leaves it
    meaning: Meaning
    blanks: Blanks | None = None  # None if unknown
    awaiting: tuple[str, ...] = ()
    origin: tuple[Document, Location] | None = None


class _Chooser:
    """Takes each option in turn, so that a few draws use all the words of a template."""

    def __init__(self, turn: int, seed: int) -> None:
        self._turn = turn
        self._seed = seed

    def choice(self, options: Sequence[_Option]) -> _Option:
        step = 1 if len(options) <= _DRAWS_OF_AN_EXAMPLE else self._seed
        return options[self._turn * step % len(options)]

    def includes(self) -> bool:
        self._seed = self._seed >> 1 | (self._seed & 1) << 31
        return bool((self._seed + self._turn) & 1)


class Examples:
    def __init__(
        self, book: Phrasebook, documents: Sequence[Document], sayings: Iterable[Saying]
    ) -> None:
        self._book = book
        self._meanings: dict[tuple[str | None, str], Meaning] = {}
        self._filled: dict[str, set[str]] = defaultdict(set)  # by intent, the slots that lists fill
        self._rewritten = {
            said.split()[0] for each in book.file.rewrites for said in each.split("|")
        }
        self._rewritten |= {*book.file.hesitations, *book.numbers.values, *book.numbers.scales}
        self._oddnesses: dict[tuple[Meaning, Blanks], tuple[bool, ...]] = {}  # of each paraphrase
        self.lists: set[str] = set()  # those that the meanings use
        self.stand_ins = {
            k: v for each in documents for k, v in each.data.get("stand_ins", {}).items()
        }
        self.negations, self.question_words, self.refusals, padding, self.synonyms = (
            [said for each in documents for said in each.data.get(key, ())]
            for key in ("negations", "question_words", "refusals", "padding", "synonyms")
        )
        self.denials = {said for each in documents for said in each.data.get("denials", ())}
        self._names = {
            phrase[0]: self.stand_ins[name]
            for phrase, values in (
                book.lexicon({}, self.stand_ins).phrases if self.stand_ins else {}
            ).items()
            for name in values
            if name in self.stand_ins and len(phrase) == 1
        }
        longest_first = sorted(map(re.escape, padding), key=len, reverse=True)
        self._padding = re.compile(f"^(?:(?:{'|'.join(longest_first)}) )+")
        self._none = self._meaning(None, {})
        found = [each for document in documents for each in self._written(document)]
        found += [*self._drawn(), *self._said(sayings)]
        found += self._refused(found, self.refusals)
        first = {(each.text, each.awaiting): each for each in reversed(found) if each.text}
        for name, shown in book.grammar.examples.items():
            plain = self._meaning(name, {})
            if shown and list(plain.paraphrases) == [()] and not self._filled[name]:
                plain.paraphrases[()] = shown[0]
        self.known = book.known.union(
            *(
                each.words
                for each in self._meanings.values()
                if each.intent not in (None, *book.file.remarks)
            )
        )
        self.all = list(reversed(first.values()))

    @property
    def meanings(self) -> Iterable[Meaning]:
        return self._meanings.values()

    def masked(self, words: Iterable[str]) -> list[str]:
        """Plain words with every number and name as its stand-in."""
        return [self._number(w) if w.isdecimal() else self._names.get(w, w) for w in words]

    def plain(self, text: str) -> str:
        """A sentence as the classifier reads it."""
        words = normalise(text).split()
        if not self._rewritten.isdisjoint(words) or "'" in text:
            numbers, text = self._book.numbers, " ".join(words)
            if not numbers.values.keys().isdisjoint(words):
                lengths = self._book.grammar.code_lengths
                text = readings(with_plain_durations(text, numbers), numbers, lengths)[0]
            words = self._book.plain_words(text)
        return self.unpadded(" ".join(self.masked(words)))

    def unpadded(self, text: str) -> str:
        """Without the "could you" in front, which makes unlike sentences look alike."""
        return self._padding.sub("", text)

    def _number(self, digits: str) -> str:
        if digits == "1":
            return self._book.numbers.spell(1)
        return ANY_NUMBER if len(digits) < 3 else ANY_CODE

    def _meaning(self, intent: str | None, slots: Mapping[str, Any]) -> Meaning:
        key = intent, json.dumps(slots, sort_keys=True)
        if key not in self._meanings:
            self._meanings[key] = Meaning(intent, slots)
        return self._meanings[key]

    def _written(self, document: Document) -> Iterator[Example]:
        groups = [(name, (*at, "examples"), block) for name, at, block in blocks(document)]
        for name, at, block in (
            *groups,
            (None, ("none",), {"examples": document.data.get("none", ())}),
        ):
            meaning = self._meaning(name, block.get("slots", {}))
            awaiting = tuple(block.get("awaiting", ()))
            for index, text in enumerate(block["examples"]):
                choices = sum(map(text.count, "|[<"))
                is_plain = not choices and "{" not in text
                tree = TextChunk(text) if is_plain else parse_sentence(text).expression
                widest = max((each.count("|") for each in re.split(r"[()]", text)), default=0)
                count = min(max(widest + 1, min(choices + 1, 3)), _DRAWS_OF_AN_EXAMPLE)
                for said, blanks in self._draws(meaning, tree, text, count, None):
                    meaning.written.add(blanks)
                    self.lists.update(name for name, _ in blanks)
                    yield Example(said, meaning, blanks, awaiting, (document, (*at, index)))

    def _drawn(self) -> Iterator[Example]:
        for name, intent in self._book.grammar.intents.intents.items():
            for block in intent.data:
                meaning = self._meaning(name, block.slots)
                wanted = block.requires_context.get("awaiting", [])
                awaiting = tuple(wanted) if isinstance(wanted, list) else (str(wanted),)
                for sentence in block.sentences:
                    draws = self._draws(
                        meaning,
                        sentence.expression,
                        sentence.text or "",
                        _DRAWS_OF_A_TEMPLATE,
                        block,
                    )
                    yield from (Example(said, meaning, blanks, awaiting) for said, blanks in draws)

    def _said(self, sayings: Iterable[Saying]) -> Iterator[Example]:
        known = {intent for intent, _ in self._meanings}
        for phrase, intent, slots in sayings:
            if (intent or None) in known:
                fixed = {k: v for k, v in slots.items() if k not in self._filled[intent]}
                meaning, text = self._meaning(intent or None, fixed), self.plain(phrase)
                if fixed == slots:
                    meaning.words.update(word for word in text.split() if not word.isdecimal())
                yield Example(text, meaning)

    def _refused(self, examples: Iterable[Example], refusals: Sequence[str]) -> list[Example]:
        """ "Do not" before a few examples of each order, so that no file has to list those."""
        chosen: dict[Meaning, list[str]] = defaultdict(list)
        for each in examples if refusals else ():
            if each.meaning.intent and self._book.is_order(each.meaning.intent):
                words = each.text.split()
                if 0 < len(words) < 5 and {*self.negations, *self.question_words}.isdisjoint(words):
                    chosen[each.meaning].append(each.text)
        return [
            Example(f"{refusals[index % len(refusals)]} {text}", self._none)
            for meaning, texts in chosen.items()
            if meaning.intent not in self._book.answers
            for index, text in enumerate(texts[:_REFUSALS_OF_A_MEANING])
        ]

    def _oddness(self, meaning: Meaning, frame: str) -> tuple[bool, bool]:
        """A good paraphrase is a few words long, and has no padding."""
        words = frame.replace("{}", "").split()
        is_padded = self.unpadded(frame) != frame or not self.denials.isdisjoint(words[:1])
        is_padded |= not set(self._book.file.hesitations).isdisjoint(words)
        return is_padded and meaning.intent not in self._book.answers, not 2 <= len(words) <= 7

    def _draws(
        self, meaning: Meaning, tree: Expression, text: str, count: int, block: IntentData | None
    ) -> Iterator[tuple[str, Blanks]]:
        """The plainest sentence of a template, and others that stay the same from run to run."""
        for turn in range(count):
            chance = _Chooser(turn, zlib.crc32(text.encode())) if turn else None
            references: list[ListReference] = []
            frame = " ".join(self._draw(tree, block, chance, references).split())
            values = [self._value(each.list_name, block, chance) for each in references]
            blanks = tuple((each.list_name, each.slot_name) for each in references)
            self._filled[meaning.intent or ""].update(slot for _, slot in blanks)
            if None not in values and frame.count("{}") == len(values):
                said = self.plain(frame.format(*values) if values else frame)
                meaning.words.update((self.plain(frame) if values else said).split())
                oddness = (bool(turn), *self._oddness(meaning, frame), block is None)
                if oddness < self._oddnesses.get((meaning, blanks), (True,) * 5):
                    self._oddnesses[meaning, blanks] = oddness
                    meaning.paraphrases[blanks] = frame
                yield said, blanks

    def _draw(
        self,
        part: Expression,
        block: IntentData | None,
        chance: _Chooser | None,
        references: list[ListReference],
    ) -> str:
        if isinstance(part, TextChunk):
            return part.text.replace("{", "").replace("}", "")
        if isinstance(part, Alternative):
            if not part.items or (part.is_optional and not (chance and chance.includes())):
                return ""
            options = part.items[: len(part.items) - part.is_optional] or part.items
            return self._draw(
                chance.choice(options) if chance else options[0], block, chance, references
            )
        if isinstance(part, Group):
            return "".join([self._draw(item, block, chance, references) for item in part.items])
        if isinstance(part, RuleReference):
            own = block.expansion_rules.get(part.rule_name) if block else None
            rule = own or self._book.grammar.intents.expansion_rules[part.rule_name]
            return self._draw(rule.expression, block, chance, references)
        assert isinstance(part, ListReference)
        references.append(part)
        return "{}"

    def _value(self, name: str, block: IntentData | None, chance: _Chooser | None) -> str | None:
        """Words for a list, or None for one that examples cannot stand for."""
        own = block.slot_lists.get(name) if block else None
        values = own or self._book.grammar.intents.slot_lists.get(name)
        if name in self.stand_ins:
            return str(self.stand_ins[name])
        if name in (DURATION_LIST, MINUS_DURATION_LIST):
            units = [
                unit for unit, seconds in self._book.numbers.time_units.items() if seconds == 60
            ]
            return " ".join([ANY_NUMBER, *units[1:2]])
        if isinstance(values, TextSlotList) and values.values:
            value = chance.choice(values.values) if chance else values.values[0]
            return self._draw(value.text_in, block, None, [])
        if pairs := self._book.file.lists.get(name):
            _, template = chance.choice(pairs) if chance else pairs[0]
            return self._draw(parse_sentence(template).expression, None, chance, [])
        if isinstance(values, TextSlotList) and block is None:  # filled in play
            return str(self.stand_ins.setdefault(name, normalise(name)))
        if isinstance(values, TextSlotList | WildcardSlotList):
            return None
        return ANY_CODE if name == DIGITS_LIST else ANY_NUMBER

"""One game's loose files, ready to match."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hassil.intents import RangeSlotList, SlotList, TextSlotList
from hassil.parse_expression import parse_sentence

from assistant.language.declarations import IntentType
from assistant.language.digits import readings
from assistant.language.grammar import DIGITS_LIST, Grammar
from assistant.language.loose.cues import Cue, CueParser
from assistant.language.loose.files import Block, LooseFile
from assistant.language.loose.lexicon import Lexicon, Phrase
from assistant.language.measures import MEASURE_LISTS
from assistant.language.numbers import NumberWords
from assistant.language.templates import phrases
from assistant.language.text import normalise


@dataclass(frozen=True, eq=False)
class Rule:
    intent: str
    block: Block
    cue: Cue
    extras: Sequence[Cue]
    allows: Cue
    is_order: bool = False  # it acts, and is not put as a question


class Phrasebook:
    def __init__(
        self,
        file: LooseFile,
        grammar: Grammar,
        numbers: NumberWords,
        declared: Mapping[str, IntentType] | None = None,
    ) -> None:
        self.declared = declared or {}
        self.file = file
        self.grammar = grammar
        self.numbers = numbers
        self.soft = frozenset(file.soft)
        self.elsewhere = frozenset(" ".join(file.elsewhere).split())
        self._rewrites = {
            tuple(said.split()): meant.split()
            for spellings, meant in file.rewrites.items()
            for said in spellings.split("|")
        }
        self._longest_rewrite = max(map(len, self._rewrites), default=1)
        parser = CueParser(file.rules.__getitem__)
        self.interjections = parser.parse(*file.interjections)
        self.openers = parser.parse(*file.openers)
        self.fillers = parser.parse(*file.fillers, *file.openers, *file.soft, *file.harmless)
        self.harmless = parser.parse(*file.harmless)
        self.not_numbers = parser.parse(*file.not_numbers)
        self.clauses = parser.parse(*file.clauses)
        self.negations = parser.parse(*file.negations)
        self.keywords = parser.parse(*file.keywords)
        self.corrections = parser.parse(*file.corrections)
        self.turns = parser.parse(*file.turns)
        self.unfinished = parser.parse(*file.unfinished)
        self.contrasts = parser.parse(*file.contrasts)
        self.rules = list(self._rules(parser))
        # Only words that can lead to an intent are worth listening for.
        self.words = frozenset(
            parser.words.union(
                file.hesitations,
                " ".join(file.contractions).split(),
                *self._rewrites,
                *self._rewrites.values(),
            )
        )
        self.talk = parser.parse(*file.talk)
        self.known = self.words | parser.words
        self.questions = parser.parse(*file.questions)
        self.qualifiers = parser.parse(*file.qualifiers)
        self.withdrawals = parser.parse(*file.withdrawals)
        self.answers = {name: parser.parse(*cues) for name, cues in file.answers.items()}
        self.not_answers = parser.parse(*file.not_answers)
        self.statements = parser.parse(*file.statements)
        self.likely_pronouns = parser.parse(*file.likely_pronouns)
        self.reasons = parser.parse(*file.reasons)
        self.reservations = parser.parse(*file.reservations)
        self._list_names = parser.lists
        self._own_values = [
            (name, self._phrase(said), value)
            for name, entries in file.lists.items()
            for value, template in entries
            for said in phrases(parse_sentence(template).expression, {})
        ]

    def plain_words(self, text: str) -> list[str]:
        """Normalised text in the spelling of the cues: "what's" is "what is"."""
        said = text.split()
        words: list[str] = []
        while said:
            lengths = range(min(len(said), self._longest_rewrite), 0, -1)
            length = next((n for n in lengths if tuple(said[:n]) in self._rewrites), 1)
            words += self._rewrites.get(tuple(said[:length])) or self._without_ending(said[0])
            del said[:length]
        return [word for word in words if word not in self.file.hesitations]

    def lexicon(self, in_play: Mapping[str, SlotList], also: Collection[str] = ()) -> Lexicon:
        """The lists that the cues use, with those known only in play in place of the grammar's."""
        lists = {**self.grammar.intents.slot_lists, **in_play}
        used = {name: lists[name] for name in lists if name in self._list_names or name in also}
        used = {name: each for name, each in used.items() if name not in MEASURE_LISTS}
        ranges = {name: range(low, high + 1) for name, (low, high) in self.file.ranges.items()}
        values: list[tuple[str, Phrase, Any]] = []
        for name, slot_list in used.items():
            if isinstance(slot_list, TextSlotList):
                values += [
                    (name, self._phrase(said), said if value.value_out is None else value.value_out)
                    for value in slot_list.values
                    for said in phrases(value.text_in, self.grammar.intents.expansion_rules)
                ]
            elif isinstance(slot_list, RangeSlotList) and name != DIGITS_LIST:
                ranges[name] = range(slot_list.start, slot_list.stop + 1)
        # A synonym adds to a grammar's value, so "mummy" means nothing at a table without mom.
        offered = {(name, value) for name, _, value in values if isinstance(value, str)}
        values += [
            (name, phrase, value)
            for name, phrase, value in self._own_values
            if name not in in_play or (name, value) in offered
        ]
        return Lexicon(values, ranges, [DIGITS_LIST], self.numbers)

    def is_order(self, intent: str) -> bool:
        """Whether the intent changes the game, and asking about it is not the way to say it."""
        declared = self.declared.get(intent)
        return bool(declared and declared.changes_game and intent not in self.file.asked)

    def _rules(self, parser: CueParser) -> Iterator[Rule]:
        for name, meaning in self.file.intents.items():
            # A grammar of the user's own may lack an intent, and then nothing would answer it.
            if name in self.grammar.intents.intents:
                allows = parser.parse(*meaning.allows)
                for block in meaning.data:
                    extras = [parser.parse(extra) for extra in block.extras]
                    yield Rule(
                        name, block, parser.parse(*block.cues), extras, allows, self.is_order(name)
                    )

    def _phrase(self, said: str) -> Phrase:
        text = normalise(said)
        if not self.numbers.values.keys().isdisjoint(text.split()):
            text = readings(text, self.numbers)[0]
        return tuple(self.plain_words(text))

    def _without_ending(self, word: str) -> list[str]:
        for ending, meant in self.file.endings.items() if "'" in word else ():
            if word.endswith(ending):
                return [*self.plain_words(word.removesuffix(ending)), meant]
        return [word]

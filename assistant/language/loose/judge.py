"""Judges one sentence: which cues it holds, and whether each leaves too much unexplained."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Any, NamedTuple

from assistant.language.intent import Intent
from assistant.language.loose.cues import Cue, Hit, Sentence, bits
from assistant.language.loose.files import Block
from assistant.language.loose.lexicon import Lexicon
from assistant.language.loose.phrasebook import Phrasebook, Rule

NEGATION_REACH = 5  # words before a cue, even in another clause: "I don't think it's Yoda"


class Value(NamedTuple):
    """A name, a trait or the like, which no reading may pass over."""

    list_name: str
    start: int
    end: int
    value: Any

    @property
    def words(self) -> int:
        return bits(self.start, self.end)


@dataclass(frozen=True)
class CueMatch:
    intent: Intent
    block: Block
    words: int  # those of the cue
    explained: int
    spared: int  # unexplained words that were let pass in its own clause
    unknown: int  # how many words nothing accounts for
    source: "Analysis | None" = None

    @property
    def weak(self) -> bool:
        return self.block.weak

    @property
    def rank(self) -> tuple[bool, bool, int, int]:
        return self.weak, not self.block.preferred, self.unknown, -self.words.bit_count()


class Refusal(NamedTuple):
    """Why a cue that is in the sentence was not taken. `reason` names a message."""

    intent: str
    block: Block
    words: int  # those of the cue
    reason: str
    culprits: int
    slots: Mapping[str, Any]


class Analysis:
    def __init__(self, words: Sequence[str], book: Phrasebook, lexicon: Lexicon) -> None:
        self._book = book
        self.refusals: list[Refusal] = []
        self.readings: list[CueMatch] = []  # all that `best` had to choose from
        pronouns = Sentence(words, {}).cover(book.not_numbers)
        spans = lexicon.spans(words, pronouns)
        self.words = words = [
            book.numbers.spell(int(word)) if pronouns >> index & 1 and word.isdecimal() else word
            for index, word in enumerate(words)
        ]
        self._all = bits(0, len(words))
        self.values = [
            Value(name, start, end, value)
            for name in book.file.guarded_lists
            for start, (end, value) in spans.get(name, {}).items()
        ]
        self._literal = literal = Sentence(words, spans)
        self.interjections = literal.cover(book.interjections)
        self.clause_starts = self.starts_of(book.clauses)
        edges = self._edges(literal.cover(book.openers))
        self.sentence = sentence = Sentence(
            words, spans, *edges, self._where(book.soft.__contains__)
        )
        self.fillers = sentence.cover(book.fillers) | self.interjections
        self.negations = sentence.cover(book.negations) & ~self.fillers
        self._keywords = sentence.cover(book.keywords)
        values = _union(value.words for value in self.values)
        harmless = sentence.cover(book.harmless)
        self.named = values & ~(harmless | self.interjections)
        self.numbers = self._where(str.isdecimal)
        self._values = (values | self.numbers) & ~self.fillers
        self.elsewhere = self._where(book.elsewhere.__contains__)
        self.significant = self._values | self._keywords
        self.corrections = literal.cover(book.corrections)
        sentence.guarded = self.significant | self.negations | self.corrections
        talk = Sentence(words, spans, *edges, guarded=sentence.guarded | self.fillers)
        self.questions = Sentence(words, spans, self.opening | 1, edges[1]).cover(book.questions)
        self.questions &= -(not self.questions & literal.cover(book.openers))
        self._qualifiers = [hit.words for hit in literal.find(book.qualifiers)]
        self._talk = [hit.words for hit in talk.find(book.talk) if hit.words & ~harmless]

    @property
    def is_talk(self) -> bool:
        return bool(self._talk)

    @property
    def talk(self) -> int:
        return _union(self._talk)

    @property
    def weighty(self) -> int:
        """The words that no reading may pass over."""
        return (self.significant | _union(self._qualifiers)) & ~(self.numbers & ~self.counts)

    @property
    def counts(self) -> int:
        """The numbers, less the "one" of "the practice one"."""
        labels = self._where(self._book.numbers.labels.__contains__)
        return self.numbers & ~(self._literal.cover(self._book.likely_pronouns) & ~(labels << 1))

    @property
    def reservations(self) -> int:
        return self._literal.cover(self._book.reservations)

    def starts_of(self, cue: Cue) -> int:
        return _union(1 << _lowest(hit.words) for hit in self._literal.find(cue))

    def best(self, awaiting: str | None, *, strictly: bool = False) -> CueMatch | None:
        """The reading that explains most, unless another one is as good or stands beside it."""
        hits = [
            (rule, hit)
            for rule in self._book.rules
            if not rule.block.awaiting or awaiting in rule.block.awaiting
            for hit in self.sentence.find(rule.cue)
        ]
        # "I don't know, give us a hint": a weak cue is an excuse, not a refusal.
        excused = _union(hit.words for rule, hit in hits if rule.block.weak and not hit.slots)
        agreeing: dict[str, int] = defaultdict(int)
        for rule, hit in hits:
            agreeing[rule.intent] |= 0 if hit.slots or rule.block.slots else hit.words
        found = (self._judge(rule, hit, agreeing[rule.intent], excused) for rule, hit in hits)
        readings = [each for each in found if each and not (strictly and each.unknown)]
        for each in readings:
            if self._book.grammar.is_repetitive(each.intent):
                self._refuse(each, "repetitive", 0)
        readings = [each for each in readings if not self._book.grammar.is_repetitive(each.intent)]
        self.readings = readings
        if not readings:
            return None
        best = min(readings, key=lambda reading: reading.rank)
        for other in readings:
            if other.intent != best.intent and other.weak == best.weak:
                beside = not other.words & best.words and other.words & ~best.explained
                if other.rank == best.rank or beside:
                    self._refuse(best, "rival", other.words)
                    return None
        # "Pause and turn it up" is two commands, although only one of them fits its clause.
        others = (hit.words for rule, hit in hits if not rule.block.weak)
        if rival := _union(w for w in others if w & best.spared and not w & best.words):
            self._refuse(best, "rival", rival)
            return None
        return best

    def text_of(self, words: int) -> str:
        return " ".join(word for index, word in enumerate(self.words) if words >> index & 1)

    def _refuse(self, match: CueMatch, reason: str, culprits: int) -> None:
        name, slots = match.intent.name, match.intent.slots
        self.refusals.append(Refusal(name, match.block, match.words, reason, culprits, slots))

    def _judge(self, rule: Rule, hit: Hit, agreeing: int, excused: int) -> CueMatch | None:
        block = rule.block
        clause, first = self._clause_around(hit.words), _lowest(hit.words)
        hit = self._with_extras(rule, hit)
        own = hit.words | agreeing | self.sentence.cover(rule.allows)
        left = self._all & ~(own | self._echoes(hit) | self.sentence.soft & ~self.named)
        # Beside one trait, "big" is a second trait and no filler.
        others = _union(value.words for value in self.values if not value.words & hit.words)
        second = left & self.named & others if hit.slots and hit.words & self.named else 0
        left &= ~(self.interjections if block.alone else self.fillers)
        counted = self._all if hit.slots else clause | self.numbers
        dropped = left & (self._keywords | self._values & counted)
        if not block.weak:  # nothing excuses a negation right before it: "we don't pause"
            left &= ~excused | self.negations & (1 << first | clause & -clause) >> 1
        judged = left & clause if block.asides and not block.alone else left
        in_reach = clause | bits(max(0, first - NEGATION_REACH), first)
        faults = {
            "second_value": second,
            "dropped": dropped,
            "qualified": _union(each & ~own for each in self._qualifiers if each & hit.words)
            if hit.slots
            else 0,
            "question": self.questions
            if rule.is_order
            and not self.questions & hit.words
            and not self._is_later_request(first)
            else 0,
            "negated": left & self.negations & in_reach,
            "elsewhere": judged & self.elsewhere,
            "unexplained": judged if judged.bit_count() > block.spare else 0,
            "talk": _union(talk for talk in self._talk if talk & ~own),
        }
        said = dict(hit.slots)
        fixed = [(name, value) for name, value in block.slots.items() if name not in said]
        slots = self._book.grammar.shape([*hit.slots, *fixed])
        for reason, blamed in faults.items():
            if blamed:
                self.refusals.append(Refusal(rule.intent, block, hit.words, reason, blamed, slots))
                return None
        intent = Intent(
            rule.intent, slots, exact=False, unsure=block.checks_spared and bool(judged)
        )
        return CueMatch(intent, block, hit.words, self._all & ~left, judged, left.bit_count(), self)

    def _with_extras(self, rule: Rule, hit: Hit) -> Hit:
        taken = hit.words | self.fillers
        for extra in rule.extras:
            free = [more for more in self.sentence.find(extra) if not more.words & taken]
            if free:
                more = max(free, key=lambda more: (more.words.bit_count(), -more.end))
                hit = Hit(hit.end, hit.words | more.words, hit.slots + more.slots)
        return hit

    def _echoes(self, hit: Hit) -> int:
        """What is said twice or only begun: "ding ding, is it a dr droid, a robot"."""
        if any(slot in self._book.grammar.repeating_slots for slot, _ in hit.slots):
            return 0
        used = hit.words & ~self.negations
        said = {word for index, word in enumerate(self.words) if used >> index & 1}
        meant = [value for _, value in hit.slots]
        begun = _union(
            bits(index, index + 1 + (word == following))
            for index, (word, following) in enumerate(pairwise(self.words))
            if following.startswith(word)
        )
        synonyms = _union(value.words for value in self.values if value.value in meant)
        return self._where(said.__contains__) | synonyms | begun & ~self.sentence.guarded

    def _clause_around(self, words: int) -> int:
        before = self.clause_starts & bits(0, _lowest(words) + 1)
        after = self.clause_starts & ~bits(0, words.bit_length())
        return bits(max(before.bit_length() - 1, 0), _lowest(after) if after else len(self.words))

    @property
    def opening(self) -> int:
        """The first word that is no interjection."""
        said = self._all & ~self.interjections
        return said & -said

    def _is_later_request(self, first: int) -> bool:
        """Whether a new request starts between a question and a cue: "is it late, let's stop"."""
        later = bits(0, first + 1) & ~bits(0, self.questions.bit_length() + 1)
        return bool(later & (self.starts_of(self._book.openers) | self.starts_of(self._book.turns)))

    def _edges(self, openers: int) -> tuple[int, int]:
        """Where a clause may be said to start and to end, given the politeness around it."""
        length = len(self.words)
        starts, ends = 1 | self.clause_starts, 1 << length | self.clause_starts
        for index in range(length):
            starts |= (starts & (self.interjections | openers) & 1 << index) << 1
        for index in reversed(range(length)):
            ends |= ends >> 1 & self.interjections & 1 << index
        return starts, ends

    def _where(self, test: Callable[[str], bool]) -> int:
        return _union(1 << index for index, word in enumerate(self.words) if test(word))


def _lowest(words: int) -> int:
    return (words & -words).bit_length() - 1


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


Judge, Reading = Analysis, CueMatch  # their released names

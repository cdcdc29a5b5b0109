"""Judges one sentence: which cues it holds, and whether each leaves too much unexplained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.language.intent import Intent
from assistant.language.loose.cues import Hit, Sentence, bits
from assistant.language.loose.lexicon import Lexicon
from assistant.language.loose.phrasebook import Phrasebook, Rule

NEGATION_REACH = 5  # words before a cue, even in another clause: "I don't think it's Yoda"


@dataclass(frozen=True)
class Reading:
    intent: Intent
    weak: bool
    words: int  # those of the cue
    explained: int
    unknown: int  # how many words nothing accounts for

    @property
    def rank(self) -> tuple[bool, int, int]:
        return self.weak, self.unknown, -self.words.bit_count()


class Judge:
    def __init__(self, words: Sequence[str], book: Phrasebook, lexicon: Lexicon) -> None:
        self._book = book
        self._all = bits(0, len(words))
        soft = sum(1 << index for index, word in enumerate(words) if word in book.soft)
        pronouns = Sentence(words, {}).cover(book.not_numbers)
        self.words = words = [
            book.numbers.spell(int(word)) if pronouns >> index & 1 and word.isdecimal() else word
            for index, word in enumerate(words)
        ]
        self.spans = lexicon.spans(words)
        self.interjections = Sentence(words, self.spans).cover(book.interjections)
        self._clauses = self._clause_starts()
        self.sentence = sentence = Sentence(words, self.spans, soft)
        sentence.starts, sentence.ends = self._edges()
        self._fillers = sentence.cover(book.fillers) | self.interjections
        self._negations = sentence.cover(book.negations) & ~self._fillers
        digits = sum(1 << index for index, word in enumerate(words) if word.isdecimal())
        self._numbers = digits & ~self._fillers
        self._values = self._guarded_values() & ~self._fillers
        self._keywords = sentence.cover(book.keywords)
        self.significant = self._numbers | self._values | self._keywords
        sentence.guarded = self.significant | self._negations
        self._talk = [hit.words for hit in sentence.find(book.talk)]

    @property
    def is_talk(self) -> bool:
        return bool(self._talk)

    def best(self, awaiting: str | None, *, strictly: bool = False) -> Reading | None:
        """The reading that explains most, unless another one is as good or stands beside it."""
        hits = [
            (rule, hit)
            for rule in self._book.rules
            if not rule.block.awaiting or awaiting in rule.block.awaiting
            for hit in self.sentence.find(rule.cue)
        ]
        # "I don't know, give us a hint": a weak cue is an excuse, not a refusal.
        excused = 0
        for rule, hit in hits:
            excused |= hit.words if rule.block.weak and not hit.slots else 0
        found = (self._judge(rule, hit, excused) for rule, hit in hits)
        readings = [each for each in found if each and not (strictly and each.unknown)]
        if not readings:
            return None
        best = min(readings, key=lambda reading: reading.rank)
        for other in readings:
            if other.intent != best.intent and other.weak == best.weak:
                beside = not other.words & best.words and other.words & ~best.explained
                if other.rank == best.rank or beside:
                    return None
        return best

    def _judge(self, rule: Rule, hit: Hit, excused: int) -> Reading | None:
        block = rule.block
        clause, first = self._clause_around(hit.words), _lowest(hit.words)
        hit = self._with_extras(rule, hit)
        own = hit.words | self.sentence.cover(rule.allows)
        if any(talk & ~own for talk in self._talk):
            return None
        explained = own | self._repeats(hit.words)
        explained |= self.interjections if block.alone else self._fillers
        left = self._all & ~explained
        slotted = bool(hit.slots or block.extras)
        binding = self._all if slotted else clause
        if left & (self._keywords | (self._numbers | self._values) & binding):
            return None
        if not block.weak:
            left &= ~excused
        if left & self._negations & (clause | bits(max(0, first - NEGATION_REACH), first)):
            return None
        if (left & clause if block.asides and not block.alone else left).bit_count() > block.spare:
            return None
        said = dict(hit.slots)
        fixed = [(name, value) for name, value in block.slots.items() if name not in said]
        slots = self._book.grammar.shape([*hit.slots, *fixed])
        intent = Intent(rule.intent, slots, exact=False)
        return Reading(intent, block.weak, hit.words, self._all & ~left, left.bit_count())

    def _with_extras(self, rule: Rule, hit: Hit) -> Hit:
        for extra in rule.extras:
            free = [more for more in self.sentence.find(extra) if not more.words & hit.words]
            if free:
                more = max(free, key=lambda more: (more.words.bit_count(), -more.end))
                hit = Hit(hit.end, hit.words | more.words, hit.slots + more.slots)
        return hit

    def _repeats(self, used: int) -> int:
        """Words that echo the cue's or start the next one, as in "is it a je jedi jedi"."""
        said = {self.words[index] for index in _positions(used & ~self._negations)}
        following = [*self.words[1:], ""]
        return sum(
            1 << index
            for index, word in enumerate(self.words)
            if word in said
            or (following[index].startswith(word) and not self.sentence.guarded >> index & 1)
        )

    def _clause_around(self, words: int) -> int:
        before = self._clauses & bits(0, _lowest(words) + 1)
        after = self._clauses & ~bits(0, words.bit_length())
        return bits(max(before.bit_length() - 1, 0), _lowest(after) if after else len(self.words))

    def _clause_starts(self) -> int:
        hits = Sentence(self.words, self.spans).find(self._book.clauses)
        return sum({1 << _lowest(hit.words) for hit in hits})

    def _edges(self) -> tuple[int, int]:
        """Where a clause may be said to start and to end, given the interjections around it."""
        length = len(self.words)
        starts, ends = 1 | self._clauses, 1 << length | self._clauses
        lead = self.interjections | Sentence(self.words, self.spans).cover(self._book.openers)
        for index in range(length):
            starts |= (starts & lead & 1 << index) << 1
        for index in reversed(range(length)):
            ends |= ends >> 1 & self.interjections & 1 << index
        return starts, ends

    def _guarded_values(self) -> int:
        guarded = 0
        for name in self._book.file.guarded_lists:
            for start, values in self.spans.get(name, {}).items():
                guarded |= bits(start, max(end for end, _ in values))
        return guarded


def _lowest(words: int) -> int:
    return (words & -words).bit_length() - 1


def _positions(words: int) -> Iterator[int]:
    return (index for index in range(words.bit_length()) if words >> index & 1)

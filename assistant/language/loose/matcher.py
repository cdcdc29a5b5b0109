"""Tidies a sentence as a listener would (corrections, mishearings), and has it judged."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from hassil.intents import SlotList

from assistant.language.intent import Intent
from assistant.language.loose.cues import Sentence, bits
from assistant.language.loose.judge import Judge, Reading
from assistant.language.loose.lexicon import SoundAlikes
from assistant.language.loose.phrasebook import Phrasebook

MAX_WORDS = 40  # nobody's command is longer
MAX_REPAIRS = 2


class LooseMatcher:
    """For one game, with the lists of one moment."""

    def __init__(self, book: Phrasebook, lists: Mapping[str, SlotList]) -> None:
        self._book = book
        self._lexicon = book.lexicon(lists)
        self.words = book.words | self._lexicon.words
        self._known = self.words | book.known

    def match(self, readings: Sequence[str], awaiting: str | None) -> Intent | None:
        """The intent of the first of `readings` that has one, as it stands or else mended."""
        sentences = [words for text in readings if len(words := self._words(text)) <= MAX_WORDS]
        for words in sentences:
            if reading := self._corrected(words, awaiting):
                return reading.intent
        for words in self._mended(sentences[0]) if sentences else ():
            if reading := self._judge(words).best(awaiting, strictly=True):
                return reading.intent
        return None

    def match_strictly(self, text: str, awaiting: str | None) -> Intent | None:
        """An intent only if it accounts for every word."""
        words = self._words(text)
        reading = (
            self._judge(words).best(awaiting, strictly=True) if len(words) <= MAX_WORDS else None
        )
        return reading.intent if reading and not reading.weak else None

    def trimmed(self, text: str) -> Iterator[str]:
        """`text` without the politeness at its ends, then also without "can you" and the like."""
        said = text.split()
        if len(said) > MAX_WORDS:
            return
        lengths = [len(self._words(word)) for word in said]
        words = [plain for word in said for plain in self._words(word)]
        places = [bits(sum(lengths[:n]), sum(lengths[: n + 1])) for n in range(len(said))]
        sentence = Sentence(words, {})
        polite = sentence.cover(self._book.interjections)
        end = len(said)
        while end and not places[end - 1] & ~polite:
            end -= 1
        for lead in (polite, polite | sentence.cover(self._book.openers)):
            start = next((n for n in range(end) if places[n] & ~lead), end)
            if 0 < end - start < len(said):
                yield " ".join(said[start:end])

    def _words(self, text: str) -> list[str]:
        return [self._stem(word) for word in self._book.plain_words(text)]

    def _stem(self, word: str) -> str:
        """A known word in place of an unknown form of it: "guess" for "guesses"."""
        if word in self._known or not word.isalpha():
            return word
        stems = (re.sub(form, stem, word) for form, stem in self._book.file.inflections)
        return next((stem for stem in stems if stem in self._known), word)

    def _is_known(self, word: str) -> bool:
        return word in self._known or word in self._book.elsewhere

    def _judge(self, words: Sequence[str]) -> Judge:
        return Judge(words, self._book, self._lexicon)

    def _corrected(self, words: Sequence[str], awaiting: str | None) -> Reading | None:
        """The last word counts: "a Jedi, no, a Sith", "fly to two, no wait, I'll stay"."""
        judge = self._judge(words)
        marks = judge.corrections & bits(0, max(len(words) - 1, 0))
        if shorter := self._without_replaced_value(judge, marks):
            return self._corrected(shorter, awaiting)
        whole = judge.best(awaiting)
        if judge.is_talk:
            return whole
        reading = self._after_correction(judge, marks, whole, awaiting) if marks else whole
        return reading or self._last_clause(judge, awaiting)

    def _after_correction(
        self, judge: Judge, marks: int, whole: Reading | None, awaiting: str | None
    ) -> Reading | None:
        """Chooses between the `whole` sentence and what follows its last "no, sorry"."""
        end = marks.bit_length()
        start = (~(marks | judge.interjections) & bits(0, end)).bit_length()
        if whole and (not start or (whole.words & bits(0, start) and whole.words >> end)):
            return whole  # "is Boba actually human" corrects nothing
        after = self._judge(judge.words[end:]).best(awaiting, strictly=True)
        if after is None or (whole and whole.intent == after.intent):
            return whole
        if not start:
            return after if after.weak else None  # "no, wait, yes", but not "no rolling"
        before = self._judge(judge.words[:start]).best(awaiting)
        if not after.weak:
            return after if before or judge.significant & bits(0, start) else whole
        if before is None:
            return whole
        return after if before.weak or after.intent.name == "cancel" else None

    def _last_clause(self, judge: Judge, awaiting: str | None) -> Reading | None:
        """The command after a preamble: "it can't be Luke, so it's Han"."""
        words = judge.words
        for start in self._turns(judge):
            reading = self._judge(words[start:]).best(awaiting, strictly=True)
            if reading is None or reading.weak or reading.block.alone:
                continue
            preamble = self._judge(words[:start])
            command = preamble.best(awaiting)
            # "Ben got two but Sam got three" must not lose a number.
            counts = preamble.numbers and judge.numbers >> start and not preamble.negations
            is_open = preamble.sentence.cover(self._book.unfinished) >> start - 1
            return None if counts or is_open or (command and not command.weak) else reading
        return None

    def _turns(self, judge: Judge) -> list[int]:
        """Where the sentence may turn to something new."""
        turns = judge.starts_of(self._book.turns)
        if negation := judge.negations.bit_length():
            refused = judge.significant >> negation << negation
            after_refusal = ~bits(0, (refused & -refused).bit_length()) if refused else 0
            opens = negation == 1  # "not card one, swap card two"
            turns |= judge.starts_of(self._book.contrasts) & (
                ~bits(0, 2) if opens else after_refusal
            )
            turns |= refused << 1 & ~judge.fillers if opens else 0
        return [start for start in range(1, len(judge.words)) if turns >> start & 1]

    def _without_replaced_value(self, judge: Judge, marks: int) -> list[str] | None:
        """Drops the Luke of "Luke, no, Han", "Luke, no, not Luke, Han" and "Han, not Luke"."""
        words, padding = judge.words, marks | judge.sentence.soft
        for first, second in combinations(judge.values, 2):
            between = bits(first.end, max(first.end, second.start))
            if first.list_name != second.list_name:
                continue
            if between & judge.negations and not between & ~(padding | judge.negations):
                cut = first.start if first.value == second.value else first.end
                return [*words[:cut], *words[second.end :]]
            if between & marks and not between & ~(padding | judge.interjections):
                return [*words[: first.start], *words[second.start :]]
        return None

    def _mended(self, words: Sequence[str]) -> Iterator[list[str]]:
        for _ in range(MAX_REPAIRS):
            if all(map(self._is_known, words)):
                return
            mended = self._sound_alikes.mend(words, self._is_known)
            if mended is None:
                return
            yield (words := mended)

    @cached_property
    def _sound_alikes(self) -> SoundAlikes:
        file = self._book.file
        meanings: dict[tuple[str, ...], object] = {(word,): word for word in file.mendable}
        for phrase, values in self._lexicon.phrases.items():
            if meant := [values[name] for name in file.guarded_lists if name in values]:
                meanings[phrase] = meant
        return SoundAlikes(meanings, file.sounds)

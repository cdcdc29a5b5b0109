"""Tidies a sentence as a listener would (corrections, mishearings), and has it judged."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from hassil.intents import SlotList

from assistant.language.explanation import Explanation
from assistant.language.intent import Intent
from assistant.language.loose.cues import CueParser, Sentence, bits
from assistant.language.loose.files import Block
from assistant.language.loose.judge import Analysis, CueMatch
from assistant.language.loose.lexicon import SoundAlikes
from assistant.language.loose.phrasebook import Phrasebook
from assistant.messages import message

MAX_WORDS = 40  # nobody's command is longer
MAX_REPAIRS = 2


class LooseMatcher:
    """For one game, with the lists of one moment."""

    def __init__(
        self, book: Phrasebook, lists: Mapping[str, SlotList], also: Collection[str] = ()
    ) -> None:
        self._book = book
        self._lexicon = book.lexicon(lists, also)
        self.words = book.words | self._lexicon.words
        self._known = self.words | book.known

    def match(self, readings: Sequence[str], awaiting: str | None) -> Intent | None:
        """The intent of the first of `readings` that has one, as it stands or else mended."""
        found = self.find(readings, awaiting)
        return found.intent if found else None

    def find(self, readings: Sequence[str], awaiting: str | None) -> CueMatch | None:
        sentences = [words for text in readings if len(words := self._words(text)) <= MAX_WORDS]
        for words in sentences:
            if reading := self._corrected(words, awaiting):
                return reading
        for words in self._mended(sentences[0]) if sentences else ():
            if reading := self._analyse(words).best(awaiting, strictly=True):
                return reading
        return None

    def withdrawal(self, text: str, awaiting: str | None) -> str:
        """The words at the end of `text` that take back a command before them, if any."""
        words = self._words(text)[-MAX_WORDS:]
        if not Sentence(words, {}).may_hold(self._book.withdrawals):
            return ""
        analysis = self._analyse(words)
        found = analysis.sentence.cover(self._book.withdrawals)
        start = (found & -found).bit_length() - 1
        if not found or ~(found | analysis.interjections) & bits(start, len(words)):
            return ""
        before = self._analyse(words[:start])
        command = before.best(awaiting)
        is_command = not command.weak if command else before.significant or before.refusals
        return analysis.text_of(found) if is_command and not analysis.is_talk else ""

    def analyse(self, text: str, *, stemmed: bool = True) -> Analysis:
        words = self._words(text) if stemmed else self._book.plain_words(text)
        return self._analyse(words[:MAX_WORDS])

    def explain(self, readings: Sequence[str], awaiting: str | None, why: Explanation) -> None:
        if (found := self.find(readings, awaiting)) and found.source:
            source = self._source(found.intent.name, found.block, found.source, why)
            why.note(
                "cue", intent=found.intent, words=found.source.text_of(found.words), source=source
            )
            return
        analysis = self.analyse(readings[0])
        analysis.best(awaiting)
        fullest = sorted(analysis.refusals, key=lambda each: each.words.bit_count())
        for refusal in {each.intent: each for each in fullest}.values():
            why.note(
                "declined",
                intent=refusal.intent,
                words=analysis.text_of(refusal.words),
                source=self._source(refusal.intent, refusal.block, analysis, why),
                reason=message(
                    f"explain.{refusal.reason}", words=analysis.text_of(refusal.culprits)
                ),
            )
        if not analysis.refusals:
            why.note("no_cue")

    def _source(self, intent: str, block: Block, analysis: Analysis, why: Explanation) -> str:
        parser = CueParser(self._book.file.rules.__getitem__)
        held = [cue for cue in block.cues if analysis.sentence.find(parser.parse(cue))]
        return why.source(intent, "cues", held.__contains__)

    def match_strictly(self, text: str, awaiting: str | None) -> Intent | None:
        """An intent only if it accounts for every word."""
        words = self._words(text)
        reading = (
            self._analyse(words).best(awaiting, strictly=True) if len(words) <= MAX_WORDS else None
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

    def _analyse(self, words: Sequence[str]) -> Analysis:
        return Analysis(words, self._book, self._lexicon)

    def _corrected(self, words: Sequence[str], awaiting: str | None) -> CueMatch | None:
        """The last word counts: "a Jedi, no, a Sith", "fly to two, no wait, I'll stay"."""
        analysis = self._analyse(words)
        marks = analysis.corrections & bits(0, max(len(words) - 1, 0))
        if shorter := self._without_replaced_value(analysis, marks):
            return self._corrected(shorter, awaiting)
        whole = analysis.best(awaiting)
        if analysis.is_talk:
            return whole
        reading = self._after_correction(analysis, marks, whole, awaiting) if marks else whole
        return reading or self._last_clause(analysis, awaiting)

    def _after_correction(
        self, analysis: Analysis, marks: int, whole: CueMatch | None, awaiting: str | None
    ) -> CueMatch | None:
        """Chooses between the `whole` sentence and what follows its last "no, sorry"."""
        end = marks.bit_length()
        start = (~(marks | analysis.interjections) & bits(0, end)).bit_length()
        if whole and (not start or (whole.words & bits(0, start) and whole.words >> end)):
            return whole  # "is Boba actually human" corrects nothing
        after = self._analyse(analysis.words[end:]).best(awaiting, strictly=True)
        if after is None or (whole and whole.intent == after.intent):
            return whole
        if not start:
            return after if after.weak else None  # "no, wait, yes", but not "no rolling"
        before = self._analyse(analysis.words[:start]).best(awaiting)
        if not after.weak:
            return after if before or analysis.significant & bits(0, start) else whole
        if before is None:
            return whole
        return after if before.weak or after.intent.name == "cancel" else None

    def _last_clause(self, analysis: Analysis, awaiting: str | None) -> CueMatch | None:
        """The command after a preamble: "it can't be Luke, so it's Han"."""
        words = analysis.words
        for start in self._turns(analysis):
            reading = self._analyse(words[start:]).best(awaiting, strictly=True)
            if reading is None or reading.weak or reading.block.alone:
                continue
            preamble = self._analyse(words[:start])
            command = preamble.best(awaiting)
            # "Ben got two but Sam got three" must not lose a number.
            counts = preamble.numbers and analysis.numbers >> start and not preamble.negations
            is_open = preamble.sentence.cover(self._book.unfinished) >> start - 1
            return None if counts or is_open or (command and not command.weak) else reading
        return None

    def _turns(self, analysis: Analysis) -> list[int]:
        """Where the sentence may turn to something new."""
        turns = analysis.starts_of(self._book.turns)
        if negation := analysis.negations.bit_length():
            refused = analysis.significant >> negation << negation
            after_refusal = ~bits(0, (refused & -refused).bit_length()) if refused else 0
            opens = negation == 1  # "not card one, swap card two"
            turns |= analysis.starts_of(self._book.contrasts) & (
                ~bits(0, 2) if opens else after_refusal
            )
            turns |= refused << 1 & ~analysis.fillers if opens else 0
        return [start for start in range(1, len(analysis.words)) if turns >> start & 1]

    def _without_replaced_value(self, analysis: Analysis, marks: int) -> list[str] | None:
        """Drops the Luke of "Luke, no, Han", "Luke, no, not Luke, Han" and "Han, not Luke"."""
        words, padding = analysis.words, marks | analysis.sentence.soft
        for first, second in combinations(analysis.values, 2):
            between = bits(first.end, max(first.end, second.start))
            if first.list_name != second.list_name:
                continue
            if between & analysis.negations and not between & ~(padding | analysis.negations):
                cut = first.start if first.value == second.value else first.end
                return [*words[:cut], *words[second.end :]]
            if between & marks and not between & ~(padding | analysis.interjections):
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

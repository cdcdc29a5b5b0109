"""What speaks for and against a hypothesis, as numbers. None of them names a game or an intent."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from assistant.language.intent import CONFIRMATION, Intent
from assistant.language.loose.cues import bits
from assistant.language.meaning.hypotheses import Hypotheses, Hypothesis, lowest

Clues = dict[str, float]

_NEGATION_REACH = 3


def clues(source: Hypotheses, found: Sequence[Hypothesis]) -> list[Clues]:
    finder = _ClueFinder(source)
    sentence = finder.of_sentence()
    return [sentence | finder.of(each) for each in found]


class _ClueFinder:
    def __init__(self, source: Hypotheses) -> None:
        self._source = source
        self._book = source.book
        self._analysis = analysis = source.analysis
        self._expectation = source.expectation
        self._examples = source.classifier.examples
        self._consent = next(iter(source.book.answers), None)
        self._weighty = analysis.weighty & ~analysis.fillers
        self._intent_chances: dict[str | None, float] = defaultdict(float)
        for meaning, chance in source.chances.items():
            self._intent_chances[meaning.intent] += max(chance, 0)
        self._values = [
            (name, bits(start, end), value)
            for name, spans in analysis.sentence.spans.items()
            for start, (end, value) in spans.items()
        ]

    def of_sentence(self) -> Clues:
        source, analysis, expectation = self._source, self._analysis, self._expectation
        opening = source.guards.text(~(analysis.opening - 1))
        known = self._examples.known
        return {
            "length": math.log(len(analysis.words) + 1),
            "opens_as_question": source.classifier.is_question(opening),
            "is_question": bool(analysis.questions),
            "is_request": bool(analysis.starts_of(self._book.openers)),
            "is_statement": bool(
                analysis.sentence.cover(self._book.statements) & (analysis.opening | 1)
            ),
            "is_talk": analysis.is_talk,
            "is_elsewhere": bool(analysis.elsewhere),
            "has_negation": bool(analysis.negations),
            "has_correction": analysis.corrections > 1,
            "has_answer": bool(source.answer),
            "has_count": bool(analysis.counts),
            "has_weighty": bool(self._weighty),
            "unknown_share": sum(w not in known and w.isalpha() for w in analysis.words)
            / max(len(analysis.words), 1),
            "best_score": max((each.score for each in source.nearest), default=0),
            "best_chance": max(source.chances.values(), default=0),
            "is_awaiting": bool(expectation.awaiting),
            "is_confirming": expectation.awaiting == CONFIRMATION,
            "awaits_answer": self._consent in expectation.follow_ups,
        }

    def of(self, hypothesis: Hypothesis) -> Clues:
        found = dict(hypothesis.evidence) | {"strength": hypothesis.strength}
        intent = hypothesis.intent
        if intent is None:
            return found | {"is_nothing": 1}
        used = self._used(intent, hypothesis.words)
        parts = (
            self._of_intent(intent),
            self._of_place(hypothesis.words or self._source.whole),
            self._of_values(hypothesis, used),
            self._of_examples(hypothesis, used),
            self._of_answer(intent),
        )
        return found | dict(chain(*parts))

    def _of_intent(self, intent: Intent) -> Iterator[tuple[str, float]]:
        book, name = self._book, intent.name
        declared = book.declared.get(name)
        yield "makes_sense", name in self._expectation.actions
        yield "is_invited", name in self._expectation.follow_ups
        yield "acts", declared is None or declared.changes_game
        yield "is_read_back", bool(declared and declared.read_back)
        yield "is_order", book.is_order(name)
        yield "is_answer", name in book.answers
        yield "is_consent", name == self._consent
        yield "is_remark", name in book.file.remarks
        yield "has_topic", "topic" in intent.slots
        yield "slots", min(len(intent.slots), 3)
        nearest = self._source.nearest
        chance = self._intent_chances[name]
        yield "intent_chance", chance
        yield "log_intent_chance", max(1 + math.log10(chance + 1e-4) / 3, 0)
        yield "intent_score", sum(each.score for each in nearest if each.meaning.intent == name)

    def _of_place(self, words: int) -> Iterator[tuple[str, float]]:
        """What stands before and after the words that support it."""
        analysis, source = self._analysis, self._source
        start, end = lowest(words), words.bit_length()
        before, after = bits(0, start), source.whole & ~bits(0, end)
        yield "share_before", source.share(before & ~analysis.interjections)
        yield "share_after", source.share(after & ~analysis.interjections)
        yield "corrected_later", bool(analysis.corrections & after & source.whole >> 1)
        yield "corrects", bool(analysis.corrections & before & ~1)
        yield "negated_before", bool(analysis.negations & _just_before(words))
        yield "negated_elsewhere", bool(analysis.negations & ~words)
        yield "asked_before", bool(analysis.questions & before)
        yield "talk_elsewhere", bool((analysis.talk | analysis.elsewhere) & ~words)

    def _used(self, intent: Intent, words: int) -> int:
        """Where its values are said: within its own words if they are there."""
        used = 0
        for slot in intent.slots.values():
            for value in slot if isinstance(slot, list) else [slot]:
                places = [at for _, at, each in self._values if each == value]
                for at in [at for at in places if at & words] or places:
                    used |= at
        return used

    def _of_values(self, hypothesis: Hypothesis, used: int) -> Iterator[tuple[str, float]]:
        analysis = self._analysis
        lists = {name for name, at, _ in self._values if at & used}
        rivals = {at for name, at, _ in self._values if name in lists and not at & used}
        rivals = {at for at in rivals if at & (self._weighty | analysis.counts | analysis.named)}
        turned = analysis.negations | analysis.corrections
        standing = [at for at in rivals if not analysis.negations & _just_before(at)]
        yield "has_value", bool(used)
        yield "value_negated", bool(used and analysis.negations & _just_before(used))
        yield "value_is_pronoun", bool(used & analysis.numbers & ~analysis.counts)
        yield "value_is_filler", bool(used and not used & ~analysis.fillers)
        yield "value_ends", bool(used and used.bit_length() == len(analysis.words))
        yield "rival_refused", len(standing) < len(rivals)
        for at in standing:
            is_later = at > used
            between = bits(min(at, used).bit_length(), max(at, used).bit_length())
            kind = "corrected" if turned & between else "beside"
            yield f"rival_{'after' if is_later else 'before'}_{kind}", 1
        candidate = hypothesis.candidate
        own = self._source.guards.familiar(candidate.meaning) if candidate else hypothesis.words
        dropped = self._weighty & ~used & ~own
        yield "dropped_inside", min((dropped & hypothesis.words).bit_count(), 3)
        yield "dropped_outside", min((dropped & ~hypothesis.words).bit_count(), 3)
        yield "dropped_count", bool(analysis.counts & ~used)
        fillable = (
            {n for way in candidate.meaning.paraphrases for n, s in way if s != "_"}
            if candidate
            else ()
        )
        left = (at for name, at, _ in self._values if name in fillable and not at & used)
        yield "unused_value", any(at & self._weighty for at in left)

    def _of_examples(self, hypothesis: Hypothesis, used: int) -> Iterator[tuple[str, float]]:
        if (candidate := hypothesis.candidate) is None:
            return
        source, classifier = self._source, self._source.classifier
        text, nearest = source.guards.text(hypothesis.words or -1), candidate.examples[0]
        yield "by_examples", 1
        yield "nearest_is_awaited", bool(nearest.awaiting)
        yield "negation_added", classifier.is_negated(text) > classifier.is_negated(nearest.text)
        yield "negation_lost", classifier.is_negated(text) < classifier.is_negated(nearest.text)
        yield "question_added", classifier.is_question(text) > classifier.is_question(nearest.text)
        yield "question_lost", classifier.is_question(text) < classifier.is_question(nearest.text)
        yield "stray", bool(source.guards.stray_words(candidate))
        content = source.whole & ~self._analysis.fillers
        familiar = content & (source.guards.familiar(candidate.meaning) | used)
        yield "familiar_share", familiar.bit_count() / max(content.bit_count(), 1)
        yield "familiar_words", min(familiar.bit_count(), 4) / 4
        if used:
            # "For card 7" is how this meaning's examples hold a value, and "he is 7" is not.
            first, last = used & -used, 1 << used.bit_length() - 1
            for name, pair in (
                ("value_led", first | first >> 1),
                ("value_led_on", last | last << 1),
            ):
                said = f" {source.guards.text(pair)} "
                yield name, any(said in f" {each.text} " for each in candidate.examples)

    def _of_answer(self, intent: Intent) -> Iterator[tuple[str, float]]:
        answer, analysis = self._source.answer, self._analysis
        if answer is None:
            return
        after = self._source.whole & ~bits(0, answer.words.bit_length())
        yield "against_answer", intent.name in self._book.answers and intent.name != answer.intent
        yield "answer_opens", bool(answer.words & (analysis.opening | 1))
        yield "answer_closes", not after & ~analysis.interjections
        yield "answer_is_consent", answer.intent == self._consent
        yield "answer_has_reason", answer.is_about_game
        yield "answer_reserved", bool(analysis.reservations & after)


def _just_before(words: int) -> int:
    start = lowest(words)
    return bits(max(start - _NEGATION_REACH, 0), start)

"""The matchers of one moment: templates, then cues, then meanings."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from assistant.language.digits import in_words, readings
from assistant.language.exact import ExactMatcher, TemplateMatch
from assistant.language.explanation import Explanation
from assistant.language.grammar import Grammar
from assistant.language.intent import Expectation, Intent
from assistant.language.loose.answers import last_answer
from assistant.language.loose.judge import Analysis
from assistant.language.loose.matcher import MAX_WORDS, LooseMatcher
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.meaning.parts import parts, stands_alone
from assistant.language.meaning.pieces import Piece, pieces
from assistant.language.measures import other_durations, with_plain_durations
from assistant.language.numbers import NumberWords
from assistant.language.text import normalise

if TYPE_CHECKING:
    from assistant.language.meaning.classifier import Classifier
    from assistant.language.meaning.clues import Clues
    from assistant.language.meaning.hypotheses import Hypotheses, Hypothesis
    from assistant.language.meaning.inference import Inference
    from assistant.language.meaning.network import Network

_WORDS_IN_DOUBT = range(4, MAX_WORDS + 1)
_MOST_ECHOES = 5  # beyond this, the same few words are a chant, or a decoder going round in circles


class OwnGrammarMatcher:
    """A user's file, matched as hassil would, and with numbers in words or digits."""

    def __init__(self, grammar: Grammar, numbers: NumberWords) -> None:
        self._numbers = numbers
        self._written = ExactMatcher(grammar, {})
        self._spoken = ExactMatcher(grammar.without_punctuation(), {})

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self._written.words.union(self._numbers.values, self._numbers.scales)

    def understand(
        self, text: str, expectation: Expectation, why: Explanation | None = None
    ) -> Intent | None:
        awaiting = expectation.awaiting
        plain = normalise(text)
        forms = [plain, in_words(plain, self._numbers)]
        # Digits that were written apart ("2.5", "10:30") must not become one number.
        if not any(map(str.isdecimal, plain.split())):
            forms += readings(plain, self._numbers)
        match = self._written.first([text], awaiting) or self._spoken.first(forms, awaiting)
        _note(match, why)
        return match.intent if match else None


class GameMatcher:
    """A game's templates, and the tolerant matcher behind them."""

    def __init__(self, book: Phrasebook, expectation: Expectation) -> None:
        self._book = book
        self._lists = lists = book.grammar.lists_for(expectation)
        self._analysers: dict[frozenset[str], LooseMatcher] = {}
        self._numbers = book.numbers
        self._code_lengths = book.grammar.code_lengths
        self._exact = ExactMatcher(book.grammar, lists, book.numbers)
        self._loose = LooseMatcher(book, lists)
        self._read = lru_cache(1)(self._readings)  # each step reads the same sentence

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        numbers = self._numbers
        words = self._exact.words.union(
            self._loose.words, numbers.values, numbers.scales, numbers.repeats, numbers.plurals
        )
        return frozenset(word for word in words if not word.isdecimal())

    def readings(self, text: str, expectation: Expectation) -> tuple[str, list[str]]:
        """The normalised text, and the ways to write it with digits."""
        return self._read(text, tuple(expectation.code_lengths or self._code_lengths))

    def _readings(self, text: str, lengths: tuple[int, ...]) -> tuple[str, list[str]]:
        numbers = self._numbers
        text = numbers.with_signs_in_words(text)
        plains = [with_plain_durations(text, numbers), *other_durations(text, numbers)]
        return plains[0], [form for plain in plains for form in readings(plain, numbers, lengths)]

    def understand(
        self, text: str, expectation: Expectation, why: Explanation | None = None
    ) -> Intent | None:
        awaiting = expectation.awaiting
        plain, forms = self.readings(text, expectation)
        if why:
            why.note("read_as", text=forms[0])
        match = self._exact.first([*forms, plain], awaiting, expectation.fits_wildcard)
        if (not match or match.mostly_wildcard) and (
            words := self._loose.withdrawal(forms[0], awaiting)
        ):
            if why:
                why.note("withdrawn", words=words)
            return Intent("cancel", exact=False, same_breath=True)
        if match:
            # "Could you say that again for us" is no list of names.
            doubtful = match.mostly_wildcard or self._book.grammar.is_repetitive(match.intent)
            command = doubtful and self._loose.match_strictly(forms[0], awaiting)
            if not command:
                _note(match, why)
            elif why:
                self._loose.explain(forms, awaiting, why)
            return command or replace(match.intent, exact=not match.mostly_wildcard)
        if why:
            _note(None, why)
            self._loose.explain(forms, awaiting, why)
        intent = self._loose.match(forms, awaiting)
        if intent and intent.name in self._book.answers:
            # "I'm not sure, but I think he does."
            last = last_answer(self._loose.analyse(forms[0]), self._book)
            if last and last.intent != intent.name:
                if why:
                    why.note("answer", intent=last.intent, words=forms[0])
                return Intent(last.intent, exact=False)
        return intent

    def infer(
        self,
        text: str,
        expectation: Expectation,
        classifier: "Classifier",
        *,
        addressed: bool,
        why: Explanation | None = None,
    ) -> Intent | None:
        _, forms = self.readings(text, expectation)
        words = forms[0].split()
        is_cut_off = len(words) == 1 and "'" in words[0]  # "I'm" is not "I am"
        is_a_chant = len(words) > _MOST_ECHOES * len(set(words))
        if is_cut_off or is_a_chant or len(words) > MAX_WORDS:
            return None
        from assistant.language.meaning.inference import Inference

        is_in_play = addressed and bool(expectation.actions)
        if is_in_play and _was_trained_for(expectation):
            return self.weigh(text, expectation, classifier, None, why)
        analysis = self._analyse(forms[0], classifier)
        inference = Inference(classifier, self._book, analysis, expectation, why)
        if not addressed:
            return inference.overheard()
        match = self._by_template(self._loose.trimmed(forms[0]), expectation)
        # Without slots, the politeness may be what matters: "we'll stop now, bye".
        found = None if match and match.intent.slots else inference.addressed()
        if found and not found.unsure and (found.name not in self._book.file.remarks or match):
            return found
        if match:
            if why:
                why.note("trimmed")
            _note(match, why)
            return replace(match.intent, exact=False)
        if is_in_play:
            return self.weigh(text, expectation, classifier, None, why)
        return self._request_within(forms[0], expectation, inference, found, why) or found

    def is_settled(self, text: str, expectation: Expectation, intent: Intent) -> bool:
        """Whether what `understand` gave is past doubt: short, withdrawn, or by a template."""
        if intent.exact or intent.same_breath or len(text.split()) not in _WORDS_IN_DOUBT:
            return True
        plain, forms = self.readings(text, expectation)
        awaiting, fits = expectation.awaiting, expectation.fits_wildcard
        is_open = any(isinstance(each, str | list) for each in intent.slots.values())
        match = self._exact.first([*forms, plain], awaiting, fits) if is_open else None
        return match is not None and match.intent == intent

    def weigh(
        self,
        text: str,
        expectation: Expectation,
        classifier: "Classifier",
        by_cues: Intent | None,
        why: Explanation | None = None,
    ) -> Intent | None:
        """The likeliest meaning in play. `by_cues` is what `understand` made of the sentence."""
        from assistant.language.meaning.network import load_network
        from assistant.language.meaning.weigher import decide, load_weigher

        if by_cues and not _was_trained_for(expectation):
            return by_cues
        found, clues = self.hypotheses(text, expectation, classifier, load_network(), by_cues)
        return decide(found, clues, load_weigher(classifier.has_model).chances(clues), why)

    def hypotheses(
        self,
        text: str,
        expectation: Expectation,
        classifier: "Classifier",
        network: "Network",
        by_cues: Intent | None,
    ) -> tuple[list["Hypothesis"], list["Clues"]]:
        from assistant.language.meaning.clues import clues

        def by_template(piece: str) -> Intent | None:
            match = self._by_template([piece], expectation)
            return match.intent if match else None

        source = self.hypotheses_of(text, expectation, classifier)
        text = self.readings(text, expectation)[1][0]
        cores = [Piece(each, source.whole, "trimmed") for each in self._loose.trimmed(text)]
        cut = [*cores, *pieces(text, self._book)]
        found = source.gather(network, by_cues, self._loose.analyse(text), cut, by_template)
        return found, clues(source, found)

    def hypotheses_of(
        self, text: str, expectation: Expectation, classifier: "Classifier"
    ) -> "Hypotheses":
        from assistant.language.meaning.hypotheses import Hypotheses

        analysis = self._analyse(self.readings(text, expectation)[1][0], classifier)
        return Hypotheses(classifier, self._book, analysis, expectation)

    def _by_template(self, texts: Iterable[str], expectation: Expectation) -> TemplateMatch | None:
        match = self._exact.first(texts, expectation.awaiting, expectation.fits_wildcard)
        is_vague = match and match.mostly_wildcard and not expectation.fits_wildcard
        return None if is_vague else match

    def _request_within(
        self,
        text: str,
        expectation: Expectation,
        inference: "Inference",
        found: Intent | None,
        why: Explanation | None,
    ) -> Intent | None:
        """What a piece asks for by a template or a cue, if the whole sentence leans that way."""
        book = self._book
        for part in parts(text, book):
            intent = self.understand(part.text, expectation)
            if not intent or intent.name in (*book.answers, *book.file.remarks):
                continue
            is_mere_lead_in = (
                found and not intent.slots and " " not in part.text and found.name != intent.name
            )
            if is_mere_lead_in or not inference.leans_to(intent):
                continue
            if stands_alone(part, intent, self._loose, book, expectation.awaiting):
                if why:
                    why.note("part", intent=intent, words=part.text)
                declared = book.declared.get(intent.name)
                is_safe = declared and (declared.read_back or not declared.changes_game)
                said = intent.paraphrase or part.text
                return replace(
                    intent, exact=False, unsure=intent.unsure and not is_safe, paraphrase=said
                )
        return None

    def _analyse(self, text: str, classifier: "Classifier") -> Analysis:
        lists = frozenset({*classifier.examples.lists, *classifier.examples.stand_ins})
        if lists not in self._analysers:
            self._analysers[lists] = LooseMatcher(self._book, self._lists, lists)
        return self._analysers[lists].analyse(text, stemmed=False)


def _was_trained_for(expectation: Expectation) -> bool:
    """At any other moment, such as one of a new game's, the weigher has only the last word."""
    from assistant.language.meaning.network import load_network

    return load_network().knows(expectation)


def _note(match: TemplateMatch | None, why: Explanation | None) -> None:
    if why and match:
        source = why.source(
            match.intent.name, "sentences", lambda t: t.strip() == match.template.strip()
        )
        why.note("template", intent=match.intent, template=match.template, source=source)
    elif why:
        why.note("no_template")

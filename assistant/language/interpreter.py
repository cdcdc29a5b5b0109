"""Text to `Intent`: by a template if one fits, or else by the tolerant matcher."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from assistant.language.digits import in_words, readings
from assistant.language.exact import match_template
from assistant.language.grammar import GameGrammars, Grammar, load_own_grammar
from assistant.language.intent import Expectation, Intent
from assistant.language.loose.files import load_loose_file
from assistant.language.loose.matcher import LooseMatcher
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.numbers import NumberWords
from assistant.language.templates import template_words
from assistant.language.text import MAX_UTTERANCE_CHARACTERS, normalise

_MOMENTS_KEPT = 16


class Interpreter:
    """Understands one language: the games' grammars, or else one file of the user's own."""

    def __init__(self, language: str, games: Sequence[str] = (), file: Path | None = None) -> None:
        self.language = language
        self.numbers = NumberWords.load(language)
        self._source = load_own_grammar(file, language) if file else GameGrammars(language, games)
        self._books: dict[str | None, Phrasebook] = {}
        self._moment = lru_cache(_MOMENTS_KEPT)(self._new_moment)

    def grammar(self, game: str | None) -> Grammar:
        return self._source if isinstance(self._source, Grammar) else self._book(game).grammar

    def vocabulary(self, expectation: Expectation) -> frozenset[str]:
        """Every word that can be used or skipped, for the speech decoder to favour."""
        return self._moment(Expectation(expectation.game, lists=expectation.lists)).vocabulary

    def understand(self, text: str, expectation: Expectation) -> Intent | None:
        if len(text) > MAX_UTTERANCE_CHARACTERS:
            return None
        moment = self._moment(Expectation(expectation.game, lists=expectation.lists))
        return moment.understand(text, expectation.awaiting)

    def _book(self, game: str | None) -> Phrasebook:
        assert isinstance(self._source, GameGrammars)
        if game not in self._books:
            grammar = self._source.build(game)
            file = load_loose_file(self.language, game, grammar.intents.slot_lists)
            self._books[game] = Phrasebook(file, grammar, self.numbers)
        return self._books[game]

    def _new_moment(self, expectation: Expectation) -> "_Templates":
        if isinstance(self._source, Grammar):
            return _Templates(self._source, self.numbers, expectation)
        return _Tolerant(self._book(expectation.game), expectation)


class _Templates:
    """A user's file, matched as hassil would, and with numbers in words or digits."""

    def __init__(self, grammar: Grammar, numbers: NumberWords, expectation: Expectation) -> None:
        self._grammar = grammar
        self._numbers = numbers
        self._lists = grammar.lists_for(expectation)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        numbers = self._numbers
        words = template_words(self._grammar.intents, self._lists)
        return frozenset(words.union(numbers.values, numbers.scales, numbers.repeats))

    def understand(self, text: str, awaiting: str | None) -> Intent | None:
        plain = normalise(text)
        forms = [text, plain, in_words(plain, self._numbers)]
        # Digits that were written apart ("2.5", "10:30") must not become one number.
        if not any(map(str.isdecimal, plain.split())):
            forms += readings(plain, self._numbers)
        found = self._first(forms, awaiting)
        return found[0] if found else None

    def _first(self, texts: Iterable[str], awaiting: str | None) -> tuple[Intent, bool] | None:
        found = (
            match_template(text, self._grammar, self._lists, awaiting)
            for text in dict.fromkeys(texts)
            if text.strip()
        )
        return next(filter(None, found), None)


class _Tolerant(_Templates):
    """A game's templates, and the tolerant matcher behind them."""

    def __init__(self, book: Phrasebook, expectation: Expectation) -> None:
        super().__init__(book.grammar, book.numbers, expectation)
        self._loose = LooseMatcher(book, self._lists)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        words = super().vocabulary | self._loose.words | self._numbers.corrections
        return frozenset(word for word in words if not word.isdecimal())

    def understand(self, text: str, awaiting: str | None) -> Intent | None:
        plain = normalise(text)
        forms = readings(plain, self._numbers)
        if found := self._first([*forms, plain], awaiting):
            intent, mostly_wildcard = found
            # "Can you say that again" is no list of names.
            return (mostly_wildcard and self._loose.match_strictly(forms[0], awaiting)) or intent
        if loose := self._loose.match(forms, awaiting):
            return loose
        found = self._first(
            (core for form in forms for core in self._loose.trimmed(form)), awaiting
        )
        return Intent(found[0].name, found[0].slots, exact=False) if found else None

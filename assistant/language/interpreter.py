"""Text to `Intent`: by a template if one fits, or else by the tolerant matcher."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from assistant.language.digits import in_words, readings
from assistant.language.exact import ExactMatcher
from assistant.language.grammar import GameGrammars, Grammar, load_own_grammar
from assistant.language.intent import Expectation, Intent
from assistant.language.loose.files import load_loose_file
from assistant.language.loose.matcher import LooseMatcher
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.numbers import NumberWords
from assistant.language.sayings import Sayings
from assistant.language.text import MAX_UTTERANCE_CHARACTERS, normalise, without_wake_word
from assistant.messages import printable

_MOMENTS_KEPT = 16


class Interpreter:
    """Understands one language: the games' grammars, or else one file of the user's own."""

    def __init__(self, language: str, games: Sequence[str] = (), file: Path | None = None) -> None:
        self.language = language
        self.numbers = NumberWords.load(language)
        self._source = load_own_grammar(file, language) if file else GameGrammars(language, games)
        self._loose_files = {
            game: load_loose_file(language, game, self._source.list_names(game))
            for game in (None, *games)
            if isinstance(self._source, GameGrammars)
        }
        self._sayings = None if file else Sayings(language)
        self._books: dict[str | None, Phrasebook] = {}
        self._moment = lru_cache(_MOMENTS_KEPT)(self._new_moment)

    def grammar(self, game: str | None) -> Grammar:
        return self._source if isinstance(self._source, Grammar) else self._book(game).grammar

    def sayings(self, game: str | None) -> list[str]:
        common_intents = self.grammar(None).intents.intents.keys()
        return self._sayings.in_game(game, common_intents) if self._sayings else []

    def vocabulary(self, expectation: Expectation) -> frozenset[str]:
        """Every word that can be used or skipped, for the speech decoder to favour."""
        return self._moment(Expectation(expectation.game, lists=expectation.lists)).vocabulary

    def understand(self, text: str, expectation: Expectation) -> Intent | None:
        if len(text) > MAX_UTTERANCE_CHARACTERS:
            return None
        moment = self._moment(Expectation(expectation.game, lists=expectation.lists))
        return moment.understand(text, expectation.awaiting)

    def understand_typed(
        self, line: str, wake_word: str, expectation: Expectation
    ) -> tuple[str, Intent | None]:
        """The line as it may be shown, and its meaning. Its wake word is optional."""
        heard = printable(line).strip()
        if len(heard) > MAX_UTTERANCE_CHARACTERS:
            return heard[:MAX_UTTERANCE_CHARACTERS], None
        return heard, self.understand(without_wake_word(heard, wake_word), expectation)

    def _book(self, game: str | None) -> Phrasebook:
        assert isinstance(self._source, GameGrammars)
        if game not in self._books:
            file = self._loose_files.get(game, self._loose_files[None])
            self._books[game] = Phrasebook(file, self._source.build(game), self.numbers)
        return self._books[game]

    def _new_moment(self, expectation: Expectation) -> "_OwnGrammar | _Game":
        if isinstance(self._source, Grammar):
            return _OwnGrammar(self._source, self.numbers)
        return _Game(self._book(expectation.game), expectation)


class _OwnGrammar:
    """A user's file, matched as hassil would, and with numbers in words or digits."""

    def __init__(self, grammar: Grammar, numbers: NumberWords) -> None:
        self._numbers = numbers
        self._written = ExactMatcher(grammar, {})
        self._spoken = ExactMatcher(grammar.without_punctuation(), {})

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self._written.words.union(self._numbers.values, self._numbers.scales)

    def understand(self, text: str, awaiting: str | None) -> Intent | None:
        plain = normalise(text)
        forms = [plain, in_words(plain, self._numbers)]
        # Digits that were written apart ("2.5", "10:30") must not become one number.
        if not any(map(str.isdecimal, plain.split())):
            forms += readings(plain, self._numbers)
        match = self._written.first([text], awaiting) or self._spoken.first(forms, awaiting)
        return match.intent if match else None


class _Game:
    """A game's templates, and the tolerant matcher behind them."""

    def __init__(self, book: Phrasebook, expectation: Expectation) -> None:
        lists = book.grammar.lists_for(expectation)
        self._numbers = book.numbers
        self._exact = ExactMatcher(book.grammar, lists)
        self._loose = LooseMatcher(book, lists)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        numbers = self._numbers
        words = self._exact.words.union(
            self._loose.words, numbers.values, numbers.scales, numbers.repeats, numbers.plurals
        )
        return frozenset(word for word in words if not word.isdecimal())

    def understand(self, text: str, awaiting: str | None) -> Intent | None:
        plain = normalise(self._numbers.with_signs_in_words(text))
        forms = readings(plain, self._numbers)
        if match := self._exact.first([*forms, plain], awaiting):
            # "Could you say that again for us" is no list of names.
            doubtful = match.mostly_wildcard or match.intent.is_repetitive
            command = doubtful and self._loose.match_strictly(forms[0], awaiting)
            return command or replace(match.intent, exact=not match.mostly_wildcard)
        if intent := self._loose.match(forms, awaiting):
            return intent
        cores = (core for form in forms for core in self._loose.trimmed(form))
        match = self._exact.first(cores, awaiting)
        return replace(match.intent, exact=False) if match else None

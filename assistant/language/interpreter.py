"""Text to `Intent`: by a template if one fits, or else by the tolerant matcher."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from assistant.language.declarations import IntentType
from assistant.language.digits import in_words, readings
from assistant.language.exact import ExactMatcher, TemplateMatch
from assistant.language.explanation import Explanation
from assistant.language.grammar import GameGrammars, Grammar, load_own_grammar, read_grammar
from assistant.language.intent import Expectation, Intent
from assistant.language.layers import GrammarFolder, merged
from assistant.language.loose.files import CueFiles
from assistant.language.loose.matcher import LooseMatcher
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.numbers import NumberWords
from assistant.language.sayings import Sayings
from assistant.language.slot_check import SlotChecker
from assistant.language.text import MAX_UTTERANCE_CHARACTERS, normalise, without_wake_word
from assistant.messages import printable

_MOMENTS_KEPT = 16


class Interpreter:
    """Understands one language: the games' grammars, or else one file of the user's own.

    games: those whose files are read, and checked at once.
    file: a hassil file to use in place of them all.
    own_files: False leaves out the user's folder.
    declared: the intents of each game, and under None the common ones. The files of a game that
        is absent are not checked against any.
    """

    def __init__(
        self,
        language: str,
        games: Sequence[str] = (),
        file: Path | None = None,
        *,
        own_files: bool = True,
        declared: Mapping[str | None, Mapping[str, IntentType]] | None = None,
    ) -> None:
        self.language = language
        self._file = file
        self._declared = declared or {}
        self.numbers = NumberWords.load(language, own_files=own_files)
        self._source: Grammar | GameGrammars
        if file:
            self._source = load_own_grammar(file, language)
        else:
            self._source = source = GameGrammars(language, games, own_files=own_files)
            lists = {game: source.list_names(game) for game in (None, *games)}
            self._cues = CueFiles(GrammarFolder(language, own_files), lists)
            for game in lists.keys() & self._declared.keys():
                self._check(source, game)
        self._sayings = None if file else Sayings(language, own_files=own_files)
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
        return moment.understand(text, expectation)

    def understand_typed(
        self, line: str, wake_word: str, expectation: Expectation
    ) -> tuple[str, Intent | None]:
        """The line as it may be shown, and its meaning. Its wake word is optional."""
        heard = printable(line).strip()
        if len(heard) > MAX_UTTERANCE_CHARACTERS:
            return heard[:MAX_UTTERANCE_CHARACTERS], None
        return heard, self.understand(without_wake_word(heard, wake_word), expectation)

    def explain(self, text: str, expectation: Expectation) -> list[str]:
        """What matched and from which file and line, or why each near reading was declined."""
        game = expectation.game
        if isinstance(self._source, GameGrammars):
            why = Explanation([*self._source.documents(game), *self._cues.documents(game)])
        else:
            why = Explanation([read_grammar(self._file)] if self._file else [])
        if len(text) > MAX_UTTERANCE_CHARACTERS:
            why.note("too_long", limit=MAX_UTTERANCE_CHARACTERS)
        else:
            self._moment(Expectation(game, lists=expectation.lists)).understand(
                text, expectation, why
            )
        return why.lines

    def _check(self, source: GameGrammars, game: str | None) -> None:
        declared = {**self._declared.get(None, {}), **self._declared[game]}
        files = source.file(game), source.file(None)
        rules = {name: rule for f in files for name, rule in f.get("expansion_rules", {}).items()}
        many = {
            name for f in files for key in ("list_slots", "sorted_slots") for name in f.get(key, ())
        }
        lists = source.lists(game)
        SlotChecker(declared, lists, rules, many).check(source.own_documents(game))
        rules = {}
        for name in (None, game):
            cues = merged(
                {key: each.data.get(key, {}) for key in ("rules", "ranges")}
                for each in self._cues.own_documents(name)
            )
            rules |= cues.get("rules", {})
            lists |= {
                key: {"range": {"from": low}} for key, (low, _) in cues.get("ranges", {}).items()
            }
        for each in self._cues.documents(game):
            for name, pairs in each.data.get("lists", {}).items():
                values = [{"in": said, "out": value} for value, said in pairs]
                lists[name] = {"values": [*lists.get(name, {}).get("values", ()), *values]}
        SlotChecker(declared, lists, rules, many).check(self._cues.own_documents(game))

    def _book(self, game: str | None) -> Phrasebook:
        assert isinstance(self._source, GameGrammars)
        if game not in self._books:
            file = self._cues.build(game)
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


class _Game:
    """A game's templates, and the tolerant matcher behind them."""

    def __init__(self, book: Phrasebook, expectation: Expectation) -> None:
        lists = book.grammar.lists_for(expectation)
        self._numbers = book.numbers
        self._code_lengths = book.grammar.code_lengths
        self._exact = ExactMatcher(book.grammar, lists)
        self._loose = LooseMatcher(book, lists)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        numbers = self._numbers
        words = self._exact.words.union(
            self._loose.words, numbers.values, numbers.scales, numbers.repeats, numbers.plurals
        )
        return frozenset(word for word in words if not word.isdecimal())

    def understand(
        self, text: str, expectation: Expectation, why: Explanation | None = None
    ) -> Intent | None:
        awaiting = expectation.awaiting
        plain = normalise(self._numbers.with_signs_in_words(text))
        forms = readings(plain, self._numbers, expectation.code_lengths or self._code_lengths)
        if why:
            why.note("read_as", text=forms[0])
        if match := self._exact.first([*forms, plain], awaiting):
            # "Could you say that again for us" is no list of names.
            doubtful = match.mostly_wildcard or match.intent.is_repetitive
            command = doubtful and self._loose.match_strictly(forms[0], awaiting)
            if not command:
                _note(match, why)
            elif why:
                self._loose.explain(forms, awaiting, why)
            return command or replace(match.intent, exact=not match.mostly_wildcard)
        if why:
            _note(None, why)
            self._loose.explain(forms, awaiting, why)
        return self._loose.match(forms, awaiting)


def _note(match: TemplateMatch | None, why: Explanation | None) -> None:
    if why and match:
        source = why.source(
            match.intent.name, "sentences", lambda t: t.strip() == match.template.strip()
        )
        why.note("template", intent=match.intent, template=match.template, source=source)
    elif why:
        why.note("no_template")

"""Text to `Intent`: by a template if one fits, then by cues, and last by meaning."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.language.explanation import Explanation
from assistant.language.grammar import Grammar, load_own_grammar, read_grammar
from assistant.language.intent import Expectation, Intent
from assistant.language.layers import GrammarFolder
from assistant.language.matchers import GameMatcher, OwnGrammarMatcher
from assistant.language.numbers import NumberWords
from assistant.language.sources import Declarations, LanguageFiles
from assistant.language.text import MAX_UTTERANCE_CHARACTERS, without_wake_word
from assistant.messages import printable

if TYPE_CHECKING:
    from assistant.language.meaning.classifier import Classifier

__all__ = ["Interpreter"]

_MOMENTS_KEPT = 16


class Interpreter:
    """Understands one language: the games' grammars, or else one file of the user's own.

    games: those whose files are read. A faulty file raises `UserError`.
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
        declared: Declarations | None = None,
    ) -> None:
        self.language = language
        self.numbers = NumberWords.load(language, own_files=own_files)
        self._file = file
        self._source = (
            load_own_grammar(file, language)
            if file
            else LanguageFiles(
                GrammarFolder(language, own_files), games, self.numbers, declared or {}
            )
        )
        self._matchers = lru_cache(_MOMENTS_KEPT)(self._new_matcher)
        self._classifiers: dict[str | None, Classifier | None] = {}

    def grammar(self, game: str | None) -> Grammar:
        return (
            self._source if isinstance(self._source, Grammar) else self._source.book(game).grammar
        )

    def sayings(self, game: str | None) -> list[str]:
        if isinstance(self._source, Grammar):
            return []
        return self._source.sayings.in_game(game, self.grammar(None).intents.intents.keys())

    def vocabulary(self, expectation: Expectation) -> frozenset[str]:
        """Every word that can be used or skipped, for the speech decoder to favour."""
        return self._matcher(expectation).vocabulary

    def understand(self, text: str, expectation: Expectation) -> Intent | None:
        """By templates and cues alone: quick and strict, so hearing can try many texts."""
        if len(text) > MAX_UTTERANCE_CHARACTERS:
            return None
        return self._matcher(expectation).understand(text, expectation)

    def infer(
        self, text: str, expectation: Expectation, *, addressed: bool = True
    ) -> Intent | None:
        """By meaning alone, for a sentence that `understand` declined.

        Words that were not `addressed` to the assistant give only a sure answer to its question.
        """
        return self._infer(text, expectation, addressed, None)

    def reconsider(self, text: str, expectation: Expectation, intent: Intent) -> Intent | None:
        """Weighs what cues made of a sentence in play: "last time I got five" is no count."""
        return self._reconsider(text, expectation, intent, None)

    def interpret(
        self, text: str, expectation: Expectation, *, addressed: bool = True
    ) -> Intent | None:
        """`understand`, and then `reconsider` or `infer`."""
        intent = self.understand(text, expectation)
        if intent and addressed:
            return self.reconsider(text, expectation, intent)
        if intent and not intent.unsure:
            return intent
        return self.infer(text, expectation, addressed=addressed)

    def understand_typed(
        self, line: str, wake_word: str, expectation: Expectation
    ) -> tuple[str, Intent | None]:
        """The line as it may be shown, and its meaning. Its wake word is optional."""
        heard = printable(line).strip()
        if len(heard) > MAX_UTTERANCE_CHARACTERS:
            return heard[:MAX_UTTERANCE_CHARACTERS], None
        return heard, self.interpret(without_wake_word(heard, wake_word), expectation)

    def explain(self, text: str, expectation: Expectation) -> list[str]:
        """What matched and from which file and line, or why each near reading was declined."""
        if isinstance(self._source, LanguageFiles):
            why = Explanation(self._source.documents(expectation.game))
        else:
            why = Explanation([read_grammar(self._file)] if self._file else [])
        if len(text) > MAX_UTTERANCE_CHARACTERS:
            why.note("too_long", limit=MAX_UTTERANCE_CHARACTERS)
        elif intent := self._matcher(expectation).understand(text, expectation, why):
            self._reconsider(text, expectation, intent, why)
        else:
            self._infer(text, expectation, True, why)
        return why.lines

    def prepare(self, game: str | None) -> "Classifier | None":
        """Gets ready to `infer` in a game now, and not at the first sentence that needs it."""
        if game not in self._classifiers and isinstance(self._source, LanguageFiles):
            # The sentence model's vectors are large, so only one game's stay in memory.
            self._classifiers = {
                name: each
                for name, each in self._classifiers.items()
                if not (each and each.has_model)
            }
            self._classifiers[game] = self._source.classifier(game)
        return self._classifiers.get(game)

    def _infer(
        self, text: str, expectation: Expectation, addressed: bool, why: Explanation | None
    ) -> Intent | None:
        matcher = self._matcher(expectation)
        if not text.strip() or len(text) > MAX_UTTERANCE_CHARACTERS:
            return None
        if isinstance(matcher, GameMatcher) and (classifier := self.prepare(expectation.game)):
            return matcher.infer(text, expectation, classifier, addressed=addressed, why=why)
        return None

    def _reconsider(
        self, text: str, expectation: Expectation, intent: Intent, why: Explanation | None
    ) -> Intent | None:
        matcher, source = self._matcher(expectation), self._source
        if not (isinstance(matcher, GameMatcher) and isinstance(source, LanguageFiles)):
            return intent
        # The weights know nothing of other people's cues.
        is_in_doubt = expectation.actions and source.has_only_our_cues(expectation.game)
        if not is_in_doubt or matcher.is_settled(text, expectation, intent):
            return intent
        classifier = self.prepare(expectation.game)
        return matcher.weigh(text, expectation, classifier, intent, why) if classifier else intent

    def _matcher(self, expectation: Expectation) -> OwnGrammarMatcher | GameMatcher:
        return self._matchers(Expectation(expectation.game, lists=expectation.lists))

    def _new_matcher(self, expectation: Expectation) -> OwnGrammarMatcher | GameMatcher:
        if isinstance(self._source, Grammar):
            return OwnGrammarMatcher(self._source, self.numbers)
        return GameMatcher(self._source.book(expectation.game), expectation)

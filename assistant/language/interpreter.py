"""Text to `Intent`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hassil.recognize import RecognizeResult, recognize_best

from assistant.language.grammar import Grammar, build_grammar, load_game_grammar
from assistant.language.intent import Expectation, Intent
from assistant.language.numbers import NumberWords
from assistant.language.templates import template_words
from assistant.language.text import MAX_UTTERANCE_CHARACTERS, normalise
from assistant.yamlfile import read_yaml


class Interpreter:
    """Understands one language: the games' grammars, or else one file of the user's own."""

    def __init__(self, language: str, games: Sequence[str] = (), file: Path | None = None) -> None:
        self.language = language
        self.numbers = NumberWords.load(language)
        self._games = tuple(games)
        self._own = build_grammar([read_yaml(file, typed=True)]) if file else None
        self._grammars: dict[str | None, Grammar] = {}

    def grammar(self, game: str | None) -> Grammar:
        if self._own:
            return self._own
        if game not in self._grammars:
            self._grammars[game] = load_game_grammar(self.language, game, self._games)
        return self._grammars[game]

    def vocabulary(self, expectation: Expectation) -> frozenset[str]:
        """Every word that can be used or skipped, for the speech decoder to favour."""
        grammar = self.grammar(expectation.game)
        numbers = self.numbers
        words = template_words(grammar.intents, grammar.lists_for(expectation))
        return frozenset(words.union(numbers.values, numbers.scales, numbers.repeats))

    def understand(self, text: str, expectation: Expectation) -> Intent | None:
        if len(text) > MAX_UTTERANCE_CHARACTERS:
            return None
        grammar = self.grammar(expectation.game)
        for reading in self.numbers.readings(normalise(text)):
            result = recognize_best(
                reading,
                grammar.intents,
                slot_lists=grammar.lists_for(expectation),
                intent_context={"awaiting": expectation.awaiting or ""},
                best_metadata_key="preferred",
            )
            if result:
                return Intent(result.intent.name, _slots(result, grammar))
        return None


def _slots(result: RecognizeResult, grammar: Grammar) -> dict[str, Any]:
    slots: dict[str, Any] = {}
    for entity in result.entities_list:
        value = entity.value.strip() if isinstance(entity.value, str) else entity.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if entity.name == "code":
            value = entity.text.strip()
        if entity.name in grammar.list_slots:
            slots.setdefault(entity.name, []).extend(value if isinstance(value, list) else [value])
        else:
            slots[entity.name] = value
    return {name: sorted(v) if name in grammar.sorted_slots else v for name, v in slots.items()}

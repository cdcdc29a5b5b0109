"""All of one language's files: read, checked against each other, and built for one game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from assistant import paths
from assistant.language.declarations import IntentType
from assistant.language.grammar import GameGrammars
from assistant.language.layers import GrammarFolder, merged
from assistant.language.loose.files import CueFiles
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.numbers import NumberWords
from assistant.language.sayings import Saying, Sayings
from assistant.language.slot_check import SlotChecker
from assistant.yamlfile import Document

if TYPE_CHECKING:
    from assistant.language.meaning.classifier import Classifier

Declarations = Mapping[str | None, Mapping[str, IntentType]]


class LanguageFiles:
    """A game with files that are not ours is checked at once. The others wait for their use."""

    def __init__(
        self,
        folder: GrammarFolder,
        games: Sequence[str],
        numbers: NumberWords,
        declared: Declarations,
    ) -> None:
        self._folder = folder
        self._numbers = numbers
        self._declared = declared
        self._games = games
        self._grammars = GameGrammars(
            folder.language, games, own_files=folder.own_files, numbers=numbers, checked=False
        )
        self._cues = CueFiles(folder)
        self.sayings = Sayings(folder.language, own_files=folder.own_files)
        self._books: dict[str | None, Phrasebook] = {}
        self._checked: set[str | None] = set()
        self._others_cues = {g for g in (None, *games) if self._has_others_files(g, "", "loose/")}
        for game in (None, *games):
            has_meanings = self._has_others_files(game, "meanings/")
            if has_meanings or not self.has_only_our_cues(game):
                self._check(game)
            if has_meanings:
                self._meanings(game)

    def documents(self, game: str | None) -> list[Document]:
        """The templates and cues in force."""
        return [*self._grammars.documents(game), *self._cues.documents(game)]

    def book(self, game: str | None) -> Phrasebook:
        game = game if game in self._games else None
        if game not in self._books:
            self._check(game)
            cues, grammar = self._cues.build(game), self._grammars.build(game)
            self._books[game] = Phrasebook(cues, grammar, self._numbers, self._declared_in(game))
        return self._books[game]

    def classifier(self, game: str | None) -> "Classifier | None":
        """None for a language without meanings."""
        game = game if game in self._games else None
        book = self.book(game)
        documents = [each for name in dict.fromkeys((game, None)) for each in self._meanings(name)]
        if not documents:
            return None
        # These bring numpy, which typed play starts without.
        from assistant.language.meaning import encoder
        from assistant.language.meaning.classifier import Classifier, return_free_memory
        from assistant.language.meaning.examples import Examples

        language = self._folder.language
        sayings = self.sayings.labelled(game, self._grammars.file(None).get("intents", {}).keys())
        talk = Sayings(language, own_files=self._folder.own_files, name="meanings/talk").phrases()
        examples = Examples(book, documents, [*sayings, *(Saying(each, "", {}) for each in talk)])
        has_model = language == encoder.LANGUAGE and encoder.is_installed()
        model = encoder.load_encoder(encoder.model_folder()) if has_model else None
        name = f"{language}-{game or 'common'}"
        classifier = Classifier(examples, model, name) if examples.all else None
        return_free_memory()
        return classifier

    def has_only_our_cues(self, game: str | None) -> bool:
        return self._others_cues.isdisjoint({None, game})

    def _meanings(self, game: str | None) -> list[Document]:
        from assistant.language.meaning.files import check_examples, read_meanings

        documents = read_meanings(self._folder, game)
        lists, rules = self._cue_lists(game), self._template_rules(game)
        for document in documents:
            check_examples(document, lists, rules)
        if game in self._declared:
            self._checker(game, lists, rules).check(documents)
        return documents

    def _has_others_files(self, game: str | None, *subfolders: str) -> bool:
        files = (
            path for each in subfolders for path in self._folder.files(each + (game or "common"))
        )
        return not all(path.is_relative_to(paths.SHIPPED / "grammars") for path in files)

    def _check(self, game: str | None) -> None:
        if game not in self._checked:
            self._grammars.check(game)
            self._cues.check(game, self._grammars.list_names(game))
            for name in self._declared.keys() & {None, game} if game in self._declared else ():
                self._check_slots(name)
            self._checked.add(game)

    def _check_slots(self, game: str | None) -> None:
        templates = self._checker(game, self._grammars.lists(game), self._template_rules(game))
        templates.check(self._grammars.own_documents(game))
        rules = {
            name: rule for part in self._cue_sections(game, "rules") for name, rule in part.items()
        }
        self._checker(game, self._cue_lists(game), rules).check(self._cues.own_documents(game))

    def _checker(
        self, game: str | None, lists: Mapping[str, Any], rules: Mapping[str, str]
    ) -> SlotChecker:
        files = self._grammars.file(game), self._grammars.file(None)
        keys = "list_slots", "sorted_slots"
        many = {name for file in files for key in keys for name in file.get(key, ())}
        return SlotChecker(self._declared_in(game), lists, rules, many)

    def _declared_in(self, game: str | None) -> dict[str, IntentType]:
        return {**self._declared.get(None, {}), **self._declared.get(game, {})}

    def _template_rules(self, game: str | None) -> dict[str, str]:
        files = self._grammars.file(game), self._grammars.file(None)
        return {
            name: rule for file in files for name, rule in file.get("expansion_rules", {}).items()
        }

    def _cue_lists(self, game: str | None) -> dict[str, Any]:
        """The grammar's lists with what the cues add, all written as a grammar would."""
        lists = self._grammars.lists(game)
        for part in self._cue_sections(game, "ranges"):
            lists |= {name: {"range": {"from": low}} for name, (low, _) in part.items()}
        for part in self._cue_sections(game, "lists"):
            for name, pairs in part.items():
                values = [{"in": said, "out": value} for value, said in pairs]
                lists[name] = {"values": [*lists.get(name, {}).get("values", ()), *values]}
        return lists

    def _cue_sections(self, game: str | None, key: str) -> Iterator[dict[str, Any]]:
        for name in dict.fromkeys((None, game)):
            parts = ({key: each.data.get(key, {})} for each in self._cues.own_documents(name))
            yield merged(parts).get(key, {})

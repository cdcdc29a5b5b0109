"""The files in `grammars/<language>/meanings/`: example sentences, and what each means."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict

from assistant.language.grammar_check import Template, TemplateChecker
from assistant.language.grammar_file import Text
from assistant.language.layers import GrammarFolder
from assistant.language.slot_check import blocks
from assistant.schema import validate
from assistant.yamlfile import Document


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Block(_Model):
    examples: list[Text]
    slots: dict[str, Any] = {}
    awaiting: list[str] = []  # empty for any moment


class _Intent(_Model):
    data: list[_Block]


class _File(_Model):
    intents: dict[str, _Intent] = {}
    none: list[Text] = []
    stand_ins: dict[str, Text] = {}
    negations: list[Text] = []
    denials: list[Text] = []
    question_words: list[Text] = []
    refusals: list[Text] = []
    padding: list[Text] = []
    synonyms: list[Text] = []


def read_meanings(folder: GrammarFolder, game: str | None) -> list[Document]:
    return [
        replace(each, data=validate(_File, each).model_dump(exclude_unset=True))
        for each in folder.documents(f"meanings/{game or 'common'}")
    ]


def check_examples(document: Document, lists: Collection[str], rules: Mapping[str, str]) -> None:
    """Raises a `UserError` for the first example that is no template. `rules` are sound."""
    checker = TemplateChecker({f"{{{name}}}": [] for name in lists} | {f"<{r}>": [] for r in rules})
    groups = [((*at, "examples"), block["examples"]) for _, at, block in blocks(document)]
    for at, texts in (*groups, (("none",), document.data.get("none", ()))):
        for index, text in enumerate(texts):
            if not text.replace(" ", "").replace("'", "").isalnum():
                checker.check(Template(text, document, (*at, index)))

"""Says in plain words why a sentence was taken or declined."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from assistant import paths
from assistant.language.intent import Intent
from assistant.language.slot_check import blocks
from assistant.messages import message
from assistant.yamlfile import Document


class Explanation:
    """Collects a line for each step. `documents` are the templates and cues in use."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self.lines: list[str] = []
        self._documents = list(documents)

    def note(self, key: str, /, **values: object) -> None:
        shown = {name: _shown(v) if isinstance(v, Intent) else v for name, v in values.items()}
        if (line := message(f"explain.{key}", **shown)) not in self.lines:
            self.lines.append(line)

    def source(self, intent: str, key: str, is_it: Callable[[str], bool]) -> str:
        """The file and line of the first of the intent's `sentences` or `cues` that `is_it`."""
        for document in self._documents:
            for name, at, block in blocks(document):
                for index, text in enumerate(block.get(key, ()) if name == intent else ()):
                    if is_it(text):
                        return place(document.path, document.line_of((*at, key, index)))
        return message("explain.no_source")


def place(path: Path, line: int) -> str:
    return (
        f"{path.relative_to(paths.SHIPPED) if path.is_relative_to(paths.SHIPPED) else path}:{line}"
    )


def _shown(intent: Intent) -> str:
    slots = json.dumps(dict(intent.slots), ensure_ascii=False)
    return f"{intent.name} {slots}" if intent.slots else intent.name

"""The files that make up one grammar: `NAME.yaml` and its parts `NAME.*.yaml`, in every root.

Users were once told to copy a whole file and edit it. Such a copy is compared with the released
file, of which `released.json` keeps a checksum for each entry, and only its edits are laid over
today's file: what it adds, changes and leaves out.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hassil.util import merge_dict

from assistant import paths
from assistant.yamlfile import Document, Location, read_yaml

RELEASED = "released.json"

_TEXTS = ("sentences", "cues")  # a block is as many entries as it has of these
_RULES = ("expansion_rules", "rules")
_DEFINITIONS = (*_RULES, "lists", "ranges")
_GONE: Any = object()


@dataclass(frozen=True)
class _Excerpt(Document):
    """A document with some items of its lists left out, which still knows their lines."""

    kept: dict[Location, list[int]] = field(default_factory=dict)

    def line_of(self, location: Sequence[str | int]) -> int:
        original: Location = ()
        for step in location:
            places = self.kept.get(original)
            original += (places[step] if places and isinstance(step, int) else step,)
        return super().line_of(original)


@dataclass(frozen=True)
class GrammarFolder:
    """`grammars/LANGUAGE/` in every root, or in all but the user's."""

    language: str
    own_files: bool = True

    @property
    def roots(self) -> list[Path]:
        """Ours first."""
        found = reversed(paths.roots())
        return [root for root in found if self.own_files or root != paths.data_dir()]

    def languages(self) -> list[str]:
        files = (file for root in self.roots for file in root.glob("grammars/*/common.yaml"))
        return sorted({file.parent.name for file in files})

    def files(self, name: str, suffix: str = ".yaml") -> list[Path]:
        """`name` may be in a subfolder: `loose/common`."""
        found = []
        for root in self.roots:
            whole = root / "grammars" / self.language / f"{name}{suffix}"
            found += [whole, *sorted(whole.parent.glob(f"{whole.stem}.*{suffix}"))]
        return [path for path in dict.fromkeys(found) if path.is_file()]

    def documents(self, name: str, *, typed: bool = True) -> list[Document]:
        """What each file adds, in the order of `files`."""
        documents: list[Document] = []
        for path in self.files(name):
            document = read_yaml(path, typed=typed)
            if any(path.name == earlier.path.name == f"{path.stem}.yaml" for earlier in documents):
                documents = _with_copy(documents, document, self._released(name, path))
            else:
                documents.append(document)
        return documents

    def _released(self, name: str, path: Path) -> set[str]:
        file = paths.SHIPPED / "grammars" / self.language / RELEASED
        if path.stem != Path(name).name or not file.is_file():
            return set()
        return set(json.loads(file.read_bytes()).get(name, "").split())


def merged(parts: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """Parts as one. Lists grow, and a rule that two of them define takes either wording."""
    whole: dict[str, Any] = {}
    for part in map(deepcopy, parts):
        for key in _RULES:
            for name in whole.get(key, {}).keys() & part.get(key, {}).keys():
                part[key][name] = f"({whole[key][name]}|{part[key][name]})"
        merge_dict(whole, part)
    return whole


def checksums(document: Document) -> set[str]:
    """One for each entry: a sentence with its block's settings, a rule, a list's value."""
    found: set[str] = set()
    _without(document, lambda checksum: bool(found.add(checksum)))  # type: ignore[func-returns-value]
    return found


def _with_copy(ours: list[Document], copy: Document, released: set[str]) -> list[Document]:
    in_copy = checksums(copy)
    is_whole = 2 * len(in_copy & released) > len(released)
    removed = released - in_copy if is_whole else set()
    edits = _without(copy, released.union(*map(checksums, ours)).__contains__)
    _restore_definitions(edits, copy, ours)
    return [*(_without(each, removed.__contains__) for each in ours), edits]


def _restore_definitions(edits: Document, copy: Document, ours: Sequence[Document]) -> None:
    """Puts back the released rules and lists that the edits use and that we no longer have."""
    if not isinstance(copy.data, dict):
        return
    spare = [
        (key, name, value)
        for key in _DEFINITIONS
        if isinstance(copy.data.get(key), dict)
        for name, value in copy.data[key].items()
        if not any(name in ((each.data or {}).get(key) or ()) for each in ours)
    ]
    while True:
        used = set(re.findall(r"[<{]([\w-]+)", json.dumps(edits.data)))
        needed = [entry for entry in spare if entry[1] in used]
        if not needed:
            return
        for key, name, value in needed:
            edits.data.setdefault(key, {})[name] = value
        spare = [entry for entry in spare if entry not in needed]


def _without(document: Document, unwanted: Callable[[str], bool]) -> Document:
    kept: dict[Location, list[int]] = {}

    def entry(value: Any, *identity: Any) -> Any:
        text = json.dumps([*identity, value], sort_keys=True)
        return _GONE if unwanted(f"{zlib.crc32(text.encode()):08x}") else value

    def items(values: list[Any], at: Location) -> Any:
        kept[at] = [index for index, value in enumerate(values) if value is not _GONE]
        return [values[index] for index in kept[at]] if kept[at] or not values else _GONE

    def item(value: Any, at: Location) -> Any:
        keys = [k for k in _TEXTS if isinstance(value, dict) and isinstance(value.get(k), list)]
        if not keys:
            return entry(value, at[:-1])
        settings = {name: each for name, each in value.items() if name != keys[0]}
        texts = items([entry(text, at[:-1], settings) for text in value[keys[0]]], (*at, keys[0]))
        return _GONE if texts is _GONE else {**value, keys[0]: texts}

    def walk(value: Any, at: Location) -> Any:
        if isinstance(value, list) and at[:1] != ("ranges",):
            return items([item(each, (*at, index)) for index, each in enumerate(value)], at)
        if not isinstance(value, dict) or at[-1:] == ("range",):
            return entry(value, at)
        parts = {key: walk(each, (*at, key)) for key, each in value.items()}
        left = {key: each for key, each in parts.items() if each is not _GONE}
        if len(left) < len(parts) and all(each == [] for each in left.values()):
            return _GONE
        return {"data": [], **left} if "data" in parts else left

    data = walk(document.data, ())
    return _Excerpt(document.path, {} if data is _GONE else data, document.lines, kept)

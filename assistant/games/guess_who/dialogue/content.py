"""Reads the characters and their looks."""

import difflib
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, TypeAdapter

from assistant import paths
from assistant.games.guess_who.lore import Lore
from assistant.games.guess_who.roster import Roster
from assistant.language.text import normalise
from assistant.messages import message
from assistant.schema import FileModel, validate
from assistant.wording import Wording
from assistant.yamlfile import Document, Fault, FileFaultsError, Location, fold_key, read_yaml

GAME = "guess_who"
VERBS = ("be", "have", "wear")
ALIEN = "alien"


def _as_list(value: Any) -> Any:
    """A blank is nobody, and `a, b` needs no brackets."""
    return value.split(",") if isinstance(value, str) else value or ()


_Keys = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


class Character(FileModel):
    gender: str
    species: _Keys = ()
    role: str
    side: str
    groups: _Keys = ()


class CharactersFile(FileModel):
    characters: dict[str, Character]
    not_alien: _Keys
    umbrellas: dict[str, _Keys]
    assistant_asks: _Keys


class LooksFile(FileModel):
    looks: dict[str, _Keys]
    assistant_asks: _Keys = ()


def load_characters() -> CharactersFile:
    return validate(CharactersFile, _shipped("characters"))


@cache
def load_lore() -> Lore:
    return TypeAdapter(Lore).validate_python(_shipped("lore").data)


def load_roster(words: Wording) -> Roster:
    table = load_characters()
    names = {who: normalise(words.say(f"name.{who}")) for who in table.characters}
    traits = _table_traits(table)
    document = read_yaml(paths.require(f"content/{GAME}/looks.yaml"))
    file = validate(LooksFile, document)
    # A character may be written by id or by name.
    ids = {normalise(who): who for who in names} | {name: who for who, name in names.items()}
    if faults := list(_faults(file, document, ids, traits, words)):
        raise FileFaultsError(faults)
    looks = {
        fold_key(look): frozenset(ids[normalise(who)] for who in holders)
        for look, holders in (
            *validate(LooksFile, _shipped("features")).looks.items(),
            *file.looks.items(),
        )
    }
    asked = [look for look in map(fold_key, file.assistant_asks) if look in looks]
    plain_traits, relations = (*table.assistant_asks, *asked), load_lore().relations(traits)
    return Roster(tuple(names), names, traits | looks, plain_traits, relations)


@cache
def _shipped(name: str) -> Document:
    return read_yaml(paths.SHIPPED / "content" / GAME / f"{name}.yaml")


def _table_traits(table: CharactersFile) -> dict[str, frozenset[str]]:
    holders: defaultdict[str, set[str]] = defaultdict(set)
    for who, row in table.characters.items():
        for trait in (row.gender, *row.species, row.role, row.side, *row.groups):
            holders[trait].add(who)
        if not row.species or set(row.species) - set(table.not_alien):
            holders[ALIEN].add(who)
    for trait, parts in table.umbrellas.items():
        holders[trait] = {who for part in parts for who in holders[part]}
    return {trait: frozenset(found) for trait, found in holders.items()}


def _faults(
    file: LooksFile, document: Document, ids: dict[str, str], fixed: Collection[str], words: Wording
) -> Iterator[Fault]:
    def fault(location: Location, cause: str, **values: object) -> Fault:
        return document.fault(location, message(f"{GAME}.{cause}", **values))

    def is_worded(look: str) -> bool:
        return any(words.has(f"trait.{fold_key(look)}.{verb}") for verb in VERBS)

    for look, holders in file.looks.items():
        if fold_key(look) in fixed:
            yield fault(("looks", look), "fixed_trait", look=look)
        elif not is_worded(look):
            yield fault(("looks", look), "unknown_look", look=look)
        for index, who in enumerate(holders):
            if normalise(who) not in ids:
                near = ids[difflib.get_close_matches(normalise(who)[:40], ids, 1, 0)[0]]
                yield fault(("looks", look, index), "unknown_character", name=who[:40], near=near)
    for index, look in enumerate(file.assistant_asks):
        if not is_worded(look):
            yield fault(("assistant_asks", index), "unknown_look", look=look)

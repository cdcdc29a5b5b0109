"""Finds players' names in what a template took for them."""

from collections.abc import Sequence

from assistant.dialogue.host import Table
from assistant.dialogue.names import MAX_NAME_CHARACTERS, Names, Roster
from assistant.games.guess_who.tournament import ENTRANTS
from assistant.language.intent import SlotValues
from assistant.messages import UserError


def as_one_slot(table: Table, parts: Sequence[str]) -> str:
    return f" {table.words.variants('names.joiners')[0]} ".join(parts)


def roster_in(table: Table, parts: Sequence[str], written: str = "") -> Roster:
    return _names(table).pick_out(as_one_slot(table, parts), written)


def names_in(table: Table, parts: Sequence[str], written: str = "") -> list[str]:
    """Someone who is known keeps their name, so "Mummy" has Mum's wins."""
    known = dict(_names(table).as_said(table.family.known))
    found = roster_in(table, parts, written).names
    return list(dict.fromkeys(str(known.get(name, name)) for name in found))


def could_be_names(table: Table, parts: Sequence[str], intent: str) -> bool:
    roster = roster_in(table, parts)
    if not set(roster.names).isdisjoint(table.words.variants("result_words")):
        return False
    if intent == "name_players":
        return len(roster.names) + roster.speaker_unnamed >= len(parts) and bool(roster.names)
    return len(roster.names) == len(parts)


def are_usable(table: Table, names: Sequence[str]) -> bool:
    """False for a colour, which is a side, and for a word that the recogniser lacks."""
    picker = _names(table)
    return bool(names) and set(names).isdisjoint((*picker.colours, *picker.unheard))


def check_flag(table: Table, names: Sequence[str]) -> None:
    most = ENTRANTS[-1]
    is_short = all(len(name) <= MAX_NAME_CHARACTERS for name in names)
    if not (are_usable(table, names) and is_short and len(set(names)) == len(names) <= most):
        raise UserError("guess_who.bad_players", most=most, length=MAX_NAME_CHARACTERS)


def with_stand_ins(table: Table, names: Sequence[str]) -> list[str]:
    return list(_names(table).usable(names))


def slot_lists(table: Table) -> tuple[tuple[str, SlotValues], ...]:
    known = table.family.known
    return (("players_own", _names(table).as_owners(known)),) if known else ()


def _names(table: Table) -> Names:
    return Names(table.words, table.can_hear_word)

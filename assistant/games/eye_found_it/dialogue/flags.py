"""Checks how a game was asked for."""

import re
from collections.abc import Sequence
from typing import cast, get_args

from assistant.dialogue.host import Start
from assistant.dialogue.names import MAX_NAME_CHARACTERS
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS, Variant
from assistant.language.text import normalise
from assistant.messages import UserError, printable

_TOGETHER = "together"
_OTHER_NAMES = {
    **dict.fromkeys(("room_hunt", "hunt"), "room"),
    **dict.fromkeys(("cooperative", "co_operative", "coop", "co_op", "team"), _TOGETHER),
}


def checked_players(given: Sequence[str]) -> tuple[str, ...]:
    """The names of `--players`, in lower case."""
    if not MIN_PLAYERS <= len(given) <= MAX_PLAYERS:
        raise UserError(
            "eye_found_it.player_count", count=len(given), least=MIN_PLAYERS, most=MAX_PLAYERS
        )
    players: dict[str, str] = {}
    for name in given:
        said = normalise(name)
        if len(name) > MAX_NAME_CHARACTERS:
            start = name[:MAX_NAME_CHARACTERS]
            raise UserError("eye_found_it.long_name", name=start, limit=MAX_NAME_CHARACTERS)
        if not any(map(str.isalpha, said)) or printable(name) != name:
            raise UserError("eye_found_it.bad_name", name=name)
        if said in players:
            raise UserError("eye_found_it.same_name", name=name)
        players[said] = " ".join(name.lower().split())
    return tuple(players.values())


def checked_variant(start: Start) -> tuple[Variant | None, bool]:
    """Also whether the game is played together, as in `--variant room,together`."""
    if start.at_once and (others := sorted(set(start.options) - {"variant", "players"})):
        raise UserError("eye_found_it.foreign_flag", flag=others[0])
    given = start.options.get("variant")
    parts = [] if given is None else [part.strip("_ ") for part in re.split("[,+]", given)]
    words = {_OTHER_NAMES.get(part, part) for part in parts}
    variants = words - {_TOGETHER}
    if len(variants) > 1 or not variants <= set(get_args(Variant)):
        known = ", ".join((*get_args(Variant), _TOGETHER))
        raise UserError("eye_found_it.variant", name=given, known=known)
    together = _TOGETHER in words or bool(start.options.get(_TOGETHER))
    return cast(Variant | None, min(variants, default=None)), together

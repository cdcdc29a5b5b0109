"""Checks how a game was asked for."""

from collections.abc import Sequence
from typing import cast, get_args

from assistant.dialogue.host import Start
from assistant.dialogue.names import MAX_NAME_CHARACTERS
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS, Variant
from assistant.language.text import normalise
from assistant.messages import UserError, printable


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


def checked_variant(start: Start) -> Variant | None:
    if start.at_once and (others := sorted(set(start.options) - {"variant", "players"})):
        raise UserError("eye_found_it.foreign_flag", flag=others[0])
    variant = start.options.get("variant")
    if variant is not None and variant not in get_args(Variant):
        raise UserError("eye_found_it.variant", name=variant, known=", ".join(get_args(Variant)))
    return cast(Variant | None, variant)

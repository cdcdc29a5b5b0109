"""Finds a colour or a guess's result in what two named players tell their referee at length."""

import re

from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.referee import SIDES
from assistant.language.intent import Intent
from assistant.language.text import normalise

_OPEN_TO_DOUBT = ("chat", "tell_secret", "guess")


def meant(play: Play, said: Intent | None) -> Intent | None:
    """`said` is None for words that were not understood."""
    game = play.current
    if not isinstance(game, Refereeing) or isinstance(game, RefereedTournament) or game.over:
        return None
    if play.table.dialogue.question or heard_any(play, "near_misses"):
        return None
    is_in_doubt = said is None or said.unsure or said.name in _OPEN_TO_DOUBT
    if is_in_doubt:
        return _colour(play, game) or _result(play, game)
    return _colour(play, game) if said and said.name == "name_side" else None


def _any_of(play: Play, phrases: str) -> str:
    return f"(?:{'|'.join(map(re.escape, play.table.words.variants(f'reports.{phrases}')))})"


def _colour(play: Play, game: Refereeing) -> Intent | None:
    """As in "no, Ben's red and Lily's blue", but not "Ben's red cup"."""
    heard, link = normalise(play.table.dialogue.heard), _any_of(play, "colour_links")
    ending = "|".join([_any_of(play, "colour_endings"), *map(re.escape, game.entrants)])
    claims = [
        (name, side, now != side)
        for now, name in game.players.items()
        for side in SIDES
        if re.search(
            rf"\b{re.escape(name)}(?:'s| {link})(?: {link})* {normalise(game.colour(side))}"
            rf"(?:$| (?:{ending})\b)",
            heard,
        )
    ]
    if len({is_a_change for *_, is_a_change in claims}) != 1:
        return None
    return Intent("name_side", {"names": [claims[0][0]], "side": claims[0][1]})


def _result(play: Play, game: Refereeing) -> Intent | None:
    """As in "Ben guessed Luke and it wasn't Luke, so Lily gets that one"."""
    heard, guessed = normalise(play.table.dialogue.heard), _any_of(play, "guessed")
    guesses = [
        (side, found[1])
        for side, name in game.players.items()
        if (found := re.search(rf"\b{re.escape(name)}(?:'s)? {guessed}\b(.*)", heard))
    ]
    if len(guesses) != 1 or heard_any(play, "reports.no_result"):
        return None
    side, outcome = guesses[0]
    is_wrong = re.search(rf"\b{_any_of(play, 'wrong')}\b", outcome)
    rest = outcome.replace(is_wrong[0], "") if is_wrong else outcome
    is_right = re.search(rf"\b(?:{_any_of(play, 'right')}\b|{_any_of(play, 'so_it_was')}$)", rest)
    if bool(is_wrong) == bool(is_right):
        return None
    return Intent("won" if is_right else "lost", {"side": side})

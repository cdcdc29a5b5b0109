"""What is worth a remark, from nothing but what the whole table has seen."""

from collections.abc import Iterator
from itertools import takewhile

from assistant.dialogue.family import Family
from assistant.games.eye_found_it import handicaps
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.events import Rolled
from assistant.games.eye_found_it.parts import EMPIRE
from assistant.games.eye_found_it.state import State, highest

STREAK = 3
FAR_BEHIND = 3
BIG_HAUL = 6
FEW_CHIPS = 6
TURNS_BETWEEN_QUIPS = 4  # more often, and they wear a parent out

# The name of a line under `remark`, and whom it is about. The most telling comes first.
Reactions = Iterator[tuple[str, str]]


def to_roll(event: Rolled, state: State) -> Reactions:
    face = event.side.face
    if event.ends_turn:
        yield "second_asteroid", event.player
    elif face == "search":
        if state.asteroids and state.turns_played % 2:
            yield "escape", event.player
    elif state.turns_played % TURNS_BETWEEN_QUIPS == 1:
        yield face, event.player


def to_chip(player: str, state: State) -> Reactions:
    """After the last chip of a search. News gets a remark at once, and praise only at times."""
    is_tie = state.scored is not None and len(state.scored.leaders) > 1
    if state.together:
        yield from _to_team_chip(player, state)
    elif not is_tie:
        yield from _to_standings(player, state)
    if state.turns_played % TURNS_BETWEEN_QUIPS != 3:
        return
    if state.chips_left <= FEW_CHIPS:
        yield "few_chips", player
    if is_tie:
        yield "tie", player
    elif state.together:
        yield ("empire_chip" if player == EMPIRE else "team_chip"), player
    else:
        counts = state.scored.counts if state.scored else {}
        if counts.get(player, 0) >= min(BIG_HAUL, state.most_together // len(state.players)):
            yield "haul", player
        yield "chip", player


def _to_standings(player: str, state: State) -> Reactions:
    points = state.points[player]
    others = {each: n for each, n in state.points.items() if each != player}
    best, last = max(others.values()), min(others, key=others.__getitem__)
    if points == 1 < best:
        yield "first_chip", player
    if _run(state) == STREAK and others[last]:
        yield "streak", player
    if points - others[last] == FAR_BEHIND:
        yield "behind", last
    if points - others[last] > FAR_BEHIND and not any(handicaps.starts(state).values()):
        yield "uneven", last
    if points == best > 1:
        yield "level", player


def _to_team_chip(player: str, state: State) -> Reactions:
    spare = state.team_rings - state.target
    if player == EMPIRE:
        if spare == -1:
            yield "team_just_missed", player
    elif _run(state) == STREAK:
        yield "team_streak", player
    elif spare == 0:
        yield "team_just_enough", player


def _run(state: State) -> int:
    """How many chips in a row have gone the same way."""
    sides = [owner == EMPIRE if state.together else owner for owner, _ in reversed(state.chips)]
    return len(list(takewhile(sides[0].__eq__, sides)))


def to_win(state: State, family: Family) -> Reactions:
    if state.together:
        yield ("team_won" if state.winners else "team_lost"), state.active
        return
    winner, *others = state.winners
    if others:
        yield "shared_win", winner
        return
    if family.is_first_win(winner, GAME):
        yield "first_win", winner
    if family.streak(winner, GAME) >= STREAK:
        yield "winning_streak", winner
    if winner not in highest({**state.points, winner: state.chips.count((winner, "point"))}):
        yield "comeback", winner


def to_loss(state: State, family: Family) -> Reactions:
    """For whoever has the fewest points."""
    if state.together or len(state.winners) == len(state.players):
        return
    points = state.points
    loser = min(points, key=points.__getitem__)
    if family.recent(loser, GAME, STREAK) == [False] * STREAK:
        yield "lost_again", loser
    if max(points.values()) - points[loser] == 1:
        yield "lost_narrowly", loser
    yield "lost", loser

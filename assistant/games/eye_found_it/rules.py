"""State and move in, new state and events out."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.games.eye_found_it import amends, labels, line_up, moves, scoring, seating, turns
from assistant.games.eye_found_it.state import State
from assistant.games.eye_found_it.turns import Outcome

_STEPS: dict[type, Callable[[State, Any], State | Outcome]] = {
    moves.ReuseTable: seating.reuse_table,
    moves.ChooseVariant: seating.choose_variant,
    moves.Seat: seating.seat,
    moves.ChooseYoungest: seating.choose_youngest,
    moves.NextLesson: seating.next_lesson,
    moves.SkipLayout: seating.skip_layout,
    moves.SetOptions: lambda state, move: replace(state, options=move.options),
    moves.SetFairness: seating.set_fairness,
    moves.LastRound: turns.last_round,
    moves.Fly: turns.fly,
    moves.Stay: turns.stay,
    moves.PlaceShip: turns.place_ship,
    moves.Roll: turns.roll,
    moves.ReplaceCard: turns.replace_card,
    moves.EndSearch: scoring.end_search,
    moves.Count: scoring.count,
    moves.CountTogether: scoring.count_together,
    moves.NameLeaders: scoring.name_leaders,
    moves.Recount: scoring.recount,
    moves.AcceptCounts: scoring.accept_counts,
    moves.Draw: scoring.draw,
    moves.Join: line_up.join,
    moves.Leave: line_up.leave,
    moves.Rename: line_up.rename,
    moves.SkipTurn: turns.skip_turn,
    moves.GiveTurn: turns.give_turn,
    moves.Finish: turns.finish,
    moves.SearchOn: scoring.search_on,
    moves.Rescore: amends.rescore,
    moves.MoveChip: amends.move_chip,
    moves.ChangeChip: amends.change_chip,
    moves.Visit: turns.visit,
    moves.UseSet: labels.use_set,
    moves.Redeal: labels.redeal,
    moves.LabelCard: labels.label_card,
    moves.LabelPlanet: labels.label_planet,
}


def apply(state: State, move: moves.Move) -> Outcome:
    """Raises `RefusedError` for a move that breaks a rule."""
    result = _STEPS[type(move)](state, move)
    return (result, []) if isinstance(result, State) else result

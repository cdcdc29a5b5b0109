"""Properties of the pure rules, over hundreds of seeded games with illegal moves mixed in."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from assistant.dialogue.match import Match
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue.game import RULES
from assistant.games.eye_found_it.dialogue.house_rules import load_die
from assistant.games.eye_found_it.events import ChipDrawn, GameOver, RefusedError
from assistant.games.eye_found_it.parts import PLACES, Side
from assistant.games.eye_found_it.rules import apply
from assistant.games.eye_found_it.seating import initial
from assistant.games.eye_found_it.state import Options, Setup
from assistant.store import Store

NAMES = ("sam", "maya", "dad", "mom")
MAX_MOVES = 3000


def setup_for(seed, die):
    options = Options(safe_draws=5 if seed % 5 == 0 else 0)
    return Setup(seed, die, options, "beginner", NAMES[: 2 + seed % 3])


def some_move(state, random):
    """Usually a move that fits the phase, and sometimes one that may not."""
    if random.random() < 0.15:
        return random.choice(
            [
                moves.Fly(random.choice(PLACES)),
                moves.PlaceShip(random.choice(state.players), random.choice(PLACES)),
                moves.ReplaceCard(random.randint(0, 4)),
                moves.Count({random.choice(state.players): random.randint(0, 9)}),
                moves.Recount(state.from_active),
                moves.Draw("point"),
                moves.Stay(),
            ]
        )
    match state.phase:
        case "fly" if random.random() < 0.4:
            return moves.Fly(random.choice(PLACES))
        case "fly" | "roll":
            return luck.next_roll(state)
        case "search":
            return moves.EndSearch()
        case "count":
            return moves.Count({player: random.randint(0, 2) for player in state.uncounted})
        case "read_back":
            return moves.AcceptCounts()
    return luck.next_draw(state)


def steps(setup):
    random, state = Random(setup.seed), initial(setup)
    for _ in range(MAX_MOVES):
        move = some_move(state, random)
        try:
            after, events = apply(state, move)
        except RefusedError:
            continue
        yield state, move, after, events
        state = after
        if state.phase == "over":
            return
    pytest.fail(f"game {setup.seed} did not end")


def check_ships(before, move, after, seen):
    assert len(set(after.ships.values())) == len(after.ships)
    if isinstance(move, moves.Fly):
        assert before.active not in seen["grounded"]
    if isinstance(move, moves.Roll):
        assert after.ships == before.ships
        if move.side.face == "flip" and len(after.ships) == len(after.players):
            assert set(after.free_planets) == {1, 2, 3, 4, 5, 6} - set(after.ships.values())
            seen["flips"] += 1


def check_chips(before, after, events, seen):
    droids = [chip for _, chip in after.chips].count("r2d2")
    assert after.chips[: len(before.chips)] == before.chips
    assert len(after.chips) - droids <= 19
    assert sum(after.points.values()) == 20 - after.chips_left + 2 * droids
    assert droids == (after.phase == "over")
    if droids:
        assert after.chips[-1] == (before.leaders[0], "r2d2")
        assert len(after.chips) > after.options.safe_draws
        assert events[-1] == GameOver(bedtime=False, left_waiting=before.leaders[1:])
        best = max(after.points.values())
        assert set(after.winners) == {p for p in after.players if after.points[p] == best}
        seen["ties cut short"] += len(before.leaders) > 1
        seen["shared wins"] += len(after.winners) > 1
        seen["last chip"] += after.chips_left == 0


def test_games_keep_every_rule_and_end():
    die, seen = load_die(), Counter()
    for seed in range(400):
        hit, asteroids, seen["grounded"] = set(), 0, ()
        for before, move, after, events in steps(setup_for(seed, die)):
            check_ships(before, move, after, seen)
            check_chips(before, after, events, seen)
            if isinstance(move, moves.Roll):
                asteroids += move.side.face == "asteroid"
                hit |= {before.active} if asteroids else set()
                assert (after.active != before.active) == (asteroids == 2)
            if after.active != before.active:
                assert after.active == before.from_active[1]
                seen["grounded"] = hit & {after.active}
                hit, asteroids = hit - {after.active}, 0
            assert after.damaged == hit
    assert all(seen[case] > 5 for case in ("flips", "ties cut short", "shared wins", "last chip"))


def test_undo_and_restart_change_no_roll_or_chip():
    die = load_die()
    for seed in range(150):
        setup, store, random = setup_for(seed, die), Store(), Random(seed)
        played = list(islice(steps(setup), 25))
        by_chance = [
            index
            for index, (before, move, _, _) in enumerate(played)
            if move in (luck.next_roll(before), luck.next_draw(before))
        ]
        stop = random.choice(by_chance)
        match = Match.begin(RULES, store, "game", setup)
        for _, move, _, _ in played[: stop + 1]:
            match.play(move)
            store.commit()
        before, move, after, _ = played[stop]
        assert Match(RULES, store, "game").state == after
        assert match.undo() == [move]
        assert match.state == before
        again = luck.next_roll if isinstance(move, moves.Roll) else luck.next_draw
        assert again(Match(RULES, store, "game").state) == move


def chi_square(observed, expected):
    assert set(observed) <= set(expected)
    return sum((observed[key] - count) ** 2 / count for key, count in expected.items())


def rolls_of(die, number):
    start = initial(setup_for(7, die))
    return Counter(luck.next_roll(replace(start, assistant_rolls=n)).side for n in range(number))


def test_the_faces_come_up_as_configured(own_folders):
    die = load_die()
    assert sorted(Counter(die).values()) == [2] * 6
    even = dict.fromkeys(die, 2000)
    critical = 20.5  # five degrees of freedom, p = 0.001
    assert chi_square(rolls_of(die, 12_000), even) < critical

    own = own_folders / "data/tabletop/content/eye_found_it/die.yaml"
    own.parent.mkdir(parents=True)
    own.write_text("Flip: 1\nasteroid: 1\nNew Card: 1\nsearch 1: 3\nsearch_2: 3\nsearch-3: 3\n")
    rolled = rolls_of(load_die(), 12_000)
    weighted = {side: 3000 if side.slot else 1000 for side in even}
    assert chi_square(rolled, weighted) < critical < chi_square(rolled, even)


def test_r2d2_is_as_likely_to_be_any_of_the_twenty_chips():
    places = Counter()
    for seed in range(4000):
        state = initial(Setup(seed, (Side("search", 1),), players=NAMES))
        while luck.next_draw(state).chip == "point":
            state = replace(state, chips=(*state.chips, ("sam", "point")))
        places[len(state.chips)] += 1
    assert chi_square(places, dict.fromkeys(range(20), 200)) < 43.8  # 19 degrees, p = 0.001


def test_a_tie_draws_in_turn_order_from_the_active_player():
    state = replace(initial(setup_for(2, ())), turns_played=2)
    rings = {"sam": 3, "maya": 1, "dad": 2, "mom": 3}
    search = moves.Roll(Side("search", 1))
    for move in (search, moves.EndSearch(), moves.Count(rings), moves.AcceptCounts()):
        state, _ = apply(state, move)
    state, first = apply(state, moves.Draw("point"))
    state, second = apply(state, moves.Draw("point"))
    assert first + second == [ChipDrawn("mom", "point", 1), ChipDrawn("sam", "point", 1)]
    assert state.active == "mom"

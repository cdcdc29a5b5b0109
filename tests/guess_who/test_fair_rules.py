"""Seeded properties of the rules for tournaments, championships, fair wins and levels."""

from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

import pytest

from assistant.games.guess_who import form, opponent, referee, rules, series, tournament
from assistant.games.guess_who.repertoire import Repertoire

SEEDS = range(40)


def played_out(table, rng, leaving=0.0):
    games = []
    while table.champion is None:
        assert set(table.pair) <= set(table.present) and len(set(table.pair)) == 2
        if rng.random() < leaving:
            table = tournament.without(table, rng.choice(table.present))
        else:
            games.append((table.pair, winner := rng.choice(table.pair)))
            table = tournament.after_win(table, winner)
        assert len(games) < 20
    return table, games


@pytest.mark.parametrize("entrants", tournament.ENTRANTS)
def test_everyone_gets_as_many_games_and_nearly_as_many_starts(entrants):
    fixtures = tournament.begin(entrants).fixtures
    games = Counter(who for pair in fixtures for who in pair)
    starts = Counter(first for first, _ in fixtures)
    assert len(games) == entrants and len(set(games.values())) == 1
    assert len({frozenset(pair) for pair in fixtures}) == len(fixtures)
    assert all(abs(2 * starts[who] - games[who]) <= 2 for who in games)
    if entrants <= tournament.ALL_PLAY_ALL:
        assert len(fixtures) == len(list(combinations(range(entrants), 2)))


@pytest.mark.parametrize("entrants", tournament.ENTRANTS)
def test_the_champion_led_after_the_fixtures_and_lost_no_play_off(entrants):
    start = tournament.begin(entrants)
    for seed in SEEDS:
        end, games = played_out(start, Random(seed))
        league, play_off = games[: len(start.fixtures)], games[len(start.fixtures) :]
        wins = Counter(winner for _, winner in league)
        assert wins[end.champion] == max(wins.values())
        assert len(play_off) == list(wins.values()).count(wins[end.champion]) - 1
        assert all(winner == end.champion for pair, winner in play_off if end.champion in pair)
        assert sum(end.wins) == len(games) and end.ranking[0] == end.champion


@pytest.mark.parametrize("entrants", tournament.ENTRANTS)
def test_a_tournament_ends_with_someone_who_stayed_whoever_leaves(entrants):
    for seed in SEEDS:
        end, _ = played_out(tournament.begin(entrants), Random(seed), leaving=0.3)
        assert end.champion in end.present


@pytest.mark.parametrize("best_of", [1, 3, 5, 7])
def test_best_of_is_settled_by_then_and_not_before_the_lead_is_safe(best_of):
    for winners in product(referee.SIDES, repeat=best_of):
        score = dict.fromkeys(referee.SIDES, 0)
        for winner in winners:
            score = series.with_point(score, winner)
            if champion := series.champion(score, series.first_to(best_of)):
                break
        assert champion == Counter(winners).most_common(1)[0][0]


def test_points_follow_players_who_swap_colours():
    for seed in SEEDS:
        rng, colours, wins = Random(seed), list(referee.SIDES), [0, 0]
        state = referee.initial(referee.Setup("red", dict.fromkeys(referee.SIDES, 0)))
        for _ in range(10):
            if rng.random() < 0.3:
                colours.reverse()
                state, _ = referee.apply(state, referee.SwapSides())
            else:
                wins[who := rng.randrange(2)] += 1
                state, _ = referee.apply(state, referee.Win(colours[who]))
            assert [state.score[colour] for colour in colours] == wins


@pytest.mark.parametrize(("level", "fair_play"), list(product(form.LEVELS, (True, False))))
def test_only_a_win_after_false_answers_goes_without_its_point(level, fair_play, roster):
    repertoire, withheld = Repertoire(roster, 1), 0
    for seed in SEEDS:
        rng = Random(seed)
        secret, hand = ((who,) for who in rng.choices(roster.characters, k=2))
        setup = rules.Setup(
            seed, roster.characters, secret, level, "player", {}, fair_play=fair_play
        )
        state, lied = rules.initial(setup), False
        while state.winner is None:
            asked = roster.question("trait", [rng.choice(roster.plain_traits)])
            state, _ = rules.apply(state, rules.Ask(asked))
            move = opponent.choose(level, opponent.assistants_view(state), repertoire, rng)
            state, _ = rules.apply(state, move)
            truth = state.question.answer_for(hand) if state.question else state.guess == hand
            lies = state.question is not None and rng.random() < 0.15
            lied |= lies
            state, _ = rules.apply(state, rules.Answer(truth != lies))
        if state.guessed_wrong:
            state, _ = rules.apply(state, rules.Reveal(hand))
        is_unfair = lied and state.winner == "player"
        withheld += is_unfair
        assert state.scorer == (None if is_unfair and fair_play else state.winner)
    assert 0 < withheld < len(SEEDS)


def test_a_level_moves_one_step_and_only_the_way_of_the_last_result():
    for seed in SEEDS:
        rng, games, levels = Random(seed), [], ["normal"]
        for _ in range(12):
            games.append((levels[-1], rng.random() < 0.5))
            levels.append(form.level_after("normal", games))
        for (before, after), (_, won) in zip(pairwise(levels), games, strict=True):
            assert after in (before, form.stepped(before, 1 if won else -1))


@pytest.mark.parametrize(("won", "end"), [(True, "sharp"), (False, "easy")])
def test_a_run_reaches_the_last_level(won, end):
    games, level = [], form.stepped(end, -2 if won else 2)
    for _ in range(4):
        games.append((level, won))
        level = form.level_after(games[0][0], games)
    assert level == end

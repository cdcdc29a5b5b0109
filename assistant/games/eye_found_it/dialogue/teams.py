"""Players who share a ship."""

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import ending, fairness
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.intents import PLAYING, TURN
from assistant.games.eye_found_it.parts import MIN_PLAYERS
from assistant.language.intent import Intent


@router.on("team_up")
def _team_up(play: Play, request: Request) -> Response | None:
    """The first one named keeps the ship, and is given the others' chips."""
    if not request.slots:
        return _explain(play)
    ending.bring_back_last_table(play)
    state = play.state
    named = list(dict.fromkeys(request.slots.get("players", ())))
    newcomers = play.roster(request.slots.get("newcomer", "")).names
    require(state.players and set(named) <= set(state.players), "who_is_playing")
    if len(named) + len(newcomers) < MIN_PLAYERS:
        return _explain(play)
    if set(named) == set(state.players):
        return router.route(play, Request(Intent("together")), None)
    require(state.phase not in PLAYING - TURN, "finish_the_search")
    player, *mates = named
    for mate in mates:
        for _ in range(sum(owner == mate for owner, _ in state.chips)):
            play.move(moves.MoveChip(mate, player))
        if mate == play.state.active and play.state.phase in TURN:
            play.move(moves.GiveTurn(player))
        play.move(moves.Leave(mate))
    fairness.add_mates(play, player, [*state.with_mates(mates), *newcomers])
    play.say("mates.share")
    is_shared_anew = mates and play.state.phase in TURN
    return play.answer("people.rings" if is_shared_anew else None, count=play.state.rings_each)


def _explain(play: Play) -> Response:
    if play.state.phase in ("same_players", "variant", "players"):
        return play.answer("mates.how_at_first")
    first, *_, last = map(spoken, play.state.players)
    return play.answer("mates.how", name=first, other=last)

"""Looking back at the game that has just ended."""

from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import DUEL
from assistant.reply import Reply

CLOSE = 3  # characters still up


@router.on("last_secret")
def _last_secret(play: Play, _: Request) -> Reply:
    if (last := play.duel.last_game()) is None:
        return Reply(play.say("review.still_secret"), play.prompt())
    key = "end.secret" if play.duel.over else "review.last_secret"
    names = play.sentences.names(last.secret)
    return Reply(play.say(key, count=len(last.secret), names=names), play.prompt())


@router.on("how_close")
def _how_close(play: Play, _: Request) -> Reply:
    duel, last = play.duel, play.duel.last_game()
    if last is None or duel.under_way:
        return Reply(duel.tell.standing(duel.state), play.prompt())
    how = "won" if last.winner == "player" else "close" if last.standing <= CLOSE else "far"
    return Reply(play.say(f"review.{how}", count=last.standing), play.prompt())


@router.on("who_won", during=DUEL)
def _who_won(play: Play, _: Request) -> Reply:
    duel, last = play.duel, play.duel.last_game()
    if duel.over:
        result = play.say(f"review.winner_{duel.state.scorer or 'without_point'}")
        return Reply(result, duel.tell.score(duel.score), play.prompt())
    before = play.say(f"review.last_winner_{last.winner}") if last and last.winner else None
    return Reply(before, play.say("review.no_winner"), play.prompt())


@router.on("protest")
def _protest(play: Play, _: Request) -> Reply:
    """Only a secret that is out can be checked against the answers."""
    duel, state = play.duel, play.duel.state
    if not state.revealed:
        return Reply(play.say("review.honest"), play.say("review.check_later"), play.prompt())
    told = duel.coach.recap(state) if state.player.clues else None
    return Reply(play.say("review.honest"), duel.tell.secret(state), told, play.prompt())

"""Starting a championship, changing its length, and calling it off."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.course import Duel
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.options import points_to_win
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.dialogue.starting import ask_for_entrants, rematch, start_afresh
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.mind_reader.course import MindReading
from assistant.games.guess_who.series import LENGTHS
from assistant.reply import Reply


@router.on("set_championship")
def _set_championship(play: Play, request: Request) -> Response:
    game, points = play.current, points_to_win(request.slots)
    in_tournament = isinstance(game, RefereedTournament)
    if not request.slots.get("championship", True):
        play.choices.keep("championship", False)
        return Reply(play.say("championship.ended"), play.prompt())
    if request.slots.get("tournament"):
        variant = game.public_state()["variant"]
        return ask_for_entrants(play, {"variant": variant} if variant == "challenge" else {})
    if points is not None and points not in LENGTHS:
        return Reply(play.say("championship.range", most=LENGTHS[-1]), play.prompt())
    if points and in_tournament:
        return Reply(play.say("tournament.one_game_each"), play.prompt())
    can_go_on = not (isinstance(game, MindReading) or heard_any(play, "afresh_words"))
    if points and can_go_on and max(game.score.values()) < points:
        return _change_length(play, points)
    if any(game.score.values()) and not (game.public_state()["champion"] or request.confirmed):
        return request.confirm(play.say("championship.reset"), championship=True)
    length = {"first_to": points} if points else {}
    return start_afresh(play, {"championship": True, **length}, confirmed=request.confirmed)


def _change_length(play: Play, points: int) -> Reply:
    """After a lost game, "best of three!" means that it was the first of the three."""
    play.choices.keep("championship", True)
    play.choices.keep("first_to", points)
    game, length = play.current, play.say("championship.length", count=points)
    if not any(game.score.values()):
        score = None
    else:
        score = (
            game.tell.score(game.score) if isinstance(game, Duel) else play.refereeing.tell_score()
        )
    return Reply(length, score, rematch(play, {}) if game.over else play.prompt())

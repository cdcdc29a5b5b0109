"""The end of an adventure: its outcome, the results, and the record that is kept."""

from assistant.dialogue.host import Response
from assistant.games.unlock.adventures.schema import Ending
from assistant.games.unlock.dialogue import history, result_card
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.dialogue.result import result_of
from assistant.games.unlock.rules import Ended
from assistant.reply import Reply, Sound


def end_with(game: Game, ending: Ending, take: str | None) -> Reply:
    """`take` names the last cards. It comes after the results, which would drown it."""
    if game.timed and game.seconds_left < 0:
        ending = game.adventure.ending(ending.in_overtime) or ending
    return Reply(game.perform(ending.say), _end(game, won=ending.won, ending=ending.id, last=take))


def _end(game: Game, *, won: bool, ending: str | None = None, last: str | None = None) -> Reply:
    game.play(Ended(game.now, won, game.timed, ending))
    result = result_of(game)
    history.record(game.table.store, result)
    result_card.write(game.table, result)
    cheer = Sound("win" if won else "lose")
    last = last or game.words.say("end.again")
    return Reply(cheer, result.headline, *result.lines, result.rating, last)


class EndingDesk:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._say = game.words.say
        self.handlers: Handlers = {
            "finish": self._finish,
            "give_up": self._give_up,
            "score": lambda _: self.results(),
            "share_result": self._share,
        }

    def results(self) -> Reply:
        result = result_of(self._game)
        if self._game.state.ended:
            return Reply(result.headline, *result.lines, result.rating)
        return Reply(*result.lines, self._say("end.on_course", count=result.lights))

    def take_back(self) -> None:
        """Forgets the result of an ending that was undone."""
        game = self._game
        history.forget(game.table.store, game.match.setup.number)
        result_card.remove(game.table, result_of(game))

    def _finish(self, request: Request) -> Response:
        if not self._game.adventure.companion:
            return Reply(self._say("end.not_yet"))
        if not request.confirmed:
            return request.confirm(self._say("end.confirm_won"))
        return _end(self._game, won=True)

    def _give_up(self, request: Request) -> Response:
        if not request.confirmed:
            return request.confirm(self._say("end.confirm_lost"))
        return _end(self._game, won=False)

    def _share(self, _: Request) -> Reply:
        if not self._game.state.ended:
            return Reply(self._say("share.too_soon"))
        written = result_card.write(self._game.table, result_of(self._game))
        if written is None:
            return Reply(self._say("share.failed"))
        # The path is for the screen; aloud it would be noise.
        return Reply(self._say("share.saved"), Sound("right", caption=str(written)))

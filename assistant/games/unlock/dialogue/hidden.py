"""Points to hidden numbers, on request and by itself."""

from assistant.games.unlock.adventures.schema import Hidden
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.rules import Pointed
from assistant.reply import Reply, Sound

SECONDS_BETWEEN_OFFERS = 60


class HiddenDesk:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._say = game.words.say
        self.handlers: Handlers = {"hidden_object": self._asked}

    def offers(self) -> list[Reply]:
        """The one that has stayed unfound too long, if the table wants such help."""
        game = self._game
        if not (game.watch.running and game.options.is_on("hidden_object_help")):
            return []
        pointed = game.state.all(Pointed)
        if pointed and game.now - pointed[-1].at < SECONDS_BETWEEN_OFFERS:
            return []
        for since, holder, hidden in self._unfound():
            overdue = game.now - since >= hidden.after_minutes * 60
            if overdue and all(move.card != hidden.card for move in pointed):
                lead = Reply(Sound("warning"), self._say("hidden.offer"))
                return [Reply(lead, self._point(holder, hidden))]
        return []

    def _asked(self, _: Request) -> Reply:
        game = self._game
        told = {move.card: order for order, move in enumerate(game.state.all(Pointed))}
        # Players may have found one without saying so: asking again moves on to the next.
        unfound = sorted(self._unfound(), key=lambda each: told.get(each[2].card, -1))
        if not unfound:
            unknown = game.adventure.companion and not game.adventure.hidden_numbers()
            return Reply(self._say("hidden.not_in_file" if unknown else "hidden.none"))
        holder, hidden = unfound[0][1:]
        moved_on = self._say("hidden.tell_me") if hidden.card in told else None
        return Reply(self._point(holder, hidden), moved_on)

    def _unfound(self) -> list[tuple[float, str | None, Hidden]]:
        """Since when each could be seen and on which card, the longest overlooked first."""
        known = self._game.known
        in_sight = [
            (known[holder] if holder else 0, holder, hidden)
            for holder, hidden in self._game.adventure.hidden_numbers()
            if (holder is None or holder in known) and hidden.card not in known
        ]
        return sorted(in_sight, key=lambda each: each[0])

    def _point(self, holder: str | None, hidden: Hidden) -> str:
        self._game.play(Pointed(self._game.now, hidden.card))
        return where_to_look(self._game, holder, hidden)


def where_to_look(game: Game, holder: str | None, hidden: Hidden) -> str:
    key = "hidden.on_card" if holder else "hidden.somewhere"
    return hidden.hint or game.words.say(key, holder=holder, card=hidden.card)

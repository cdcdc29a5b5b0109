"""Goes over the hints, hidden objects and events so far. Rehearing is free."""

from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.dialogue.hidden import where_to_look
from assistant.games.unlock.rules import SOLUTION, Advanced, Helped, Lost, Move, Pointed
from assistant.reply import Reply

# A longer list is no use aloud. Older hints can be asked for by card.
MAX_HINTS = 6
MAX_EVENTS = 6


class ReviewDesk:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._say = game.words.say
        self.handlers: Handlers = {"review_hints": self._review, "review_events": self._recap}

    def _review(self, request: Request) -> Reply:
        game = self._game
        hints = [hint for hint in game.state.all(Helped) if self._text(hint)]
        if "card" in request.slots:
            card = game.adventure.card(request.slots["card"])
            heard = self._hints([hint for hint in hints if card and hint.card == card.id])
            return heard or Reply(self._say("review.none_for", card=request.slots["card"]))
        older = self._say("review.older") if len(hints) > MAX_HINTS else None
        heard = self._hints(hints[-MAX_HINTS:]) or Reply(self._say("review.no_hints"))
        return Reply(heard, older, self._hidden(), self._events())

    def _recap(self, _: Request) -> Reply:
        return self._events() or Reply(self._say("review.no_events"))

    def _hints(self, hints: list[Helped]) -> Reply:
        by_card: dict[str | None, list[str]] = {}
        for hint in hints:
            by_card.setdefault(hint.card, []).append(self._text(hint))
        return Reply(
            *(Reply(self._say("review.card", card=card), *texts) for card, texts in by_card.items())
        )

    def _text(self, hint: Helped) -> str:
        """Blank if the file has no such hint, or no longer has."""
        card = self._game.adventure.deck.get(hint.card or "")
        if card is None or hint.tier > len(card.hints):
            return ""
        return card.solution if hint.tier == SOLUTION else card.hints[hint.tier - 1]

    def _hidden(self) -> Reply:
        game = self._game
        told = {move.card for move in game.state.all(Pointed)}
        lines = {
            hidden.card: where_to_look(game, holder, hidden)
            for holder, hidden in game.adventure.hidden_numbers()
            if hidden.card in told
        }
        return (
            Reply(self._say("review.hidden", count=len(lines)), *lines.values())
            if lines
            else Reply()
        )

    def _events(self) -> Reply:
        events: list[str] = []
        for move in self._game.state.moves:
            event = describe(self._game, move)
            if event and (isinstance(move, Lost) or event not in events):
                events.append(event)
        if not events:
            return Reply()
        key = "review.latest_events" if len(events) > MAX_EVENTS else "review.events"
        return Reply(self._say(key, events=self._game.words.listing(events[-MAX_EVENTS:])))


def describe(game: Game, move: Move) -> str | None:
    """The event in a few words; None for a move that is no event."""
    if isinstance(move, Advanced) and move.way != "hint":
        key, is_code = f"event.{move.way}", move.way == "code"
    elif isinstance(move, Lost):
        key, is_code = f"event.lost_{move.cause}", move.cause == "code"
    else:
        return None
    if not move.label and game.words.has(f"{key}_unnamed"):
        return game.words.say(f"{key}_unnamed")
    # Spaced rather than with commas, which here part one event from the next.
    label = " ".join(map(game.words.digits, move.label)) if is_code else move.label
    return game.words.say(key, label=label)

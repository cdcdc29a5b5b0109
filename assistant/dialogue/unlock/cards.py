"""Cards that players announce, add together and discard."""

from assistant.adventures.schema import Card
from assistant.adventures.sums import ADDABLE, lawful_pairs
from assistant.dialogue.host import Response
from assistant.dialogue.unlock.desk import Handlers, Request
from assistant.dialogue.unlock.game import Game
from assistant.dialogue.unlock.outcomes import reach
from assistant.dialogue.unlock.timekeeper import Timekeeper
from assistant.games.unlock.rules import Way
from assistant.reply import Reply, Sound


class CardDesk:
    def __init__(self, game: Game, timekeeper: Timekeeper) -> None:
        self._game = game
        self._say = game.words.say
        self._timekeeper = timekeeper
        self.handlers: Handlers = {
            "reveal": self._reveal,
            "combine": self._combine,
            "discard": self._discard,
            "list_cards": self._list,
        }

    def _reveal(self, request: Request) -> Response:
        game = self._game
        name = str(request.slots.get("card", request.slots.get("letter", ""))).upper()
        if not name:
            return Reply(self._say("card.which"))
        card = game.adventure.card(request.slots.get("card", name))
        if card is None and not game.adventure.companion:
            return Reply(self._say("card.unknown", card=name))
        if card is None:
            game.note("card", name, name)
            return Reply(self._say("card.noted", card=name))
        key = "card.titled" if card.title else "card.noted"
        lead = self._say(key, card=card.id, title=card.title.rstrip(".!?"))
        return self._turn_over(request, card, "card", lead)

    def _turn_over(self, request: Request, card: Card, way: Way, lead: str) -> Response:
        """A number may be misheard, so a card that costs time or ends the game is confirmed."""
        game = self._game
        if card.kind == "penalty":
            counted = self._timekeeper.just_counted()
            # A bare "penalty" has no label, and was most likely said for this very card.
            if counted and (counted.label == card.id or (way == "card" and not counted.label)):
                return Reply(lead, self._say("penalty.counted"))
            if not request.confirmed:
                return request.confirm(lead, self._say("penalty.card"))
            penalty = self._timekeeper.penalise(card.id)
            discard = game.cards("card.discard", list(dict.fromkeys((card.id, *card.discards))))
            return Reply(game.perform(card.say), penalty, discard)
        if game.graph.ending_after(card.id) and not request.confirmed:
            return request.confirm(lead, self._say("card.last"))
        if way == "sum":
            take = game.cards("card.take", [card.id])
            opening = Reply(Sound("right"), None if request.confirmed else lead, take)
            return Reply(opening, reach(game, way, card.id, card.id))
        lead_in = None if request.confirmed else lead
        return Reply(lead_in, reach(game, way, card.id, card.id), self._how_to_use(card))

    def _how_to_use(self, card: Card) -> str | None:
        key = f"card.use_{card.kind}"
        return self._say(key, card=card.id) if self._game.words.has(key) else None

    def _combine(self, request: Request) -> Response:
        game, numbers = self._game, request.slots.get("cards", [])
        if "letter" in request.slots:
            return Reply(self._say("sum.letter"))
        if len(numbers) != 2:
            return Reply(self._say("sum.needs_two"))
        if "colour" in request.slots:
            return Reply(self._say(f"sum.both_{request.slots['colour']}"))
        first, second = numbers
        total = first + second
        card = game.adventure.deck.get(str(total))
        lead = self._say("sum.total", first=first, second=second, total=total)
        if card and card.lists_sum(first, second):
            stale = self._discarded(numbers) if card.kind == "penalty" else None
            return Reply(stale) if stale else self._turn_over(request, card, "sum", lead)
        if refusal := self._refusal(first, second):
            return Reply(refusal)
        if game.adventure.companion:
            return Reply(lead, self._say("sum.look_for", total=total))
        return Reply(
            self._discarded(numbers) or self._say("sum.nothing", first=first, second=second)
        )

    def _refusal(self, first: int, second: int) -> str | None:
        """Why the rules forbid this sum, as far as the colours are known."""
        sides = [self._game.graph.pieces(number) for number in (first, second)]
        for number, pieces in zip((first, second), sides, strict=True):
            if not pieces:
                return self._say("card.unknown", card=number)
            if all(piece.colour == "letter" for piece in pieces):
                return self._say("sum.letter")
            if not any(piece.colour in ADDABLE for piece in pieces):
                return self._say("sum.not_object", card=number)
        if any(lawful_pairs(*sides)):
            return None
        colours = {piece.colour for piece in sides[0]} & {"red", "blue"}
        return self._say(f"sum.both_{min(colours)}" if first != second else "sum.needs_two")

    def _discarded(self, numbers: list[int]) -> str | None:
        game = self._game
        gone = [n for n in numbers if all(p.node in game.discarded for p in game.graph.pieces(n))]
        return game.cards("card.already_discarded", [str(number) for number in gone])

    def _discard(self, request: Request) -> Reply:
        """Discards follow from progress, so this only warns of a card that is still needed."""
        game = self._game
        in_play = {card.id for card in game.cards_in_play() if game.is_needed(card)}
        keep = [str(number) for number in request.slots.get("cards", ()) if str(number) in in_play]
        return Reply(game.cards("card.keep", keep) or self._say("okay"))

    def _list(self, _: Request) -> Reply:
        game = self._game
        have = game.cards("card.in_play", [card.id for card in game.cards_in_play()])
        gone = game.cards(
            "card.gone", [c.id for c in game.adventure.cards if c.id in game.discarded]
        )
        return Reply(have, gone) or Reply(self._say("card.none_known"))

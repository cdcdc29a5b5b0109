"""Cards that players announce, add together and discard."""

from assistant.dialogue.host import Response
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.adventures.sums import ADDABLE, lawful_pairs
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.dialogue.outcomes import reach
from assistant.games.unlock.dialogue.timekeeper import Timekeeper
from assistant.games.unlock.rules import Way
from assistant.reply import Reply, Sound


class CardDesk:
    def __init__(self, game: Game, timekeeper: Timekeeper) -> None:
        self._game = game
        self._say = game.words.say
        self._timekeeper = timekeeper
        self.handlers: Handlers = {
            "reveal": self._reveal,
            "reveal_several": self._reveal_several,
            "combine": self._combine,
            "discard": self._discard,
            "list_cards": self._list,
            "list_discards": self._list_discards,
            "recall_number": self._recall_number,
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
        if card.kind == "penalty" and self._is_counted(card):
            return Reply(self._say("penalty.counted"))
        if card.kind == "penalty" and not request.confirmed:
            return request.confirm(self._say("card.read_back", card=card.id))
        key = "card.titled" if card.title else "card.noted"
        lead = self._say(key, card=card.id, title=card.title.rstrip(".!?"))
        return self._turn_over(request, card, "card", lead)

    def _is_counted(self, card: Card) -> bool:
        """A bare "penalty" has no label, and if just said was most likely for this very card."""
        latest = self._timekeeper.just_counted()
        labels = [loss.label for loss in self._game.state.losses("penalty")]
        return card.id in labels or (latest is not None and not latest.label)

    def _reveal_several(self, request: Request) -> Reply:
        game = self._game
        noted: list[str] = []
        doubts: list[str] = []
        for number in dict.fromkeys(request.slots["cards"]):
            card = game.adventure.card(number)
            if card is None and not game.adventure.companion:
                is_modifier = bool(game.graph.pieces(number))
                doubts += [] if is_modifier else [self._say("card.unknown", card=number)]
            elif card and (card.kind == "penalty" or game.graph.ending_after(card.id)):
                doubts.append(self._say("card.alone", card=number))
            else:
                noted.append(card.id if card else str(number))
        for name in noted:
            if name not in game.known:
                game.note("card", name, name)
        return Reply(game.cards("card.several", noted), *doubts) or Reply(self._say("okay"))

    def _turn_over(self, request: Request, card: Card, way: Way, lead: str) -> Response:
        """A number may be misheard, so a card that ends the game is confirmed."""
        game = self._game
        if card.kind == "penalty":
            penalty = self._timekeeper.penalise(card.id)
            discard = game.cards("card.discard", list(dict.fromkeys((card.id, *card.discards))))
            return Reply(lead, game.perform(card.say), penalty, discard)
        if game.graph.ending_after(card.id) and not request.confirmed:
            return request.confirm(lead, self._say("card.last"))
        if way == "sum":
            take = game.cards("card.take", [card.id])
            opening = Reply(Sound("right"), lead, take)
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
        if len(numbers) > 2:  # a card may be given by both name and number
            numbers = list(dict.fromkeys(numbers))
        if len(numbers) == 1:
            return Reply(self._say("sum.with_what", number=numbers[0]))
        if len(numbers) != 2:
            return Reply(self._say("sum.needs_two"))
        if "colour" in request.slots:
            return Reply(self._say(f"sum.both_{request.slots['colour']}"))
        first, second = numbers
        total = first + second
        card = game.adventure.deck.get(str(total))
        lead = self._say("sum.total", first=first, second=second, total=total)
        if card and card.lists_sum(first, second):
            return self._reach_by_sum(request, card, numbers, lead)
        for foreseen in game.adventure.wrong_sums:
            if sorted(numbers) in map(sorted, foreseen.sums):
                return Reply(foreseen.say, self._say("cost.free"))
        if refusal := self._refusal(first, second):
            return Reply(refusal)
        if game.adventure.companion:
            return Reply(lead, self._say("sum.look_for", total=total))
        return Reply(
            self._discarded(numbers) or self._say("sum.nothing", first=first, second=second)
        )

    def _reach_by_sum(
        self, request: Request, card: Card, numbers: list[int], lead: str
    ) -> Response:
        game = self._game
        if card.kind == "penalty":
            if stale := self._discarded(numbers):
                return Reply(stale)
            if (counted := self._timekeeper.just_counted()) and counted.label == card.id:
                return Reply(lead, self._say("penalty.counted"))
        # Where any sum is a trap, all are read back alike, or the question would be a warning.
        has_traps = any(each.kind == "penalty" and each.sums for each in game.adventure.cards)
        if has_traps and not (request.confirmed or game.graph.ending_after(card.id)):
            return request.confirm(self._say("sum.read_back", first=numbers[0], second=numbers[1]))
        return self._turn_over(request, card, "sum", lead)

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
        modifiers = map(game.tell_modifier, game.modifiers_in_play())
        return Reply(have, *modifiers) or Reply(self._say("card.none_known"))

    def _list_discards(self, _: Request) -> Reply:
        gone = self._game.cards("card.gone", list(self._game.discarded))
        return Reply(gone or self._say("card.none_gone"))

    def _recall_number(self, request: Request) -> Reply:
        """Of the thing named, or else of every modifier, since those are on no card."""
        game, number = self._game, request.slots.get("number")
        modifiers = [m for m in game.modifiers_in_play() if number in (None, m.value)]
        if not modifiers and number is not None and (card := game.adventure.card(number)):
            return Reply(self._say("card.number", name=game.label(card)))
        return Reply(*map(game.tell_modifier, modifiers)) or Reply(self._say("modifier.none"))

"""Hints, one tier at a time, up to the solution."""

from assistant.dialogue.host import Confirm, Response
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.rules import SOLUTION, Helped
from assistant.language.intent import Intent
from assistant.reply import Reply

HINT_CARD = "hint_card"
# For this long after a hint, "another hint" needs no card number.
SAME_CARD_SECONDS = 90
MAX_CARDS_OFFERED = 4


class HintDesk:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._say = game.words.say
        self.handlers: Handlers = {
            "hint": self._hint,
            "hint_anyway": self._hint_anyway,
            "solution": self._solution,
            "took_hint": self._took_hint,
        }

    def any_hint(self) -> Response:
        """For a team that cannot say where it is stuck."""
        cards = self._worth_a_hint()
        return self._give_hint(cards[0]) if cards else Reply(self._say("hint.no_idea"))

    def card_just_hinted(self) -> str | None:
        hints = self._game.state.all(Helped)
        recent = hints and self._game.now - hints[-1].at < SAME_CARD_SECONDS
        card = self._game.adventure.deck.get(hints[-1].card or "") if recent else None
        return card.id if card and card.id not in self._game.discarded else None

    def _hint(self, request: Request) -> Response:
        card = self._card_of(request, HINT_CARD)
        if not isinstance(card, Card):
            return card
        if self._is_solved(card) and card.hints and not request.confirmed:
            question = Reply(self._say("hint.solved", card=card.id))
            return Confirm(question, Intent("hint_anyway", {"card": card.id}))
        return self._next_help(request, card)

    def _hint_anyway(self, request: Request) -> Response:
        """Progress is only inferred, so a card that seems solved can still have its hint."""
        card = self._card_of(request, HINT_CARD)
        if not isinstance(card, Card):
            return card
        asked = Request("hint", request.slots)
        return self._next_help(asked, card) if request.confirmed else self._hint(asked)

    def _is_solved(self, card: Card) -> bool:
        game = self._game
        worked = card.kind in ("machine", "code") and card.id in game.known
        done = card.id in game.discarded or (worked and not game.is_needed(card))
        # A companion file knows too little of the adventure to say.
        return done and not game.adventure.companion

    def _next_help(self, request: Request, card: Card) -> Response:
        if _next_tier(self._game, card) and not request.confirmed:
            return self._give_hint(card)
        if card.solution:
            return self._give_solution(request, card, "hint.only_solution")
        if card.hints:
            return Reply(self._say("hint.last_again", card=card.id), card.hints[-1])
        return self._nothing_for(card.id)

    def _solution(self, request: Request) -> Response:
        card = self._card_of(request, "solution_card")
        if not isinstance(card, Card):
            return card
        if card.solution:
            return self._give_solution(request, card, "solution.confirm")
        if card.hints:
            return Reply(self._say("solution.only_hints", card=card.id))
        return self._nothing_for(card.id)

    def _took_hint(self, _: Request) -> Reply:
        self._count(None, 1)
        return Reply(self._say("hint.counted", count=self._game.tally.hints))

    def _card_of(self, request: Request, awaiting: str) -> Card | Reply:
        """The card that is meant, or what to say in its place."""
        game = self._game
        if "letter" in request.slots:
            return Reply(self._say("hint.lettered"))
        number = request.slots.get("card")
        if number is None:
            return game.ask(self._which_card(), awaiting, request.name, "dont_know", "cancel")
        if card := game.adventure.card(number):
            return card
        if game.adventure.companion:
            return self._nothing_for(str(number))
        return Reply(self._say("card.unknown", card=number))

    def _which_card(self) -> str:
        cards = [card for card in self._worth_a_hint() if card.number is not None]
        if len(cards) > MAX_CARDS_OFFERED:
            cards.sort(key=lambda card: card.kind not in ("machine", "code"))
        names = [self._game.label(card) for card in cards[:MAX_CARDS_OFFERED]]
        if not names:
            return self._say("hint.which")
        return self._say("hint.which_of", cards=self._game.words.listing(names, "or"))

    def _worth_a_hint(self) -> list[Card]:
        game = self._game
        return [c for c in game.cards_in_play() if game.is_needed(c) and _next_tier(game, c)]

    def _nothing_for(self, card: str) -> Reply:
        key = "hint.not_in_file" if self._game.adventure.companion else "hint.none"
        return Reply(self._say(key, card=card))

    def _give_hint(self, card: Card) -> Reply:
        tier = _next_tier(self._game, card)
        self._count(card, tier)
        lead = self._say("hint.first" if tier == 1 else "hint.next", card=card.id)
        return Reply(lead, card.hints[tier - 1])

    def _give_solution(self, request: Request, card: Card, question: str) -> Response:
        if not (request.confirmed or SOLUTION in self._game.state.tiers_heard(card.id)):
            return request.confirm(self._say(question, card=card.id), card=card.id)
        self._count(card, SOLUTION)
        return Reply(self._say("solution.lead", card=card.id), card.solution)

    def _count(self, card: Card | None, tier: int) -> None:
        game = self._game
        if game.play(Helped(game.now, card.id if card else None, tier)):
            # Asking about a card shows that the team has it. Undo takes back only that guess.
            shown = [card.id] if card and not game.graph.ending_after(card.id) else []
            game.note("hint", card.id if card else "", *shown)


def _next_tier(game: Game, card: Card) -> int:
    """The first hint not yet heard; 0 if there is none."""
    heard = game.state.tiers_heard(card.id)
    return next((tier for tier in range(1, len(card.hints) + 1) if tier not in heard), 0)

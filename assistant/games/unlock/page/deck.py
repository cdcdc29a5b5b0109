"""The cards, the open machine and the hints, as far as the team has earned them."""

from dataclasses import dataclass, field
from typing import Any

from assistant.games.unlock.adventures.schema import Card, Script
from assistant.games.unlock.dialogue import telling
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.page.earned import earned, within_reach
from assistant.games.unlock.rules import SOLUTION, Helped, Lost
from assistant.web.game_page import Button, GamePage

_PUT_AWAY = "unlock.put_away"


@dataclass(frozen=True)
class _PutAway:
    game: int = 0
    cards: list[str] = field(default_factory=list)


class Deck:
    """Of one moment."""

    def __init__(self, page: GamePage[Any], play: Play) -> None:
        self._page, self._play = page, play
        is_waiting = play.adventure.guided and not play.watch.started
        self.have = frozenset() if is_waiting else earned(play.progress)

    @property
    def shown(self) -> list[Card]:
        """The newest first. A guided adventure shows only the puzzle at hand."""
        play, deck = self._play, self._play.adventure.deck
        if play.adventure.guided:
            return [card for card in [telling.puzzle(play)] if card and card.id in self.have]
        known = play.progress.known
        cards = sorted((c for c in deck.values() if c.id in self.have), key=lambda c: -known[c.id])
        last = play.state.moves[-1] if play.state.moves else None
        is_penalty = isinstance(last, Lost) and last.cause == "penalty" and last.label in deck
        if (
            is_penalty
            and isinstance(last, Lost)
            and within_reach(play.progress, self.have, last.label)
        ):
            cards.insert(0, deck[last.label])
        return cards

    @property
    def put_away(self) -> list[str]:
        """By hand, on a screen. No rule depends on it."""
        saved = self._play.table.store.recall_as(_PUT_AWAY, _PutAway) or _PutAway()
        return saved.cards if saved.game == self._play.match.setup.number else []

    def put(self, card: str, *, away: bool) -> None:
        cards = [each for each in self.put_away if each != card] + [card] * away
        game = self._play.match.setup.number
        self._play.table.store.remember(_PUT_AWAY, {"game": game, "cards": cards})

    def picture_name(self, card: Card) -> str | None:
        return f"{self._play.match.setup.number}-{card.id}" if card.picture else None

    def cards(self) -> list[dict[str, Any]]:
        used, put_away = self._play.graph.discarded(self.have), self.put_away
        return [
            self._face(card) | {"is_used": card.id in used, "is_put_away": card.id in put_away}
            for card in self.shown
        ]

    def modifiers(self) -> list[dict[str, Any]]:
        won = (each for each in self._play.progress.modifiers_in_play if str(each) in self.have)
        return [{"kind": each.colour, "number": each.value} for each in won]

    def machine(self) -> dict[str, Any] | None:
        """A word or sound machine keeps its words secret, unless it is for small children."""
        panel = self._play.panels.open
        if panel is None or not (panel.card in self.have or self._play.adventure.companion):
            return None
        machine = panel.machine
        options, is_gentle = [names[0] for names in machine.options], self._play.adventure.gentle
        if is_gentle:
            options.sort()  # they are never read out, so the author may have put the answer first
        if machine.kind in ("word", "sound") and not (is_gentle and len(options) > 1):
            options = []
        return {
            "card": panel.card,
            "kind": machine.kind,
            "title": self._play.adventure.deck[panel.card].title,
            "options": options,
            "takes_one": is_gentle and bool(options) and machine.kind in ("word", "set"),
            "dials": [
                {"name": dial.name[0], "positions": [names[0] for names in dial.positions]}
                for dial in machine.dials
            ],
            "positions": list(panel.positions),
            "gathered": sorted(panel.gathered),
        }

    def hints(self) -> list[dict[str, Any]]:
        """Those that have been heard, the latest first."""
        adventure, heard = self._play.adventure, []
        deck = {card.id: card for card in self.shown} if adventure.guided else adventure.deck
        for hint in reversed(self._play.state.all(Helped)):
            if card := deck.get(hint.card or ""):
                tiers = card.hints[hint.tier - 1 : hint.tier]
                text = card.solution if hint.tier == SOLUTION else "".join(tiers)
                heard.append({"card": card.id, "text": text})
        return heard

    def _face(self, card: Card) -> dict[str, Any]:
        page, adventure = self._page, self._play.adventure
        asked_as = card.id if card.number is None else card.number

        def offer(key: str, intent: str = "") -> Button | None:
            is_on = not (self._play.state.ended or adventure.guided)
            return page.button(key, intent, card=asked_as) if is_on else None

        return {
            "id": card.id,
            "number": card.number,
            "kind": card.kind or "place",
            "title": card.title,
            "text": card.text,
            "lines": _in_writing(card.lines),
            "ask": card.ask,
            "picture": self.picture_name(card),
            "hint": offer("hint_for", "hint") if card.number is not None else None,
            "hidden": offer("hidden_on", "hidden_object") if card.picture else None,
            "machine": offer("machine") if card.kind == "machine" or card.machine else None,
            "read": offer("read_card"),
        }


def _in_writing(script: Script) -> list[str]:
    return [line.text or line.caption for line in script]

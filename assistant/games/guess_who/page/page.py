"""The board to flip, and the questions as pictures."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from assistant.dialogue.intents import ANSWERS
from assistant.dialogue.names import spoken
from assistant.games.guess_who import intents
from assistant.games.guess_who.dialogue.content import GAME, load_characters
from assistant.games.guess_who.dialogue.course import Duel
from assistant.games.guess_who.dialogue.host import GuessWhoHost
from assistant.games.guess_who.form import LEVELS
from assistant.games.guess_who.mind_reader.intents import MIND_ANSWER, MIND_REVEAL
from assistant.games.guess_who.printing.signs import Sign, signs_by_character
from assistant.language.intent import Intent
from assistant.runtime.inbox import Meant
from assistant.web.game_page import Button, GamePage, Picture, Printout, State
from assistant.web.values import bad_value, needed, not_now

_REVEALING = (intents.REVEAL, MIND_REVEAL)


class GuessWhoPage(GamePage[GuessWhoHost]):
    game = GAME

    def view(self, state: State) -> dict[str, Any]:
        current, phase = self.host.play.current, self.host.phase
        is_duel = isinstance(current, Duel)
        wins = state["tournament"]["wins"].items() if state.get("tournament") else ()
        return {
            "round": self._round(state),
            "tiles": self._tiles,
            "signs": self._signs_offered if phase in intents.PLAYERS_TURN else [],
            "naming": self._naming,
            "dealt": list(current.state.dealt or ()) if isinstance(current, Duel) else [],
            "sides": {side: self._side_name(side, state) for side in state["score"]},
            "table": [(spoken(name), count) for name, count in sorted(wins, key=lambda n: -n[1])],
            "levels": {n: self.button(n, "set_level", level=n) for n in LEVELS if is_duel},
        }

    def buttons(self, state: State) -> Iterator[Button]:
        phase = self.host.phase
        if phase == intents.CARDS:
            yield self.button("deal", main=True)
            yield self.button("own_cards", "skip_setup")
        elif phase in (intents.ANSWER, MIND_ANSWER):
            yield from (self.button(name, main=name != "dont_know") for name in ANSWERS)
        elif phase in intents.PLAYERS_TURN:
            yield self.button("suggest")
        elif phase == intents.TURN:
            yield self.button("next_turn", main=True)
            for side in state["score"]:
                label = self.text("button.won", name=self._side_name(side, state))
                yield Button(label, "won", {"side": side})
        elif state["over"] and phase not in _REVEALING:
            yield self.button("again", "new_game", main=True)

    def option_label(self, option: Intent) -> str | None:
        slots = option.slots
        if who := slots.get("characters") or [slots[key] for key in slots if key == "character"]:
            return self._listed(who)
        return " ".join(str(value).replace("_", " ") for value in slots.values()) or None

    def picture(self, name: str) -> Callable[[], Picture] | None:
        sign = self._signs.get(name.removeprefix("sign-"))
        return (lambda: Picture(sign.svg.encode())) if sign else None

    def do(self, action: str, data: Mapping[str, Any]) -> Meant:
        if action != "name" or not (naming := self._naming):
            raise not_now()
        who = needed(data, "characters", list)
        known = [each for each in self._signs_of if each in who]
        if not 0 < len(known) == len(who) <= 2:
            raise bad_value("characters")
        label = self.text(f"heard.{naming}", names=self._listed(known))
        return Meant(Intent("guess", {"characters": known}), label)

    def ways_to_start(self) -> Iterator[Button]:
        for variant in ("mind_reader", "challenge"):
            yield self.button(variant, "start_game", game=GAME, variant=variant)
        yield self.button("referee", "start_game", game=GAME, referee=True)
        yield self.button("tournament", "start_game", game=GAME, tournament=True)

    def printouts(self) -> Iterator[Printout]:
        command = ("board", f"--wake-word={self.shelf.wake_word}")
        yield Printout("guess-who-board", self.text("printout"), command)

    @property
    def _naming(self) -> str | None:
        """What it means just now to name a character."""
        phase = self.host.phase
        return (
            "reveal" if phase in _REVEALING else "guess" if phase in intents.PLAYERS_TURN else None
        )

    @cached_property
    def _signs_of(self) -> dict[str, tuple[Sign, ...]]:
        return signs_by_character(self.game_words)

    @cached_property
    def _signs(self) -> dict[str, Sign]:
        shown = {sign.trait: sign for signs in self._signs_of.values() for sign in signs}
        return {trait: shown[trait] for trait in self.game_words.under("sign.") if trait in shown}

    @cached_property
    def _signs_offered(self) -> list[dict[str, Any]]:
        def ask(sign: Sign) -> Button:
            label = self.text("heard.ask", sign=sign.label[:1].upper() + sign.label[1:])
            return Button(label, "ask", {"trait": sign.trait})

        return [{"trait": trait, "ask": ask(sign)} for trait, sign in self._signs.items()]

    @cached_property
    def _tiles(self) -> list[dict[str, Any]]:
        def tile(who: str, side: str) -> dict[str, Any]:
            name = self._listed([who])
            return {
                "id": who,
                "name": name,
                "side": side,
                "signs": {sign.trait: sign.label for sign in self._signs_of[who]},
                "about": Button(
                    self.text("heard.about", name=name), "describe", {"character": who}
                ),
            }

        return [tile(who, row.side) for who, row in load_characters().characters.items()]

    def _listed(self, characters: list[str]) -> str:
        return self.words.listing(self.game_words.say(f"name.{who}") for who in characters)

    def _side_name(self, side: str, state: State) -> str:
        name = (state.get("names") or {}).get(side)
        playing = state.get("playing") if side == "player" else None
        names = [name] if name else playing or []
        return self.words.listing(map(spoken, names)) or self.text(f"side.{side}")

    def _round(self, state: State) -> str:
        """Tells one game from the next, by too few bits to give its seed away."""
        setup = self.shelf.store.games[GAME].setup
        score = state["tournament"]["wins"] if state.get("tournament") else state["score"]
        points = sum(score.values()) if state["role"] == "referee" else 0
        return f"{zlib.crc32(repr(sorted(setup.items())).encode()) % 1024}/{points}"

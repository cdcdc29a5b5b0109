"""Hosts Eye Found It: its phases, and what happens around every handler."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from assistant.dialogue.host import Start
from assistant.dialogue.names import Names, spoken
from assistant.dialogue.question import CONFIRMATION, Response
from assistant.dialogue.routed_host import Phase, RoutedHost
from assistant.dialogue.router import Request
from assistant.games.eye_found_it.dialogue import (  # noqa: F401 (each adds its handlers)
    counting,
    ending,
    options,
    questions,
    searching,
    setting_up,
    turns,
    view,
)
from assistant.games.eye_found_it.dialogue.flags import checked_players, checked_variant
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.dialogue.house_rules import HouseRules, new_setup
from assistant.games.eye_found_it.dialogue.play import Play, last_table, router
from assistant.games.eye_found_it.events import RefusedError
from assistant.games.eye_found_it.parts import MIN_PLAYERS
from assistant.games.eye_found_it.state import PLAYING
from assistant.language.intent import SlotValues
from assistant.reply import Reply

# For answers that come after something is done by hand: laying out, flipping, counting.
HANDS_BUSY_SECONDS = 20.0

_REFUSALS_THAT_PROMPT = ("too_many_rings", "repairing", "occupied")


class EyeFoundItHost(RoutedHost[Play]):
    game = GAME
    router = router
    house_rules_model = HouseRules
    waits_while_speaking = True
    phases: ClassVar[Mapping[str, Phase]] = {
        "same_players": Phase("same_players"),
        "variant": Phase("variant"),
        "players": Phase("players"),
        "youngest": Phase("youngest"),
        "layout": Phase("layout", HANDS_BUSY_SECONDS),
        "fly": Phase("roll"),
        "roll": Phase("roll", HANDS_BUSY_SECONDS),
        "card": Phase("card", HANDS_BUSY_SECONDS),
        "search": Phase("search", math.inf, shouting=True),
        "paused": Phase("search"),
        "count": Phase("rings", HANDS_BUSY_SECONDS),
        "read_back": Phase(CONFIRMATION),
        "draw": Phase("chip", HANDS_BUSY_SECONDS),
        "over": Phase(),
    }

    _suspended = False

    def start(self, start: Start) -> Reply:
        variant = checked_variant(start)
        names = Names(self.words, self.table.can_hear_word)
        last = last_table(self.table)
        setup = new_setup(self.table, variant, teach=last is None)
        if not start.at_once:
            last = last and replace(last, players=names.usable(last.players))
            self.play = Play(self.table, replace(setup, last_table=last))
            return self.play.reply("setup.welcome")
        given = checked_players(start.options.get("players", names.colours[:MIN_PLAYERS]))
        setup = replace(setup, players=names.usable(given), variant=variant or "beginner")
        self.play = Play(self.table, setup)
        self.play.say("setup.welcome")
        setting_up.say_colours(self.play, given, setup.players)
        setting_up.say_table(self.play)
        return self.play.reply()

    def restore(self) -> Reply:
        self.play = Play(self.table)
        return self.status()

    @property
    def phase(self) -> str:
        state = self.play.state
        if state.card_owed:
            return "card"
        return "paused" if state.phase == "search" and self.play.paused else state.phase

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def next_step(self) -> Reply:
        return Reply(self.play.prompt())

    def slot_lists(self) -> tuple[tuple[str, SlotValues], ...]:
        players = self.play.state.players
        return (("player", self.play.names.as_said(players)),) if players else ()

    def route(self, request: Request) -> Response | None:
        play = self.play
        try:
            return super().route(request)
        except RefusedError as refusal:
            rings = play.state.rings_each if play.state.players else 0
            play.say(f"refused.{refusal.reason}", name=spoken(refusal.player or ""), count=rings)
            return play.news() if refusal.reason in _REFUSALS_THAT_PROMPT else play.reply()

    def status(self) -> Reply:
        play, state = self.play, self.play.state
        if state.chips or self.over:
            questions.say_score(play)
        if state.phase in PLAYING and (state.phase != "fly" or state.landed):
            play.say("turn.now", name=spoken(state.active))
        return play.reply()

    def help(self, topic: str | None) -> Reply:
        play, state = self.play, self.play.state
        if topic:
            return play.reply("rules" if topic == "rules" else f"help.{topic}")
        face = state.last_roll.face if state.phase == "roll" and state.last_roll else None
        if face == "flip":
            play.add(play.commentary.planets_to_flip(state))
        reply = play.reply("help.asteroid" if face == "asteroid" else None)
        gives_the_words = self.words.wake_word.capitalize() in reply.text
        return reply if gives_the_words else Reply(reply, self._advice())

    def example(self) -> str:
        return self._advice() or self.play.prompt()

    def undo(self) -> Reply | None:
        undone = self.play.undo()
        if not undone:
            return None
        key = f"undone.{undone[0].kind}"
        return self.play.reply(key if self.words.has(key) else "undone.other")

    def public_state(self) -> dict[str, Any]:
        return view.public_state(self.play)

    def tick(self, seconds: float) -> list[Reply]:
        due = None if self._suspended else searching.tick(self.play, seconds)
        return [due] if due else []

    def checkpoint(self) -> None:
        self.play.checkpoint()

    def suspend(self) -> bool:
        clock = self.play.clock
        self._suspended = clock is not None and clock.length is not None and not clock.paused
        return self._suspended

    def carry_on(self) -> None:
        self._suspended = False

    def _advice(self) -> str | None:
        """Words that work now, where the prompt does not already give them."""
        state, asked = self.play.state, self.table.dialogue.question
        key = f"advice.{(asked or self.phases[self.phase]).awaiting}"
        if key == "advice.roll" and state.phase == "fly" and not (state.landed or state.repairing):
            key = "advice.fly"
        if not self.words.has(key):
            return None
        someone = (state.uncounted or state.players or ("",))[0]
        return self.words.say(key, name=spoken(someone))

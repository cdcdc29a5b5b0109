"""Hosts Eye Found It: routes each intent by the phase of the game."""

from dataclasses import replace
from typing import Any, cast, get_args

from assistant.dialogue.host import Host, Start
from assistant.dialogue.names import Names, spoken
from assistant.games.eye_found_it.dialogue import (
    counting,
    listening,
    options,
    questions,
    searching,
    setting_up,
    turns,
    view,
)
from assistant.games.eye_found_it.dialogue.game import Game, last_table
from assistant.games.eye_found_it.dialogue.house_rules import (
    GAME,
    HouseRules,
    load_die,
    preferred_options,
)
from assistant.games.eye_found_it.dialogue.names import checked_players
from assistant.games.eye_found_it.events import RefusedError
from assistant.games.eye_found_it.parts import MIN_PLAYERS, Variant
from assistant.games.eye_found_it.state import PLAYING, Setup
from assistant.language.intent import Expectation, Intent
from assistant.messages import UserError
from assistant.reply import Reply

_REFUSALS_THAT_PROMPT = ("too_many_rings", "repairing", "occupied")
_HANDLERS = {
    (intent, phase): handler
    for module in (setting_up, turns, searching, counting, options, questions)
    for intents, phases, handler in module.ROUTES
    for intent in intents
    for phase in phases
}


class EyeFoundItHost(Host):
    house_rules_model = HouseRules
    waits_while_speaking = True

    _game: Game
    _suspended = False

    def start(self, start: Start) -> Reply:
        variant = _checked_variant(start)
        names = Names(self.words, self.table.can_hear_word)
        last = last_table(self.table)
        setup = self._new_setup(variant, teach=last is None)
        if not start.at_once:
            last = last and replace(last, players=names.usable(last.players))
            self._game = Game(self.table, replace(setup, last_table=last))
            self._game.say("setup.welcome")
            return self._game.reply()
        given = checked_players(start.options.get("players", names.colours[:MIN_PLAYERS]))
        setup = replace(setup, players=names.usable(given), variant=variant or "beginner")
        self._game = Game(self.table, setup)
        self._game.say("setup.welcome")
        setting_up.say_colours(self._game, given, setup.players)
        setting_up.say_table(self._game)
        return self._game.reply()

    def restore(self) -> Reply:
        self._game = Game(self.table)
        return self.status()

    def handle(self, intent: Intent) -> Reply | None:
        game = self._game
        if intent.name == "repeat":
            return None
        if intent.name == "name_player" and game.unclaimed_rings is not None:
            intent = replace(intent, slots={**intent.slots, "count": game.unclaimed_rings})
        game.asking_slot, game.unclaimed_rings = False, None
        if self.over and (reply := self._after_the_end(intent)):
            return reply
        if intent == Intent("start_game", {"game": GAME}) and game.state.phase == "search":
            return self.prompt()  # "I found it!" is also what a child shouts
        handler = _HANDLERS.get((intent.name, game.state.phase))
        if handler is None:
            return None
        try:
            handler(game, intent)
        except RefusedError as refusal:
            rings = game.state.rings_each if game.state.players else 0
            game.say(f"refused.{refusal.reason}", name=spoken(refusal.player or ""), count=rings)
            if refusal.reason in _REFUSALS_THAT_PROMPT:
                game.skip_prompt()
        return game.reply()

    def prompt(self) -> Reply:
        return Reply(self._game.prompt())

    def status(self) -> Reply:
        game = self._game
        if game.state.chips or self.over:
            questions.say_score(game)
        if game.state.phase in PLAYING and (game.state.phase != "fly" or game.state.landed):
            game.say("turn.now", name=spoken(game.state.active))
        return game.reply()

    def help(self, topic: str | None) -> Reply:
        game = self._game
        state = game.state
        if topic:
            game.say("rules" if topic == "rules" else f"help.{topic}")
        elif state.phase == "roll" and state.last_roll and state.last_roll.face == "flip":
            game.add(game.narrator.planets_to_flip(state))
        elif state.phase == "roll" and state.last_roll and state.last_roll.face == "asteroid":
            game.say("help.asteroid")
        reply = game.reply()
        gives_the_words = self.table.configuration.settings.wake_word.capitalize() in reply.text
        return reply if topic or gives_the_words else Reply(reply, self._advice())

    def example(self) -> str:
        return self._advice() or self._game.prompt()

    def undo(self) -> Reply | None:
        game = self._game
        undone = game.undo()
        if not undone:
            return None
        key = f"undone.{undone[0].kind}"
        game.say(key if self.words.has(key) else "undone.other")
        return game.reply()

    def expectation(self) -> Expectation:
        return listening.expectation(self._game)

    def public_state(self) -> dict[str, Any]:
        return view.public_state(self._game)

    @property
    def over(self) -> bool:
        return self._game.state.phase == "over"

    def tick(self, seconds: float) -> list[Reply]:
        due = None if self._suspended else searching.tick(self._game, seconds)
        return [due] if due else []

    def checkpoint(self) -> None:
        self._game.checkpoint()

    def suspend(self) -> bool:
        clock = self._game.clock
        self._suspended = clock is not None and clock.length is not None and not clock.paused
        return self._suspended

    def carry_on(self) -> None:
        self._suspended = False

    def _advice(self) -> str | None:
        """Words that work now, where the prompt does not already give them."""
        state = self._game.state
        key = f"advice.{self.expectation().awaiting}"
        if key == "advice.roll" and state.phase == "fly" and not (state.landed or state.repairing):
            key = "advice.fly"
        if not self.words.has(key):
            return None
        someone = (state.uncounted or state.players or ("",))[0]
        return self.words.say(key, name=spoken(someone))

    def _after_the_end(self, intent: Intent) -> Reply | None:
        if intent.name == "no":
            return Reply(self.words.say("over.goodbye"))
        if intent.name in ("roll", "rolled", "fly", "stay", "whose_turn", "rings", "search_done"):
            return Reply(self.words.say("over.already"), self.prompt())
        if intent not in (Intent("yes"), Intent("new_game")):
            return None
        state = self._game.state
        setup = replace(self._new_setup(state.variant, teach=False), players=state.players)
        self._game = Game(self.table, setup)
        self._game.say("setup.rematch")
        return self._game.reply()

    def _new_setup(self, variant: Variant | None, *, teach: bool) -> Setup:
        die, preferred = load_die(), preferred_options(self.table)
        return Setup(self.table.new_seed(), die, preferred, variant, teach=teach)


def _checked_variant(start: Start) -> Variant | None:
    if start.at_once and (others := sorted(set(start.options) - {"variant", "players"})):
        raise UserError("eye_found_it.foreign_flag", flag=others[0])
    variant = start.options.get("variant")
    if variant is not None and variant not in get_args(Variant):
        raise UserError("eye_found_it.variant", name=variant, known=", ".join(get_args(Variant)))
    return cast(Variant | None, variant)

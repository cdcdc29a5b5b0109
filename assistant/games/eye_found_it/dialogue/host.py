"""Hosts Eye Found It: its phases, and what happens around every handler."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from assistant.dialogue.host import Start
from assistant.dialogue.names import Names, Roster, spoken
from assistant.dialogue.question import CONFIRMATION, Question, Response
from assistant.dialogue.routed_host import Phase, RoutedHost
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import handicaps
from assistant.games.eye_found_it.dialogue import (  # noqa: F401 (each adds its handlers)
    amending,
    bedtime,
    counting,
    ending,
    fairness,
    labelling,
    leaning,
    options,
    people,
    printed,
    questions,
    rereading,
    room,
    searching,
    setting_up,
    teams,
    turns,
    view,
)
from assistant.games.eye_found_it.dialogue.flags import checked_players, checked_variant
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.dialogue.house_rules import HouseRules, new_setup
from assistant.games.eye_found_it.dialogue.play import Play, last_table, router
from assistant.games.eye_found_it.events import RefusedError
from assistant.games.eye_found_it.intents import COUNTING
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS, ROOM, SLOTS
from assistant.games.eye_found_it.planets.sets import NUMBERS
from assistant.games.eye_found_it.state import PLAYING, Fairness, Seating, Setup
from assistant.language.intent import Expectation, Intent, SlotValues
from assistant.reply import Reply, Sound

# For answers that come after something is done by hand: laying out, flipping, counting.
HANDS_BUSY_SECONDS = 20.0

_REFUSALS_THAT_PROMPT = ("too_many_rings", "repairing", "occupied")


class EyeFoundItHost(RoutedHost[Play]):
    game = GAME
    router = router
    house_rules_model = HouseRules
    waits_while_speaking = True
    phases: ClassVar[Mapping[str, Phase]] = {
        "same_players": Phase("same_players", reminds=True),
        "variant": Phase("variant", reminds=True),
        "players": Phase("players", reminds=True),
        "youngest": Phase("youngest", reminds=True),
        "layout": Phase("layout", HANDS_BUSY_SECONDS),
        "fly": Phase("roll", reminds=True),
        "roll": Phase("roll", HANDS_BUSY_SECONDS, reminds=True),
        "card": Phase("card", HANDS_BUSY_SECONDS, reminds=True),
        "search": Phase("search", math.inf, shouting=True),
        "paused": Phase("search"),
        "count": Phase("rings", HANDS_BUSY_SECONDS, reminds=True),
        "read_back": Phase(CONFIRMATION, reminds=True),
        "draw": Phase("chip", HANDS_BUSY_SECONDS, reminds=True),
        "over": Phase(),
    }

    _suspended = False

    def start(self, start: Start) -> Reply:
        variant, together = checked_variant(start)
        names, last = Names(self.words, self.table.can_hear_word), last_table(self.table)
        is_new = last is None or (
            variant is not None and (variant == ROOM) != (last.variant == ROOM)
        )
        setup = new_setup(self.table, variant, teach=is_new)
        setup = replace(setup, fairness=Fairness(together=together))
        if not start.at_once:
            return self._ask_the_table(setup, last, names, start.options.get("planet_set"))
        given = checked_players(start.options.get("players", names.colours[:MIN_PLAYERS]))
        self._begin(replace(setup, players=names.usable(given), variant=variant or "beginner"))
        setting_up.say_colours(self.play, given, self.play.state.players)
        setting_up.say_table(self.play)
        return self.play.reply()

    def _ask_the_table(
        self, setup: Setup, last: Seating | None, names: Names, planet_set: int | None
    ) -> Reply:
        """Those who have just played another game are the first to be offered."""
        here = names.usable(self.table.family.playing)
        here = here if MIN_PLAYERS <= len(here) <= MAX_PLAYERS else ()
        if last:
            is_same = not here or set(here) == {*last.players, *last.fairness.mates}
            last = replace(last, players=names.usable(last.players) if is_same else here)
        self._begin(replace(setup, last_table=last))
        play = self.play
        if planet_set in NUMBERS:
            printed.deal(play, planet_set or 0)
        if setup.fairness.together and not last:
            play.say("team.on")
        if not (last or setup.variant or play.state.stack):
            play.say("lesson.no_box")
        return setting_up.seat(play, Roster(here)) if here and not last else play.reply()

    def _begin(self, setup: Setup | None) -> None:
        self.play = Play(self.table, setup)
        self.play.on_new_turn = bedtime.watch
        if setup:
            room.deal(self.play)
            self.play.vary("setup.welcome")
            if setup.teach and not setup.fairness.together:
                self.play.say("lesson.goal")

    def restore(self) -> Reply:
        self._begin(None)
        return self.status()

    @property
    def phase(self) -> str:
        state = self.play.state
        if state.card_owed and state.phase == "roll":
            return "card"
        return "paused" if state.phase == "search" and self.play.paused else state.phase

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def next_step(self) -> Reply:
        return Reply(self.play.prompt())

    def slot_lists(self) -> tuple[tuple[str, SlotValues], ...]:
        state, names = self.play.state, self.play.names
        last = state.setup.last_table if state.phase == "same_players" else None
        players = last.players if last else state.players
        mates = {m: of for m, of in state.fairness.mates.items() if of in players}
        everyone = (*players, *mates)
        lists = {
            "player": tuple((said, mates.get(str(p), p)) for said, p in names.as_said(everyone)),
            "owner": tuple((said, mates.get(str(p), p)) for said, p in names.as_owners(everyone)),
            "own_scene": self._own_labels(state.planets.values(), "scenes"),
            "own_thing": self._own_labels(state.cards.values(), "things"),
        }
        if state.planet_set is not None:
            lists |= {"own_scene": (), "own_thing": (), **printed.slot_lists(self.play)}
        elif state.variant == ROOM:
            lists |= {"own_thing": (), **room.slot_lists(self.play)}
        return tuple((name, values) for name, values in lists.items() if values)

    def expectation(self) -> Expectation:
        fits = partial(leaning.fits_wildcard, self.play)
        return replace(super().expectation(), fits_wildcard=fits)

    def question(self) -> Question | None:
        question = super().question()
        return question and replace(question, options=self._options())

    def resolve(self, intent: Intent) -> Intent:
        return leaning.resolve(self.play, self._reread(intent) or intent)

    def pick_out(self) -> Intent | None:
        return self._reread(None)

    def _reread(self, intent: Intent | None) -> Intent | None:
        return rereading.meant(self.play, self.phase, dict(self.slot_lists()), intent)

    def route(self, request: Request) -> Response | None:
        play = self.play
        try:
            return super().route(request)
        except RefusedError as refusal:
            rings = play.state.rings_each if play.state.players else 0
            rings = play.state.most_together if refusal.reason == "too_many_together" else rings
            play.say(f"refused.{refusal.reason}", name=spoken(refusal.player or ""), count=rings)
            is_late = refusal.reason == "too_many_rings" and play.state.phase not in COUNTING
            prompts = refusal.reason in _REFUSALS_THAT_PROMPT and not is_late
            return play.news() if prompts else play.reply()

    def status(self) -> Reply:
        play, state = self.play, self.play.state
        if state.chips or self.over:
            questions.say_score(play)
        if state.phase in PLAYING and (state.phase != "fly" or state.landed):
            play.say("turn.now", name=spoken(state.active))
        return play.reply()

    def help(self, topic: str | None) -> Reply:
        play, state = self.play, self.play.state
        if topic == "head_start" and any(handicaps.starts(state).values()):
            fairness.say_starts(play)
            return play.answer("fair.why")
        if topic is None and state.phase == "search" and state.variant == ROOM:
            play.say("hunt.clue", examples=self.words.say(f"hunt.like.{state.sought}"))
        if topic:
            key = f"help.{topic}"
            someone = spoken((state.players or play.names.colours)[0])
            return play.answer(key if self.words.has(key) else "rules", name=someone)
        face = state.last_roll.face if state.phase == "roll" and state.last_roll else None
        if face == "flip":
            play.add(play.commentary.planets_to_flip(state))
        reply = play.reply("help.asteroid" if face == "asteroid" else None)
        gives_the_words = self.words.wake_word.capitalize() in reply.text
        return reply if gives_the_words else Reply(reply, self._advice())

    def example(self) -> str:
        return self._advice() or self.prompt().text

    def after_a_miss(self) -> Reply | None:
        """The usual examples are all about planets."""
        if self.play.state.variant != ROOM or self.table.dialogue.misses == 1:
            return None
        return Reply(Sound("not_understood"), self.words.say("miss.second"), self.help(None))

    def wind_up(self, seconds: float | None) -> Reply | None:
        return bedtime.wind_up(self.play, seconds)

    def end_for_bedtime(self) -> Reply | None:
        return bedtime.end(self.play)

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

    def _own_labels(self, labels: Iterable[str], known: str) -> SlotValues:
        """Those that the grammar cannot know."""
        return tuple((each, each) for each in labels if not self.words.has(f"{known}.{each}"))

    def _options(self) -> list[Intent]:
        """What "the first one" and so on stand for."""
        choices: dict[str, tuple[str, str, Sequence[object]]] = {
            "variant": ("set_variant", "variant", ("beginner", "expert")),
            "youngest": ("name_player", "player", self.play.state.players),
            "card": ("replace_card", "slot", SLOTS),
            "draw": ("chip_drawn", "chip", ("point", "r2d2")),
        }
        name, slot, values = choices.get(self.phase, ("", "", ()))
        return [Intent(name, {slot: value}) for value in values]

    def _advice(self) -> str | None:
        """Words that work now, where the prompt does not already give them."""
        state, asked = self.play.state, self.table.dialogue.question
        key = f"advice.{(asked or self.phases[self.phase]).awaiting}"
        if asked and asked.awaiting != "slot":
            return None
        if key == "advice.roll" and state.phase == "fly" and not (state.landed or state.repairing):
            key = "advice.fly"
        if not self.words.has(key):
            return None
        someone = (state.uncounted or state.players or ("",))[0]
        return self.play.commentary.say(key, name=spoken(someone))

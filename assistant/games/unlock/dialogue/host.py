"""Hosts Unlock!: what happens around every handler, and what the session asks of a game."""

from dataclasses import replace
from typing import Any

from assistant.dialogue.host import Start
from assistant.dialogue.question import Question, Response
from assistant.dialogue.routed_host import Phase, RoutedHost
from assistant.dialogue.router import Request
from assistant.games.unlock import intents
from assistant.games.unlock.clock import whole_seconds
from assistant.games.unlock.dialogue import (
    advice,
    card_questions,
    cards,
    choosing,
    codes,
    earlier_codes,
    ending,
    guided,
    hidden,
    hints,
    history,
    implied,
    kept,
    last_turn,
    machines,
    mending,
    named_cards,
    names,
    opening,
    outcomes,
    penalties,
    pleas,
    rambling,
    recording,
    refusals,
    reports,
    review,
    sums,
    swaps,
    teaching,
    telling,
    timekeeper,
    verdicts,
)
from assistant.games.unlock.dialogue.game import GAME
from assistant.games.unlock.dialogue.options import HouseRules
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.dialogue.result import lights_of
from assistant.games.unlock.rules import Adjusted, Setup
from assistant.language.intent import Expectation, Intent, SlotValues
from assistant.reply import Reply

THINKING_SECONDS = 15.0
READING_SECONDS = 30.0  # to find the next entry in a booklet

# Importing these registers their handlers.
_HANDLERS = (card_questions, hints, history, penalties, recording, sums, verdicts)
_CLOSER_READERS = (swaps, refusals, implied, pleas, reports, earlier_codes, named_cards)
# The team has turned to something else.
_CLOSE_THE_MACHINE = ("code", "combine", "reveal", "reveal_several", "hidden_object", "finish")
_PLAYING_ON = (*_CLOSE_THE_MACHINE, "hint", "machine", "operate", "set_dials")
_BEFORE_CHOOSING = {
    "seconds_left": Setup.limit_seconds,
    "paused": True,
    "hints": 0,
    "penalties": 0,
    "wrong_codes": 0,
    "adventure": None,
}


class UnlockHost(RoutedHost[Play]):
    game = GAME
    house_rules_model = HouseRules
    router = router
    phases = {
        intents.CHOOSING: Phase("adventure", reminds=True),
        intents.TEACHING: Phase("lesson", READING_SECONDS),
        intents.NAMING: Phase("box_name", reminds=True),
        intents.READY: Phase("start"),
        intents.PLAYING: Phase(),
        **{kind: Phase(kind, THINKING_SECONDS) for kind in intents.AT_A_MACHINE},
        intents.OVER: Phase(),
    }

    def start(self, start: Start) -> Reply:
        self.play, reply = opening.begin(self.table, start)
        telling.open_its_machine(self.play)
        return reply

    def restore(self) -> Reply:
        self.play, reply = opening.restore(self.table)
        telling.open_its_machine(self.play)
        return reply

    @property
    def phase(self) -> str:
        return self.play.phase

    @property
    def over(self) -> bool:
        return self.phase == intents.OVER

    def resolve(self, intent: Intent) -> Intent:
        if self.phase == intents.TEACHING:
            return teaching.whole(self.play, intent)
        if (found := rambling.meant(self.play, intent)) and found is not intent:
            return found
        intent = self._closer_reading(intent) or intent
        intent = mending.whole(self.play, last_turn.meant(self.play, intent))
        named_cards.note(self.play, intent)
        earlier_codes.note(self.play, intent)
        return intent

    def pick_out(self) -> Intent | None:
        found = rambling.meant(self.play, None) or self._closer_reading(None)
        if found is None:
            named_cards.note(self.play, None)
        return found

    def _closer_reading(self, intent: Intent | None) -> Intent | None:
        readings = (each.meant(self.play, intent) for each in _CLOSER_READERS)
        return next(filter(None, readings), None)

    def route(self, request: Request) -> Response | None:
        response = self._respond(request)
        telling.open_its_machine(self.play)
        return response

    def _respond(self, request: Request) -> Response | None:
        play = self.play
        if request.name == "name_box" and self.phase == intents.NAMING:
            return self.start(Start({"teach": request.slots["name"]}))
        if request.name == "end_lesson" and play.lesson:
            goodbye = teaching.farewell(play)
            self.play = opening.clear(self.table)
            return goodbye
        if request.name in ("start_game", "new_game"):
            return self._change_adventure(request)
        is_for_play = router.handles(request.name, intents.PLAYING)
        if self.over and is_for_play and not router.handles(request.name, intents.OVER):
            return ending.too_late(play, request)
        request = machines.for_the_open_machine(play, request)
        moves_before, is_guided = len(play.state.moves), play.adventure.guided
        response = guided.router.route(play, request, self.phase) if is_guided else None
        if response is None:
            if question := cards.query_if_far_ahead(play, request):
                return question
            if request.name in _CLOSE_THE_MACHINE:
                play.panels.open = None
            response = super().route(request)
        has_moved = not all(isinstance(move, Adjusted) for move in play.state.moves[moves_before:])
        if not (has_moved or (play.recent.paused_for_bedtime and request.name in _PLAYING_ON)):
            return response
        if isinstance(response, Question) and (note := timekeeper.mind_the_clock(play)):
            return replace(response, lead=Reply(note, response.lead or response.reply()))
        if isinstance(response, Reply):
            return Reply(response, timekeeper.mind_the_clock(play))
        return response

    def _change_adventure(self, request: Request) -> Response | None:
        """None leaves it to the session, which asks before it replaces a game."""
        play, slots = self.play, request.slots
        if slots.get("game", GAME) != GAME:
            return None
        wanted, setup = play.library.wanted(slots), play.match.setup
        if self.phase in intents.IN_PLAY and "teach" not in slots:
            is_new = request.name == "new_game" or slots.get("afresh")
            if wanted is None and not (is_new or request.intent.exact):
                wanted = setup.adventure  # a mere mention of the game is no wish to start again
            if wanted is None or (is_new and wanted == setup.adventure):
                return None
            if wanted == setup.adventure:
                title = play.say("start.title", title=play.adventure.title)
                return Reply(play.vary("start.back"), title, play.time_left(), self.next_step())
            is_kept = wanted in kept.waiting(self.table.store) and not is_new
            if play.watch.started and not is_kept:
                titles = {"old": play.adventure.title, "new": choosing.title_of(play, wanted)}
                return request.confirm(play.say("start.switch", **titles))
        elif self.over and "teach" not in slots:
            return None
        is_left = self.phase in intents.IN_PLAY and play.watch.started
        self.checkpoint()
        self.table.dialogue.forget_game()
        note = play.say("switch.kept", game=play.adventure.title) if is_left else None
        return Reply(note, self.start(Start(slots)))

    def next_step(self) -> Reply:
        return advice.next_step(self.play)

    def question(self) -> Question | None:
        asked = super().question()
        if asked and self.phase == intents.CHOOSING:
            ids = self.play.library.adventures
            options = [Intent("start_game", {"game": GAME, "adventure": each}) for each in ids]
            return replace(asked, options=options)
        if asked and self._is_guiding:
            # A small child forgets the wake word, and is heard without it after a reminder.
            return replace(asked, reminds=self.play.adventure.gentle)
        return asked

    def status(self) -> Reply:
        return review.status(self.play) if self._has_adventure else self.prompt()

    def example(self) -> str:
        if self.phase == intents.CHOOSING:
            return self.words.say("start.which_again")
        if self._is_guiding:
            return Reply(self.prompt(), self.words.say("guided.or_hint")).text
        return advice.things_to_say(self.play) if self._is_idle else self.prompt().text

    def after_a_miss(self) -> Response | None:
        if self.phase == intents.CHOOSING:
            return choosing.after_a_miss(self.play)
        if self._is_guiding and not self.table.dialogue.question:
            return guided.after_a_miss(self.play)
        return codes.after_a_miss(self.play)

    def help(self, topic: str | None) -> Reply:
        say = self.words.say
        if topic == "rules" and not self.play.adventure.guided:
            return Reply(say("guide.rules"))
        if explanation := advice.explain(self.play, topic):
            is_asking = self.expectation().awaiting or self.table.dialogue.question
            return Reply(explanation, self.prompt() if is_asking else None)
        if self.phase == intents.CHOOSING:
            return Reply(say("explain.adventures"), self.prompt(), say("guide.more"))
        if self.phase == intents.TEACHING:
            return Reply(say("teach.guide"))
        if self.play.adventure.guided and not self.over:
            return Reply(guided.how_to(self.play), self.prompt())
        if not self._is_idle:
            return Reply(self.prompt(), say("guide.more"))
        if topic == "next":
            return advice.nudge(self.play)
        ending = "guide.companion" if self.play.adventure.companion else "guide.more"
        return Reply(self.play.about_codes("guide.commands"), say(ending))

    def undo(self) -> Reply | None:
        if self.phase == intents.TEACHING:
            return teaching.undo(self.play)
        undone = review.undo(self.play) if self._has_adventure else None
        telling.open_its_machine(self.play)
        return Reply(undone, self.next_step()) if undone and self._is_guiding else undone

    def slot_lists(self) -> tuple[tuple[str, SlotValues], ...]:
        library = self.play.library
        if self.phase not in intents.IN_PLAY:
            return (("adventure", library.spoken_names), ("own_adventure", library.own_names))
        own = ("own_adventure", library.own_names)
        play = self.play
        return (
            *machines.slot_lists(play),
            *names.spoken_names(play),
            *guided.slot_lists(play),
            own,
        )

    def expectation(self) -> Expectation:
        return replace(super().expectation(), code_lengths=self.play.adventure.code_lengths)

    def public_state(self) -> dict[str, Any]:
        if not self._has_adventure:
            return dict(_BEFORE_CHOOSING)
        play, tally, ended = self.play, self.play.tally, self.play.state.ended
        direction = "elapsed" if play.counts_up else "countdown"
        return {
            "seconds_left": play.seconds_left,
            "paused": not play.watch.running,
            "hints": tally.hints,
            "penalties": tally.penalties,
            "wrong_codes": tally.wrong_codes,
            "adventure": play.match.setup.adventure,
            "title": play.adventure.title,
            "clock": direction if play.timed else "off",
            "seconds_played": whole_seconds(play.now),
            "seconds_lost": play.state.lost_seconds,
            "cards": [card.id for card in play.progress.cards_in_play],
            "machine": play.panels.open.card if play.panels.open else None,
            "won": ended.won if ended else None,
            "lights": lights_of(play) if ended else None,
        }

    def tick(self, seconds: float) -> list[Reply]:
        if self.phase not in intents.IN_PLAY:
            return []
        play = self.play
        due = [*timekeeper.tick(play, seconds), *outcomes.events(play), *hidden.offers(play)]
        telling.open_its_machine(play)
        return due

    def wind_up(self, seconds: float | None) -> Reply | None:
        return timekeeper.wind_up(self.play, seconds) if self.phase in intents.IN_PLAY else None

    def end_for_bedtime(self) -> None:
        self.play.recent.paused_for_bedtime = self._clock_is_running
        self.play.watch.paused = True

    def checkpoint(self) -> None:
        if self._has_adventure:
            self.play.watch.save()
            self.play.panels.save()

    def suspend(self) -> bool:
        if not self._clock_is_running:
            return False
        self.play.watch.suspended = True
        return True

    def carry_on(self) -> None:
        self.play.watch.suspended = False

    @property
    def wants_music(self) -> bool:
        return self._clock_is_running and self.play.options.is_on("music")

    @property
    def _has_adventure(self) -> bool:
        return self.phase in intents.WITH_AN_ADVENTURE

    @property
    def _is_guiding(self) -> bool:
        return self.play.adventure.guided and self._clock_is_running

    @property
    def _clock_is_running(self) -> bool:
        return self.phase in intents.IN_PLAY and self.play.watch.running

    @property
    def _is_idle(self) -> bool:
        """Whether the table is simply playing, with nothing in particular asked of it."""
        asked = self.table.dialogue.question
        is_free = self.phase == intents.PLAYING and not (asked and asked.awaiting)
        return is_free and self.play.watch.running

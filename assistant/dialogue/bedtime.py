"""Bedtime: "we have ten minutes" winds any game up in time, and says goodnight."""

import math
from collections.abc import Callable

from assistant.dialogue.intents import ANSWERS, BEDTIME_INTENTS
from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.question import CONFIRMATION, Question, Response
from assistant.dialogue.remarks import sentences
from assistant.dialogue.router import Request, Router
from assistant.language.intent import Intent
from assistant.language.text import normalise
from assistant.reply import Reply, Sound

MAX_SECONDS = 6 * 3600
WARNINGS = (600, 300, 60)
# A game that ends this close to bedtime is the last.
NO_TIME_FOR_ANOTHER_SECONDS = 120
# For this long after the goodnight, a move is checked before it wakes the game.
FIRM_SECONDS = 3600

_ANSWER_WITHIN_SECONDS = 20
_CORRECT_SECONDS = 20
_QUIET = ("pause", "cancel", "quit_game", "forget_us", "clear_scoreboard")
_MOVES = ("new_game", "undo", "correct", "misheard", *ANSWERS)


class Bedtime:
    """After the goodnight the table sleeps: its game stays, but no time passes in it."""

    def __init__(self, manager: DialogueManager) -> None:
        self.manager = manager
        self._dialogue = manager.dialogue
        self._shelf = manager.shelf
        self._warnings: list[int] = []
        self._occasion = "bedtime"  # or "stopping", for dinner and the like
        self._slept_seconds: float | None = None
        self._seen: tuple[object, bool] = (None, False)  # the host, and whether it was over

    @property
    def is_asleep(self) -> bool:
        return self._slept_seconds is not None

    @property
    def _is_firm(self) -> bool:
        return self._slept_seconds is not None and self._slept_seconds < FIRM_SECONDS

    @property
    def would_end_a_game(self) -> bool:
        host = self._shelf.host
        return host is not None and not host.over and not self.is_asleep

    @property
    def seconds_left(self) -> float | None:
        return self._dialogue.seconds_to_bedtime

    @property
    def seconds_to_next_word(self) -> float:
        if (left := self.seconds_left) is None:
            return math.inf
        return left - next((mark for mark in self._warnings if mark < left), 0)

    def line(self, key: str) -> str:
        words, left = self._shelf.words, self.seconds_left or 0
        time = words.duration(left if left < 90 else round(left / 60) * 60)
        return self._shelf.remarks.vary(f"{self._occasion}.{key}", time=time)

    def set(self, seconds: float | None) -> Reply:
        was_asleep, self._slept_seconds = self.is_asleep, None
        self._dialogue.seconds_to_bedtime = seconds
        self._warnings = [mark for mark in WARNINGS if 1.5 * mark < (seconds or 0)]
        if seconds == 0:
            return self._goodnight(on_time=False)
        said = Reply(self.line("cancelled" if seconds is None else "set"), self._wind_up())
        if was_asleep and self._shelf.host:
            return Reply(said, self.manager.answer(Intent("resume")))
        question = self.manager.question
        is_due = not self._shelf.host or (question and question.reminds)
        return self._with_prompt(said) if is_due else said

    def note_occasion(self) -> None:
        for occasion in ("bedtime", "stopping"):
            if self._heard(f"{occasion}.words"):
                self._occasion = occasion
                return
        if self.seconds_left is None and not self.is_asleep:
            self._occasion = "bedtime"

    def tick(self, seconds: float) -> list[Reply]:
        if self._slept_seconds is not None:
            self._slept_seconds += seconds
        if (left := self.seconds_left) is None:
            return []
        self._dialogue.seconds_to_bedtime = left = left - seconds
        if left <= 0:
            return [self._goodnight(on_time=True)]
        if not self._warnings or left > self._warnings[0]:
            return []
        if self._shelf.host and self._shelf.host.expectation().shouting:
            return []  # it would not be heard, so it waits
        self._warnings = [mark for mark in self._warnings if mark < left]
        return [Reply(Sound("bedtime_warning"), self.line("warning"), self._wind_up())]

    def follow_the_table(self, reply: Reply) -> Reply:
        """Tells a new game of bedtime, and says goodnight at the end of a last one."""
        host = self._shelf.host
        before, self._seen = self._seen, (host, host is not None and host.over)
        if self.seconds_left is None or host is None or before == self._seen:
            return reply
        told, question = _apart_from_its_question(reply)
        if not host.over:
            return Reply(told, self._wind_up(), question)
        is_last = self.seconds_left < NO_TIME_FOR_ANOTHER_SECONDS
        return Reply(told, self._goodnight(on_time=False)) if is_last else reply

    def resolved(self, intent: Intent) -> Intent:
        """Just after talk of bedtime, "make it ten minutes" is not for a game's own clock."""
        dialogue, seconds = self._dialogue, intent.slots.get("seconds", 0)
        last, is_recent = dialogue.last_turn.intent, dialogue.seconds_since_turn < _CORRECT_SECONDS
        is_the_topic = self._is_firm or (is_recent and last and last.name in router.intents)
        if not is_the_topic or intent.name in router.intents or seconds <= 0:
            return intent
        if self._heard("bedtime.game_clock"):
            return intent
        name = "delay_bedtime" if self._heard("bedtime.more") else "bedtime"
        is_meant = name == "delay_bedtime" or self._heard("bedtime.instead")
        return Intent(name, {"seconds": seconds}) if is_meant else intent

    def _heard(self, key: str) -> bool:
        heard = normalise(self._dialogue.heard).split()
        return not set(heard).isdisjoint(self._shelf.words.variants(key))

    def after_a_miss(self) -> Reply | None:
        """A table that has been sent to bed is not told whose turn it is."""
        if not self._is_firm or self._dialogue.question:
            return None
        return Reply(Sound("not_understood"), self.manager.say("not_understood"), self.line("now"))

    def answer(self, intent: Intent) -> Reply:
        """The manager's answer, unless that would wake the game."""
        manager, host = self.manager, self._shelf.host
        if not self.is_asleep or not self._wakes(intent):
            return manager.answer(intent)
        is_own = intent.name not in manager.catalogue.declared[None]
        if (is_own or intent.name in _MOVES) and self._is_firm:
            return manager.ask(self._play_on_anyway(intent))
        self._slept_seconds = None
        game = self._shelf.game
        if game and host and not host.over and intent == Intent("start_game", {"game": game}):
            back = manager.say("switch.back", game=self._shelf.title(game))
            return Reply(back, manager.answer(Intent("resume")))
        return manager.answer(intent)

    def _wakes(self, intent: Intent) -> bool:
        asked = self._dialogue.question
        is_answer = asked is not None and intent.name in asked.answers
        return not (is_answer or self.manager.is_aside(intent) or intent.name in _QUIET)

    def _play_on_anyway(self, move: Intent) -> Question:
        def take(intent: Intent) -> Intent | Response | None:
            if intent.name == "yes":
                self._slept_seconds = None
                return Intent("resume") if move.name in ANSWERS else move
            return Reply(self.line("farewell")) if intent.name in ("no", "cancel") else None

        return self._yes_or_no("play_on", take)

    def for_everyone(self) -> Question:
        def take(intent: Intent) -> Response | None:
            if intent.name == "yes":
                return self.set(0)
            return self.manager.prompt() if intent.name in ("no", "cancel") else None

        beneath = None if self.manager.is_checking else self._dialogue.question
        return self._yes_or_no("for_everyone", take, beneath)

    def _yes_or_no(
        self,
        key: str,
        take: Callable[[Intent], Intent | Response | None],
        beneath: Question | None = None,
    ) -> Question:
        return Question(
            Reply(self.line(key)),
            CONFIRMATION,
            frozenset({"yes", "no", "cancel"}),
            take=take,
            reminds=False,
            lapses_after_seconds=_ANSWER_WITHIN_SECONDS,
            beneath=beneath,
        )

    def _goodnight(self, *, on_time: bool) -> Reply:
        host, ending = self._shelf.host, None
        opening = self.line("now") if on_time else None
        self._dialogue.seconds_to_bedtime, self._dialogue.question = 0.0, None
        if host and not host.over:
            ending = host.end_for_bedtime()
        saved = self.line("saved") if host and not host.over else None
        self._dialogue.seconds_to_bedtime, self._dialogue.question = None, None
        self._slept_seconds = 0.0
        tune = Sound("lullaby") if self._occasion == "bedtime" else None
        return Reply(opening, ending, saved, self.line("farewell"), tune)

    def _wind_up(self) -> Reply | None:
        host = self._shelf.host
        return host.wind_up(self.seconds_left) if host and not host.over else None

    def _with_prompt(self, reply: Reply) -> Reply:
        prompt = self.manager.prompt()
        return reply if prompt.text in reply.text else Reply(reply, prompt)


def _apart_from_its_question(reply: Reply) -> tuple[Reply, str | None]:
    """So that a question is the last thing said."""
    last = reply.parts[-1] if reply else None
    if not (isinstance(last, str) and last.endswith("?")):
        return reply, None
    *before, question = sentences(last)
    return Reply(*reply.parts[:-1], " ".join(before)), question


router = Router[Bedtime](BEDTIME_INTENTS)


@router.on("bedtime", "delay_bedtime")
def _set(bedtime: Bedtime, request: Request) -> Response:
    slots, manager = request.slots, bedtime.manager
    if not request.answering:
        bedtime.note_occasion()
    if not slots:
        return Question(
            Reply(bedtime.line("how_long")),
            "bedtime",
            frozenset({"bedtime", "cancel"}),
            reminds=False,
            lapses_after_seconds=_ANSWER_WITHIN_SECONDS,
            beneath=None if manager.is_checking else manager.dialogue.question,
        )
    seconds = slots.get("seconds", 60 * slots.get("minutes", 0))
    if request.name == "delay_bedtime":
        if seconds < 0 and bedtime.seconds_left is None:
            return _time_left(bedtime, request)
        seconds += bedtime.seconds_left or 0
    if seconds > MAX_SECONDS:
        return Reply(manager.say("bedtime.too_far", hours=MAX_SECONDS // 3600))
    if seconds == 0 and not request.intent.exact and bedtime.would_end_a_game:
        return bedtime.for_everyone()  # "Ivy is off to bed, say night night"
    return bedtime.set(max(seconds, 0))


@router.on("cancel_bedtime")
def _cancel(bedtime: Bedtime, request: Request) -> Reply:
    is_set = bedtime.seconds_left is not None or bedtime.is_asleep
    return bedtime.set(None) if is_set else _time_left(bedtime, request)


@router.on("time_to_bedtime")
def _time_left(bedtime: Bedtime, _: Request) -> Reply:
    if bedtime.seconds_left is not None:
        return Reply(bedtime.line("left"))
    return Reply(bedtime.line("now") if bedtime.is_asleep else bedtime.manager.say("bedtime.none"))

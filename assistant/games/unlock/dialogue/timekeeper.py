"""The clock's buttons: time, pause and penalty, and the warnings."""

import math

from assistant.dialogue.host import Confirm, Response
from assistant.games.unlock.clock import warnings_passed
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.rules import Lost
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

QUERY_PENALTY_WITHIN_SECONDS = 10
# A penalty card counted by its number has still to be found and read, and it says "penalty".
SAME_PENALTY_CARD_SECONDS = 60
MAX_MACHINE_MINUTES = 30
MAX_PENALTIES_AT_ONCE = 5


class Timekeeper:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._say = game.words.say
        self._seconds_since_penalty = math.inf  # runs on during a pause
        self.handlers: Handlers = {
            "time": self._time,
            "pause": self._pause,
            "resume": self._resume,
            "penalty": self._penalty,
            "second_penalty": self._second_penalty,
            "lose_time": self._lose_time,
        }

    def tick(self, seconds: float) -> list[Reply]:
        game = self._game
        self._seconds_since_penalty += seconds
        if not game.watch.running:
            return []
        left_before = game.seconds_left
        game.watch.advance(seconds)
        if not (game.timed and game.options.is_on("notifications")):
            return []
        return [self._warning(mark) for mark in warnings_passed(left_before, game.seconds_left)]

    def penalise(self, card: str = "") -> Reply:
        self._seconds_since_penalty = 0
        cost = self._game.charge("penalty", self._game.adventure.penalty_minutes, card)
        return Reply(Sound("penalty"), self._say("penalty.taken"), cost)

    def just_counted(self) -> Lost | None:
        """The latest penalty, if it is so recent that the players may mean it again."""
        penalties = self._game.state.losses("penalty")
        by_card = penalties and penalties[-1].label
        window = SAME_PENALTY_CARD_SECONDS if by_card else QUERY_PENALTY_WITHIN_SECONDS
        return penalties[-1] if penalties and self._seconds_since_penalty < window else None

    def reading(self, detail: str | None = None) -> Reply:
        game = self._game
        untimed = None if game.timed else self._say("clock.untimed")
        paused = self._say("clock.is_paused") if game.watch.started and game.watch.paused else None
        return Reply(untimed, game.time_left(), detail, paused)

    def _warning(self, seconds_left: int) -> Reply:
        if not seconds_left:
            return Reply(Sound("time_up"), self._say("clock.time_up"))
        time = self._game.words.duration(seconds_left)
        return Reply(Sound("warning"), self._say("clock.warning", time=time))

    def _time(self, _: Request) -> Reply:
        """One intent covers "how long is left" and "how long has it been", so both are told."""
        game = self._game
        (minutes_used, odd_seconds), left = divmod(game.tally.total_seconds, 60), game.seconds_left
        if not (game.timed and minutes_used and left > 0):
            return self.reading()
        if game.adventure.clock == "elapsed":
            return self.reading(self._say("clock.left", time=game.words.duration(left)))
        key = "clock.used_over" if odd_seconds else "clock.used"
        return self.reading(self._say(key, time=game.words.duration(minutes_used * 60)))

    def _pause(self, _: Request) -> Reply:
        self._game.watch.paused = True
        return Reply(self._say("clock.paused"), self._game.time_left(), self._say("clock.how_on"))

    def _resume(self, _: Request) -> Reply:
        game, watch = self._game, self._game.watch
        key = "already_running" if watch.running else "resumed" if watch.started else "started"
        watch.run()
        if not game.timed:
            return Reply(self._say("clock.go_untimed"))
        return Reply(self._say(f"clock.{key}"), game.time_left() if key != "started" else None)

    def _penalty(self, request: Request) -> Response:
        if "count" in request.slots:
            return self._several_penalties(request)
        return self._second_penalty(request) if self.just_counted() else self.penalise()

    def _second_penalty(self, request: Request) -> Response:
        if request.confirmed:
            return self.penalise()
        # An intent of its own, so that a restart asks again however long ago the first one was.
        return Confirm(Reply(self._say("penalty.again")), Intent("second_penalty"))

    def _several_penalties(self, request: Request) -> Response:
        game, count = self._game, request.slots["count"]
        if not 0 < count <= MAX_PENALTIES_AT_ONCE:
            return Reply(self._say("penalty.out_of_range", most=MAX_PENALTIES_AT_ONCE))
        penalties = self._say("count.penalties", count=count)
        if not request.confirmed:
            return request.confirm(self._say("penalty.confirm_several", penalties=penalties))
        self._seconds_since_penalty = 0
        cost = game.charge("penalty", game.adventure.penalty_minutes, times=count)
        return Reply(Sound("penalty"), self._say("penalty.several", penalties=penalties), cost)

    def _lose_time(self, request: Request) -> Response:
        minutes = request.slots["minutes"]
        if not 0 < minutes <= MAX_MACHINE_MINUTES:
            return Reply(self._say("cost.out_of_range", most=MAX_MACHINE_MINUTES))
        if not request.confirmed:
            time = self._game.words.duration(minutes * 60)
            return request.confirm(self._say("cost.confirm", time=time))
        return self._game.charge("machine", minutes)

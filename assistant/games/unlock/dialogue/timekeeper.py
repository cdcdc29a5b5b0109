"""The clock: reading it, pausing it, setting it, and its warnings."""

import math

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.judging import mistake
from assistant.games.unlock.adventures.values import MAX_MINUTES
from assistant.games.unlock.clock import warnings_passed
from assistant.games.unlock.dialogue import outcomes, remarks
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.intents import OVER, READY
from assistant.games.unlock.rules import Adjusted
from assistant.reply import Reply, Sound

MAX_SECONDS = MAX_MINUTES * 60


def tick(play: Play, seconds: float) -> list[Reply]:
    recent, due = play.recent, []
    recent.seconds_since_penalty += seconds
    recent.told_of_pause &= play.watch.paused
    recent.reminder_in_seconds -= seconds
    if recent.reminder_in_seconds <= 0:
        recent.reminder_in_seconds = math.inf
        due.append(Reply(Sound("warning"), play.say("clock.reminder")))
    if play.watch.running:
        left_before = play.seconds_left
        play.watch.advance(seconds)
        if play.timed and play.options.is_on("notifications"):
            due += [_warning(play, at) for at in warnings_passed(left_before, play.seconds_left)]
    return due


def reading(play: Play, detail: str | None = None) -> Reply:
    untimed = None if play.timed else play.say("clock.untimed")
    paused = play.say("clock.is_paused") if play.watch.started and play.watch.paused else None
    return Reply(untimed, play.time_left(), detail, paused)


def mind_the_clock(play: Play) -> str | None:
    """A team that plays on has begun, or has forgotten its pause."""
    if play.state.ended or not play.watch.paused or play.recent.told_of_pause:
        return None
    if not play.watch.started or play.recent.paused_for_bedtime:
        key = "clock.resumed" if play.watch.started else "clock.started"
        play.recent.paused_for_bedtime = False
        play.watch.run()
        return play.say(key) if play.timed else None
    play.recent.told_of_pause = True
    return play.say("clock.still_paused") if play.timed else None


def wind_up(play: Play, seconds: float | None) -> Reply | None:
    """An adventure cannot be cut short, so one that may not fit is promised a save."""
    may_not_fit = seconds is not None and not (play.timed and 0 < play.seconds_left <= seconds)
    was_told, play.recent.told_of_bedtime = play.recent.told_of_bedtime, may_not_fit
    return Reply(play.vary("bedtime_save")) if may_not_fit and not was_told else None


def _warning(play: Play, seconds_left: int) -> Reply:
    if not seconds_left:
        return Reply(Sound("time_up"), play.say("clock.time_up"))
    time = play.words.duration(seconds_left)
    return Reply(Sound("warning"), play.say("clock.warning", time=time))


@router.on("time")
def _time(play: Play, _: Request) -> Reply:
    """One intent covers "how long is left" and "how long has it been", so both are told."""
    (minutes_used, odd_seconds), left = divmod(play.tally.total_seconds, 60), play.seconds_left
    if not (play.timed and minutes_used and left > 0):
        return reading(play)
    if play.counts_up:
        return reading(play, play.say("clock.left", time=play.words.duration(left)))
    key = "clock.used_over" if odd_seconds else "clock.used"
    return reading(play, play.say(key, time=play.words.duration(minutes_used * 60)))


@router.on("clock_state")
def _clock_state(play: Play, _: Request) -> Reply:
    if play.phase == OVER:
        return Reply(play.say("end.over"), play.time_left())
    if not play.watch.started:
        return Reply(play.say("clock.not_started"), play.say("start.when_ready"))
    if play.watch.paused:
        return Reply(play.say("clock.is_paused"), play.time_left(), play.say("clock.how_on"))
    key = "clock.already_running" if play.timed else "clock.untimed"
    return Reply(play.say(key), play.time_left())


@router.on("pause")
def _pause(play: Play, _: Request) -> Reply:
    if not play.watch.started:
        return Reply(play.say("clock.not_started"), play.say("start.when_ready"))
    play.watch.paused, play.recent.paused_for_bedtime = True, False
    time = None if play.adventure.gentle else play.time_left()
    return Reply(play.say("clock.paused"), time, play.say("clock.how_on"))


@router.on("save_game")
def _save(play: Play, _: Request) -> Reply:
    play.watch.paused = True
    return Reply(play.say("clock.saved"))


@router.on("thinking")
def _thinking(play: Play, _: Request) -> Reply:
    return Reply(play.vary("clock.thinking"))


@router.on("resume")
@router.on("yes", during=[READY])
def _resume(play: Play, _: Request) -> Reply:
    watch = play.watch
    key = "already_running" if watch.running else "resumed" if watch.started else "started"
    watch.run()
    play.recent.paused_for_bedtime = False
    if not play.timed:
        return Reply(play.say("clock.go_untimed"))
    cheer = remarks.on_start(play)
    return Reply(play.say(f"clock.{key}"), play.time_left() if key != "started" else cheer)


@router.on("set_clock", "change_clock")
def _set(play: Play, request: Request) -> Response:
    if "seconds" not in request.slots:
        return Reply(play.say("clock.how_to_change"))
    seconds, is_change = request.slots["seconds"], request.name == "change_clock"
    if play.adventure.gentle:
        return Reply(play.say("clock.untimed"))
    if not 0 < (abs(seconds) if is_change else seconds) <= MAX_SECONDS:
        return Reply(play.say("clock.out_of_range", time=play.words.duration(MAX_SECONDS)))
    if is_change and seconds < 0 and play.watch.started:
        return outcomes.charge(play, mistake(play.situation, "machine", -seconds / 60))
    if not play.timed:
        play.options.set("timer", enabled=True)
    play.make(Adjusted(play.now, seconds if is_change else seconds - play.seconds_left))
    key = "set" if not is_change else "added" if seconds > 0 else "shortened"
    done = play.say(f"clock.{key}", time=play.words.duration(seconds))
    when = None if play.watch.started else play.say("start.when_ready")
    return Reply(done, play.time_left() if is_change else None, when)


@router.on("remind")
def _remind(play: Play, request: Request) -> Reply:
    seconds = request.slots["seconds"]
    if not 0 < seconds <= MAX_SECONDS:
        return Reply(play.say("clock.out_of_range", time=play.words.duration(MAX_SECONDS)))
    play.recent.reminder_in_seconds = seconds
    return Reply(play.say("clock.will_remind", time=play.words.duration(seconds)))

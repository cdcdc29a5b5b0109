"""Head starts, handicaps, and playing together against the Empire."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Confirm, Question, Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import handicaps, moves
from assistant.games.eye_found_it.dialogue import ending
from assistant.games.eye_found_it.dialogue.asking import ask_who
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.handicaps import GROWN_UP, HEAD_START_SECONDS, STEP_SECONDS
from assistant.games.eye_found_it.intents import PLAYING, SETTING_UP
from assistant.games.eye_found_it.parts import MIN_PLAYERS
from assistant.language.intent import Intent
from assistant.reply import Reply


def _change(play: Play, **changes: Any) -> None:
    play.move(moves.SetFairness(replace(play.state.fairness, **changes)))


def known_ages(play: Play) -> dict[str, int]:
    """Mum and Grandpa are not asked theirs."""
    state, ages = play.state, {}
    for player in state.players:
        usual = GROWN_UP if play.names.is_grown_up(player) else None
        if age := play.table.family.age(player) or state.fairness.ages.get(player) or usual:
            ages[player] = age
    return ages


def say_starts(play: Play) -> None:
    starts = handicaps.starts(play.state)
    for seconds in sorted(set(starts.values()) - {0}, reverse=True):
        players = [player for player in starts if starts[player] == seconds]
        play.say(
            "fair.early" if seconds > 0 else "fair.late",
            names=play.commentary.names(players),
            count=len(players),
            time=play.words.duration(seconds),
        )


def add_mates(play: Play, player: str, mates: Sequence[str]) -> None:
    if mates:
        _change(play, mates={**play.state.fairness.mates, **dict.fromkeys(mates, player)})
        names = play.commentary.names(play.state.with_mates([player]))
        play.say("mates.made", names=names, name=spoken(player))


def suggest(play: Play) -> None:
    """Where the ages are known and call for it. It asks nothing, so that play can go on."""
    state, ages = play.state, known_ages(play)
    starts = handicaps.suggested(ages, state.options.timer_seconds)
    if starts and not (state.together or any(handicaps.starts(state).values())):
        play.add(play.table.remarks.say("fair.offer"))


@router.on("fair_play")
def _fair_play(play: Play, request: Request) -> Response:
    if not request.slots.get("wanted", True):
        return _level(play)
    ending.bring_back_last_table(play)
    require(len(play.state.players) >= MIN_PLAYERS, "who_is_playing")
    require(not play.state.together, "one_team")
    ages = known_ages(play)
    if unknown := [player for player in play.state.players if player not in ages]:
        return _ask_age(play, unknown[0])
    _drop_option(play)
    _change(play, ages=ages, by_age=True, starts={})
    say_starts(play)
    return play.answer(
        "fair.follows" if any(handicaps.starts(play.state).values()) else "fair.even"
    )


@router.on("chat", during=PLAYING | {"over"})
def _comfort(play: Play, request: Request) -> Response | None:
    state = play.state
    if request.slots.get("topic") == "sad" and state.phase == "over":
        return Reply(play.table.remarks.vary("chat.sad_at_the_end"))
    is_evened = state.together or any(handicaps.starts(state).values())
    if request.slots.get("topic") != "unfair" or is_evened:
        return None
    if play.has_offered_starts:
        return None
    play.has_offered_starts = True
    return Confirm(Reply(play.words.say("fair.could_be")), Intent("fair_play"))


def _ask_age(play: Play, player: str) -> Question:
    def take(intent: Intent) -> Intent | Reply | None:
        slots = intent.slots
        if intent.name in ("no", "cancel"):
            return play.reply("declined")
        if intent.name == "dont_know":
            return play.reply("fair.by_hand", name=spoken(player))
        if intent.name != "ages":
            return None
        ages = dict(zip(slots.get("players", [player]), slots["counts"], strict=False))
        note_ages(play, ages)
        _change(play, ages={**play.state.fairness.ages, **ages})
        return Intent("fair_play")

    ask = Reply(play.words.say("fair.ask_age", name=spoken(player)))
    return play.ask(Question(ask, "age", frozenset({"ages", "no", "dont_know"}), take=take))


@router.on("ages", during=PLAYING | {"layout"})
def _ages(play: Play, request: Request) -> Response:
    """Ages that nobody asked for are a hint that the game is uneven."""
    ages = dict(zip(request.slots.get("players", ()), request.slots["counts"], strict=False))
    note_ages(play, ages)
    state = play.state
    if state.fairness.by_age and not state.together:
        return _fair_play(play, request)
    if state.together or not handicaps.suggested(known_ages(play), state.options.timer_seconds):
        told = (play.words.say("family.age", name=spoken(p), age=n) for p, n in ages.items())
        return play.answer("sentence" if ages else None, words=play.words.listing(told))
    return Confirm(Reply(play.words.say("fair.ask")), Intent("fair_play"))


def note_ages(play: Play, ages: dict[str, int]) -> None:
    for player, age in ages.items():
        play.table.family.set_age(player, age)


def _drop_option(play: Play) -> None:
    if play.state.options.head_start:
        play.move(moves.SetOptions(replace(play.state.options, head_start=None)))


def _level(play: Play) -> Reply:
    state = play.state
    only_the_option = not (state.fairness.by_age or state.fairness.starts)
    play.move(moves.SetOptions(replace(state.options, head_start=None)))
    if not only_the_option:
        _change(play, by_age=False, starts={})
    return play.reply("option.head_start.off" if only_the_option else "fair.off")


@router.on("head_start", "handicap")
def _own_start(play: Play, request: Request) -> Response:
    slots, is_early = request.slots, request.name == "head_start"
    if not (slots.get("wanted", True) or "player" in slots):
        return _level(play)
    ending.bring_back_last_table(play)
    require(play.state.players, "not_ready")
    if "player" not in slots and not is_early:
        return ask_who(play, request, "fair.ask_who_waits")
    state, sign = play.state, 1 if is_early else -1
    player = slots.get("player", state.players[0])  # the youngest
    now = handicaps.starts(state)[player]
    if not slots.get("wanted", True):
        seconds = 0
    elif "seconds" in slots:
        seconds = sign * slots["seconds"]
    elif now and (slots.get("more") or now * sign < 0):
        seconds = now + sign * STEP_SECONDS
    elif is_early and not now:
        return _usual_head_start(play, player)
    else:
        seconds = now or -HEAD_START_SECONDS
    if seconds > handicaps.LONGEST_HEAD_START_SECONDS:
        time = play.words.duration(handicaps.LONGEST_HEAD_START_SECONDS)
        return play.answer("fair.too_early", time=time)
    if seconds < (latest := handicaps.latest_start(state.options.timer_seconds)):
        return play.answer("fair.too_late", time=play.words.duration(latest), name=spoken(player))
    if state.options.head_start == player:
        _drop_option(play)
    _change(play, starts={**state.fairness.starts, player: seconds})
    key = "fair.early" if seconds > 0 else "fair.late" if seconds else "fair.on_time"
    return play.answer(key, names=spoken(player), count=1, time=play.words.duration(seconds))


def _usual_head_start(play: Play, player: str) -> Reply:
    """This is the option `head_start`, which names one player. Whoever had it keeps theirs."""
    state = play.state
    starts = {each: n for each, n in state.fairness.starts.items() if each != player}
    if state.options.head_start in set(state.players) - {player}:
        starts[state.options.head_start or ""] = HEAD_START_SECONDS
    play.move(moves.SetOptions(replace(state.options, head_start=player)))
    if starts != state.fairness.starts:
        _change(play, starts=starts)
    return play.reply("option.head_start.on", name=spoken(player), count=HEAD_START_SECONDS)


@router.on("together")
def _together(play: Play, request: Request) -> Reply:
    wanted, state = request.slots.get("wanted", True), play.state
    if state.phase == "over":
        ending.rematch(play, replace(state.fairness, together=wanted))
    elif wanted != state.together:
        if not wanted:
            ending.bring_back_last_table(play)
        _change(play, together=wanted)
    elif not wanted and state.phase == "same_players":
        ending.bring_back_last_table(play)
        _change(play, together=False)
    play.say("team.on" if wanted else "team.off")
    if play.state.chips and play.state.phase not in SETTING_UP:
        play.add(play.commentary.scores(play.state))
    return play.answer()

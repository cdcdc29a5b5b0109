"""The big clock, the tallies and the cards in play."""

from rich.text import Text

from assistant.display.boards.board import Board, State, Words
from assistant.display.drawing import ACCENT, QUIET, big_digits, centred, dotted, fitted, styled
from assistant.games.unlock.score import MAX_LIGHTS

_HURRY_SECONDS = 300


def draw(state: State, words: Words, width: int) -> Board:
    say = words.display.say
    if state["adventure"] is None:
        return Board(styled(say("unlock.choosing"), "bold"))
    time, style = _clock(state)
    tallies = dotted(
        say(f"unlock.{key}", count=state[key]) for key in ("hints", "penalties", "wrong_codes")
    )
    footer = [
        fitted(row, width, centre=True)
        for row in (tallies, Text(), _lights(state) if state["over"] else _cards(state, words))
    ]
    if state["clock"] == "off":
        return Board(dotted([styled(state["title"], "bold"), _phase(state, words)]), [footer])
    large, small = (centred(big_digits(time, scale, style), width) for scale in (3, 2))
    summary = dotted([styled(state["title"], "bold"), time, _phase(state, words)])
    return Board(summary, [[*large, *footer], [*small, *footer], small, footer])


def _clock(state: State) -> tuple[str, str]:
    left = state["seconds_left"]
    counting_down = state["clock"] == "countdown"
    seconds = left if counting_down else state["seconds_played"] + state["seconds_lost"]
    minutes, rest = divmod(abs(int(seconds)), 60)
    time = f"{'+' * (seconds < 0)}{minutes:02}:{rest:02}"
    if state["won"]:
        return time, "green"
    if state["paused"]:
        return time, QUIET
    if counting_down and left <= _HURRY_SECONDS:
        return time, "red" if left <= 0 else "yellow"
    return time, ACCENT


def _phase(state: State, words: Words) -> str | None:
    if state["over"]:
        return words.display.say("unlock.won" if state["won"] else "over")
    if state["paused"]:
        return words.display.say("paused")
    late = state["clock"] == "countdown" and state["seconds_left"] < 0
    return words.display.say("unlock.overtime") if late else None


def _cards(state: State, words: Words) -> Text:
    if not state["cards"]:
        return Text()
    cards = [
        styled(f" {card} ", "reverse bold green" if card == state["machine"] else "reverse")
        for card in state["cards"]
    ]
    return Text(" ").join([styled(words.display.say("unlock.cards"), QUIET), *cards])


def _lights(state: State) -> Text:
    lit = state["lights"] or 0
    return Text.assemble(("● " * lit, "green"), ("○ " * (MAX_LIGHTS - lit), QUIET))

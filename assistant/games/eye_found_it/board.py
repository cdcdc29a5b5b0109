"""The planets and ships above; the die, the players and the timer below."""

from rich.text import Text

from assistant.display.boards.board import Board, State, Words
from assistant.display.drawing import (
    QUIET,
    Picture,
    big_digits,
    centred,
    dotted,
    fitted,
    side_by_side,
    styled,
)
from assistant.games.eye_found_it.parts import DEATH_STAR, ROOM

_PLACES: dict[int | str, str] = {
    1: "dark_orange3",
    2: "dodger_blue1",
    3: "dark_sea_green4",
    4: "medium_purple1",
    5: "gold3",
    6: "indian_red",
    DEATH_STAR: "grey62",
}
_FACES = {"flip": "↑ ↓", "asteroid": "* * *", "new_card": "+", "search": "?"}
_PLACE_WIDTH, _DIE_WIDTH, _NAME_WIDTH, _PLAYERS_WIDTH, _TIMER_WIDTH = 10, 10, 10, 38, 22
_CHIPS_DRAWN = 8
_HURRY_SECONDS = 10


def draw(state: State, words: Words, width: int) -> Board:
    sky = side_by_side([_place(place, state, words) for place in _PLACES])
    players = [_player(name, state, words) for name in state["players"]]
    seats = [fitted(row, _PLAYERS_WIDTH) for row in (Text(), *players)]
    table = side_by_side([_die(state, words), seats, _timer(state, words)], gap=2)
    whole = table if state.get("variant") == ROOM else [*sky, Text(), *table]
    return Board(_summary(state, words), [whole, table, players])


def _place(place: int | str, state: State, words: Words) -> Picture:
    colour = _PLACES[place]
    name = words.display.say(DEATH_STAR) if place == DEATH_STAR else str(place)
    label = [part[:7] for part in name.partition(" ")[::2]]
    middle = (
        Text.assemble(("█", colour), (f"{part:^7}", f"bold reverse {colour}"), ("█", colour))
        for part in label
    )
    ships = [_ship(player, state) for player, at in state["ships"].items() if at == place]
    rows = [styled("▄█████▄", colour), *middle, styled("▀█████▀", colour), [*ships, Text()][0]]
    return [fitted(row, _PLACE_WIDTH, centre=True) for row in rows]


def _ship(player: str, state: State) -> Text:
    shape, style = ("▼", "bold red") if player in state["damaged"] else ("▲", "bold")
    return styled(f"{shape} {player.title()}", style)


def _die(state: State, words: Words) -> Picture:
    faces = ["", "", ""]
    if roll := state["last_roll"]:
        name = words.display.say(f"eye_found_it.face.{roll['face']}")
        faces = [str(roll["slot"] or _FACES[roll["face"]]), name, ""]
    inside = (fitted(styled(row, "bold"), _DIE_WIDTH, centre=True) for row in faces)
    edge = "─" * _DIE_WIDTH
    return [Text(f"╭{edge}╮"), *(Text.assemble("│", r, "│") for r in inside), Text(f"╰{edge}╯")]


def _player(name: str, state: State, words: Words) -> Text:
    say, points = words.display.say, state["points"][name]
    active = name == state["turn"] and not state["over"]
    mark = "★ " if name in state["winners"] else "► " if active else "  "
    note = None
    if name in state["counts"]:
        note = say("eye_found_it.rings", count=state["counts"][name])
    elif name in state["damaged"]:
        note = say("eye_found_it.damaged")
    elif active and state["repairing"]:
        note = say("eye_found_it.repairing")
    return Text.assemble(
        (mark, "yellow"),
        fitted(styled(name.title(), "bold" if active else ""), _NAME_WIDTH),
        (f"{points:>3} ", "bold"),
        (f"{'●' * min(points, _CHIPS_DRAWN):<{_CHIPS_DRAWN}} ", "yellow"),
        (note or "", QUIET),
    )


def _timer(state: State, words: Words) -> Picture:
    seconds = state["seconds_left"]
    if seconds is None:
        chips = words.display.say("eye_found_it.chips", count=state["chips_left"])
        rows: Picture = [Text(), Text.assemble(("● ", "yellow"), chips)]
    else:
        style = QUIET if state["paused"] else "red" if seconds <= _HURRY_SECONDS else "green"
        rows = big_digits(str(max(0, seconds)), 2, style)
    return [fitted(row, _TIMER_WIDTH) for row in centred(rows, _TIMER_WIDTH)]


def _summary(state: State, words: Words) -> Text:
    say = words.display.say
    if winners := [name.title() for name in state["winners"]]:
        now = say("eye_found_it.wins", names=words.display.listing(winners), count=len(winners))
    elif state["searching"] and state.get("sought_words"):
        now = words.game.say("label.searching", thing=state["sought_words"])
    elif state["searching"]:
        now = say("eye_found_it.searching", slot=state["last_roll"]["slot"])
    elif state["turn"] and not state["over"]:
        now = say("eye_found_it.turn", name=state["turn"].title())
    else:
        now = say("over" if state["over"] else "setting_up")
    seconds, rings = state["seconds_left"], state["rings_each"]
    rings, team = rings if state.get("variant") != ROOM else None, state.get("together")
    return dotted(
        [
            styled(now, "bold"),
            team and words.game.say("team.board", team=team["team"], empire=team["empire"]),
            say("paused") if state["paused"] else None,
            None if seconds is None else words.display.duration(seconds),
            say("eye_found_it.last_round") if state["last_round"] else None,
            say("eye_found_it.rings_each", count=rings) if rings else None,
        ]
    )

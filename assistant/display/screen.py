"""Lays out one screenful: the status, the board, the dialogue and the typed line."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from assistant.display.boards import choice
from assistant.display.boards.board import State, Words
from assistant.display.drawing import ACCENT, QUIET, Picture, centred, fitted, styled, width_of
from assistant.display.keyboard import TypedLine
from assistant.display.qr import qr_code
from assistant.runtime.watcher import Activity
from assistant.wording import COMMON, Wording

METER = "▁▂▃▄▅▆▇█"

_PROMPT = " › "  # noqa: RUF001
_MARKS = {"heard": ("› ", ACCENT), "said": ("  ", ""), "note": ("! ", "yellow")}  # noqa: RUF001
_LIGHTS = {
    Activity.DEAF: ("○", "red"),
    Activity.LISTENING: ("●", "green"),
    Activity.AWAKE: ("◉", "bold yellow"),
    Activity.SPEAKING: ("♪", ACCENT),
}
_FEWEST_DIALOGUE_ROWS = 3
_RULES_AND_SUMMARY_ROWS = 4
_WRAPPER = Console()


@dataclass(frozen=True)
class Remark:
    kind: Literal["heard", "said", "note"]
    text: str


@dataclass(frozen=True)
class Scene:
    """All that the middle of the screen shows."""

    state: State
    language: str
    wake_word: str
    remarks: Sequence[Remark] = ()
    link: str | None = None  # for a phone to scan, in place of the board

    @property
    def words(self) -> Words:
        return _words(self.state["game"] or COMMON, self.language, self.wake_word)


def status_row(scene: Scene, activity: Activity | None, bars: int, width: int) -> Text:
    """With no activity, play is typed and there is no microphone to show."""
    words = scene.words
    title = words.game.say("title") if words.game.has("title") else words.display.say("product")
    status = styled(words.display.say(f"activity.{activity.value if activity else 'typed'}"), "")
    if activity:
        light, style = _LIGHTS[activity]
        meter = Text.assemble((METER[:bars], "green"), ("·" * (len(METER) - bars), QUIET))
        status = Text.assemble((light, style), " ", status, "  ", meter)
    room = max(0, width - status.cell_len - 2)
    return Text.assemble(" ", fitted(styled(title, f"bold {ACCENT}"), room), status)


def middle_rows(scene: Scene, width: int, height: int, scrolled: int = 0) -> Picture:
    """The picture shrinks, or goes, before a word of the latest reply does."""
    inner = max(8, width - 2)
    board = choice.draw(scene.state, scene.words, inner)
    latest = sum(len(_wrapped(each, inner, True)) for each in _latest(scene.remarks))
    room = height - _RULES_AND_SUMMARY_ROWS - max(_FEWEST_DIALOGUE_ROWS, latest)
    pictures = board.pictures
    if scene.link:  # the reply only says the same in words, so it may give way
        pictures, room = [qr_code(scene.link), *pictures], height - _RULES_AND_SUMMARY_ROWS - 1
    fitting = (each for each in pictures if len(each) <= room and width_of(each) <= inner)
    picture = centred(next(fitting, []), inner)
    rule = styled("─" * inner, QUIET)
    top = [fitted(board.summary, inner), *([Text(), *picture] if picture else []), rule]
    rows = [*top, *_dialogue(scene.remarks, inner, height - len(top) - 1, scrolled), rule]
    return [Text.assemble(" ", row) for row in rows[:height]]


def dialogue_length(scene: Scene, width: int) -> int:
    return sum(len(_wrapped(remark, max(8, width - 2), False)) for remark in scene.remarks)


def typing_row(scene: Scene, line: TypedLine, width: int) -> tuple[Text, int]:
    """The row, and the cursor's column."""
    before = line.before[-width:]
    while before and cell_len(_PROMPT + before) >= width - 1:
        before = before[1:]
    hint = "" if line.text else scene.words.display.say("type_here")
    row = Text.assemble((_PROMPT, f"bold {ACCENT}"), before, line.after, (hint, QUIET))
    return row, cell_len(_PROMPT + before)


def _latest(remarks: Sequence[Remark]) -> Sequence[Remark]:
    answered = len(remarks) > 1 and remarks[-2].kind == "heard"
    return remarks[-2:] if answered else remarks[-1:]


def _dialogue(remarks: Sequence[Remark], width: int, height: int, scrolled: int) -> Picture:
    rows: list[Text] = []
    for age, remark in enumerate(reversed(remarks)):
        if len(rows) >= height + scrolled:
            break
        rows[:0] = _wrapped(remark, width, age < len(_latest(remarks)))
    end = max(height, len(rows) - scrolled)
    return [*rows, *[Text()] * height][end - height : end]


@lru_cache(512)
def _wrapped(remark: Remark, width: int, fresh: bool) -> Picture:
    mark, style = _MARKS[remark.kind]
    text = styled(" ".join(remark.text.split()), style if fresh else f"{style} {QUIET}")
    lines = text.wrap(_WRAPPER, width - len(mark), overflow="fold")
    return [Text.assemble(("  " if n else mark, style), line) for n, line in enumerate(lines)]


@cache
def _words(game: str, language: str, wake_word: str) -> Words:
    return Words(*(Wording(name, language, wake_word=wake_word) for name in ("display", game)))

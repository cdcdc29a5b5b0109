from rich.text import Text

from assistant.demo.parts import Part
from assistant.display.boards.board import Board


def draw(state, words, width):
    return Board(Text("@" + "_" * state["squares_left"] + "|"))


def cues(session, lines):
    while not session.state()["over"]:
        yield "Computer, hop three squares."


PART = Part(cues, seed=1, options={"track": 5})

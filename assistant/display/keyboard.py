"""Keys from a terminal's bytes, and the line that they edit."""

import codecs
import re
from collections import deque

from assistant.language.text import MAX_UTTERANCE_CHARACTERS
from assistant.messages import printable

_KEY = re.compile(r"\x1b[\[O][0-9;]*[@-~]|\r\n|.", re.DOTALL)
_UNFINISHED_KEY = re.compile(r"\x1b(?:[\[O][0-9;]{0,8})?\Z")
_NAMED_KEYS = {
    "enter": ("\r", "\n", "\r\n"),
    "backspace": ("\x7f", "\x08"),
    "delete": ("\x1b[3~",),
    "up": ("\x1b[A", "\x1bOA"),
    "down": ("\x1b[B", "\x1bOB"),
    "right": ("\x1b[C", "\x1bOC"),
    "left": ("\x1b[D", "\x1bOD"),
    "home": ("\x01", "\x1b[H", "\x1bOH", "\x1b[1~"),
    "end": ("\x05", "\x1b[F", "\x1bOF", "\x1b[4~"),
    "page_up": ("\x1b[5~",),
    "page_down": ("\x1b[6~",),
    "erase_line": ("\x15",),
    "erase_word": ("\x17",),
    "end_of_input": ("\x04",),
    "redraw": ("\x0c",),
    "suspend": ("\x1a",),
    " ": ("\t",),
}
_NAMES = {code: name for name, codes in _NAMED_KEYS.items() for code in codes}
_LINES_KEPT = 100


class KeyReader:
    """A key is one character, or a name. Its bytes may be split between reads."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._held = ""

    def keys(self, data: bytes) -> list[str]:
        text = self._held + self._decoder.decode(data)
        unfinished = _UNFINISHED_KEY.search(text)
        end = unfinished.start() if unfinished else len(text)
        self._held = text[end:]
        codes = _KEY.findall(text[:end])
        return [_NAMES.get(c, c) for c in codes if c in _NAMES or c == printable(c)]


class TypedLine:
    def __init__(self) -> None:
        self.before = self.after = ""  # the cursor
        self._earlier: deque[str] = deque([""], maxlen=_LINES_KEPT)  # the newest first
        self._recalled = 0

    @property
    def text(self) -> str:
        return self.before + self.after

    def take(self) -> str:
        line, self.before, self.after, self._recalled = self.text, "", "", 0
        if line.strip():
            self._earlier[0] = line
            self._earlier.appendleft("")
        return line

    def press(self, key: str) -> None:
        before, after = self.before, self.after
        if len(key) == 1:
            # One over the limit, so that a long paste is refused and not half obeyed.
            self.before += key * (len(self.text) <= MAX_UTTERANCE_CHARACTERS)
        elif key in ("up", "down"):
            wanted = self._recalled + (1 if key == "up" else -1)
            if 0 <= wanted < len(self._earlier):
                self._recalled, self.before, self.after = wanted, self._earlier[wanted], ""
        else:
            self.before, self.after = {
                "backspace": (before[:-1], after),
                "delete": (before, after[1:]),
                "left": (before[:-1], before[-1:] + after),
                "right": (before + after[:1], after[1:]),
                "home": ("", before + after),
                "end": (before + after, ""),
                "erase_line": ("", after),
                "erase_word": (re.sub(r"\S*\s*$", "", before), after),
            }.get(key, (before, after))

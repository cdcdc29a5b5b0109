"""How a game shows itself on the table's page."""

import inspect
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar, cast

from assistant.dialogue.host import Host
from assistant.dialogue.session import Session
from assistant.language.intent import Intent
from assistant.runtime.inbox import Meant
from assistant.wording import Wording

OwnHost = TypeVar("OwnHost", bound=Host)
State = Mapping[str, Any]


@dataclass(frozen=True)
class Button:
    """A tap says the intent, and the label is shown as heard. Only what is offered is taken."""

    label: str
    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    main: bool = False  # the likely next step, which is drawn large

    @property
    def key(self) -> str:
        return f"{self.intent} {json.dumps(self.slots, sort_keys=True)}"

    @property
    def meant(self) -> Meant:
        return Meant(Intent(self.intent, self.slots), self.label)


@dataclass(frozen=True)
class Picture:
    content: bytes
    media_type: str = "image/svg+xml"


@dataclass(frozen=True)
class Printout:
    """A PDF, which `tabletop COMMAND... --out FILE --paper SIZE` writes."""

    id: str
    label: str
    command: Sequence[str]


@dataclass(frozen=True)
class Record:
    """A line of the table's history. `card` is a page of HTML to share."""

    title: str
    text: str
    card: Path | None = None


@dataclass(frozen=True)
class Upload:
    """A kind of file that can be added.

    id: also names its lines `page.upload.ID.*`.
    check: says whether a file is fit to keep, and what is wrong with it. It may be slow.
    rivals: the files that a new one at that path takes the place of, besides one of its name.
    """

    id: str
    folder: Path
    suffixes: Sequence[str]
    most_megabytes: int
    check: Callable[[Path], tuple[bool, str]]
    rivals: Callable[[Path], Iterable[Path]] = lambda _: ()


class GamePage(Generic[OwnHost]):
    """Methods are called on the loop's thread, and must be quick.

    Beside the class's file lie `view.js` and `view.css`; `static/table.js` says what the script
    exports and is given. Its lines are under `page.GAME` in `content/en/page.GAME.yaml`.
    """

    game: ClassVar[str]

    def __init__(self, session: Session, words: Wording) -> None:
        self.shelf = session.shelf
        self.words = words

    @cached_property
    def game_words(self) -> Wording:
        """Not the host's own, whose variety must not depend on who is watching."""
        return self.shelf.wording(self.game)

    def text(self, key: str, /, **values: object) -> str:
        return self.words.say(f"page.{self.game}.{key}", **values)

    def button(self, key: str, intent: str = "", /, *, main: bool = False, **slots: Any) -> Button:
        """Its line `button.KEY` may use the slots. The intent is `key` unless it is given."""
        return Button(self.text(f"button.{key}", **slots), intent or key, slots, main)

    def switch(self, name: str, to: bool, intent: str, /, **slots: Any) -> Button:
        """Turns the option of that name on or off."""
        label = self.words.say("page.switched_on" if to else "page.switched_off", name=name)
        return Button(label, intent, slots)

    @property
    def host(self) -> OwnHost:
        """Only while this game is on the table, as it is for the next six methods."""
        return cast(OwnHost, self.shelf.host)

    def view(self, state: State) -> dict[str, Any]:
        """What the script needs besides the JSON state, with any buttons. Never a secret."""
        return {}

    def buttons(self, state: State) -> Iterable[Button]:
        """Those under the dialogue. Any that make no sense just now are left out afterwards."""
        return ()

    def option_label(self, option: Intent) -> str | None:
        """For the button of one of an open question's options. None leaves it out."""
        return None

    def chapter(self) -> object:
        """When this changes, what was said before is no longer shown."""
        return None

    def picture(self, name: str) -> Callable[[], Picture] | None:
        """None unless the table has earned it. The function is called on another thread."""
        return None

    def do(self, action: str, data: Mapping[str, Any]) -> Meant | dict[str, Any] | None:
        """A touch that is no button, such as a typed code. A bad one raises `RefusedError`.

        Gives what it says to the game, or else any answer for the device alone.
        """
        return None

    def ways_to_start(self) -> Iterable[Button]:
        """For the menu, besides the usual one."""
        return ()

    def read_files(self) -> None:
        """Called on another thread before `printouts`, for whatever is slow."""

    def printouts(self) -> Iterable[Printout]:
        return ()

    def history(self) -> Iterable[Record] | None:
        """The latest first. With None, the family's scoreboard tells it."""
        return None

    def uploads(self) -> Iterable[Upload]:
        return ()

    def file_added(self) -> None:
        """An upload has been kept."""

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

"""How a game declares itself. Its code is named, not imported, which keeps start-up short."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from assistant.language.declarations import IntentType
from assistant.yamlfile import fold_key

__all__ = ["Command", "Flag", "Game"]


@dataclass(frozen=True)
class Flag:
    """A flag of `tabletop play`, such as `Flag("stones", "how many to start with", parse=int)`.

    name: its key in `Start.options`.
    help: its line in `--help`.
    metavar: what stands for its value there.
    parse: turns the typed text into the value, or raises `ValueError`.
    implies_game: whether it starts this game without `--game`.
    """

    name: str
    help: str
    metavar: str | None = None
    parse: Callable[[str], object] = fold_key
    implies_game: bool = False

    @property
    def spelling(self) -> str:
        return "--" + self.name.replace("_", "-")


@dataclass(frozen=True)
class Command:
    """A command of `tabletop`, such as `Command("pile", "stones.pile", "print a pile")`.

    name: the word after `tabletop`.
    module: has `configure(parser)` and `run(arguments)`, and is imported only when used.
    help: its line in `--help`.
    """

    name: str
    module: str
    help: str


@dataclass(frozen=True)
class Game:
    """All that shared code knows of a game: `Game("stones", "stones.host:StonesHost")`.

    name: its id, and the name of its files in `grammars/` and `content/`.
    host: its `Host` class, as "module:name".
    intents: its own, and any common one that it takes in a way of its own. With None, its
        files are not checked against anything, and its state has no `actions`.
    flags: its flags of `tabletop play`.
    commands: its commands of `tabletop`.
    board: a function `draw(state, words, width)` for the live view, as "module:name".
    demo: its `Part` in `tabletop demo`, as "module:name".
    start_lists: a function that gives the slot lists which its `start` templates need while
        it is not on the table, such as the titles of the user's own files, as "module:name".
    problems: a function that yields what is wrong with the user's own files for this game,
        as "module:name". `tabletop doctor` shows each.
    folder: for a game that is installed separately, where its `grammars/` and `content/` are.
    keepsakes: patterns for the files that it writes in the state folder. "Forget us" deletes them.
    page: its `GamePage` class, which shows it on the table's page, as "module:name". Without
        one, the page has only the dialogue, the common buttons and the line to type on.
    """

    name: str
    host: str
    intents: Sequence[IntentType] | None = None
    flags: Sequence[Flag] = ()
    commands: Sequence[Command] = ()
    board: str | None = None
    demo: str | None = None
    problems: str | None = None
    folder: Path | None = None
    start_lists: str | None = None
    keepsakes: Sequence[str] = ()
    page: str | None = None


def player_names(text: str) -> list[str]:
    """For a flag that lists players: "Sam, Maya"."""
    return [name.strip().lower() for name in text.split(",") if name.strip()]

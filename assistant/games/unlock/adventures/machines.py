"""Whether what the players did to a machine is one of its listed answers."""

from collections.abc import Sequence

from assistant.games.unlock.adventures.schema import Machine
from assistant.language.text import normalise

Options = Sequence[Sequence[str]]


def named(name: str, options: Options) -> list[str]:
    """The first name of each option called `name`. In a set, one name may mean several."""
    return [names[0] for names in options if normalise(name) in map(normalise, names)]


def setting(machine: Machine, names: Sequence[str]) -> tuple[str, ...] | None:
    """The names in a form that can be compared; None if the machine has no such setting."""
    if machine.kind == "word":
        return tuple((named(name, machine.options) or [name])[0] for name in names)
    if machine.kind == "dials":
        if len(names) != len(machine.dials):
            return None
        found = [named(n, dial.positions) for n, dial in zip(names, machine.dials, strict=True)]
    else:
        found = [named(name, machine.options) for name in names]
    if not all(found):
        return None
    if machine.kind == "set":
        chosen = {name for several in found for name in several}
        return tuple(option[0] for option in machine.options if option[0] in chosen)
    return tuple(several[0] for several in found)


def matches(machine: Machine, tried: Sequence[str], answer: Sequence[str]) -> bool:
    """`tried` is a `setting`; `answer` is as the file writes it."""
    wanted = setting(machine, answer)
    if machine.kind == "word":
        return normalise(" ".join(tried)) in map(normalise, wanted or ())
    return tuple(tried) == wanted

"""Every Python name of the last release is still at its path, and takes the same calls.

In `released/names.txt`, `=` marks an optional argument, `:` one that is given only by keyword,
and `/` one that is given only by position.
"""

import inspect
import pkgutil
import re
from pathlib import Path

NAMES = (Path(__file__).parent / "released" / "names.txt").read_text().splitlines()


def breakage(line):
    path, arguments = re.fullmatch(r"([\w.:]+)(?:\((.*)\))?", line).groups()
    try:
        found = pkgutil.resolve_name(path)
        if arguments is not None:
            check_calls(found, arguments.split(", ") if arguments else [])
    except (ImportError, AttributeError, TypeError) as error:
        return f"{line}: {error}"
    return None


def check_calls(function, arguments):
    """Binds the shortest and the longest call, by position and by name."""
    signature = inspect.signature(function)
    signature = signature.replace(
        parameters=[each for each in signature.parameters.values() if each.name != "self"]
    )
    plain = [each for each in arguments if not each.startswith("*")]
    for given in (plain, [each for each in plain if not each.endswith("=")]):
        unnamed = [each for each in given if each.startswith("/")]
        named = [each.strip("=") for each in given if each[0] not in "/:"]
        keywords = {each.strip(":="): None for each in given if each.startswith(":")}
        signature.bind(*unnamed, **dict.fromkeys(named), **keywords)
        bound = signature.bind(*unnamed, *named, **keywords)
        if any(bound.arguments.get(name) != name for name in named):
            raise TypeError("its arguments are in another order")


def test_released_names_keep_working():
    assert len(NAMES) > 900
    assert list(filter(None, map(breakage, NAMES))) == []


def test_the_check_can_fail():
    assert breakage("assistant.reply:Answer")
    assert breakage("assistant.reply:silence(minutes)")
    assert breakage("assistant.reply:Tone(seconds, hertz)")
    assert breakage("assistant.reply:Tone(hertz)")

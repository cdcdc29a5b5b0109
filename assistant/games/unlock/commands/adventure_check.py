"""`tabletop adventure check`: passes only what can be played and printed."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from assistant.cli.output import add_font_flag
from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.schema import Line
from assistant.games.unlock.adventures.sections import in_order, sections_of
from assistant.games.unlock.adventures.variations import Draw, Variations
from assistant.messages import UserError, message
from assistant.schema import MAX_FAULTS_SHOWN
from assistant.yamlfile import Fault, FileFaultsError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="ID_OR_PATH", help=message("adventure.check_source"))
    add_font_flag(parser)


def run(arguments: Namespace) -> int:
    file = loader.load(arguments.source, quiet=True)
    faults, warnings = examine(file, arguments.font)
    for warning in warnings[:MAX_FAULTS_SHOWN]:
        print(warning, flush=True)
    if faults:
        raise FileFaultsError(faults[:MAX_FAULTS_SHOWN])
    adventure = file.adventure
    counts = {
        "cards": len(adventure.cards),
        "codes": sum(code.code is not None for code in adventure.codes),
        "machines": sum(card.machine is not None for card in adventure.cards),
        "endings": len(adventure.endings),
    }
    print(message("adventure.passed", path=file.archive or file.path, **counts))
    return 0


def examine(file: AdventureFile, font: Path | None = None) -> tuple[list[Fault], list[Fault]]:
    """The faults and the warnings. Only an adventure that is sound on paper is played."""
    from assistant.games.unlock.commands.playthrough import faults_in_play
    from assistant.games.unlock.printing.proof import Proof

    variations = Variations(file.document)
    each_once = variations.each_once()
    faults = _for_draws(file, variations.every_pair(), lambda drawn: Checker(drawn).faults())
    warnings = _for_draws(file, each_once, lambda drawn: Checker(drawn).warnings())
    if not faults:
        played = logging.getLogger("assistant.schema")  # it would repeat the warnings
        played.disabled = True
        try:
            faults = _for_draws(file, each_once, faults_in_play)
        finally:
            played.disabled = False
    faults += _for_draws(file, each_once, _sound_faults)
    if file.adventure.printed and not file.adventure.companion:
        proof = Proof(file, font)
        named = {fault.line for fault in faults}
        faults += [fault for fault in proof.faults if fault.line not in named]
        warnings += proof.warnings
    return in_order(faults), in_order(warnings)


def _for_draws(
    file: AdventureFile, draws: list[Draw], find: Callable[[AdventureFile], Iterable[Fault]]
) -> list[Fault]:
    """A fault that only some draws have is told once, with the first of them."""
    draws_with: dict[Fault, list[Draw]] = {}
    for draw in draws:
        try:
            faults = list(find(file.with_draw(draw)))
        except FileFaultsError as error:
            faults = list(error.faults)
        for fault in faults:
            draws_with.setdefault(fault, []).append(draw)
    variations = Variations(file.document)
    return [
        fault if len(some) >= len(draws) else _with_draw(fault, variations.places(some[0]))
        for fault, some in draws_with.items()
    ]


def _with_draw(fault: Fault, places: dict[str, int]) -> Fault:
    drawn = ", ".join(f"{group} {place}" for group, place in places.items())
    return replace(fault, cause=message("adventure.in_variation", cause=fault.cause, drawn=drawn))


def _sound_faults(file: AdventureFile) -> Iterator[Fault]:
    causes: dict[Path, str | None] = {}
    for at, line in sections_of(file.adventure):
        if isinstance(line, Line) and line.file and (path := file.asset(line.file)):
            if path not in causes:
                causes[path] = _why_unplayable(path)
            if cause := causes[path]:
                yield file.document.fault((*at, "file"), cause)


def _why_unplayable(path: Path) -> str | None:
    from assistant.audio.files import read_samples
    from assistant.audio.samples import HEARING_RATE
    from assistant.audio.sounds import MAX_SOUND_SECONDS

    try:
        samples = read_samples(path, HEARING_RATE, MAX_SOUND_SECONDS + 1)
    except UserError as error:
        return message("adventure.bad_sound", cause=str(error).replace(str(path), path.name))
    if len(samples) > MAX_SOUND_SECONDS * HEARING_RATE:
        return message("adventure.long_sound", name=path.name, limit=MAX_SOUND_SECONDS)
    return None if samples.any() else message("adventure.silent_sound", name=path.name)

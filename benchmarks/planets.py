"""Prints sets of planets and reads the pages back: time, size, ink, and what can be seen.

python -m benchmarks.planets 101 601
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from assistant.cli.main import main as tabletop
from assistant.games.eye_found_it.planets.sets import PlanetSet
from tests.planets.pixels import Sprites, scene_pixels


def ink(pdf: Path) -> list[float]:
    """The mean darkness of each page, in grey at 150 dots an inch."""
    subprocess.run(["pdftoppm", "-gray", "-r", "150", pdf, pdf.with_suffix("")], check=True)
    pages = sorted(pdf.parent.glob(f"{pdf.stem}-*.pgm"))
    return [1 - float(np.asarray(Image.open(page)).mean()) / 255 for page in pages]


def measure(number: int, folder: Path, sprites: Sprites) -> None:
    pdf, start = folder / f"{number}.pdf", time.process_time()
    tabletop(["planets", "--out", str(pdf), "--seed", str(number)])
    print(f"  {time.process_time() - start:.1f} CPU s, {pdf.stat().st_size / 1e6:.2f} MB")
    pages = ink(pdf)
    print(f"  ink: scenes {np.mean(pages[:13]):.1%}, all pages {np.mean(pages):.1%}")
    seen: dict[bool, list[tuple[float, str, str]]] = {False: [], True: []}
    for index, scene in enumerate(PlanetSet(number).scenes()):
        pixels = scene_pixels(pdf, index)
        for thing in scene.things:
            seen[bool(thing.hidden)].append((sprites.seen(thing, pixels), thing.kind, scene.name))
    for hidden, shares in seen.items():
        least, kind, name = min(shares)
        print(
            f"  {len(shares)} {'partly hidden' if hidden else 'in full view'}: median "
            f"{np.median([share for share, *_ in shares]):.0%} seen, least {least:.0%} "
            f"({kind}, {name})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="+")
    numbers = parser.parse_args().numbers
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sprites = Sprites(folder)
        for number in numbers:
            measure(number, folder, sprites)
        tabletop(["adventure", "print", "derelict", "--out", str(folder / "deck.pdf")])
        pages = ink(folder / "deck.pdf")
        print(f"  ink: fronts {np.mean(pages[::2]):.1%}, all pages {np.mean(pages):.1%}")


if __name__ == "__main__":
    main()

"""Writes `grammars/en/released.json` from the release whose manual said to copy whole files.

    python -m training.released_grammars CHECKOUT_OF_THE_RELEASE

It lets a user's edited copy of one of them be told from today's file: see `language/layers.py`.
"""

import json
import sys
from pathlib import Path

from assistant import paths
from assistant.language.layers import RELEASED, checksums
from assistant.yamlfile import read_yaml


def main(checkout: Path) -> None:
    folder = checkout / "grammars/en"
    found = {}
    for path in sorted(folder.rglob("*.yaml")):
        name = path.relative_to(folder).with_suffix("").as_posix()
        if name != "listening":
            found[name] = " ".join(sorted(checksums(read_yaml(path, typed=name != "numbers"))))
    (paths.SHIPPED / "grammars/en" / RELEASED).write_text(json.dumps(found, indent=0) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

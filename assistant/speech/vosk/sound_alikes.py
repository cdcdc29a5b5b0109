"""Names that a Vosk model lacks, spelt in common words that sound the same."""

import re
from collections.abc import Callable, Collection, Mapping

from assistant import paths
from assistant.language.text import normalise
from assistant.schema import FileModel, validate
from assistant.yamlfile import read_yaml


class _File(FileModel):
    words: dict[str, tuple[str, ...]] = {}


def sound_alikes(has: Callable[[str], bool]) -> dict[str, str]:
    """For each name that the model lacks, the first spelling whose words it has."""
    spellings: dict[str, str] = {}
    for language in paths.languages():
        for file in paths.layers(f"content/{language}/sound_alikes.yaml"):
            for names, options in validate(_File, read_yaml(file)).words.items():
                usable = (o for o in map(normalise, options) if o and all(map(has, o.split())))
                if spelling := next(usable, None):
                    spellings |= {n: spelling for n in normalise(names).split() if not has(n)}
    return spellings


def restorer(spellings: Mapping[str, str], expected: Collection[str]) -> Callable[[str], str]:
    """Puts the `expected` names back into normalised text. An expected word stays itself."""
    names = {
        spelling: name
        for name, spelling in reversed(list(spellings.items()))  # of two alike, the first
        if name in expected and spelling not in expected
    }
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    spelt = re.compile(rf"(?<!\S)(?:{longest_first or '(?!)'})(?!\S)")
    return lambda heard: spelt.sub(lambda found: names[found[0]], heard)

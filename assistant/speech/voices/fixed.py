"""The sentences that never change, which a slow voice can make before they are wanted."""

from collections.abc import Iterator

from assistant import paths
from assistant.messages import UserError
from assistant.speech.voices.script import Script, first_clause_apart
from assistant.yamlfile import read_yaml

_NOT_SPOKEN = {"demo", "display", "doctor", "pronunciations", "sound_alikes"}


def fixed_sentences(language: str, script: Script) -> list[str]:
    """As `script` gives them to the voice. Those that can open a reply come first."""
    openings, others = [], []
    for line in _lines(language):
        sentences = script.sentences(line)
        if not sentences or sentences[0][0].islower():  # a piece of some other sentence
            continue
        first = sentences[0]
        openings.append(first_clause_apart(first)[0] if "{" in first else first)
        others += sentences[1:]
    # The shortest are the commonest, and the quickest to make.
    ordered = sorted(openings, key=len) + others
    return [sentence for sentence in dict.fromkeys(ordered) if not {"{", "}"} & set(sentence)]


def _lines(language: str) -> Iterator[str]:
    for root in paths.roots():
        for file in sorted(root.glob(f"content/{language}/*.yaml")):
            try:
                yield from () if file.stem in _NOT_SPOKEN else _texts(read_yaml(file).data)
            except UserError:
                continue  # reported by whatever uses the file


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)

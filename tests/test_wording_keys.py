"""Every line that the code asks for by name exists, and is given what it needs.

Many are for rare faults, where a missing one would turn a plain message into a traceback.
"""

import ast
import string
from functools import cache
from pathlib import Path

import pytest

from assistant import paths
from assistant.dialogue.registry import GAMES
from assistant.wording import Wording
from assistant.yamlfile import read_yaml
from tests.support.table import Player, english

SOURCE = Path(paths.__file__).parent
CONTENT = paths.SHIPPED / "content" / "en"
MESSAGE_PREFIXES = {"message": "", "UserError": ""} | dict.fromkeys(
    ("ok", "note", "failed"), "doctor."
)


def literal_keys(node):
    if isinstance(node, ast.IfExp):
        return literal_keys(node.body) + literal_keys(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


@cache
def calls():
    """The file, function, key and named values of each call that starts with a literal."""
    return [
        (file, getattr(node.func, "attr", None) or getattr(node.func, "id", None), key, given)
        for file in sorted(SOURCE.rglob("*.py"))
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Call) and node.args
        for given in [{keyword.arg for keyword in node.keywords}]
        for key in literal_keys(node.args[0])
    ]


def can_fill(texts, given):
    needed = {name for text in texts for _, name, _, _ in string.Formatter().parse(text) if name}
    return bool(texts) and (None in given or needed <= given)  # None stands for **values


def test_messages():
    texts = {
        f"{file.stem}.{key}": [text]
        for file in CONTENT.glob("messages/*.yaml")
        for key, text in read_yaml(file).data.items()
    }
    asked = [
        (MESSAGE_PREFIXES[function] + key, given)
        for _, function, key, given in calls()
        if function in MESSAGE_PREFIXES and "." in key
    ]
    assert len(asked) > 150
    assert [key for key, given in asked if not can_fill(texts.get(key, []), given)] == []


def test_spoken_lines():
    files = {
        file.stem: Wording(file.stem) for file in CONTENT.glob("*.yaml") if "." not in file.stem
    }

    def exists(file, key, given):
        own = file.parent.parent.name if file.parent.name == "dialogue" else None
        return any(
            can_fill(words.variants(form), given | {"wake_word"})
            for words in ([files[own]] if own in GAMES else files.values())
            for form in (key, f"{key}.other")
            if form in words._lines
        )

    asked = [(file, key, given) for file, name, key, given in calls() if name in ("say", "_say")]
    assert len(asked) > 300
    assert [(file.name, key) for file, key, given in asked if not exists(file, key, given)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_topic_of_help_has_an_answer(game):
    blocks = english().grammar(game).intents.intents["help"].data
    topics = {block.slots.get("topic") for block in blocks}
    host = Player(game).session.shelf.host
    assert len(topics) > 3
    assert all(host.help(topic).text for topic in topics)

"""The manual stays true: its example phrases work, its links lead somewhere, its flags exist."""

import importlib
import re
from argparse import ArgumentParser
from pathlib import Path
from urllib.parse import unquote

import pytest

from assistant.cli.main import COMMANDS
from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.registry import GAMES, INSTALLED
from assistant.language.intent import Expectation
from assistant.language.text import without_wake_word
from tests.support.table import english

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
GAME_OF_PAGE = {game.replace("_", "-"): game for game in GAMES} | {"derelict": "unlock"}
COMMAND_LINE = (ROOT / "docs" / "command-line.md").read_text()
PYTHON_PAGE = (ROOT / "docs" / "python.md").read_text()

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def phrases(page):
    return [" ".join(found.split()) for found in re.findall(r'\*"([^"]+)"\*', prose(page))]


def moments(game):
    """Each `awaiting` that a template asks for, and none."""
    awaited = {None}
    for intent in english().grammar(game).intents.intents.values():
        for block in intent.data:
            wanted = block.requires_context.get("awaiting")
            awaited.update(wanted if isinstance(wanted, list) else [wanted])
    return [Expectation(game, awaiting) for awaiting in sorted(awaited, key=str)]


def is_understood(phrase, games):
    words = without_wake_word(phrase, "computer")
    # Where any word may be a name or a machine's answer, being understood would prove nothing.
    return not words or any(
        (intent := english().understand(words, moment))
        and intent != english().understand("zebra", moment)
        and not is_free_text(intent, words)
        for game in games
        for moment in moments(game)
    )


def is_free_text(intent, words):
    said = [*intent.slots.get("names", ()), *intent.slots.get("parts", ())]
    return bool(said) and not re.search(r"\b(and|word|is)\b", words)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)$", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def flags(parser):
    for action in parser._actions:
        yield from action.option_strings
        if isinstance(action.choices, dict):
            for inner in action.choices.values():
                yield from flags(inner) if isinstance(inner, ArgumentParser) else ()


@each_page
def test_example_phrases_are_understood(page):
    games = [GAME_OF_PAGE[page.stem]] if page.stem in GAME_OF_PAGE else GAMES
    assert [phrase for phrase in phrases(page) if not is_understood(phrase, games)] == []


def test_the_check_of_phrases_can_fail():
    assert sum(len(phrases(page)) for page in PAGES) > 100
    assert not is_understood("Computer, water the tomatoes", GAMES)
    assert not is_understood("Computer, fly to planet three", ["guess_who"])


@each_page
def test_local_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?![a-z]+:)([^)\s]+)", prose(page)):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (target.suffix == ".md" and anchor not in {"", *anchors(target)}):
            broken.append(link)
    assert broken == []


def test_the_command_line_page_has_every_command_and_flag_and_no_other():
    existing = {"--version"}
    modules = {each.name: each.module for game in INSTALLED.values() for each in game.commands}
    for command in COMMANDS:
        assert f"`tabletop {command}" in COMMAND_LINE
        parser = ArgumentParser()
        importlib.import_module(modules.get(command, f"assistant.cli.{command}")).configure(parser)
        existing.update(flags(parser))
    assert set(re.findall(r"--[a-z][a-z-]+", COMMAND_LINE)) == existing - {"-h"}


@pytest.mark.parametrize("game", GAMES)
def test_every_intent_is_listed(game):
    page = (ROOT / "docs" / f"{game.replace('_', '-')}.md").read_text()
    documented = set(re.findall(r"`(\w+)[` ]", COMMAND_LINE + page))
    assert set(Catalogue().declared[game]) - documented == set()


def test_the_python_page_lists_just_what_each_module_offers():
    rows = re.findall(r"(?m)^\| `([\w.]+)` \| (`\w+`.*) \|$", PYTHON_PAGE.split("## Playing")[0])
    listed = {f"assistant.{module}": re.findall(r"`(\w+)`", names) for module, names in rows}
    modules = [
        ".".join(file.relative_to(ROOT).with_suffix("").parts)
        for file in ROOT.glob("assistant/**/*.py")
        if "\n__all__ = " in file.read_text()
    ]
    assert listed == {name: importlib.import_module(name).__all__ for name in modules}


def test_the_python_pages_example_runs(capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", PYTHON_PAGE)[1], {})
    assert capsys.readouterr().out.splitlines()[1] == "no"

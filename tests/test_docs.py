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
from tests.support.table import english

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# game, awaiting, phrase, intent
MEANINGS = [
    row.split("\t")
    for file in sorted(ROOT.glob("tests/manual-phrases/*.tsv"))
    for row in file.read_text().splitlines()[1:]
]
COMMAND_LINE = (ROOT / "docs" / "command-line.md").read_text()
PYTHON_PAGE = (ROOT / "docs" / "python.md").read_text()

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def phrases(page):
    return [" ".join(found.split()) for found in re.findall(r'\*"([^"]+)"\*', prose(page))]


def meaning(game, awaiting, phrase):
    moment = Expectation(game, awaiting or None)
    intent = english().understand_typed(phrase, "computer", moment)[1]
    return intent.name if intent and not intent.unsure else None


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)$", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def flags(parser):
    for action in parser._actions:
        yield from action.option_strings
        if isinstance(action.choices, dict):
            for inner in action.choices.values():
                yield from flags(inner) if isinstance(inner, ArgumentParser) else ()


def test_every_example_phrase_is_listed_with_what_it_means():
    quoted = {phrase for page in PAGES for phrase in phrases(page)}
    assert quoted - {"Computer"} == {phrase for _, _, phrase, _ in MEANINGS}


@pytest.mark.parametrize("game", GAMES)
def test_example_phrases_mean_what_the_manual_says(game):
    rows = [row for row in MEANINGS if row[0] == game]
    assert len(rows) > 20
    assert [row for row in rows if meaning(*row[:3]) != row[3]] == []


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

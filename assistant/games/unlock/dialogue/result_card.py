"""The result as one page to share, which needs no network to open."""

import html
import re
from contextlib import suppress
from pathlib import Path
from string import Template

from assistant import paths
from assistant.dialogue.host import Table
from assistant.games.unlock.dialogue.result import Result
from assistant.games.unlock.durable import replace_file
from assistant.games.unlock.score import MAX_LIGHTS
from assistant.messages import UserError
from assistant.yamlfile import read_text

FOLDER = "results"


def write(table: Table, result: Result) -> Path | None:
    """The file, or None if it could not be written."""
    if (path := _path(table, result)) is None:
        return None
    time, penalties, mistakes = result.lines
    texts = {
        "game": table.words.say("title"),
        "title": result.title,
        "headline": result.headline,
        "time": time,
        "penalties": penalties,
        "mistakes": mistakes,
        "rating": result.rating,
        "footer": table.words.say("share.footer"),
        "lit": "●" * result.lights,
        "unlit": "○" * (MAX_LIGHTS - result.lights),
    }
    try:
        page = Template(read_text(paths.require("content/unlock/result-card.html")))
        escaped = {name: html.escape(text) for name, text in texts.items()}
        replace_file(path, page.safe_substitute(escaped).encode())
    except (OSError, UserError):
        return None
    return path


def remove(table: Table, result: Result) -> None:
    if path := _path(table, result):
        with suppress(OSError):
            path.unlink()


def _path(table: Table, result: Result) -> Path | None:
    name = re.sub(r"[^a-z0-9]+", "-", f"unlock {result.number} {result.adventure[:40]}").strip("-")
    return table.state_dir / FOLDER / f"{name}.html" if table.state_dir else None

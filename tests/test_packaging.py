"""Installed outside the checkout, the command finds its grammars, wording and model."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from assistant import paths
from tests.support.voice import needs_flite, write_wav

UV = shutil.which("uv") or shutil.which("uv", path=paths.SHIPPED / ".venv-uv" / "bin")
SOURCES = (
    "assistant",
    "content",
    "grammars",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
)

pytestmark = [needs_flite, pytest.mark.skipif(not UV, reason="needs uv")]

# Taken before the tests get folders of their own, so that uv's cache spares the network.
_OWN_ENVIRONMENT = dict(os.environ)


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def uv(*arguments):
    return run(UV, *arguments, "--python", sys.executable, env=_OWN_ENVIRONMENT)


def from_wheel(folder):
    uv("build", "--out-dir", folder, paths.SHIPPED)  # by way of the source archive
    return next(folder.glob("*.whl"))


def from_git(folder):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost")
    run("git", "init", folder)
    run(*git, f"--git-dir={folder}/.git", "add", *SOURCES, cwd=paths.SHIPPED)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Copy", cwd=folder)
    return f"git+file://{folder}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_an_installed_copy_plays_a_recording(tmp_path, source):
    target = tmp_path / "installed"
    uv("pip", "install", "--no-deps", "--target", target, source(tmp_path / "source"))
    # Borrows the dependencies. Without site processing (-S), the checkout is out of reach.
    search_path = os.pathsep.join([str(target), sysconfig.get_path("purelib")])
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": search_path}}
    python = (sys.executable, "-S")
    where = run(*python, "-c", "from assistant import paths; print(paths.SHIPPED)", **elsewhere)
    shipped = Path(where.strip())
    assert shipped.is_relative_to(target)
    for kind in ("content", "grammars"):
        assert files_in(shipped / kind) == files_in(paths.SHIPPED / kind)

    wav = write_wav(tmp_path / "command.wav", "Computer, is your character a Jedi?")
    flags = ("--wav", wav, "--json", "--game", "guess_who", "--state-dir", tmp_path / "games")
    reply = run(*python, target / "bin" / "tabletop", "play", *flags, **elsewhere).splitlines()[-1]
    assert json.loads(reply)["slots"] == {"trait": "jedi"}


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

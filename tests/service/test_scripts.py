"""The shell scripts, with stand-ins for the commands that would change this machine."""

import os
import shutil
import subprocess

import pytest

from assistant import paths

SETUP = paths.SHIPPED / "scripts" / "setup.sh"


def shell(function, *arguments, tools=None):
    path = f"{tools}:{os.environ['PATH']}" if tools else os.environ["PATH"]
    return subprocess.run(
        ["bash", "-euc", f'source "$0"; {function} "$@"', SETUP, *arguments],
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/bash\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def tools(tmp_path):
    folder = tmp_path / "tools"
    script(folder / "apt-get", f'echo "$@" | tee -a {tmp_path}/apt.log; cat >/dev/null')
    script(folder / "sudo", 'exec "$@"')
    script(folder / "dpkg-query", '[[ $4 == git ]] && echo "<installed>" || echo "<config-files>"')
    return folder


@pytest.mark.parametrize(
    ("architecture", "board"),
    [
        ("arm64", "Raspberry Pi 5 Model B Rev 1.0"),
        ("arm64", "Raspberry Pi 4 Model B Rev 1.4"),
        ("arm64", "Raspberry Pi 3 Model B Plus Rev 1.3"),
        ("arm64", "Raspberry Pi Zero 2 W Rev 1.0"),
        ("arm64", "Raspberry Pi Compute Module 4 Rev 1.0"),
        ("amd64", ""),
    ],
)
def test_supported_machines_pass_in_silence(architecture, board):
    result = shell("refuse_unsupported", architecture, board)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("architecture", "board", "advice"),
    [
        ("armhf", "Raspberry Pi Zero W Rev 1.1", "Use a Raspberry Pi 3, 4, 5 or Zero 2 W"),
        ("armhf", "Raspberry Pi Model B Plus Rev 1.2", "Use a Raspberry Pi 3, 4, 5 or Zero 2 W"),
        ("armhf", "Raspberry Pi 2 Model B Rev 1.1", "Use a Raspberry Pi 3, 4, 5 or Zero 2 W"),
        ("armhf", "Raspberry Pi 4 Model B Rev 1.4", "Install the 64-bit Raspberry Pi OS"),
        ("i386", "", "32-bit system"),
        ("riscv64", "", "not for riscv64"),
    ],
)
def test_an_old_pi_gets_a_reason_instead_of_an_illegal_instruction(architecture, board, advice):
    result = shell("refuse_unsupported", architecture, board)
    assert result.returncode == 2
    assert advice in result.stderr


def test_a_32_bit_system_is_refused_even_on_a_64_bit_kernel(tools):
    script(tools / "dpkg", "echo armhf")
    script(tools / "uname", "echo aarch64")
    assert "32-bit system" in shell("check_machine", tools=tools).stderr


def test_only_missing_packages_are_installed_and_none_is_removed(tools, tmp_path):
    shell("install_packages </dev/null", "git", tools=tools)
    assert not (tmp_path / "apt.log").exists()
    shell("install_packages </dev/null", "git", "flite", "tmux", tools=tools)
    log = (tmp_path / "apt.log").read_text()
    assert log.endswith("--no-remove --no-install-recommends flite tmux\n")


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "my games"
    shutil.copytree(SETUP.parent, checkout / "scripts")
    for name in ("play", "uv.lock", "pyproject.toml"):
        shutil.copy(paths.SHIPPED / name, checkout)
    version = shell("echo $UV_VERSION").stdout.strip()
    script(checkout / ".venv-uv/bin/uv", f'echo "uv {version} $1"')
    script(
        checkout / ".venv/bin/python",
        '[[ $1 == -* ]] || { shift; echo "$@"; cat; [[ $1 != install ]]; }',
    )
    return checkout


@pytest.fixture
def play(checkout, tools):
    """Every download fails, as with no network."""
    script(tools / "awk", "echo ${MEMORY_KB:-926000}")
    return lambda *flags, **variables: subprocess.run(
        [checkout / "play", "--text", *flags],
        env={**os.environ, "PATH": f"{tools}:{os.environ['PATH']}", **variables},
        input="roll\n",
        capture_output=True,
        text=True,
        check=True,
    )


def test_each_download_is_tried_once_and_play_goes_on_without_it(play):
    first, second = play(), play()
    assert "GPL-3.0" in first.stderr and "install piper\nPlaying without it" in first.stderr
    assert "install understanding\nPlaying without it" in first.stderr
    assert "piper" not in second.stderr.lower() and "understanding" not in second.stderr
    assert first.stdout == second.stdout == "--text\nroll\n"


@pytest.mark.parametrize(("flags", "memory_kb"), [(["--no-piper"], "926000"), ([], "430000")])
def test_the_natural_voice_is_left_out_if_asked_or_on_a_small_board(play, flags, memory_kb):
    for run in (play(*flags, MEMORY_KB=memory_kb), play(MEMORY_KB=memory_kb)):
        assert "piper" not in run.stderr.lower() and run.stdout == "--text\nroll\n"


def test_play_sets_up_once_and_leaves_standard_input_and_output_to_the_game(checkout, play):
    version = shell("echo $UV_VERSION").stdout.strip()
    first, second = play(), play()
    (checkout / "uv.lock").write_text("changed")
    assert [f"uv {version} sync" in run.stderr for run in (first, second, play())] == [
        True,
        False,
        True,
    ]
    assert first.stdout == second.stdout == "--text\nroll\n"

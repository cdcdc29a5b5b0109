"""The real command in a virtual room, in real time, with nothing mocked."""

import os
import pty
import shutil
import signal
import subprocess
import threading
import time
from pathlib import Path

import pytest

from assistant import paths
from assistant.audio.samples import HEARING_RATE
from tests.support.table import TABLETOP, run_tabletop
from tests.support.virtual_audio import (
    LiveTable,
    Room,
    children,
    needs_virtual_audio,
    wait_until,
)
from tests.support.voice import recording, write_wav

pytestmark = needs_virtual_audio

ABOVE_MUSIC = 0.08
TRAITS = ("a jedi", "human", "a bounty hunter", "on the dark side", "female", "a droid")


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def terminal():
    keyboard, device = pty.openpty()
    yield keyboard, device
    os.close(keyboard)
    os.close(device)


def saying(words):
    return lambda line: words in line["say"]


def test_a_whole_game_of_guess_who_by_voice(room, tmp_path):
    secret, traits = "chewbacca", iter(TRAITS)
    with LiveTable(room, tmp_path, "--seed", 2, "--speed", 1.7) as table:

        def say(words, intent):
            line = table.say(words)
            assert line["intent"] == intent, line
            spoken_seconds = len(table.reply_audio) / HEARING_RATE
            assert spoken_seconds > 0.1 * len(line["say"].split())
            return line["state"]

        state = say("computer, let's play guess who", "start_game")
        while not state["over"]:
            asked = state["question"] or state["guess"]
            if asked:
                answer = "yes" if secret in asked else "no"
                state = say(answer, answer)
            elif state["awaiting"]:
                state = say("yes", "yes")
            elif len(state["candidates"]) > 2:
                state = say(f"computer, is your character {next(traits)}", "ask")
            else:
                state = say(f"computer, is it {state['candidates'][0].replace('_', ' ')}", "guess")
    assert state["winner"] == "player"
    assert sum(line["intent"] == "ask" for line in table.lines) >= 2
    assert (table.process.returncode, table.errors) == (0, "")


@pytest.mark.alone
def test_with_the_speaker_looped_into_the_microphone_it_never_answers_itself(room, tmp_path):
    room.loop_speaker_into_microphone()
    with LiveTable(room, tmp_path, "--speed", 1.2) as table:
        mark = room.position
        room.speak("computer")
        assert len(room.wait_for_reply(mark)) < 0.5 * HEARING_RATE  # the chime
        assert "Computer, let's play" in table.say("help")["say"]
        assert len(table.reply_audio) > 5 * HEARING_RATE
        assert not table.has_unread_line and len(table.lines) == 2


@pytest.mark.alone
def test_a_player_stops_a_long_reply_through_its_echo(room, tmp_path):
    room.loop_speaker_into_microphone()
    with LiveTable(room, tmp_path, "--game", "guess_who", "--speed", 1.5) as table:
        line = table.say("computer, how do you play", wait=False)
        room.wait_for_sound(room.position)
        room.speak("computer, stop")
        spoken_seconds = len(table.wait_for_reply()) / HEARING_RATE
        shortest_whole_seconds = 0.2 * len(line["say"].split())
        assert spoken_seconds < 0.7 * shortest_whole_seconds
        assert table.say("computer, louder", wait=False)["intent"] == "volume"


def test_a_command_is_whole_though_the_computer_was_busy_in_the_middle(tmp_path):
    with Room(rate=44_100, channels=1) as room, LiveTable(room, tmp_path, "--speed", 2) as table:
        for seconds, action in ((0.8, signal.SIGSTOP), (2.3, signal.SIGCONT)):
            threading.Timer(seconds, table.process.send_signal, [action]).start()
        line = table.say(recording("computer, let's play guess who"), wait=False)
        assert line["slots"] == {"game": "guess_who"}


def test_a_service_speaks_its_state_and_stops_the_clock_while_deaf(room, tmp_path):
    settings = tmp_path / "settings.yaml"
    settings.write_text("volume: 7\nspeeed: 2\n")
    pronunciations = paths.data_dir() / "content/en/pronunciations.yaml"
    pronunciations.parent.mkdir(parents=True)
    pronunciations.write_text("words:\n  Siobhan:\n")
    room.kill_server()
    flags = ("--service", "--adventure", "tutorial", "--settings", settings, "--speed", 2)
    with LiveTable(room, tmp_path, *flags, wait=False) as table:
        table.next_line(saying("line 2 of my settings"))
        table.next_line(saying("line 2 of your pronunciations file"))
        stopped = table.next_line(saying("stopped the clock"))["state"]["seconds_left"]
        time.sleep(2)  # time that the clock must not count
        room.start_server()
        assert table.next_line(saying("can hear you"))["state"]["seconds_left"] == stopped
        assert len(table.wait_for_reply()) > 3 * HEARING_RATE  # what it could not say before
        room.unplug()
        table.next_line(saying("can't hear you"))
        room.plug_microphone()
        table.next_line(saying("can hear you"))
        table.wait_for_reply()
        table.level = ABOVE_MUSIC
        assert table.say("computer, play some music")["state"]["seconds_left"] < stopped
        room.wait_for_sound(room.position)
    assert "speeed" in table.errors


def test_a_service_logs_nothing_that_is_said_and_outlives_a_wrong_voice(room, tmp_path):
    flags = ["--service", "--state-dir", tmp_path, "--voice", "robot", "--speed", "2"]
    with subprocess.Popen(
        [*TABLETOP, *flags], env=room.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as service:
        try:
            room.wait_for_reply(0)
            mark = room.position
            room.speak("computer, louder")
            room.wait_for_sound(mark)
            helpers = children(service.pid)
        finally:
            service.kill()
        log = service.stdout.read().decode()
    assert "robot" in log and "louder" not in log and "better" not in log
    wait_until(lambda: not any(map(is_running, helpers)), "the child processes to end")


def is_running(pid):
    try:
        return bool(Path(f"/proc/{pid}/cmdline").read_text())
    except OSError:
        return False


def test_without_a_microphone_a_script_is_told_of_typed_play(room, tmp_path):
    def refusal(*flags):
        result = run_tabletop("--state-dir", tmp_path, *flags, env=room.environment)
        assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
        return result.stderr

    assert "mic.monitor" in refusal("--microphone", "jabra")
    room.unplug("mic")
    room.unplug("spk")
    room.add_device("auto_null")  # as a desktop without a sound card has
    assert "--text" in refusal()
    room.kill_server()
    assert "--text" in refusal()


def test_a_service_that_cannot_start_says_so_aloud(room, tmp_path):
    flags = ("--service", "--state-dir", tmp_path, "--speed", 2, "--adventure", "no_such")
    result = run_tabletop(*flags, env=room.environment)
    assert result.returncode == 2 and "no_such" in result.stderr
    assert len(room.wait_for_reply(0)) > HEARING_RATE


@pytest.mark.parametrize("microphone", [True, False])
def test_typing_works_in_a_terminal_with_or_without_sound(room, tmp_path, terminal, microphone):
    keyboard, device = terminal
    if not microphone:
        room.kill_server()
    with LiveTable(room, tmp_path, stdin=device, wait=False) as table:
        table.next_line()
        os.write(keyboard, b"let's play guess who\n\x04")
        assert table.next_line()["intent"] == "start_game"
        assert table.process.wait(60) == 0
    assert ("No microphone" in table.errors) != microphone


def can_trace_without_a_network():
    probe = ["unshare", "-rn", "strace", "-o", os.devnull, "true"]
    return all(map(shutil.which, ("unshare", "strace"))) and not subprocess.run(probe).returncode


def test_playing_makes_no_network_call(room, tmp_path):
    if not can_trace_without_a_network():
        pytest.skip("needs strace, and unshare for a network that leads nowhere")
    trace, wav = tmp_path / "trace", write_wav(tmp_path / "a.wav", "computer, louder")
    traced = ["unshare", "-rn", "strace", "-f", "--seccomp-bpf", "-o", trace]
    traced += ["-e", "trace=socket,connect,openat"]
    play = [*TABLETOP, "play", "--wav", wav, "--speak", "--speed", "2", "--state-dir", tmp_path]
    # The product must turn telemetry off by itself.
    environment = {k: v for k, v in room.environment.items() if k != "ORT_DISABLE_TELEMETRY"}
    result = subprocess.run([*traced, *play], env=environment, capture_output=True, timeout=300)
    assert b"> louder" in result.stdout, result.stderr
    calls = trace.read_text()
    assert "AF_UNIX" in calls and "espeak" in calls
    assert [sign for sign in ("AF_INET", "resolv.conf", "/etc/hosts") if sign in calls] == []

"""The delay to the first sound, and memory, with each voice: `python -m benchmarks.voices`.

It needs `scripts/prepare-tests` and `tabletop install piper`. The delay is from a reply's text to
its first samples, which is all that the voice changes.
"""

import os
import tempfile
import time
from contextlib import closing
from functools import cache

import numpy as np

from assistant.reply import Reply
from assistant.speech.voices.choice import load_voice
from assistant.speech.voices.fixed import fixed_sentences
from assistant.speech.voices.renderer import Renderer
from assistant.speech.voices.script import Script, first_clause_apart
from benchmarks.phrase_file import read_phrases
from benchmarks.speed import GAMES, PHRASES, peak_megabytes
from tests.support.table import Player
from tests.support.virtual_audio import LiveTable, Room, children
from tests.support.voice import speech

REPLIES_PER_GAME = 30
SPOKEN_COMMANDS = (
    "let's play guess who",
    "could your person be one of the baddies",
    "how do we play",
)


@cache
def replies(seed):
    return list(play(seed))


def play(seed):
    """To commands drawn from each game's test phrases, in an evening of all three."""
    rows = read_phrases(PHRASES / "commands.tsv")
    for game, flags in GAMES.items():
        player = Player(game, seed=seed, **({"adventure": flags[1]} if flags else {}))
        phrases = [row["phrase"] for row in rows if row["game"] == game]
        for phrase in np.random.default_rng(seed).permutation(phrases)[:REPLIES_PER_GAME]:
            if said := player.say(str(phrase))["say"]:
                yield Reply(said)


def helpers_cpu_seconds():
    total = 0
    for child in children(os.getpid(), "engine_script"):
        for thread in os.scandir(f"/proc/{child}/task"):
            with open(f"{thread.path}/schedstat") as file:  # noqa: PTH123
                total += int(file.read().split()[0])
    return total / 1e9


def report_delays(label, voice, seed):
    """CPU time over all threads is never less than the wait on an idle computer."""
    delays = []
    with closing(Renderer(voice, "en")) as renderer:
        renderer.render(Reply("Ready."))  # loading is part of the start
        for reply in replies(seed):
            clips = renderer.clips(reply)
            before = helpers_cpu_seconds() + time.thread_time()
            next(clips)
            delays.append(helpers_cpu_seconds() + time.thread_time() - before)
    median, slow = np.percentile(delays, [50, 95])
    print(f"{label}: {len(delays)} replies, median {median:.3f} s of CPU, 95% {slow:.3f} s")


def prepare(seed):
    """Only those of the fixed sentences that open these replies, since the rest take minutes."""
    script = Script("en")
    openings = {sentence for r in replies(seed) for sentence in script.sentences(r.text)[:1]}
    openings |= {first_clause_apart(sentence)[0] for sentence in openings}
    with closing(load_voice("piper", "en", 1.0)) as voice:
        for sentence in openings & set(fixed_sentences("en", script)):
            voice.synthesise(sentence)


def say_until_heard(table, words):
    """On a busy computer, a gap in a reply passes for its end, and the words are talked over."""
    for _ in range(5):
        table.room.speak(speech(words))
        time.sleep(5)
        if table.has_unread_line:
            break
    table.next_line(lambda line: line["heard"] is not None)
    table.wait_for_reply()


def report_memory(voice):
    with (
        Room() as room,
        tempfile.TemporaryDirectory() as folder,
        LiveTable(room, folder, "--service", "--voice", voice) as table,
    ):
        for command in SPOKEN_COMMANDS:
            say_until_heard(table, f"Computer, {command}")
        pid = table.process.pid
        main_process, helpers = peak_megabytes(pid)
    print(f"{voice}: {main_process:.0f} MB at its peak, and {helpers:.0f} MB in helper processes")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = f"{folder}/empty"
        report_delays("espeak", "espeak", seed=1)
        report_delays("piper, with nothing on disk", "piper", seed=1)
        os.environ["XDG_CACHE_HOME"] = f"{folder}/prepared"
        prepare(seed=1)
        report_delays("piper, with the fixed sentences on disk", "piper", seed=1)
        for voice in ("espeak", "piper"):
            report_memory(voice)


if __name__ == "__main__":
    main()

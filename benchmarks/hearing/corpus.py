"""The trials. Thresholds are set on the `tune` part, and figures come from the `report` part."""

import itertools
import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE
from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.paths import SHIPPED
from benchmarks.hearing.acoustics import echoed, levelled, mixed, quiet, raised, trimmed
from benchmarks.hearing.synthetic import speak
from benchmarks.phrase_file import read_phrases
from tests.support.table import Player
from training.phones.splits import VOICES, kitchen, read, recordings

ORDER_LEVELS_DB = (6, 9, 12, 15, 18, 21, 24)
WORDING_NOISE_DB = 18
SECOND_TALKER_DB = 15
CHILD_FACTOR = 1.3
HARD_TRIALS = 150
LEAD_SECONDS = 0.6
THINKING_SECONDS = 1.0
CLOCK_DRIFT = 5e-5  # between the microphone's sound card and the speaker's
ECHO_OVER_PLAYER_DB = (-6, 10)
LONG_REPLY = (
    "We each have a secret character. We take turns asking yes or no questions, and flip down "
    "everyone who doesn't fit. Say: Computer, help, if you get stuck. A right guess wins!"
)
# Whoever wrote these had not seen the grammars, and they were not tuned on.
UNSEEN_PHRASES = Path(__file__).parent.parent / "held-out.tsv"
# Written apart from `sayings.tsv`, so as new to the phrase counts as a player's words are.
TUNING_PHRASES = UNSEEN_PHRASES.with_name("tuning.tsv")
TUNING_TALK = SHIPPED / "grammars" / "en" / "meanings" / "talk.tsv"


def _window(game, *said, **options):
    player = Player(game, **options)
    player.say(*said)
    return player.session.expectation()


# Moments at which a stray word does most harm, since no wake word is needed.
QUESTION = _window("guess_who", "is it a jedi", "no")
YES_OR_NO = _window("guess_who", "is it a jedi")
ROLL = _window("eye_found_it", "stay", players=["sam", "maya"])
SEARCH = _window("eye_found_it", "i rolled search one", players=["sam", "maya"])
RINGS = _window("eye_found_it", "i rolled search one", "done", players=["sam", "maya"])
READ_BACK = _window("unlock", "code one two three four", adventure="derelict")
OPEN_WINDOWS = (QUESTION, YES_OR_NO, ROLL, SEARCH, RINGS, READ_BACK)
_ANSWERS = (
    (YES_OR_NO, "yes", ("Yes.", "Yeah.", "Yep.", "Yes he is.")),
    (YES_OR_NO, "no", ("No.", "Nope.", "No she isn't.")),
    (YES_OR_NO, "dont_know", ("I don't know.",)),
    (ROLL, "roll", ("Roll.", "Roll again.", "Roll the die.")),
    (SEARCH, "search_done", ("Done.", "Finished.", "We're done.")),
)


@dataclass(frozen=True)
class Trial:
    samples: np.ndarray
    game: str | None
    intent: str | None
    slots: dict
    said: str
    called: bool = True  # whether the wake word is required
    window: Expectation | None = None  # just after a question, in place of the wake word
    wake_word: str = "computer"
    grammar: Path | None = None  # in place of the games'
    ends_at: float = 0.0  # the second at which the speech ends, where the delay is measured

    @property
    def is_table_talk(self):
        return self.window is not None and self.intent is None


@dataclass(frozen=True)
class Reply:
    """What the microphone hears while the assistant speaks."""

    samples: np.ndarray
    own_voice: np.ndarray


class Corpus:
    def __init__(self, folder, part, piper_folder=None, limit=None):
        self.speech = folder / "speech"
        self._phrases = folder / "phrases"
        self._part = part
        self._half = 0 if part == "tune" else 1
        self._limit = limit
        self.voices = [
            str(piper_folder / voice) if voice.endswith(".onnx") else voice
            for voice in VOICES[part]
            if piper_folder or not voice.endswith(".onnx")
        ]

    @cached_property
    def noise(self):
        return kitchen(self.speech, self._part)

    def orders(self, decibels):
        labels = json.loads((self.speech / "orders" / "labels.json").read_text())
        rng = np.random.default_rng(decibels)
        for name in self._share(sorted(labels)):
            samples = mixed(read(self.speech / "orders" / name), self.noise, decibels, rng)
            grammar = self.speech / "orders.yaml"
            yield Trial(samples, None, "order", labels[name], name, called=False, grammar=grammar)

    def codes(self, decibels=None, count=200):
        """Four real digits by one speaker."""
        files = self._digit_files
        speakers = sorted(set(map(_speaker, files)))
        rng, noise_rng = np.random.default_rng(1), np.random.default_rng(2)
        for index in range(self._limit or count):
            code, parts = "".join(map(str, rng.integers(10, size=4))), [quiet(0.4)]
            for digit in code:
                prefix = f"{digit}_{speakers[index % len(speakers)]}_"
                takes = [file for file in files if file.name.startswith(prefix)]
                parts += [read(takes[rng.integers(len(takes))]), quiet(rng.uniform(0.1, 0.25))]
            samples = np.concatenate([*parts, quiet(2.5)])
            if decibels:
                samples = mixed(samples, self.noise, decibels, noise_rng)
            yield Trial(samples, "unlock", "code", {"code": code}, code, called=False)

    def counts(self):
        """One real digit, as the answer to "how many rings?"."""
        rng = np.random.default_rng(7)
        files = [f for f in self._digit_files if f.name[0] != "9"]
        for index in rng.permutation(len(files))[: self._limit or 150]:
            samples = mixed(framed(read(files[index])), self.noise, WORDING_NOISE_DB, rng)
            count = files[index].name[0]
            yield Trial(samples, RINGS.game, "rings", {"count": int(count)}, count, window=RINGS)

    def answers(self):
        rng = np.random.default_rng(8)
        for window, intent, phrases in _ANSWERS:
            for phrase, voice, slowness in itertools.product(phrases, self.voices, (0.9, 1.2)):
                samples = framed(speak(phrase, voice, slowness))
                samples = mixed(samples, self.noise, WORDING_NOISE_DB, rng)
                yield Trial(samples, window.game, intent, {}, phrase, window=window)

    def called_commands(self, folder, decibels=10):
        """A real person's wake word (or other word), then a synthetic command."""
        rng = np.random.default_rng(3)
        rows = self._commands
        calls = 3 * recordings(self.speech, folder, self._part)
        for index, each in enumerate(calls[: self._limit]):
            row = rows[rng.integers(len(rows))]
            call = levelled(trimmed(each.read()))
            command = levelled(trimmed(speak(row["phrase"], self._voice(index))))
            samples = framed(np.concatenate([call, quiet(rng.uniform(0, 0.3)), command]))
            yield trial_of(mixed(samples, self.noise, decibels, rng), row)

    def commands(self, count=60):
        rng = np.random.default_rng(13)
        for index, row in enumerate(rng.permutation(self._commands)[: self._limit or count]):
            words = trimmed(speak(f"Computer, {row['phrase']}.", self._voice(index)), 0.02)
            samples = mixed(framed(words), self.noise, WORDING_NOISE_DB, rng)
            yield replace(trial_of(samples, row), ends_at=LEAD_SECONDS + len(words) / HEARING_RATE)

    def wording(self, condition):
        """In kitchen noise, and `plain`, or with `echo`, `talker`, `child` or `all`."""
        rows = self._wordings
        # Tuning hears other phrases in each condition; the report compares them on the same.
        rng = np.random.default_rng(4 if self._half else list(condition.encode()))
        for index in rng.permutation(len(rows))[
            : self._limit if condition == "plain" else self._limit or HARD_TRIALS
        ]:
            text, voice = f"Computer, {rows[index]['phrase']}.", self._voice(index)
            if condition in ("child", "all"):
                samples = framed(raised(speak(text, voice, CHILD_FACTOR), CHILD_FACTOR))
            else:
                samples = framed(speak(text, voice))
            if condition in ("talker", "all"):
                samples = mixed(
                    np.concatenate([quiet(1.5), samples]), self._chatter, SECOND_TALKER_DB, rng
                )
            if condition in ("echo", "all"):
                samples = echoed(samples, rng)
            yield trial_of(mixed(samples, self.noise, WORDING_NOISE_DB, rng), rows[index])

    def examples(self, interpreter):
        """Each intent's examples, most of which no list of sayings holds."""
        rng = np.random.default_rng(11)
        for game in GAMES:
            phrases = itertools.chain(*interpreter.grammar(game).examples.values())
            for index, phrase in enumerate(list(phrases)[: self._limit]):
                if intent := interpreter.understand(phrase, Expectation(game)):
                    samples = framed(speak(f"Computer, {phrase}.", self._voice(index)))
                    samples = mixed(samples, self.noise, WORDING_NOISE_DB, rng)
                    yield Trial(samples, game, intent.name, intent.public_slots, phrase)

    def paused(self):
        """A command with a thinking pause after one of its words."""
        rng = np.random.default_rng(12)
        rows = [row for row in self._wordings if len(row["phrase"].split()) > 3]
        for index in rng.permutation(len(rows))[: self._limit or HARD_TRIALS]:
            words = ["Computer,", *rows[index]["phrase"].split()]
            cut = rng.integers(3, len(words))
            halves = (" ".join(words[:cut]) + ",", " ".join(words[cut:]) + ".")
            first, second = (trimmed(speak(half, self._voice(index)), 0.03) for half in halves)
            samples = framed(np.concatenate([first, quiet(THINKING_SECONDS), second]))
            yield trial_of(mixed(samples, self.noise, WORDING_NOISE_DB, rng), rows[index])

    def replies(self, over):
        """A long reply's echo, with a `call` to stop it, with `talk`, or with `nothing` over it."""
        rng = np.random.default_rng(9)
        calls = [each.path for each in recordings(self.speech, "wake", self._part)]
        for index in range(self._limit or 100):
            own_voice, voice = speak(LONG_REPLY, "en-us", rng.choice([0.7, 1])), self._voice(index)
            echo = raised(own_voice, 1 + rng.uniform(-CLOCK_DRIFT, CLOCK_DRIFT))
            echo = levelled(echoed(echo, rng, direct_db=rng.uniform(3, 20)))
            room = np.concatenate([quiet(rng.uniform(0.1, 0.4)), echo])
            room *= 10 ** (rng.uniform(*ECHO_OVER_PLAYER_DB) / 20)
            if over == "talk":
                words = speak(self.talk[index % len(self.talk)]["phrase"] + ".", voice)
            elif index % 2:
                words = speak("Computer, stop!", voice)
            else:
                parts = (read(calls[index // 2 % len(calls)]), speak("Stop!", voice))
                words = np.concatenate([levelled(trimmed(part)) for part in parts])
            words = np.concatenate([quiet(rng.uniform(0.2, 3)), levelled(words), quiet(1.5)])
            room = room[: len(words)]
            room += words[: len(room)] * (over != "nothing")
            yield Reply(mixed(room, self.noise, 30, rng), own_voice)

    @cached_property
    def talk(self):
        """Things that players say to each other."""
        rows = read_phrases(self._phrases / "table-talk.tsv")[self._half :: 2]
        more = read_phrases(UNSEEN_PHRASES if self._half else TUNING_TALK)
        return rows + [row for row in more if not row.get("intent")]

    def addressed_talk(self):
        """The wake word, and then something that is no command."""
        rng = np.random.default_rng(10)
        for index, row in enumerate(self.talk[: self._limit]):
            samples = framed(speak(f"Computer, {row['phrase']}.", self._voice(index)))
            samples = mixed(samples, self.noise, WORDING_NOISE_DB, rng)
            yield Trial(samples, row["game"], None, {}, row["phrase"])

    def conversation(self, minutes):
        """Minutes of overlapping talk, never mixed the same way twice, with some real speech."""
        rng = np.random.default_rng(6)
        orders = self._share(sorted((self.speech / "orders").glob("*.flac")))
        for game in itertools.islice(itertools.cycle(GAMES), minutes):
            minute = quiet(60)
            at = 0
            while at < len(minute):
                if rng.random() < 0.15:
                    turn = trimmed(read(orders[rng.integers(len(orders))]))
                else:
                    phrase = self.talk[rng.integers(len(self.talk))]["phrase"]
                    turn = speak(phrase + ".", self._voice(rng.integers(len(self.voices))))
                turn = levelled(raised(turn, rng.uniform(0.9, 1.3))) * rng.uniform(0.3, 1)
                minute[at : at + len(turn)] += turn[: len(minute) - at]
                at += len(turn) + round(rng.uniform(-0.5, 0.8) * HEARING_RATE)
            samples = mixed(echoed(minute, rng), self.noise, rng.uniform(10, 30), rng)
            yield Trial(samples, game, None, {}, "")

    @cached_property
    def _commands(self):
        """In wording that the grammars were written for."""
        return read_phrases(self._phrases / "commands.tsv")[self._half :: 2]

    @cached_property
    def _wordings(self):
        rows = read_phrases(UNSEEN_PHRASES if self._half else TUNING_PHRASES)
        return [row for row in rows if row["intent"]]

    @cached_property
    def _digit_files(self):
        return [each.path for each in recordings(self.speech, "digits", self._part)]

    @cached_property
    def _chatter(self):
        rows = enumerate(self.talk[:40])
        return np.concatenate([levelled(speak(r["phrase"] + ".", self._voice(i))) for i, r in rows])

    def _voice(self, index):
        return self.voices[index % len(self.voices)]

    def _share(self, items):
        return items[self._half :: 2][: self._limit]


def _speaker(digit_file):
    return digit_file.stem.split("_")[1]


def framed(samples):
    return np.concatenate([quiet(LEAD_SECONDS), samples, quiet(2.5)])


def trial_of(samples, row):
    return Trial(samples, row["game"], row["intent"], row["slots"], row["phrase"])

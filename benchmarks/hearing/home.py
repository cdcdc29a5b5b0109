"""Trials of a real home: children, distance, a television, and talk that is not for us."""

import itertools
from dataclasses import replace
from functools import cached_property

import numpy as np

from benchmarks.hearing.acoustics import (
    levelled,
    living_room,
    mixed,
    quiet,
    through,
    trimmed,
)
from benchmarks.hearing.corpus import (
    OPEN_WINDOWS,
    YES_OR_NO,
    Corpus,
    Trial,
    framed,
    trial_of,
)
from benchmarks.hearing.synthetic import speak
from training.phones.splits import read, recordings

# The report's last three are in no training sentence.
NAMES = {
    "tune": ("Peter", "Jupiter", "Pewter", "Commuter", "Come here", "Cooper", "Can you do"),
    "report": ("Peter", "Jupiter", "Anita", "Kabuto", "Container"),
}
TALK_PAUSE_SECONDS = 2.0
_OTHER_WAKE_WORDS = ("robot", "captain", "hey wookiee", "okay tabletop", "alexa", "hal", "genie")
_AFTER_A_NAME = ("we got a penalty", "how much time is left", "pause the game", "give us a hint")


class Home(Corpus):
    def children(self, rooms=0):
        """Codes of four digits, close up or else in each of some rooms."""
        rng = np.random.default_rng(20)
        codes = [r for r in self._real("learners") if r.is_digits and len(r.code) == 4]
        for each in codes * max(1, rooms):
            samples = framed(each.read())
            samples = self.afar(samples, 18, rng) if rooms else samples
            yield Trial(samples, "unlock", "code", {"code": each.code}, each.code, called=False)

    def distant_codes(self, count):
        rng = np.random.default_rng(21)
        for trial in self.codes(count=count):
            yield replace(trial, samples=self.afar(trial.samples, 18, rng))

    def yes_and_no(self, count=200):
        rng = np.random.default_rng(22)
        words = [each for each in self._real("words") if each.text in ("yes", "no")]
        for each in itertools.islice(itertools.cycle(rng.permutation(words)), self._limit or count):
            samples = self.afar(framed(each.read()), 15, rng)
            yield Trial(samples, YES_OR_NO.game, each.text, {}, each.text, window=YES_OR_NO)

    def wording_over_talk(self, decibels=12, count=150):
        """The talk pauses as it was recorded."""
        rng = np.random.default_rng([23, decibels])
        for index in rng.permutation(len(self._wordings))[: self._limit or count]:
            row = self._wordings[index]
            samples = framed(speak(f"Computer, {row['phrase']}.", self._voice(index)))
            samples = mixed(samples, self._real_talk, decibels, rng)
            yield trial_of(self.afar(samples, 30, rng), row)

    def names(self):
        rng = np.random.default_rng(24)
        calls = itertools.product(NAMES[self._part], _AFTER_A_NAME, self.voices)
        for index, (name, words, voice) in enumerate(calls):
            samples = framed(speak(f"{name}, {words}.", voice))
            samples = self.afar(samples, 24, rng) if index % 3 == 0 else samples
            yield Trial(mixed(samples, self.noise, 24, rng), "unlock", None, {}, name)

    def other_wake_words(self, count=42):
        """That the phone model was not trained on."""
        rng = np.random.default_rng(28)
        for index, row in enumerate(rng.permutation(self._wordings)[: self._limit or count]):
            word = _OTHER_WAKE_WORDS[index % len(_OTHER_WAKE_WORDS)]
            samples = framed(speak(f"{word}, {row['phrase']}.", self._voice(index)))
            samples = self.afar(samples, 24, rng) if index % 3 == 0 else samples
            yield replace(trial_of(mixed(samples, self.noise, 20, rng), row), wake_word=word)

    def remarks(self, count=150):
        """Just after a question. Every third is real speech, and every other is across a room."""
        rng = np.random.default_rng(25)
        real = [each for each in self._real("learners") if not each.is_digits]
        rows = rng.permutation([row for row in self.talk if row["game"]])
        for index, row in enumerate(rows[: self._limit or count]):
            said = real[index // 3 % len(real)].text if index % 3 == 0 else row["phrase"]
            if index % 3 == 0:
                samples = framed(real[index // 3 % len(real)].read())
            else:
                samples = framed(speak(said + ".", self._voice(index // 2)))
            samples = self.afar(samples, 18, rng) if index % 2 else samples
            windows = [window for window in OPEN_WINDOWS if window.game == row["game"]]
            window = windows[rng.integers(len(windows))]
            yield Trial(
                mixed(samples, self.noise, 24, rng), row["game"], None, {}, said, window=window
            )

    def awkward(self, how, count=40):
        """Over a `television` 10 dB down, `clipped` by 18 dB, or with the wake word `last`."""
        rng = np.random.default_rng(26)
        for index, row in enumerate(rng.permutation(self._commands)[: self._limit or count]):
            text = f"{row['phrase']}, computer." if how == "last" else f"Computer, {row['phrase']}."
            samples = framed(speak(text, self._voice(index)))
            if how == "television":
                samples = np.concatenate([quiet(rng.uniform(0.5, 4)), samples])
                samples = mixed(samples, self._unbroken_talk, 10, rng)
            samples = mixed(samples, self.noise, 24, rng)
            if how == "clipped":
                samples = np.clip(8 * samples / np.abs(samples).max(), -1, 1)
            yield trial_of(samples, row)

    def afar(self, samples, noise_db, rng):
        room = self._rooms[rng.integers(len(self._rooms))]
        return mixed(through(samples, room), self.noise, noise_db, rng)

    @cached_property
    def _rooms(self):
        rng = np.random.default_rng([27, self._half])
        return [living_room(rng) for _ in range(12)]

    @cached_property
    def _talk_clips(self):
        orders = sorted((self.speech / "orders").glob("*.flac"))[self._half :: 2][:20]
        return [levelled(read(file)) for file in orders]

    @cached_property
    def _real_talk(self):
        return np.concatenate([trimmed(clip, TALK_PAUSE_SECONDS / 2) for clip in self._talk_clips])

    @cached_property
    def _unbroken_talk(self):
        return np.concatenate([trimmed(clip, 0.05) for clip in self._talk_clips])

    def _real(self, folder):
        return recordings(self.speech, folder, self._part)

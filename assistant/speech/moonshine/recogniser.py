"""Moonshine behind the recogniser protocol."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.language.text import normalise
from assistant.language.wordgraph import WordGraph
from assistant.speech.calibration import Calibration
from assistant.speech.levels import talk_before_voice
from assistant.speech.moonshine.network import Decoding, Encoded, Network
from assistant.speech.moonshine.phone_model import PhoneModel
from assistant.speech.moonshine.search import Beam, Effort, Search
from assistant.speech.moonshine.speller import TokenAutomaton
from assistant.speech.moonshine.tokens import Tokens
from assistant.speech.onnx import package_folder
from assistant.speech.recogniser import Acoustics, Guide, Hypothesis

PEAK_LEVEL = 0.5
TOKENS_PER_SECOND = 6.5
SPARE_TOKENS = 8
# Noise gets words too, but unlikely ones. In nats a token.
MOST_UNEASE = 2.0
FADE_SECONDS = 0.1


@dataclass(frozen=True)
class DecoderPass:
    """How the audio is prepared, and how hard it is searched."""

    speed: float
    padding_seconds: tuple[float, float]
    effort: Effort


PASS = DecoderPass(1.0, (0.0, 0.1), Effort(guided_width=4, open_width=4, margin=5.0, max_cost=22.0))


def bundled_folder() -> Path:
    return package_folder("moonshine_voice") / "assets" / "tiny-en"


class MoonshineRecogniser:
    name = "moonshine"

    def __init__(self, folder: Path | None, written: Mapping[str, tuple[str, ...]]) -> None:
        """`written` gives other ways that the model writes a word, such as "12" for "twelve"."""
        folder = folder or bundled_folder()
        self._tokens = Tokens(folder / "tokenizer.bin")
        self.network = Network(folder)
        self.phone_model = PhoneModel.fitting(folder)
        self._written = written
        self._as_said = {form: word for word, forms in written.items() for form in forms}
        self._speller = lru_cache(maxsize=12)(self._new_speller)

    def knows(self, word: str) -> bool:
        spelling = normalise(word)
        return bool(spelling) and spelling.isascii()

    def begin(self, guide: Guide) -> "_Utterance":
        return (_PhoneUtterance if self.phone_model else _Utterance)(self, guide)

    def decode(
        self,
        samples: Samples,
        guide: Guide,
        effort: Effort = PASS.effort,
        encoded: Encoded | None = None,
    ) -> list[Hypothesis]:
        wake, guided = self._speller(guide.wake_word), self._speller(guide.graph)
        unwoken = None if guide.needs_wake_word else self._speller(guide.follow_ups or guide.graph)
        max_tokens = int(len(samples) / HEARING_RATE * TOKENS_PER_SECOND) + SPARE_TOKENS
        search = Search(self._tokens, wake, guided, effort)
        beams = search.run(Decoding(self.network, samples, encoded), max_tokens, unwoken)
        if not beams or (unease := -beams[0].score / beams[0].length) > MOST_UNEASE:
            return []
        return [Hypothesis(self._text(beam), beams[0].score - beam.score, unease) for beam in beams]

    def _text(self, beam: Beam) -> str:
        return self._in_usual_words(beam.text)

    def _in_usual_words(self, text: str) -> str:
        words = normalise(text).split()
        return " ".join(w if w.isdigit() else self._as_said.get(w, w) for w in words)

    def _new_speller(self, source: WordGraph | str) -> TokenAutomaton:
        if isinstance(source, str):
            source = WordGraph.of_phrases([self._in_usual_words(source)])
        return TokenAutomaton(source, self._tokens, self._written)


class _Utterance:
    def __init__(self, recogniser: MoonshineRecogniser, guide: Guide) -> None:
        self._recogniser = recogniser
        self._guide = guide
        self._blocks: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def hypotheses(self) -> Iterator[list[Hypothesis]]:
        if (samples := self._prepared()) is not None:
            yield self._recogniser.decode(samples, self._guide)

    def _prepared(self) -> Samples | None:
        samples = np.concatenate([np.zeros(0, np.float32), *self._blocks])
        peak = float(np.abs(samples).max(initial=0))
        if peak == 0:
            return None
        padding = [int(seconds * HEARING_RATE) for seconds in PASS.padding_seconds]
        return np.pad(samples * np.float32(PEAK_LEVEL / peak), padding)


class _PhoneUtterance(_Utterance):
    def acoustics(self, *, whole: bool = False) -> Acoustics | None:
        recogniser, samples = self._recogniser, self._prepared()
        if samples is None or recogniser.phone_model is None:
            return None
        # The encoder would settle on that talk, and then hear little of the voice.
        skipped = 0 if whole else talk_before_voice(samples)
        samples = samples[skipped:]
        encoded = recogniser.network.encode(samples)

        def decode(seconds: tuple[float, float], wake_word_may_follow: bool) -> list[Hypothesis]:
            guide = self._guide
            if wake_word_may_follow:
                guide = replace(guide, needs_wake_word=False, follow_ups=None)
            start, stop = (round(min(len(samples), each * HEARING_RATE)) for each in seconds)
            if stop - start == len(samples):
                return recogniser.decode(samples, guide, encoded=encoded)
            return recogniser.decode(_faded(samples[start:stop]), guide)

        phones = recogniser.phone_model.hear(samples, encoded)
        return Acoustics(phones, skipped / HEARING_RATE, Calibration.load(recogniser.name), decode)


def _faded(samples: Samples) -> Samples:
    """Or the decoder would finish a word that was cut off."""
    length = int(FADE_SECONDS * HEARING_RATE)
    gains = np.minimum(1, np.arange(len(samples), dtype=np.float32) / length)
    return np.pad(samples * gains * gains[::-1], (0, length))


Look = DecoderPass  # its released name

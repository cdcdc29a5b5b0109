"""Vosk behind the recogniser protocol."""

import json
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.language.text import normalise
from assistant.language.wordgraph import ANY_WORD, WordGraph
from assistant.messages import UserError
from assistant.speech.recogniser import Guide, Hypothesis
from assistant.speech.vosk.model import UNKNOWN_TOKENS, check_model
from assistant.speech.vosk.sentences import grammar_sentences
from assistant.speech.vosk.sound_alikes import restorer, sound_alikes

UNKNOWN_WORD = "unk"  # what `normalise` makes of every unknown-word token
MAX_ALTERNATIVES = 5
CACHED_GRAMMARS = 8
# An utterance that peaks below the first level is decoded again, raised to the second.
QUIET_PEAK, RAISED_PEAK = 0.03, 0.3
# Audio after a result that stays below this share of the peak holds no more words.
TRAILING_SILENCE = 0.05


@dataclass
class _Decoder:
    """One compiled grammar. Changing a decoder's grammar leaks or aborts, so none ever does."""

    kaldi: Any
    restore_names: Callable[[str], str]
    busy_with: object = None


class VoskRecogniser:
    name = "vosk"

    def __init__(self, model_dir: Path) -> None:
        check_model(model_dir)
        try:
            import vosk
        except OSError:
            raise UserError("vosk.needs_libatomic") from None
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(model_dir))  # given no path, it would download one
        self._new_kaldi = vosk.KaldiRecognizer
        self._unknown = next(filter(self._has, UNKNOWN_TOKENS), None)
        self._sound_alikes = sound_alikes(
            lambda word: self._has(unicodedata.normalize("NFC", word))
        )
        self._decoder = lru_cache(maxsize=CACHED_GRAMMARS)(self._new_decoder)

    def knows(self, word: str) -> bool:
        words = normalise(word).split()
        return bool(words) and all(map(self._spell, words))

    def begin(self, guide: Guide) -> "_Utterance":
        return _Utterance(self._decoder(guide.graph, guide.vocabulary, guide.wake_word), guide)

    def _has(self, token: str) -> bool:
        return bool(self._model.vosk_model_find_word(token) > 0)

    def _spell(self, word: str) -> str | None:
        if word == ANY_WORD:
            return self._unknown
        composed = unicodedata.normalize("NFC", word)
        if self._has(composed):
            return composed
        return unicodedata.normalize("NFC", self._sound_alikes.get(word, "")) or None

    def _new_decoder(self, graph: WordGraph, vocabulary: frozenset[str], wake: str) -> _Decoder:
        if not self.knows(wake):
            raise UserError("vosk.unknown_wake_word", word=wake)
        spell = lru_cache(maxsize=None)(self._spell)
        wake_words = list(filter(None, map(spell, normalise(wake).split())))
        sentences = grammar_sentences(graph, vocabulary, wake_words, spell)
        kaldi = self._new_kaldi(
            self._model, HEARING_RATE, json.dumps(sentences, ensure_ascii=False)
        )
        kaldi.SetMaxAlternatives(MAX_ALTERNATIVES)
        expected = {word for edges in graph.edges for word, _ in edges}
        expected |= {*vocabulary, *normalise(wake).split()}
        return _Decoder(kaldi, restorer(self._sound_alikes, expected))


class _Utterance:
    """Decodes as the audio comes. A result ends Kaldi's utterance, so more speech restarts it."""

    def __init__(self, decoder: _Decoder, guide: Guide) -> None:
        self._decoder = decoder
        self._guide = guide
        self._blocks: list[Samples] = []
        self._peak = 0.0
        self._result: list[Hypothesis] | None = None

    def feed(self, samples: Samples) -> None:
        peak = float(np.abs(samples).max(initial=0))
        self._blocks.append(samples)
        if self._result is not None and peak <= TRAILING_SILENCE * self._peak:
            return
        self._peak, self._result = max(self._peak, peak), None
        if self._decoder.busy_with is self:
            self._accept(samples)
        else:
            self._start_over()

    def hypotheses(self) -> Iterator[list[Hypothesis]]:
        if not self._peak:
            return
        if self._result is None:
            if self._peak < QUIET_PEAK:
                self._start_over(RAISED_PEAK / self._peak)
            elif self._decoder.busy_with is not self:
                self._start_over()
            self._decoder.busy_with = None
            result = json.loads(self._decoder.kaldi.FinalResult())
            self._result = readings(result, self._guide, self._decoder.restore_names)
        if self._result:
            yield self._result

    def _start_over(self, gain: float = 1.0) -> None:
        if self._decoder.busy_with is not None:
            self._decoder.kaldi.FinalResult()  # unlike Reset, this drops the buffered audio too
        self._decoder.busy_with = self
        self._accept(np.concatenate(self._blocks) * np.float32(gain))

    def _accept(self, samples: Samples) -> None:
        # Kaldi's own endpoints are ignored: the listener decides when an utterance has ended.
        if len(samples):
            pcm = (np.clip(samples, -1, 1) * 32767).astype("<i2")
            self._decoder.kaldi.AcceptWaveform(pcm.tobytes())


def readings(
    result: dict[str, Any], guide: Guide, restore_names: Callable[[str], str] = str
) -> list[Hypothesis]:
    """Vosk's alternatives, less those that are only talk which happened to fit the grammar."""
    alternatives = result.get("alternatives", [])
    wake = f" {normalise(guide.wake_word)} "
    costs: dict[str, float] = {}
    for alternative in alternatives:
        text = restore_names(normalise(alternative["text"]))
        if wake not in f" {text} ":
            if guide.needs_wake_word:
                text = ""
            elif UNKNOWN_WORD in text.split():
                text = UNKNOWN_WORD  # a "yes" amid other talk is not an answer
        if not text and not costs:
            return []
        costs.setdefault(text, alternatives[0]["confidence"] - alternative["confidence"])
    return [Hypothesis(text, cost) for text, cost in costs.items() if text]

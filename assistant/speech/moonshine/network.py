"""Moonshine's encoder and decoder."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.audio.samples import Samples
from assistant.messages import UserError
from assistant.speech.onnx import open_model

START_TOKEN = 1
END_TOKEN = 2

LogProbabilities = NDArray[np.float32]  # a row for each beam, a column for each token
Encoded = NDArray[np.float32]  # one row of frames, about 42 to the second


def encoder_checksum(folder: Path) -> str:
    return f"{zlib.crc32((folder / 'encoder_model.ort').read_bytes()):08x}"


class Network:
    def __init__(self, folder: Path) -> None:
        self.encoder = open_model(folder / "encoder_model.ort")
        self.decoder = open_model(folder / "decoder_model_merged.ort")
        caches = [i for i in self.decoder.get_inputs() if i.name.startswith("past_key_values")]
        if not caches or "input_values" not in {i.name for i in self.encoder.get_inputs()}:
            raise UserError("hearing.model_damaged", path=folder)
        self.empty_caches = {
            cache.name: np.zeros((1, cache.shape[1], 0, cache.shape[3]), np.float32)
            for cache in caches
        }

    def encode(self, samples: Samples) -> Encoded:
        audio = samples[np.newaxis]
        inputs = {"input_values": audio, "attention_mask": np.ones(audio.shape, np.int64)}
        encoded: Encoded = self.encoder.run(None, inputs)[0]
        return encoded


class Decoding:
    """One utterance, decoded a token at a time for a batch of beams."""

    def __init__(self, network: Network, samples: Samples, encoded: Encoded | None = None) -> None:
        self._decoder = network.decoder
        self._inputs: dict[str, Any] = {
            "encoder_hidden_states": network.encode(samples) if encoded is None else encoded,
            # Nothing is masked, and one element is broadcast far faster than one per sample.
            "encoder_attention_mask": np.ones((1, 1), np.int64),
            "use_cache_branch": np.array([False]),
            **network.empty_caches,
        }
        self._beam_caches = [name for name in network.empty_caches if ".decoder." in name]
        # The audio's caches are filled once, and their single row serves every beam.
        self._to_fill = list(network.empty_caches)

    def first(self) -> LogProbabilities:
        scores = self._run([START_TOKEN])
        self._inputs["use_cache_branch"] = np.array([True])
        self._to_fill = self._beam_caches
        return scores

    def step(self, parents: Sequence[int], tokens: Sequence[int]) -> LogProbabilities:
        """Extends the previous step's row `parents[i]` by `tokens[i]`."""
        rows = np.array(parents)
        for name in self._beam_caches:
            self._inputs[name] = self._inputs[name][rows]
        return self._run(tokens)

    def _run(self, tokens: Sequence[int]) -> LogProbabilities:
        self._inputs["input_ids"] = np.array(tokens, np.int64)[:, np.newaxis]
        wanted = [name.replace("past_key_values", "present") for name in self._to_fill]
        logits, *caches = self._decoder.run(["logits", *wanted], self._inputs)
        self._inputs.update(zip(self._to_fill, caches, strict=True))
        scores: LogProbabilities = logits[:, -1] - logits[:, -1].max(axis=1, keepdims=True)
        scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return scores

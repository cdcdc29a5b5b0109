"""The network, and its export."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from assistant.speech.phonetics.phones import BLANK

ENCODER_WIDTH = 288
_WIDTH = 256
_BLOCKS = 5
_DROPOUT = 0.1


class _Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.across_time = nn.Conv2d(_WIDTH, _WIDTH, (1, 7), padding=(0, 3), groups=_WIDTH)
        self.each_frame = nn.Sequential(
            nn.LayerNorm(_WIDTH),
            nn.Linear(_WIDTH, 2 * _WIDTH),
            nn.SiLU(),
            nn.Linear(2 * _WIDTH, _WIDTH),
        )

    def forward(self, frames: Tensor, present: Tensor) -> Tensor:
        # As a picture one row high, whose layout in memory needs no copy.
        mixed = self.across_time((frames * present).transpose(1, 2).unsqueeze(2))
        change = self.each_frame(frames + mixed.squeeze(2).transpose(1, 2))
        return frames + _dropped(change, _DROPOUT, self.training)


class PhoneNetwork(nn.Module):
    """Works on pairs of the encoder's frames, which halves its cost, and answers for each frame."""

    def __init__(self, mean: Tensor, spread: Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", mean)
        self.register_buffer("spread", spread)
        self.entry = nn.Linear(2 * ENCODER_WIDTH, _WIDTH)
        self.blocks = nn.ModuleList(_Block() for _ in range(_BLOCKS))
        self.exit = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, 2 * (BLANK + 1)))

    def forward(self, encoded: Tensor, present: Tensor | None = None) -> Tensor:
        """`encoded` has an even number of frames. `present` is 0 for the pairs that are padding."""
        encoded = _dropped((encoded - self.mean) / self.spread, _DROPOUT, self.training)
        frames = self.entry(encoded.reshape(encoded.shape[0], -1, 2 * ENCODER_WIDTH))
        if self.training:
            frames = frames * (torch.rand(*frames.shape[:2], 1) > 0.06)
        for block in self.blocks:
            frames = block(frames, torch.ones(1) if present is None else present)
        scores: Tensor = self.exit(frames).reshape(encoded.shape[0], -1, BLANK + 1)
        return scores.log_softmax(-1)


def _dropped(frames: Tensor, share: float, training: bool) -> Tensor:
    """Dropout of whole channels, which needs far fewer random numbers than the usual kind."""
    if not training:
        return frames
    return frames * ((torch.rand(frames.shape[0], 1, frames.shape[2]) > share) / (1 - share))


def export(network: PhoneNetwork, path: Path, encoder_checksum: str) -> None:
    """With eight-bit weights, and marked with the encoder that it fits."""
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder) / "whole.onnx"
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 40, ENCODER_WIDTH),),
            whole,
            input_names=["encoded"],
            output_names=["phones"],
            dynamic_axes={"encoded": {1: "frames"}, "phones": {1: "frames"}},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(whole, path, ["MatMul"], per_channel=True, reduce_range=True)
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"encoder": encoder_checksum})
    onnx.save(model, path)

"""`python -m training.phones DATA VOICES WORK` makes the phone model. See docs/phone-model.md."""

import argparse
import pickle
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch

from assistant.speech.moonshine.network import encoder_checksum
from assistant.speech.moonshine.recogniser import bundled_folder
from assistant.speech.phonetics.phones import BLANK
from training.phones.examples import Example, Material
from training.phones.model import ENCODER_WIDTH, PhoneNetwork, export

SEED = 1
RATE = 0.0018
WARM_UP_STEPS = 150
BATCH_FRAMES = 1800
# Each round goes once through some draws of examples, while the learning rate moves between two
# shares of RATE. Early rounds bring in fresh draws; the last ones settle.
ROUNDS = (
    ((0, 0), 1.0, 1.0),
    ((0, 1), 1.0, 1.0),
    ((0, 1, 2), 1.0, 1.0),
    ((1, 2, 3, 4), 1.0, 1.0),
    ((0, 3, 4, 5), 1.0, 0.75),
    ((1, 2, 3, 4, 5, 6), 0.75, 0.4),
    ((0, 1, 2, 3, 4, 5, 6), 0.4, 0.0),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds speech/ and phrases/")
    parser.add_argument("voices", type=Path, help="holds Piper's voices")
    parser.add_argument("work", type=Path, help="for examples and each round's model; resumes")
    arguments = parser.parse_args()
    work = arguments.work
    work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    material = cache(lambda: Material(arguments.data, arguments.voices, SEED))

    @cache
    def draw(number: int) -> list[Example]:
        path = work / f"examples-{number}.pickle"
        if not path.exists():
            drawn = list(material().examples(np.random.default_rng([SEED, number])))
            path.write_bytes(pickle.dumps(drawn))
        examples: list[Example] = pickle.loads(path.read_bytes())
        return examples

    torch.manual_seed(SEED)
    sample = torch.from_numpy(np.concatenate([e.frames for e in draw(0)[::10]])).float()
    network = PhoneNetwork(sample.mean(0), sample.std(0))
    optimiser = torch.optim.AdamW(network.parameters(), RATE, (0.9, 0.98), 1e-8, 0.05, fused=True)
    for number, (draws, first_share, last_share) in enumerate(ROUNDS):
        saved = work / f"round-{number}.pt"
        if saved.exists():
            for part, state in zip((network, optimiser), torch.load(saved), strict=True):
                part.load_state_dict(state)
            continue
        torch.manual_seed(SEED + number)
        examples = [example for each in draws for example in draw(each)]
        batches = list(_batches(examples, np.random.default_rng([SEED, number, 0])))
        rates = RATE * np.linspace(first_share, last_share, len(batches))
        if number == 0:
            rates *= np.minimum(1, np.arange(1, len(rates) + 1) / WARM_UP_STEPS)
        started = time.process_time()
        losses = [_step(network, optimiser, *each) for each in zip(batches, rates, strict=True)]
        torch.save((network.state_dict(), optimiser.state_dict()), saved)
        export(network, saved.with_suffix(".onnx"), encoder_checksum(bundled_folder()))
        frames, now = sum(len(example.frames) for example in examples), time.process_time()
        print(
            f"round {number}: {frames / 150_000:.1f} hours, loss {np.mean(losses[-200:]):.3f},"
            f" {now - started:.0f} s of CPU, {now:.0f} s in all",
            flush=True,
        )


def _batches(examples: Sequence[Example], rng: np.random.Generator) -> Iterator[list[Example]]:
    """Of like lengths, so that little is padding."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each.frames) + rng.uniform(0, 8)):
        if (len(batches[-1]) + 1) * len(example.frames) > BATCH_FRAMES:
            batches.append([])
        batches[-1].append(example)
    return (batches[index] for index in rng.permutation(len(batches)))


def _step(
    network: PhoneNetwork, optimiser: torch.optim.Optimizer, batch: Sequence[Example], rate: float
) -> float:
    pairs = torch.tensor([len(example.frames) // 2 for example in batch])
    longest = -(-int(pairs.max()) // 4) * 4  # few shapes, so that the library's kernels are reused
    encoded = torch.zeros(len(batch), 2 * longest, ENCODER_WIDTH)
    for row, example in enumerate(batch):
        length = 2 * int(pairs[row])
        encoded[row, :length] = torch.from_numpy(example.frames[:length])
    present = (torch.arange(longest) < pairs[:, None]).float().unsqueeze(2)
    phones = torch.tensor([phone for each in batch for phone in each.phones], dtype=torch.long)
    counts = torch.tensor([len(example.phones) for example in batch])
    scores = network.train()(encoded, present).transpose(0, 1)
    loss = torch.nn.functional.ctc_loss(
        scores, phones, 2 * pairs, counts, BLANK, reduction="sum", zero_infinity=True
    ) / max(100, int(counts.sum()))
    optimiser.param_groups[0]["lr"] = float(rate)
    optimiser.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    optimiser.step()
    return loss.item()


if __name__ == "__main__":
    main()

"""Trains the network that `assistant/language/meaning/network.py` runs."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch.nn.functional import dropout, embedding_bag

from assistant.language.intent import Expectation
from assistant.language.meaning.network import key_of, moment_features, moment_name
from benchmarks.conversation import MOMENTS
from training.weighing.cases import Sample
from training.weighing.lines import expectation

WIDTH, ROUNDS, BATCH = 96, 7, 192
REPEATS_OF_A_LINE = 3  # beside the grammar's examples, which are tidier than play
WITHOUT_MODEL = 0.33  # the share of samples that are shown without the sentence model's vector
SMOOTHING = 0.08
SENSE_SCALE = 6.0
BAG_RATE, RATE = 0.2, 5e-3
FEATURES_DROPPED, SENSE_DROPPED, HIDDEN_DROPPED = 0.2, 0.2, 0.25


def fit(samples: Sequence[Sample], senses: np.ndarray) -> dict:
    """`senses` holds the sentence model's vector of each sample."""
    torch.manual_seed(1)
    torch.set_num_threads(1)
    data = _Data(samples, senses)
    bag = (torch.randn(len(data.keys), WIDTH) * 0.03).requires_grad_()
    dense = {
        "sense": torch.randn(senses.shape[1], WIDTH) * 0.03,
        "no_sense": torch.zeros(WIDTH),
        "out": torch.randn(WIDTH, len(data.meanings)) * 0.06,
        "bias": torch.zeros(len(data.meanings)),
    }
    optimisers = (
        torch.optim.Adagrad([bag], BAG_RATE, initial_accumulator_value=1e-7),
        torch.optim.Adam([each.requires_grad_() for each in dense.values()], RATE),
    )
    shown = [at for at, s in enumerate(samples) for _ in range(REPEATS_OF_A_LINE if s.line else 1)]
    steps = ROUNDS * -(-len(shown) // BATCH)
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1, 0.1, steps) for each in optimisers]
    for _ in range(ROUNDS):
        for chosen in torch.tensor(shown)[torch.randperm(len(shown))].split(BATCH):
            _loss(bag, dense, data, chosen.tolist()).backward()
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
    vectors = bag.detach().numpy()
    scale = np.float32(np.quantile(abs(vectors), 0.9995) / 31)  # few levels pack into a small file
    kept = {name: each.detach().numpy().astype(np.float16) for name, each in dense.items()}
    return kept | {
        "sense": kept["sense"] * SENSE_SCALE,
        "keys": data.keys,
        "rarity": data.rarity.astype(np.float16),
        "vectors": np.rint(vectors / scale).clip(-127, 127).astype(np.int8),
        "scale": scale,
        "moments": np.array(sorted(set(map(moment_name, data.moments)))),
        "meanings": np.array(data.meanings),
    }


def _loss(bag: torch.Tensor, dense: dict, data: "_Data", chosen: list[int]) -> torch.Tensor:
    rows, starts, weights = data.bags(chosen)
    used, rows = rows.unique(return_inverse=True)
    vectors = torch.nn.functional.embedding(used, bag, sparse=True)
    hidden = embedding_bag(rows, vectors, starts, mode="sum", per_sample_weights=weights)
    sense = dropout(data.senses[chosen] * SENSE_SCALE, SENSE_DROPPED) @ dense["sense"]
    has_model = torch.rand(len(chosen), 1) > WITHOUT_MODEL
    hidden = hidden + torch.where(has_model, sense, dense["no_sense"])
    possible = data.possible[data.games[chosen]]
    scores = (dropout(hidden, HIDDEN_DROPPED) @ dense["out"] + dense["bias"]).masked_fill(
        ~possible, -1e4
    )
    chances = scores.log_softmax(1)
    right = chances.gather(1, data.right[chosen])
    spread = (chances * possible).sum(1) / possible.sum(1)
    # The first label counts most, and the others are no fault.
    return -((right[:, 0] + right.amax(1)) / 2 + SMOOTHING * spread).mean()


class _Data:
    def __init__(self, samples: Sequence[Sample], senses: np.ndarray) -> None:
        self._samples, self._chance = samples, Random(1)
        self.senses = torch.from_numpy(senses)
        self.moments = list(map(expectation, MOMENTS))
        counts = Counter(
            name for each in {s.text: s for s in samples}.values() for name in each.features
        )
        self._choices = [self._moments_of(each) for each in samples]
        moments = {each for choices in self._choices for each in choices}
        names = [name for name in counts if counts[name] > 1 or name.startswith("=")]
        names += [name for each in moments for name in moment_features(each)]
        self.keys = np.array(sorted({key_of(name) for name in names}), np.uint32)
        self._rows = {n: int(self.keys.searchsorted(np.uint32(key_of(n)))) for n in names}
        self.rarity = np.ones(len(self.keys), np.float32)
        for name in counts.keys() & self._rows.keys():
            self.rarity[self._rows[name]] = np.log(len(samples) / (counts[name] + 1)) + 1
        self._bags = [self._bag(each) for each in samples]
        self.meanings = sorted({name for each in samples for name in each.meanings})
        columns = {name: at for at, name in enumerate(self.meanings)}
        self.right = torch.tensor([[columns[n] for n in (s.meanings * 3)[:3]] for s in samples])
        games = list(dict.fromkeys(each.game for each in samples))
        self.games = torch.tensor([games.index(each.game) for each in samples])
        self.possible = torch.zeros(len(games), len(columns), dtype=torch.bool)
        self.possible[self.games[:, None], self.right] = True

    def bags(self, chosen: list[int]) -> tuple[torch.Tensor, ...]:
        rows = [np.concatenate([self._bags[at][0], self._moment(at)]) for at in chosen]
        weights = np.concatenate([w for at in chosen for w in (self._bags[at][1], (1, 1, 1))])
        starts = np.cumsum([0, *map(len, rows)])[:-1]
        dropped = dropout(torch.from_numpy(weights).float(), FEATURES_DROPPED)
        return torch.from_numpy(np.concatenate(rows)), torch.from_numpy(starts), dropped

    def _bag(self, sample: Sample) -> tuple[np.ndarray, np.ndarray]:
        known = {self._rows[n]: weight for n, weight in sample.features.items() if n in self._rows}
        rows = np.array(list(known), np.int64)
        weights = np.array(list(known.values())) * self.rarity[rows]
        return rows, weights / (np.linalg.norm(weights) or 1)

    def _moments_of(self, sample: Sample) -> list[Expectation]:
        if sample.line and sample.line.is_placed:
            return [expectation(sample.line.moment)]
        own = [each for each in self.moments if each.game == sample.game]
        if not sample.awaiting:
            return own
        known = [each for each in own if each.awaiting in sample.awaiting]
        return known or [Expectation(sample.game, each) for each in sample.awaiting]

    def _moment(self, at: int) -> list[int]:
        moment = self._chance.choice(self._choices[at])
        return [self._rows[name] for name in moment_features(moment)]

"""The weigher's networks, as `assistant/language/meaning/weigher.py` runs them."""

from collections.abc import Sequence

import numpy as np
import torch

from assistant.language.meaning.clues import Clues

NETWORKS, WIDTH = 4, 40
ROUNDS, BATCH, RATE, DECAY, DROPOUT = 24, 64, 6e-3, 0.08, 0.15


def fit(cases: Sequence[Sequence[Clues]], credits: Sequence[Sequence[float]]) -> dict:
    """`credits` say how right each hypothesis of each case is, from 0 to 1."""
    torch.manual_seed(1)
    torch.set_num_threads(1)
    names = sorted({name for case in cases for clues in case for name in clues})
    order = sorted(range(len(cases)), key=lambda at: len(cases[at]))
    batches = [
        _batch([cases[at] for at in chosen], [credits[at] for at in chosen], names)
        for chosen in (order[start : start + BATCH] for start in range(0, len(order), BATCH))
    ]
    weights = {
        "alone": torch.randn(NETWORKS, len(names), WIDTH) * 0.15,
        "alone_bias": torch.zeros(NETWORKS, 1, WIDTH),
        "beside": torch.randn(NETWORKS, 2 * WIDTH, WIDTH) * 0.12,
        "beside_bias": torch.zeros(NETWORKS, 1, WIDTH),
        "out": torch.randn(NETWORKS, WIDTH, 1) * 0.15,
    }
    trained = [each.requires_grad_() for each in weights.values()]
    optimiser = torch.optim.AdamW(trained, RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, ROUNDS * len(batches))
    for _ in range(ROUNDS):
        for at in torch.randperm(len(batches)):
            rows, is_real, credit = batches[at]
            chances = _scores(weights, rows, is_real).softmax(-1)
            optimiser.zero_grad()
            (-((chances * credit).sum(-1) + 1e-3).log().mean()).backward()
            optimiser.step()
            schedule.step()
    kept = {name: each.detach().numpy().astype(np.float16) for name, each in weights.items()}
    return kept | {"clues": np.array(names)}


def _scores(weights: dict, rows: torch.Tensor, is_real: torch.Tensor) -> torch.Tensor:
    shape = (NETWORKS, *is_real.shape)
    alone = (rows.flatten(0, 1) @ weights["alone"] + weights["alone_bias"]).relu()
    kept = (torch.rand(NETWORKS, len(rows), 1, WIDTH) > DROPOUT) / (1 - DROPOUT)
    alone = alone.view(*shape, WIDTH) * kept * is_real[..., None]
    both = torch.cat([alone, alone - alone.amax(2, keepdim=True)], -1).flatten(1, 2)
    beside = (both @ weights["beside"] + weights["beside_bias"]).relu()
    return (beside @ weights["out"]).view(shape).masked_fill(~is_real, -1e4)


def _batch(cases: list, credits: list, names: list[str]) -> tuple[torch.Tensor, ...]:
    size, columns = max(map(len, cases)), {name: at for at, name in enumerate(names)}
    rows = np.zeros((len(cases), size, len(names)), np.float32)
    is_real, credit = np.zeros(rows.shape[:2], bool), np.zeros(rows.shape[:2], np.float32)
    for at, case in enumerate(cases):
        is_real[at, : len(case)], credit[at, : len(case)] = True, credits[at]
        for row, clues in zip(rows[at], case, strict=False):
            row[[columns[name] for name in clues]] = list(clues.values())
    return tuple(map(torch.from_numpy, (rows, is_real, credit)))

"""Trains what understands free sentences in play: `python -m training.weighing PEOPLE.tsv`.

It needs PyTorch and the sentence model. PEOPLE.tsv is as for `benchmarks.meaning`.
"""

import argparse
from contextlib import AbstractContextManager
from pathlib import Path
from unittest.mock import patch

import numpy as np

from assistant.language.meaning import encoder
from assistant.language.meaning.network import WEIGHTS_FILE, Network
from assistant.language.meaning.weigher import weights_file
from tests.support.table import english
from training.weighing import network, weigher
from training.weighing.cases import FOLDS, as_cases, as_samples, fold_of
from training.weighing.invented import corrections, nonsense
from training.weighing.judging import credits
from training.weighing.lines import REWORDED, read_lines, read_rewordings
from training.weighing.sources import CANNOT, other_lines

REWORDINGS_WEIGHED = 6  # one in so many, since whole households are more like play


def sentence_model(is_used: bool) -> AbstractContextManager:
    english.cache_clear()
    return patch.object(encoder, "is_installed", return_value=is_used)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", type=Path)
    with sentence_model(False):  # labels are plain, and this keeps every game ready at once
        lines = [*read_lines(), *read_rewordings(), *other_lines(parser.parse_args().people)]
    lines += list(nonsense(lines))
    samples = list(as_samples(lines))
    model = encoder.SentenceEncoder(encoder.model_folder())
    senses = model.encode_examples([each.text for each in samples], "training")

    def without(fold: int | None) -> dict:
        kept = [at for at, s in enumerate(samples) if not s.line or fold_of(s.line) != fold]
        return network.fit([samples[at] for at in kept], senses[kept])

    np.savez_compressed(WEIGHTS_FILE, **without(None))
    networks = [Network(without(fold)) for fold in range(FOLDS)]
    weighed = [
        line
        for at, line in enumerate(lines)
        if line.household != REWORDED or at % REWORDINGS_WEIGHED == 0 or CANNOT in line.meant
    ]
    weighed += corrections(lines)
    for has_model in (False, True):
        with sentence_model(has_model):
            cases = [each for each in as_cases(weighed, networks) if each.found]
        weights = weigher.fit([each.clues for each in cases], list(map(credits, cases)))
        np.savez_compressed(weights_file(has_model), **weights)
        print(f"{weights_file(has_model).name}: {len(cases)} cases", flush=True)


if __name__ == "__main__":
    main()

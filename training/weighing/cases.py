"""Turns labelled lines into samples for the network, and into cases for the weigher."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assistant.dialogue.registry import GAMES
from assistant.language.intent import Intent
from assistant.language.meaning.classifier import Classifier
from assistant.language.meaning.clues import Clues
from assistant.language.meaning.examples import Meaning
from assistant.language.meaning.hypotheses import Hypotheses, Hypothesis
from assistant.language.meaning.network import Network
from tests.support.table import english
from training.weighing.lines import Line, expectation

FOLDS = 3


class Sample(NamedTuple):
    game: str | None
    awaiting: tuple[
        str | None, ...
    ]  # an example holds only while one of these is, if there are any
    text: str
    features: dict[str, float]
    meanings: tuple[str, ...]  # any of these is right
    line: Line | None = None  # None for an example of the grammar's


@dataclass
class Case:
    line: Line
    understood: Intent | None  # by templates and cues
    found: list[Hypothesis]
    clues: list[Clues]

    @property
    def fold(self) -> int:
        return fold_of(self.line)


def fold_of(line: Line) -> int:
    return (len(line.said) if line.household < 0 else line.household) % FOLDS


def as_samples(lines: Sequence[Line]) -> Iterator[Sample]:
    for game, own in _by_game(lines):
        classifier = english().prepare(game)
        features = classifier.spelling.features
        for each in classifier.examples.all:
            yield Sample(game, each.awaiting, each.text, features(each.text), (each.meaning.name,))
        for line in own:
            moment = expectation(line.moment)
            source = english()._matcher(moment).hypotheses_of(line.said, moment, classifier)
            meant = (_meaning(each, source, classifier) for each in line.meant)
            text, names = source.guards.text(), tuple(each.name for each in meant if each)
            if text and names:
                yield Sample(game, (), text, features(text), names, line)


def as_cases(lines: Sequence[Line], networks: Sequence[Network]) -> Iterator[Case]:
    """A line is classified by the network that never saw its household, as a new family's is."""
    for game, own in _by_game(lines):
        classifier = english().prepare(game)
        for line in own:
            moment = expectation(line.moment)
            matcher, network = english()._matcher(moment), networks[fold_of(line)]
            understood = matcher.understand(line.said, moment)
            found, clues = [], []
            if not (understood and matcher.is_settled(line.said, moment, understood)):
                found, clues = matcher.hypotheses(
                    line.said, moment, classifier, network, understood
                )
            for each in found:
                each.candidate = None  # it would keep the game's examples in memory
            yield Case(line, understood, found, clues)


def _by_game(lines: Sequence[Line]) -> Iterator[tuple[str | None, list[Line]]]:
    for game in (None, *GAMES):
        yield game, [line for line in lines if expectation(line.moment).game == game]


def _meaning(intent: Intent | None, source: Hypotheses, classifier: Classifier) -> Meaning | None:
    """The one that gives the label from these words, or else the nearest that has its intent."""
    name, slots = (intent.name, intent.slots) if intent else (None, {})
    fitting = [
        each
        for each in classifier.examples.meanings
        if each.intent == name and all(slots.get(key) == each.slots[key] for key in each.slots)
    ]
    fitting.sort(key=lambda each: -len(each.slots))
    for meaning in fitting if intent else ():
        if any(filled == intent for _, filled, *_ in source.readings_of(meaning, source.whole)):
            return meaning
    return next(iter(fitting), None)

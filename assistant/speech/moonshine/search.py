"""One beam search that follows the templates, the vocabulary and free speech side by side.

Each track keeps its own best few beams, and all run as one batch. While the model is sure,
the tracks agree and the batch is a single row. The free beam is the measure of the others:
speech that fits no template shows as a wide gap. It is also where the wake word can begin.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.speech.moonshine.network import END_TOKEN, Decoding, LogProbabilities
from assistant.speech.moonshine.speller import Place, Speller
from assistant.speech.moonshine.tokens import BREAK, Tokens

# All in nats. How far behind the free beam the wake word may be, at the start and later on:
WAKE_COST = 6.0
LATE_WAKE_COST = 2.5
# How far a beam may fall behind its own track's best, and behind the best of any track:
TRACK_MARGIN = 5.0
MAX_COST = 22.0

GUIDED_WIDTHS = (5, 2)  # the templates, the vocabulary
OPEN_WIDTH = 1
WAKE_WIDTH = 2
# Letter case and punctuation multiply each reading, so more are drawn than are kept.
_DRAWN_PER_KEPT = 2


@dataclass(frozen=True)
class Beam:
    text: str = ""
    score: float = 0.0
    length: int = 0
    row: int = 0  # its parent's row in the batch before
    token: int = 0
    free: bool = False
    wake: Place | None = None  # part-way through the wake word
    woken: bool = False
    in_command: bool = False
    at_word_end: bool = False  # the wake word has just ended, so a new word must start
    places: tuple[Place | None, ...] = ()  # one for each guided track

    @property
    def key(self) -> tuple[str, bool, bool]:
        return (self.text, self.woken, self.token == END_TOKEN)


class Search:
    def __init__(
        self, tokens: Tokens, wake: Speller, guided: Sequence[Speller], needs_wake_word: bool
    ) -> None:
        self._tokens = tokens
        self._wake_start = wake.start().place("")
        self._starts = tuple(speller.start().place("") for speller in guided)
        self._needs_wake_word = needs_wake_word
        self._finished: dict[tuple[str, bool, bool], Beam] = {}
        self._best_finished: dict[object, float] = {}

    def run(self, decoding: Decoding, max_tokens: int) -> list[Beam]:
        """The finished beams, best first. One that reaches `max_tokens` is a runaway: dropped."""
        in_command = not self._needs_wake_word
        places = self._starts if in_command else (None,) * len(self._starts)
        beams = [Beam(free=True, in_command=in_command, places=places)]
        scores = decoding.first()
        scores[:, END_TOKEN] = -np.inf
        for _ in range(max_tokens):
            beams = self._extend(beams, scores)
            if not beams:
                break
            scores = decoding.step([b.row for b in beams], [b.token for b in beams])
        return sorted(self._finished.values(), key=lambda beam: -beam.score)

    def _extend(self, beams: list[Beam], scores: LogProbabilities) -> list[Beam]:
        for row, beam in enumerate(beams):
            if beam.text.endswith(BREAK) and self._tokens.pieces[beam.token] == BREAK:
                self._discourage_more_punctuation(scores[row], beam)
        free = self._keep("free", self._free_options(beams, scores), 1, -np.inf)
        leader = max([self._best_finished.get("free", -np.inf), *(b.score for b in free)])
        kept = [replace(beam, free=True) for beam in free]
        kept += self._keep(
            "wake", self._wake_options(beams, scores), WAKE_WIDTH, leader - WAKE_COST
        )
        floor = leader - MAX_COST
        kept += self._keep("open", self._open_options(beams, scores), OPEN_WIDTH, floor)
        for track, width in enumerate(GUIDED_WIDTHS):
            kept += self._keep(track, self._guided_options(beams, scores, track), width, floor)
        merged: dict[tuple[str, bool, bool], Beam] = {}
        for beam in kept:
            into = self._finished if beam.token == END_TOKEN else merged
            rival = into.get(beam.key, beam)
            better = beam if beam.score >= rival.score else rival
            into[beam.key] = replace(better, free=beam.free or rival.free)
        return list(merged.values())

    def _discourage_more_punctuation(self, scores: Samples, beam: Beam) -> None:
        """Guided beams would otherwise idle on dots and dashes while the speech goes by."""
        if beam.text.endswith(2 * BREAK):
            scores[self._tokens.by_piece[BREAK]] = -np.inf

    def _keep(self, track: object, options: Iterator[Beam], width: int, floor: float) -> list[Beam]:
        """A track's best, with the spellings of one reading pooled."""
        pooled: dict[tuple[str, bool, bool], Beam] = {}
        for beam in sorted(options, key=lambda beam: -beam.score):
            if first := pooled.get(beam.key):
                beam = replace(first, score=_log_sum(first.score, beam.score))
            pooled[beam.key] = beam
        ranked = sorted(pooled.values(), key=lambda beam: -beam.score)[:width]
        finished = self._best_finished.get(track, -np.inf)
        margin = TRACK_MARGIN if width > 1 else 0.0
        best = max([finished, *(beam.score for beam in ranked)])
        kept = [beam for beam in ranked if beam.score >= max(floor, best - margin)]
        ended = (beam.score for beam in kept if beam.token == END_TOKEN)
        self._best_finished[track] = max([finished, *ended])
        return kept

    def _free_options(self, beams: list[Beam], scores: LogProbabilities) -> Iterator[Beam]:
        for row, beam in enumerate(beams):
            if beam.free:
                yield self._child(beam, row, int(scores[row].argmax()), scores)

    def _open_options(self, beams: list[Beam], scores: LogProbabilities) -> Iterator[Beam]:
        """Any words at all, after the wake word."""
        for row, beam in enumerate(beams):
            if beam.woken:
                mask = self._tokens.any_start if beam.at_word_end else self._tokens.any_piece
                yield self._child(beam, row, int((scores[row] + mask).argmax()), scores)
                yield self._child(beam, row, END_TOKEN, scores)

    def _wake_options(self, beams: list[Beam], scores: LogProbabilities) -> Iterator[Beam]:
        for row, beam in enumerate(beams):
            place = beam.wake or (self._wake_start if beam.free else None)
            if place and not beam.woken:
                limit = WAKE_COST if beam.length == 0 or beam.wake else LATE_WAKE_COST
                floor = float(scores[row].max()) - limit
                for child in self._best_children(beam, row, place, scores, 3, floor):
                    if child.wake or child.woken:
                        yield child

    def _guided_options(
        self, beams: list[Beam], scores: LogProbabilities, track: int
    ) -> Iterator[Beam]:
        count = GUIDED_WIDTHS[track] * _DRAWN_PER_KEPT
        for row, beam in enumerate(beams):
            if place := beam.places[track]:
                for child in self._best_children(beam, row, place, scores, count, -MAX_COST):
                    if child.token == END_TOKEN or child.places[track]:
                        yield child

    def _best_children(
        self, beam: Beam, row: int, place: Place, scores: LogProbabilities, count: int, floor: float
    ) -> Iterator[Beam]:
        allowed = place.allowed
        options = scores[row, allowed]
        if len(allowed) > count:
            best = np.argpartition(options, -count)[-count:]
            allowed, options = allowed[best], options[best]
        floor = max(floor, float(options.max(initial=-np.inf)) - TRACK_MARGIN)
        for token in allowed[options >= floor].tolist():
            yield self._child(beam, row, token, scores)

    def _child(self, beam: Beam, row: int, token: int, scores: LogProbabilities) -> Beam:
        score = beam.score + float(scores[row, token])
        piece = self._tokens.pieces[token]
        text, woken, in_command = beam.text, beam.woken, beam.in_command
        wake = None
        places: tuple[Place | None, ...] = (None,) * len(self._starts)
        if token == END_TOKEN:
            text = " ".join(text.split())
        elif piece is None:
            text += BREAK
        else:
            starts_word = piece[0] == BREAK or not text or text[-1] == BREAK
            text += piece
            if beam.at_word_end and not starts_word:  # "computers"
                woken, in_command = False, False
            else:
                places = tuple(place and place.advance(piece) for place in beam.places)
            if not woken and (beam.wake or (starts_word and piece != BREAK)):
                wake = (beam.wake or self._wake_start).advance(piece)
        if wake and wake.is_end:
            return Beam(
                text,
                score,
                beam.length + 1,
                row,
                token,
                False,
                None,
                True,
                True,
                True,
                self._starts,
            )
        return Beam(
            text, score, beam.length + 1, row, token, False, wake, woken, in_command, False, places
        )


def _log_sum(larger: float, smaller: float) -> float:
    return larger + math.log1p(math.exp(smaller - larger))

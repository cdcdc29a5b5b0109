"""One beam search that follows the templates and free speech side by side.

Each track keeps its own best few beams, and all run as one batch. While the model is sure,
the tracks agree and the batch is a single row. The free beam is the measure of the others,
and is where the wake word can begin. The open track gives other ways to spell what was said.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from assistant.speech.moonshine.network import END_TOKEN, Decoding, LogProbabilities
from assistant.speech.moonshine.speller import Place, TokenAutomaton
from assistant.speech.moonshine.tokens import BREAK, Tokens

# How far behind the free beam the wake word may be, in nats: at the start, and later on.
WAKE_COST = 10.0
LATE_WAKE_COST = 2.5
WAKE_WIDTH = 2
# Letter case and punctuation multiply each reading, so more are drawn than are kept.
_DRAWN_PER_KEPT = 2

_Option = tuple[float, int, int]  # a beam's next step: score, the beam's row, token
_Key = tuple[str, bool]


@dataclass(frozen=True)
class Effort:
    guided_width: int  # beams that follow the templates
    open_width: int  # and that take any words
    margin: float  # how far a beam may fall behind its own track's best, in nats
    max_cost: float  # and behind the free beam


@dataclass(slots=True)
class Beam:
    place: Place | None  # in the templates
    text: str = ""
    score: float = 0.0
    length: int = 0
    row: int = 0  # its parent's row in the batch before
    token: int = 0
    free: bool = False
    wake: Place | None = None  # part-way through the wake word
    woken: bool = False
    just_woken: bool = False  # so a new word must start


class Search:
    def __init__(
        self, tokens: Tokens, wake: TokenAutomaton, guided: TokenAutomaton, effort: Effort
    ):
        self._tokens = tokens
        self._effort = effort
        self._wake_start = wake.start().place("")
        self._start = guided.start().place("")
        self._needs_wake_word = True
        self._beams: list[Beam] = []
        self._finished: dict[_Key, Beam] = {}
        self._best_finished: dict[str, float] = {}

    def run(
        self, decoding: Decoding, max_tokens: int, unwoken: TokenAutomaton | None
    ) -> list[Beam]:
        """The finished beams, best first. One that reaches `max_tokens` is a runaway: dropped.

        `unwoken` guides speech that does not start with the wake word.
        """
        self._needs_wake_word = unwoken is None
        self._beams = [Beam(unwoken.start().place("") if unwoken else None, free=True)]
        scores = decoding.first()
        scores[:, END_TOKEN] = -np.inf
        for _ in range(max_tokens):
            self._extend(scores)
            if not self._beams:
                break
            scores = decoding.step([b.row for b in self._beams], [b.token for b in self._beams])
        return sorted(self._finished.values(), key=lambda beam: -beam.score)

    def _extend(self, scores: LogProbabilities) -> None:
        for row, beam in enumerate(self._beams):
            scores[row] += beam.score
            if beam.text.endswith(2 * BREAK):  # or it idles on dots while the speech goes by
                scores[row, self._tokens.by_piece[BREAK]] = -np.inf
        free = self._keep("free", self._free_options(scores), 1, -np.inf)
        leader = max([self._best_finished["free"], *(score for score, _, _ in free)])
        floor = leader - self._effort.max_cost
        kept = self._keep("wake", self._wake_options(scores), WAKE_WIDTH, leader - WAKE_COST)
        kept += self._keep("open", self._open_options(scores), self._effort.open_width, floor)
        kept += self._keep("guided", self._guided_options(scores), self._effort.guided_width, floor)
        live: dict[_Key, Beam] = {}
        for option in sorted({*free, *kept}, reverse=True):
            key = self._key(option)
            into = self._finished if option[2] == END_TOKEN else live
            if key not in into or into[key].score < option[0]:
                into[key] = self._child(option)
            into[key].free |= option in free
        self._beams = list(live.values())

    def _keep(
        self, track: str, options: Iterable[_Option], width: int, floor: float
    ) -> list[_Option]:
        """A track's best, with the spellings of one reading pooled."""
        pooled: dict[_Key, _Option] = {}
        for option in sorted(options, reverse=True):
            key = self._key(option)
            if first := pooled.get(key):
                option = (first[0] + math.log1p(math.exp(option[0] - first[0])), *first[1:])
            pooled[key] = option
        ranked = sorted(pooled.values(), reverse=True)[:width]
        finished = self._best_finished.get(track, -np.inf)
        margin = self._effort.margin if width > 1 else 0.0
        floor = max(floor, finished - margin, *(score - margin for score, _, _ in ranked[:1]))
        kept = [option for option in ranked if option[0] >= floor]
        ended = (score for score, _, token in kept if token == END_TOKEN)
        self._best_finished[track] = max([finished, *ended])
        return kept

    def _key(self, option: _Option) -> _Key:
        _, row, token = option
        beam = self._beams[row]
        if token == END_TOKEN:
            return " ".join(beam.text.split()) + "\n", beam.woken
        return beam.text + (self._tokens.pieces[token] or BREAK), beam.woken

    def _free_options(self, scores: LogProbabilities) -> Iterator[_Option]:
        for row, beam in enumerate(self._beams):
            if beam.free:
                token = int(scores[row].argmax())
                yield float(scores[row, token]), row, token

    def _open_options(self, scores: LogProbabilities) -> Iterator[_Option]:
        """Any words at all, after the wake word if there is one."""
        woken_only = self._needs_wake_word or any(b.woken and b.free for b in self._beams)
        rows = [row for row, beam in enumerate(self._beams) if beam.woken or not woken_only]
        rows.sort(key=lambda row: -self._beams[row].score)
        tokens, count = self._tokens, self._effort.open_width * _DRAWN_PER_KEPT
        for row in rows[: self._effort.open_width + 1]:
            mask = tokens.any_start if self._beams[row].just_woken else tokens.any_piece
            options = scores[row] + mask
            near = np.flatnonzero(options >= options.max() - self._effort.margin)
            for token in (*near[np.argsort(options[near])[-count:]].tolist(), END_TOKEN):
                yield float(scores[row, token]), row, token

    def _wake_options(self, scores: LogProbabilities) -> Iterator[_Option]:
        for row, beam in enumerate(self._beams):
            if not beam.woken and (beam.wake or beam.free):
                limit = WAKE_COST if beam.length == 0 or beam.wake else LATE_WAKE_COST
                floor = float(scores[row].max()) - limit
                for option in _best(scores, row, beam.wake or self._wake_start, 3, floor):
                    if self._wake_after(beam, self._tokens.pieces[option[2]] or BREAK):
                        yield option

    def _guided_options(self, scores: LogProbabilities) -> Iterator[_Option]:
        count = self._effort.guided_width * _DRAWN_PER_KEPT
        for row, beam in enumerate(self._beams):
            if place := beam.place:
                floor = beam.score - self._effort.max_cost
                for option in _best(scores, row, place, count, floor):
                    piece = self._tokens.pieces[option[2]] or BREAK
                    if not beam.just_woken or piece[0] == BREAK:
                        yield option

    def _wake_after(self, beam: Beam, piece: str) -> Place | None:
        if beam.wake:
            return beam.wake.advance(piece)
        starts_word = piece[0] == BREAK or beam.text[-1:] in ("", BREAK)
        return self._wake_start.advance(piece) if starts_word and piece != BREAK else None

    def _child(self, option: _Option) -> Beam:
        score, row, token = option
        beam = self._beams[row]
        piece = self._tokens.pieces[token] or BREAK
        child = Beam(None, beam.text + piece, score, beam.length + 1, row, token)
        if beam.just_woken and piece[0] != BREAK:  # "computers"
            return child
        child.woken = beam.woken
        child.place = beam.place and beam.place.advance(piece)
        if not beam.woken and (wake := self._wake_after(beam, piece)):
            if wake.is_end:
                child.woken = child.just_woken = True
                child.place = self._start
            else:
                child.wake = wake
        return child


def _best(
    scores: LogProbabilities, row: int, place: Place, count: int, floor: float
) -> list[_Option]:
    allowed = place.allowed
    options = scores[row, allowed]
    if len(allowed) > count:
        best = np.argpartition(options, -count)[-count:]
        allowed, options = allowed[best], options[best]
    pairs = zip(options.tolist(), allowed.tolist(), strict=True)
    return [(score, row, token) for score, token in pairs if score >= floor]

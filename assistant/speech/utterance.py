"""One stretch of speech, from its first sound until it is judged to be over."""

import time
from collections.abc import Iterable, Iterator

import numpy as np

from assistant.audio.samples import Samples
from assistant.speech.activity import FRAME_SECONDS, SILENCE_DB
from assistant.speech.cascade import verdicts
from assistant.speech.events import Trouble
from assistant.speech.judge import Rescorer, Verdict
from assistant.speech.levels import trouble_with
from assistant.speech.recogniser import Transcription

SPEECH_GOES_ON = 0.2
PAUSE_SECONDS = 0.22
MASKED_PAUSE_SECONDS = 0.55  # under other talk, soft syllables seem to be silence too
LEAD_IN_FRAMES = 12
# Sound this far below an utterance's loudest does not hold it open,
FAINT_DB = 24.0
# and a voice this much louder than the talk around it is somebody else, nearer the microphone.
NEARER_DB = 8.0
_LAST_SYLLABLE_FRAMES = 8


class Utterance:
    def __init__(
        self,
        judge: Rescorer,
        transcription: Transcription,
        lead_in: Iterable[Samples],
        talk_db: float = SILENCE_DB,
        masking_db: float | None = None,
    ) -> None:
        """`talk_db` is the level of any table talk that was going on just before.

        With `masking_db`, that talk still goes on, and nothing fainter is this speaker's.
        """
        self.masking_db = masking_db
        self.judge = judge
        self.seconds = 0.0
        self.silence = 0.0
        self.loudest_db = SILENCE_DB
        self.surest = 0.0  # the voice detector's highest probability
        self.verdict = Verdict()
        self.transcription = transcription
        self.decode_seconds = 0.0
        self._talk_db = talk_db
        self._spoken: list[Samples] = []
        self._levels: list[float] = []
        self._unfed = list(lead_in)
        self._fed: list[Samples] = []
        self._verdicts: Iterator[Verdict] | None = None  # more speech voids them

    def add(self, frame: Samples, level_db: float, speech_probability: float) -> None:
        self.seconds += FRAME_SECONDS
        self.surest = max(self.surest, speech_probability)
        self._levels.append(level_db)
        if speech_probability >= SPEECH_GOES_ON and level_db > self._background_db:
            self.loudest_db = max(self.loudest_db, level_db)
            self.silence, self._verdicts = 0.0, None
            self._spoken.append(frame)
        else:
            self.silence += FRAME_SECONDS
        self._unfed.append(frame)
        if self.silence < PAUSE_SECONDS + FRAME_SECONDS * (1 if self.masking_db is None else 4):
            # A thinking pause is shortened: the model takes a long silence for the end.
            self._fed.append(np.concatenate(self._unfed[-LEAD_IN_FRAMES - 1 :]))
            self.transcription.feed(self._fed[-1])
            self._unfed.clear()

    @property
    def has_paused(self) -> bool:
        return self.silence >= (PAUSE_SECONDS if self.masking_db is None else MASKED_PAUSE_SECONDS)

    @property
    def earlier_db(self) -> float:
        return max(self._levels[:-_LAST_SYLLABLE_FRAMES], default=SILENCE_DB)

    def is_outshouted_by(self, level_db: float) -> bool:
        """Only once it is under way, and only once: a shout lasts for many frames."""
        if len(self._levels) < 2 * _LAST_SYLLABLE_FRAMES:
            return False
        threshold = self.earlier_db + NEARER_DB
        return level_db > threshold >= max(self._levels[-_LAST_SYLLABLE_FRAMES:])

    def judged(self, *, thoroughly: bool) -> Verdict:
        started = time.thread_time()
        if self._verdicts is None:
            self._verdicts = verdicts(self.judge, self.transcription)
            self.verdict = next(self._verdicts, Verdict())
        if thoroughly:
            *_, self.verdict = self.verdict, *self._verdicts
        self.decode_seconds += time.thread_time() - started
        return self.verdict

    @property
    def samples(self) -> Samples:
        return np.concatenate(self._fed)

    @property
    def trouble(self) -> Trouble | None:
        speech = np.concatenate([np.zeros(0, np.float32), *self._spoken])
        quietest_db = float(np.percentile(self._levels, 10))
        understood = self.verdict.intent is not None
        return trouble_with(speech, self.loudest_db, quietest_db, understood=understood)

    @property
    def is_near(self) -> bool:
        """Not a voice from the next room, nor one much fainter than the talk before it."""
        return self.trouble != "too_quiet" and self.loudest_db > self._talk_db - NEARER_DB

    @property
    def _background_db(self) -> float:
        if self.masking_db is not None:
            return self.masking_db
        faint = self.loudest_db - FAINT_DB
        return max(faint, self._talk_db) if self.loudest_db > self._talk_db + NEARER_DB else faint

"""One stretch of speech, from its first sound until it is judged to be over."""

import time
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from assistant.audio.samples import Samples
from assistant.speech.activity import FRAME_SECONDS, SILENCE_DB
from assistant.speech.cascade import verdicts
from assistant.speech.events import Trouble
from assistant.speech.judge import Rescorer, Verdict
from assistant.speech.levels import BACKGROUND_DB, SYLLABLE_SECONDS, trouble_with
from assistant.speech.recogniser import Transcription

SPEECH_GOES_ON = 0.2
PAUSE_SECONDS = 0.22
# A voice's last sounds are as faint as other talk, so a lull in it says less than silence does.
FADING_SECONDS = 0.3
_LONGEST_SOFT_ENDING = 1.6
LEAD_IN_FRAMES = 12
FAINT_DB = 24.0  # sound this far below an utterance's loudest does not hold it open
_SYLLABLE_FRAMES = round(SYLLABLE_SECONDS / FRAME_SECONDS)
_VOICE_REMEMBERED_FRAMES = round(4 / FRAME_SECONDS)


class Utterance:
    """It has two clocks: `silence` since anybody spoke, and `lull` since the nearest voice did."""

    def __init__(
        self,
        judge: Rescorer,
        transcription: Transcription,
        lead_in: Iterable[Samples],
        talk_db: float = SILENCE_DB,
    ) -> None:
        """`talk_db` is the level of any table talk that was going on just before."""
        self._talk_db = talk_db
        self.judge = judge
        self.seconds = 0.0
        self.silence = 0.0
        self.lull = 0.0
        self.loudest_db = SILENCE_DB
        self.surest = 0.0  # the voice detector's highest probability
        self.verdict = Verdict()
        self.transcription = transcription
        self.decode_seconds = 0.0
        self._spoken: list[Samples] = []
        self._levels: list[float] = []
        self._syllables: deque[float] = deque([SILENCE_DB], _VOICE_REMEMBERED_FRAMES)
        self._unfed: list[Samples] = []
        self._fed = [np.concatenate([np.zeros(0, np.float32), *lead_in])]
        transcription.feed(self._fed[0])
        self._verdicts: Iterator[Verdict] | None = None  # the nearest voice voids them
        self._has_unjudged_talk = False

    def add(self, frame: Samples, level_db: float, speech_probability: float) -> None:
        self.seconds += FRAME_SECONDS
        self.silence += FRAME_SECONDS
        self.lull += FRAME_SECONDS
        self.surest = max(self.surest, speech_probability)
        is_speech = speech_probability >= SPEECH_GOES_ON and level_db > self.loudest_db - FAINT_DB
        is_nearest = is_speech and self.is_nearest(level_db)
        self._syllables.append(self._syllable_db(level_db) if is_speech else SILENCE_DB)
        self._levels.append(level_db)
        if is_speech:
            self.loudest_db = max(self.loudest_db, level_db)
            self.silence, self._has_unjudged_talk = 0.0, True
            self._spoken.append(frame)
        if is_nearest:
            self.lull, self._verdicts = 0.0, None
        self._unfed.append(frame)
        if self.silence < PAUSE_SECONDS + FRAME_SECONDS:
            # A thinking pause is shortened: the model takes a long silence for the end.
            self._fed.append(np.concatenate(self._unfed[-LEAD_IN_FRAMES - 1 :]))
            self.transcription.feed(self._fed[-1])
            self._unfed.clear()

    def is_nearest(self, level_db: float) -> bool:
        """Whether a next frame this loud would be the nearest voice's."""
        return self._syllable_db(level_db) > self.earlier_db - BACKGROUND_DB

    @property
    def pause(self) -> float:
        """For how long the speaker seems to have stopped, even if others talk on."""
        return max(self.silence, self.lull - FADING_SECONDS)

    @property
    def has_paused(self) -> bool:
        return self.pause >= PAUSE_SECONDS

    def judged(self, *, thoroughly: bool) -> Verdict:
        started = time.thread_time()
        # Fainter talk since the last verdict may have been the same voice, dropping.
        may_be_more = self._has_unjudged_talk and (
            self.lull < _LONGEST_SOFT_ENDING or not self.verdict.intent
        )
        if self._verdicts is None or (may_be_more and self.silence >= PAUSE_SECONDS):
            self._verdicts = verdicts(self.judge, self.transcription)
            self.verdict, self._has_unjudged_talk = next(self._verdicts, Verdict()), False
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
        return self.trouble != "too_quiet" and self.loudest_db > self._talk_db - BACKGROUND_DB

    @property
    def earlier_db(self) -> float:
        """The loudest syllable of the last few seconds."""
        return max(self._syllables)

    def is_outshouted_by(self, level_db: float) -> bool:
        """Whether a next frame this loud would make all so far seem background talk."""
        return self._syllable_db(level_db) > self.earlier_db + BACKGROUND_DB

    def _syllable_db(self, level_db: float) -> float:
        levels = [*self._levels[1 - _SYLLABLE_FRAMES :], level_db]
        return float(10 * np.log10(sum(10 ** (each / 10) for each in levels) / _SYLLABLE_FRAMES))

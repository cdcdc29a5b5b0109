"""From a stream of audio to the utterances that were meant for the assistant."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from assistant.audio.samples import Samples
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.language.text import normalise
from assistant.speech.activity import (
    FRAME_SAMPLES,
    FRAME_SECONDS,
    SILENCE_DB,
    VoiceDetector,
    level_db,
)
from assistant.speech.events import Heard, HearingEvent, Interrupted, Woken
from assistant.speech.guides import command_guide
from assistant.speech.habits import SpeechHabits
from assistant.speech.interruption import InterruptionWatch
from assistant.speech.judge import Judge, Verdict
from assistant.speech.recogniser import Recogniser, Transcription

SPEECH_STARTS = 0.4
SPEECH_GOES_ON = 0.25
# Voices this far below an utterance's loudest are the background, and do not hold it open.
BACKGROUND_DB = 24.0
CUTS_IN_DB = 9.0
SETTLED_IN = 0.6

# All in seconds.
LEAD_IN = 0.4
MAX_UTTERANCE = 15.0
AWAKE = 8.0
ECHO = 0.15  # after a reply, nothing is heard for this long
ECHO_DOUBT = 0.5  # and the reply's own last words are ignored for this long
# The silence after which an utterance is decoded, and after which each kind is taken as ended:
PAUSE = 0.22
SECOND_LOOK = 0.44
WAIT_WHOLE = 0.35
WAIT_WAKE_WORD = 0.5
WAIT_UNHURRIED = 0.7
WAIT_NOT_UNDERSTOOD = 1.2
WAIT_UNFINISHED = 2.2


@dataclass
class _Utterance:
    judge: Judge
    transcription: Transcription
    began: float
    loudest_db: float = SILENCE_DB
    silence: float = 0.0
    challenged: bool = False
    levels: list[float] = field(default_factory=list)
    held_back: list[Samples] = field(default_factory=list)  # a long pause, not yet passed on
    verdicts: Iterator[Verdict] | None = None  # of the audio so far; more speech voids them
    verdict: Verdict = field(default_factory=Verdict)

    @property
    def background_db(self) -> float:
        return max(self.levels[:-6], default=0)

    def judged(self, *, thoroughly: bool) -> Verdict:
        if self.verdicts is None:
            self.verdicts = self.judge.verdicts(self.transcription.hypotheses())
            self.verdict = next(self.verdicts, Verdict())
        if thoroughly:
            *_, self.verdict = self.verdict, *self.verdicts
        return self.verdict


class Listener:
    """Its only clock is the audio that it is fed, so a recording is heard as a room is.

    A `patient` listener takes no pause short of the longest as the end of an utterance.
    """

    def __init__(self, recogniser: Recogniser, wake_word: str, *, patient: bool = False) -> None:
        self.level_db = SILENCE_DB
        self._recogniser = recogniser
        self._wake_word = wake_word
        self._patient = patient
        self._detector = VoiceDetector()
        self._expected: tuple[Interpreter, Expectation] | None = None
        self._guide_is_ready = False
        self._now = 0.0
        self._reply = ""
        self._button_held = False
        self._watch: InterruptionWatch | None = None
        self._lead_in: deque[Samples] = deque(maxlen=round(LEAD_IN / FRAME_SECONDS))
        self.reset()

    def reset(self) -> None:
        """Forgets what was being heard, as after a gap in the audio."""
        self._detector.reset()
        self._lead_in.clear()
        self._leftover: Samples = np.zeros(0, np.float32)
        self._utterance: _Utterance | None = None
        self._awake_until = self._follow_ups_until = self._reply_ended = -np.inf

    @property
    def in_speech(self) -> bool:
        return self._utterance is not None

    @property
    def awake(self) -> bool:
        return self._button_held or self._now < self._awake_until

    def expect(self, interpreter: Interpreter, expectation: Expectation) -> None:
        self._expected = (interpreter, expectation)
        self._guide_is_ready = False

    def wake(self, seconds: float = AWAKE) -> None:
        """Takes the next utterance as meant for the assistant."""
        self._awake_until = self._now + seconds

    def hold_button(self, held: bool) -> None:
        if held and not self._button_held:
            self._utterance = None
        if self._button_held and not held and self._utterance is None:
            self.wake()  # a tap does what the wake word does
        self._button_held = held

    def reply_started(self, text: str, own_voice: Sequence[Samples] = ()) -> None:
        """`own_voice` fills with the reply's audio, so that its echo can be taken out."""
        self._reply = normalise(text)
        self._utterance = None
        language = self._expecting[0].language
        self._watch = InterruptionWatch(
            self._recogniser, language, self._wake_word, text, own_voice
        )

    def reply_finished(self) -> None:
        if self._watch:
            self._watch, self._reply_ended = None, self._now
            self._lead_in.clear()
        self._follow_ups_until = self._now + self._expecting[1].follow_up_seconds

    def feed(self, samples: Samples) -> list[HearingEvent]:
        if not self._guide_is_ready:  # built now, while the reply plays, not when speech ends
            command_guide(*self._expecting, self._wake_word, self._expecting[1].follow_ups)
            self._guide_is_ready = True
        samples = np.concatenate([self._leftover, samples], dtype=np.float32)
        whole = len(samples) - len(samples) % FRAME_SAMPLES
        self._leftover = samples[whole:]
        frames = samples[:whole].reshape(-1, FRAME_SAMPLES)
        events = [event for frame in frames if (event := self._hear(frame))]
        if self._watch and self._watch.interrupted():
            events.append(Interrupted())
        return events

    def flush(self) -> list[HearingEvent]:
        """The audio has ended, and so has any utterance."""
        event = self._conclude(self._utterance) if self._utterance else None
        return [event] if event else []

    def _hear(self, frame: Samples) -> HearingEvent | None:
        self._now += FRAME_SECONDS
        frame = self._detector.centred(frame)
        self.level_db = level_db(frame)
        probability = self._detector.speech_probability(frame)
        if self._watch:
            self._watch.add(frame, probability >= SPEECH_STARTS)
            return None
        if self._now < self._reply_ended + ECHO:
            return None
        if probability >= SPEECH_STARTS and (not self._utterance or self._cuts_in(self._utterance)):
            self._utterance = self._begin()
        self._lead_in.append(frame)
        return self._continue(self._utterance, frame, probability) if self._utterance else None

    def _cuts_in(self, utterance: _Utterance) -> bool:
        """Whether this frame begins a new utterance, although the last one has not ended."""
        if utterance.silence >= PAUSE and utterance.verdict.is_call:
            self.wake()
            for _ in range(len(self._lead_in) - round(utterance.silence / FRAME_SECONDS)):
                self._lead_in.popleft()
            return True
        if utterance.judge.awake or self._now - utterance.began < SETTLED_IN:
            return False
        if self.level_db < utterance.background_db + CUTS_IN_DB or utterance.challenged:
            return False
        verdict = utterance.judged(thoroughly=False)
        utterance.challenged = (
            verdict.addressed or verdict.intent is not None or not verdict.settled
        )
        return not utterance.challenged

    def _begin(self) -> _Utterance:
        interpreter, expectation = self._expecting
        follow_ups = expectation.follow_ups if self._now < self._follow_ups_until else frozenset()
        judge = Judge(interpreter, expectation, self._wake_word, self.awake, follow_ups)
        guide = command_guide(
            interpreter, expectation, self._wake_word, follow_ups, awake=self.awake
        )
        utterance = _Utterance(judge, self._recogniser.begin(guide), self._now)
        utterance.held_back += self._lead_in
        return utterance

    def _continue(
        self, utterance: _Utterance, frame: Samples, probability: float
    ) -> HearingEvent | None:
        in_foreground = self.level_db > utterance.loudest_db - BACKGROUND_DB
        if probability >= SPEECH_GOES_ON and in_foreground:
            utterance.loudest_db = max(utterance.loudest_db, self.level_db)
            utterance.silence, utterance.verdicts = 0.0, None
        else:
            utterance.silence += FRAME_SECONDS
        utterance.held_back.append(frame)
        utterance.levels.append(self.level_db)
        if utterance.silence < PAUSE + FRAME_SECONDS:
            # A thinking pause is shortened: the model takes a long silence for the end.
            kept = utterance.held_back[-round(LEAD_IN / FRAME_SECONDS) - 1 :]
            utterance.transcription.feed(np.concatenate(kept))
            utterance.held_back.clear()
        if self._now - utterance.began >= MAX_UTTERANCE:
            return self._conclude(utterance)
        if utterance.silence < PAUSE or self._button_held:
            return None
        if self._patient and utterance.judge.awake and utterance.silence < WAIT_UNFINISHED:
            return None
        verdict = utterance.judged(thoroughly=utterance.silence >= SECOND_LOOK)
        wait = self._wait_after(verdict, utterance.judge.awake)
        return self._conclude(utterance) if utterance.silence >= wait else None

    def _wait_after(self, verdict: Verdict, awake: bool) -> float:
        if not verdict.addressed and verdict.intent is None:
            return WAIT_UNHURRIED if awake or not verdict.settled else PAUSE
        if verdict.is_call:
            return WAIT_WAKE_WORD
        if self._patient:
            return WAIT_UNFINISHED
        habits = self._habits
        last_word = verdict.text.split()[-1]
        if verdict.partial or (last_word in habits.unfinished and not verdict.intent):
            return WAIT_UNFINISHED
        if verdict.intent is None:
            return WAIT_NOT_UNDERSTOOD
        if last_word in habits.unfinished and not verdict.intent.exact:
            return WAIT_UNFINISHED
        number = int(last_word) if last_word.isdecimal() else habits.numbers.get(last_word, 0)
        may_get_units = number >= 20 and number % 10 == 0
        if not verdict.settled or may_get_units or verdict.intent.name in habits.unhurried_intents:
            return WAIT_UNHURRIED
        return WAIT_WHOLE

    def _conclude(self, utterance: _Utterance) -> HearingEvent | None:
        verdict = utterance.judged(thoroughly=True)
        self._utterance = None
        if verdict.is_call:
            self.wake()
            return Woken()
        if verdict.intent is None and (not verdict.addressed or self._expecting[1].shouting):
            return None
        just_spoke = utterance.began < self._reply_ended + ECHO_DOUBT
        if just_spoke and f" {self._reply}".endswith(f" {verdict.text}"):
            return None
        self._awake_until = self._follow_ups_until = -np.inf
        intent = None if verdict.choices else verdict.intent
        return Heard(
            self._habits.presentable(verdict.text), intent, verdict.choices, utterance.silence
        )

    @property
    def _habits(self) -> SpeechHabits:
        return SpeechHabits.load(self._expecting[0].language)

    @property
    def _expecting(self) -> tuple[Interpreter, Expectation]:
        assert self._expected, "expect() comes before any audio"
        return self._expected

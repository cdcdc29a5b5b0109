"""From a stream of audio to the utterances that were meant for the assistant."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from assistant.audio.samples import Samples
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.language.text import normalise
from assistant.speech import waiting
from assistant.speech.activity import (
    FRAME_SAMPLES,
    FRAME_SECONDS,
    SILENCE_DB,
    VoiceDetector,
    level_db,
)
from assistant.speech.address import Address
from assistant.speech.events import Heard, HearingEvent, Interrupted, Overheard, Woken
from assistant.speech.guides import command_guide, respeller
from assistant.speech.habits import SpeechHabits
from assistant.speech.interruption import InterruptionWatch
from assistant.speech.judge import Judge
from assistant.speech.phonetics.pronouncer import Pronouncer
from assistant.speech.plausibility import SLIGHT_WORDS
from assistant.speech.recogniser import Recogniser
from assistant.speech.utterance import LEAD_IN_FRAMES, PAUSE_SECONDS, Utterance

SPEECH_STARTS = 0.3
# The model hears "yeah" in a clatter, so words without the wake word need a surer voice.
CLEARLY_SPEECH = 0.6
CUT_IN_LEAD_FRAMES = 9

# All in seconds.
MAX_UTTERANCE = 15.0
ONE_WORD = 0.9
AWAKE = 8.0
TALK_REMEMBERED = 3.0
ECHO = 0.15  # after a reply, nothing is heard for this long
ECHO_DOUBT = 0.5  # and the reply's own last words are ignored for this long


class Listener:
    """Its only clock is the audio that it is fed, so a recording is heard as a room is.

    A `patient` listener takes no pause short of the longest as the end of an utterance.
    It reports `Overheard` only once `overhears` is set.
    """

    def __init__(self, recogniser: Recogniser, wake_word: str, *, patient: bool = False) -> None:
        self.level_db = SILENCE_DB
        self.overhears = False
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
        self._lead_in: deque[Samples] = deque(maxlen=LEAD_IN_FRAMES)
        self.reset()

    def reset(self) -> None:
        """Forgets what was being heard, as after a gap in the audio."""
        self._detector.reset()
        self._lead_in.clear()
        self._leftover: Samples = np.zeros(0, np.float32)
        self._utterance: Utterance | None = None
        self._awake_until = self._follow_ups_until = self._reply_ended = -np.inf
        self._talk_db, self._talk_until = SILENCE_DB, -np.inf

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
            respeller(*self._expecting)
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
        if probability >= SPEECH_STARTS:
            self._begin_if_new()
        self._lead_in.append(frame)
        if utterance := self._utterance:
            utterance.add(frame, self.level_db, probability)
        return self._conclude(utterance) if utterance and self._is_over(utterance) else None

    def _begin_if_new(self) -> None:
        last = self._utterance
        if last is None:
            self._begin(LEAD_IN_FRAMES)
        elif last.silence >= PAUSE_SECONDS and last.verdict.is_call:
            self.wake()  # the command is decoded alone, which is quicker and loses no wake word
            self._begin(round(last.silence / FRAME_SECONDS))
        elif not last.judge.address.awake and last.is_outshouted_by(self.level_db):
            verdict = last.verdict if last.verdict.addressed else last.judged(thoroughly=False)
            if not verdict.addressed and verdict.intent is None:
                self._talk_db, self._talk_until = last.earlier_db, self._now + TALK_REMEMBERED
                self._begin(CUT_IN_LEAD_FRAMES, cut_in=True)

    def _begin(self, lead_in_frames: int, *, cut_in: bool = False) -> None:
        interpreter, expectation = self._expecting
        follow_ups = expectation.follow_ups if self._now < self._follow_ups_until else frozenset()
        guide = command_guide(
            interpreter, expectation, self._wake_word, follow_ups, awake=self.awake
        )
        pronouncer = Pronouncer.of(interpreter.language)
        address = Address(
            self._wake_word, self._habits, pronouncer, guide.vocabulary, self.awake, cut_in
        )
        self._utterance = Utterance(
            Judge(interpreter, expectation, address, follow_ups),
            self._recogniser.begin(guide),
            list(self._lead_in)[-lead_in_frames:],
            self._talk_db if self._now < self._talk_until else SILENCE_DB,
        )

    def _is_over(self, utterance: Utterance) -> bool:
        if utterance.seconds >= MAX_UTTERANCE:
            return True
        if utterance.silence < PAUSE_SECONDS or self._button_held:
            return False
        if self._patient and utterance.judge.address.awake:
            return utterance.silence >= waiting.UNFINISHED
        unfinished = waiting.is_unfinished(utterance.judged(thoroughly=False))
        second_look = waiting.SECOND_LOOK_IF_UNFINISHED if unfinished else waiting.SECOND_LOOK
        verdict = utterance.judged(thoroughly=utterance.silence >= second_look)
        wait = waiting.wait_after(verdict, self._habits)
        if self._patient and verdict.addressed and verdict.text:
            wait = waiting.UNFINISHED
        elif not wait and utterance.seconds - utterance.silence < ONE_WORD:
            wait = waiting.UNHURRIED  # a first word is heard better together with the next
        return utterance.silence >= wait

    def _conclude(self, utterance: Utterance) -> HearingEvent | None:
        verdict = utterance.judged(thoroughly=True)
        self._utterance = None
        if verdict.is_call:
            self.wake()
            return Woken()
        if not verdict.addressed and verdict.intent is None:
            self._talk_db, self._talk_until = utterance.loudest_db, self._now + TALK_REMEMBERED
            return (
                Overheard(self._habits.presentable(verdict.text))
                if self._may_answer(utterance)
                else None
            )
        if self._is_stray(utterance):
            return None
        self._awake_until = self._follow_ups_until = -np.inf
        intent = None if verdict.choices else verdict.intent
        text = self._habits.presentable(verdict.text)
        details = (utterance.trouble, verdict.readings, utterance.decode_seconds)
        return Heard(text, intent, verdict.choices, utterance.silence, *details)

    def _may_answer(self, utterance: Utterance) -> bool:
        asked = self._expecting[1].awaiting is not None and bool(utterance.judge.follow_ups)
        is_clear = utterance.surest >= CLEARLY_SPEECH and utterance.is_near
        is_words = bool(utterance.verdict.text) and not self._is_stray(utterance)
        return self.overhears and asked and is_clear and is_words

    def _is_stray(self, utterance: Utterance) -> bool:
        verdict = utterance.verdict
        just_spoke = self._now - utterance.seconds < self._reply_ended + ECHO_DOUBT
        if just_spoke and f" {self._reply}".endswith(f" {verdict.text}"):
            return True
        if verdict.intent is None and self._expecting[1].shouting:
            return True
        has_wake_word = verdict.addressed and not utterance.judge.address.awake
        is_slight = len(verdict.text.split()) <= SLIGHT_WORDS and not has_wake_word
        return is_slight and utterance.surest < CLEARLY_SPEECH

    @property
    def _habits(self) -> SpeechHabits:
        return SpeechHabits.load(self._expecting[0].language)

    @property
    def _expecting(self) -> tuple[Interpreter, Expectation]:
        assert self._expected, "expect() comes before any audio"
        return self._expected

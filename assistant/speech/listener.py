"""From a stream of audio to the utterances that were meant for the assistant."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from assistant.audio.samples import Samples
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.speech import waiting
from assistant.speech.activity import (
    FRAME_SAMPLES,
    FRAME_SECONDS,
    SILENCE_DB,
    VoiceDetector,
    level_db,
)
from assistant.speech.address import Address
from assistant.speech.cascade import verdicts
from assistant.speech.events import Heard, HearingEvent, Interrupted, Overheard, Woken
from assistant.speech.guides import command_guide, one_word_answers, prefix_search
from assistant.speech.habits import SpeechHabits
from assistant.speech.interruption import InterruptionWatch
from assistant.speech.judge import SURE, Rescorer, Verdict
from assistant.speech.levels import BACKGROUND_DB
from assistant.speech.own_voice import ECHO as ECHO
from assistant.speech.own_voice import ECHO_DOUBT as ECHO_DOUBT
from assistant.speech.own_voice import LastReply
from assistant.speech.phonetics.pronouncer import Pronouncer
from assistant.speech.plausibility import SLIGHT_WORDS
from assistant.speech.recogniser import Recogniser
from assistant.speech.utterance import LEAD_IN_FRAMES, PAUSE_SECONDS, Utterance

SPEECH_STARTS = 0.3
# The model hears "yeah" in a clatter, so words without the wake word need a surer voice.
CLEARLY_SPEECH = 0.6
_MISSED_WORD_DB = 3.0

# All in seconds.
MAX_UTTERANCE = 15.0
LONG_TALK = 6.0  # unbroken talk is searched for the wake word this often,
OVERLAP = 1.5  # and this much of it is heard twice
ONE_WORD = 0.9
AWAKE = 8.0
TALK_REMEMBERED = 3.0
SECOND_TRY = 10.0  # after a miss, for this long, no command needs the wake word
AFTERTHOUGHT = (
    0.7  # the longest pause inside a remark, or before a wake word that follows a command
)


__all__ = ["Listener"]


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
        self._button_held = False
        self._watch: InterruptionWatch | None = None
        self._lead_in: deque[Samples] = deque(maxlen=round(OVERLAP / FRAME_SECONDS))
        self.reset()

    def reset(self) -> None:
        """Forgets what was being heard, as after a gap in the audio."""
        self._detector.reset()
        self._lead_in.clear()
        self._leftover: Samples = np.zeros(0, np.float32)
        self._utterance: Utterance | None = None
        self._awake_until = self._follow_ups_until = self._second_try_until = -np.inf
        self._caller_db = SILENCE_DB
        self._concluded_at = self._now
        self._missed = False
        self._last_reply = LastReply()
        self._last_talk: tuple[Utterance, float] | None = None  # and when its speech ended

    @property
    def wake_word(self) -> str:
        """A change takes effect from the next utterance."""
        return self._wake_word

    @wake_word.setter
    def wake_word(self, word: str) -> None:
        self._guide_is_ready &= word == self._wake_word
        self._wake_word = word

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
        self._awake_until, self._caller_db = self._now + seconds, SILENCE_DB

    def hold_button(self, held: bool) -> None:
        if held and not self._button_held:
            self._utterance = None
        if self._button_held and not held and self._utterance is None:
            self.wake()  # a tap does what the wake word does
        self._button_held = held

    def reply_started(self, text: str, own_voice: Sequence[Samples] = ()) -> None:
        """`own_voice` fills with the reply's audio, so that its echo can be taken out."""
        self._utterance = None
        language = self._expecting[0].language
        self._watch = InterruptionWatch(
            self._recogniser, language, self._wake_word, text, own_voice
        )

    def reply_finished(self) -> None:
        if watch := self._watch:
            self._last_reply = LastReply(
                watch.reply, watch.own_voice, watch.heard_lately, self._now
            )
            self._watch = None
            self._lead_in.clear()
        start = max(self._now, self._last_reply.deaf_until)
        self._follow_ups_until = start + self._expecting[1].follow_up_seconds
        if self._missed:
            self._missed, self._second_try_until = False, start + SECOND_TRY

    def feed(self, samples: Samples) -> list[HearingEvent]:
        if not self._guide_is_ready:  # built now, while the reply plays, not when speech ends
            command_guide(*self._expecting, self._wake_word, self._expecting[1].follow_ups)
            prefix_search(*self._expecting)
            one_word_answers(*self._expecting)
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
        if self._now < self._last_reply.deaf_until:
            return None
        if probability >= SPEECH_STARTS:
            self._begin_if_new()
        self._lead_in.append(frame)
        if not (utterance := self._utterance):
            return None
        utterance.add(frame, self.level_db, probability)
        if self._is_long_talk(utterance):
            self._begin(OVERLAP)
        elif self._is_over(utterance):
            return self._conclude(utterance)
        return None

    def _begin_if_new(self) -> None:
        last = self._utterance
        if last is None:
            self._begin(self._lead_seconds())
        elif last.has_paused and last.verdict.is_call and last.is_nearest(self.level_db):
            self._wake_for(last)  # the command is decoded alone, which is quicker
            self._begin(last.pause)

    def _lead_seconds(self) -> float:
        """Across a room, the detector may notice a short word only once it has gone by."""
        unheard = round(min(ONE_WORD, self._now - self._concluded_at) / FRAME_SECONDS)
        levels = [self.level_db, *map(level_db, islice(reversed(self._lead_in), unheard))]
        is_late = max(levels) > max(levels[: LEAD_IN_FRAMES // 2]) + _MISSED_WORD_DB
        return (LEAD_IN_FRAMES + is_late * int(np.argmax(levels))) * FRAME_SECONDS

    def _wake_for(self, call: Utterance) -> None:
        self.wake()
        self._caller_db = call.loudest_db

    def _is_long_talk(self, utterance: Utterance) -> bool:
        """As from a television. Without this, a call could fall where an utterance is cut off."""
        is_due = LONG_TALK <= utterance.seconds < LONG_TALK + FRAME_SECONDS
        if not is_due or utterance.judge.address.awake or utterance.judge.follow_ups:
            return False
        return utterance.judged(thoroughly=False) == Verdict()

    def _begin(self, lead_seconds: float) -> None:
        interpreter, expectation = self._expecting
        follow_ups = expectation.follow_ups if self._now < self._follow_ups_until else frozenset()
        overhears = self.overhears and expectation.awaiting is not None and bool(follow_ups)
        if self._now < self._second_try_until:
            every_intent = interpreter.grammar(expectation.game).intents.intents.keys()
            follow_ups |= every_intent - self._habits.never_retried
        guide = command_guide(
            interpreter, expectation, self._wake_word, follow_ups, awake=self.awake
        )
        pronouncer = Pronouncer.of(interpreter.language)
        address = Address(self._wake_word, self._habits, pronouncer, guide.vocabulary, self.awake)
        lead_in = list(self._lead_in)[-max(1, round(lead_seconds / FRAME_SECONDS)) :]
        self._utterance = Utterance(
            Rescorer(interpreter, expectation, address, follow_ups, overhears),
            self._recogniser.begin(guide),
            lead_in,
            self._talk_db,
        )

    def _is_over(self, utterance: Utterance) -> bool:
        if utterance.seconds >= MAX_UTTERANCE:
            return True
        if not utterance.has_paused or self._button_held:
            return False
        if self._patient and utterance.judge.address.awake:
            return utterance.pause >= waiting.UNFINISHED
        verdict = utterance.judged(thoroughly=False)
        if utterance.pause >= waiting.before_decoding(verdict):
            verdict = utterance.judged(thoroughly=True)
        if not (verdict.addressed or verdict.intent) and utterance.silence < PAUSE_SECONDS:
            return False  # a fainter voice may be calling
        wait = waiting.wait_after(verdict, self._habits)
        if self._patient and verdict.addressed and verdict.text:
            wait = waiting.UNFINISHED
        elif not wait and utterance.seconds - utterance.pause < ONE_WORD:
            wait = waiting.UNHURRIED  # a first word is heard better together with the next
        return utterance.pause >= wait

    def _conclude(self, utterance: Utterance) -> HearingEvent | None:
        verdict = utterance.judged(thoroughly=True)
        self._utterance, self._concluded_at = None, self._now
        if verdict.is_call and (command := self._command_before(utterance)):
            verdict = utterance.verdict = command
        if verdict.is_call:
            self._wake_for(utterance)
            if utterance.silence < PAUSE_SECONDS:  # a soft command may follow a shouted call
                self._begin(utterance.lull)
            return Woken()
        if not verdict.addressed and verdict.intent is None:
            event = Overheard(self._habits.presentable(verdict.text))
            may_answer = self._may_answer(utterance)
            self._last_talk = (utterance, self._now - utterance.pause)
            return event if may_answer else None
        if self._is_stray(utterance):
            return None
        self._awake_until = self._follow_ups_until = self._second_try_until = -np.inf
        self._missed = verdict.intent is None
        intent = None if verdict.choices else verdict.intent
        text = self._habits.presentable(verdict.text)
        details = (utterance.trouble, verdict.readings, utterance.decode_seconds)
        return Heard(text, intent, verdict.choices, utterance.pause, *details)

    def _command_before(self, call: Utterance) -> Verdict | None:
        """As in "How much time is left? Computer?", with nothing said after."""
        if not (self._last_talk and self._goes_on_talking(call)):
            return None
        talk = self._last_talk[0]
        awake = replace(talk.judge, address=replace(talk.judge.address, awake=True))
        *_, verdict = Verdict(), *verdicts(awake, talk.transcription)
        is_whole = verdict.intent and verdict.belief >= SURE and not waiting.is_unfinished(verdict)
        return verdict if is_whole and len(verdict.text.split()) > 1 else None

    def _may_answer(self, utterance: Utterance) -> bool:
        is_clear = utterance.surest >= CLEARLY_SPEECH and utterance.is_near
        is_wanted = utterance.judge.overhears and bool(utterance.verdict.text)
        is_wanted &= utterance.verdict.text not in self._habits.phantoms
        return is_wanted and is_clear and not self._is_stray(utterance)

    @property
    def _talk_db(self) -> float:
        if self._last_talk and self._now < self._last_talk[1] + TALK_REMEMBERED:
            return self._last_talk[0].loudest_db
        return SILENCE_DB

    def _is_stray(self, utterance: Utterance) -> bool:
        verdict = utterance.verdict
        began = self._now - utterance.seconds
        if self._last_reply.is_echoed_in(verdict.text, utterance.samples, began):
            return True
        if verdict.intent is None and self._expecting[1].shouting:
            return True
        is_other_voice = utterance.loudest_db < self._caller_db - BACKGROUND_DB
        if utterance.judge.address.awake and is_other_voice and verdict.belief < SURE:
            return True
        has_wake_word = verdict.addressed and not utterance.judge.address.awake
        is_slight = len(verdict.text.split()) <= SLIGHT_WORDS and not has_wake_word
        if is_slight and not verdict.addressed and self._goes_on_talking(utterance):
            return verdict.belief < SURE
        return is_slight and utterance.surest < CLEARLY_SPEECH and not verdict.sure_of_sounds

    def _goes_on_talking(self, utterance: Utterance) -> bool:
        """Whether it may be the rest of the last remark, by the same voice."""
        if self._last_talk is None:
            return False
        talk, ended = self._last_talk
        is_soon = self._now - utterance.seconds <= ended + AFTERTHOUGHT
        return is_soon and abs(talk.loudest_db - utterance.loudest_db) <= BACKGROUND_DB

    @property
    def _habits(self) -> SpeechHabits:
        return SpeechHabits.load(self._expecting[0].language, self._expecting[1].game)

    @property
    def _expecting(self) -> tuple[Interpreter, Expectation]:
        assert self._expected, "expect() comes before any audio"
        return self._expected

"""The handlers for looking after the device."""

from typing import TYPE_CHECKING

from assistant.dialogue.care import speakers
from assistant.dialogue.care.hardware import PLAIN_VOICE, Hardware
from assistant.dialogue.care.intents import CARE_INTENTS, PLAIN
from assistant.dialogue.care.pairing import Pairing
from assistant.dialogue.care.trial import Trial, question_to_return_to
from assistant.dialogue.care.wake_word import WakeWordTrial, WayBack, forget_wake_word
from assistant.dialogue.question import Question, Response
from assistant.dialogue.router import Request, Router
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Expectation, Intent
from assistant.reply import Reply
from assistant.settings import is_sayable

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

VOICE = "voice"
ANSWER_HELLO_WITHIN_SECONDS = 12.0
MICROPHONE_TEST_SECONDS = 8.0
LEAST_WAKE_WORD_LETTERS = 4

# Somebody who hears nothing says these too.
_NO_SIGN_OF_HEARING = ("greet", "repeat", "volume", "help", "chat", "next_speaker")


class Carer:
    """Live play calls `attach`, and then `notice` with each exchange, before it is spoken."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.hardware: Hardware | None = None
        self.trial: Trial | None = None
        self.pairing = Pairing(shelf.store)
        self.is_shutting_down = False
        self._unanswered_seconds: float | None = None  # since the hello
        self._has_been_answered = self._has_noted_that = False

    def attach(self, hardware: Hardware) -> None:
        self.hardware, shelf = hardware, self.shelf
        if not (is_sayable(shelf.wake_word) and shelf.can_hear_word(shelf.wake_word)):
            forget_wake_word(shelf)  # chosen with another recogniser
        if hardware.may_search and not shelf.configuration.settings.speaker:
            self._unanswered_seconds = 0.0

    @property
    def is_renamed(self) -> bool:
        return self.shelf.wake_word != self.shelf.configuration.settings.wake_word

    def offer_way_back(self, expected: Expectation) -> None:
        """For a table that can no longer get the new wake word heard."""
        self.trial = WayBack(self.shelf, self.shelf.dialogue.question)
        self.shelf.dialogue.question = self.trial.begin(expected)

    def notice(self, intent: Intent | None) -> None:
        if self.trial and self.trial.is_open:
            self.trial.spoken()
        if intent is None or intent.name in _NO_SIGN_OF_HEARING:
            return
        # One command can be said to a silent box. An answer to its question shows more.
        self._has_been_answered |= intent.name in ("yes", "no") and not self.trial
        self._unanswered_seconds = None

    def tick(self, seconds: float) -> list[Response]:
        """Time has passed in silence; gives anything to say or ask unprompted."""
        self.pairing.tick(seconds)
        if self.hardware is None:
            return []
        if self.is_shutting_down:  # and the goodbye has been said
            self.is_shutting_down = False
            return [] if self.hardware.power_off() else [self.say("care.power.refused")]
        if self._has_been_answered and not self._has_noted_that:
            self._has_noted_that = True
            speakers.note_heard(self.shelf, self.hardware)
        if self.trial and self.trial.is_open:
            response = self.trial.tick(seconds)
        else:
            self.trial = None
            response = self._search_if_unanswered(self.hardware, seconds)
        return [] if response is None else [response]

    def say(self, key: str, /, **values: object) -> Reply:
        return Reply(self.shelf.words.say(key, **values))

    def _search_if_unanswered(self, hardware: Hardware, seconds: float) -> Response | None:
        shelf = self.shelf
        if self._unanswered_seconds is None or not shelf.dialogue.can_record:
            return None
        self._unanswered_seconds += seconds
        if self._unanswered_seconds < ANSWER_HELLO_WITHIN_SECONDS:
            return None
        self._unanswered_seconds = None
        if len(hardware.speakers()) < 2 or speakers.has_been_heard(shelf, hardware):
            return None
        search = speakers.SpeakerSearch(shelf, shelf.dialogue.question, hardware, was_asked=False)
        self.trial = search
        return search.try_next()


router = Router[Carer](CARE_INTENTS)


@router.on("next_speaker")
def _next_speaker(carer: Carer, _: Request) -> Response | None:
    shelf, hardware = carer.shelf, carer.hardware
    if hardware is None:
        return carer.say("care.speaker.no_sound")
    if len(hardware.speakers()) < 2:
        return carer.say("care.speaker.only_one")
    beneath = question_to_return_to(shelf)
    carer.trial = search = speakers.SpeakerSearch(shelf, beneath, hardware, was_asked=True)
    return search.try_next()


@router.on("test_microphone")
def _test_microphone(carer: Carer, _: Request) -> Response:
    shelf, hardware = carer.shelf, carer.hardware
    if hardware is None or not shelf.dialogue.can_record:
        return carer.say("care.microphone.none")

    def judge(speech: "Samples") -> Reply:
        return carer.say(
            f"care.microphone.{hardware.judge_level(speech) if len(speech) else 'silent'}"
        )

    return Question(
        carer.say("care.microphone.speak"),
        "recording",
        record=judge,
        record_seconds=MICROPHONE_TEST_SECONDS,
        reminds=False,
        beneath=question_to_return_to(shelf),
    )


@router.on("change_voice")
def _change_voice(carer: Carer, request: Request) -> Reply:
    shelf, hardware, kind = carer.shelf, carer.hardware, request.slots.get("voice")
    if hardware is None:
        return carer.say("care.voice.no_sound")
    voices = hardware.voices()
    fitting = [v for v in voices if (v == PLAIN_VOICE) == (kind == PLAIN)] if kind else voices[1:]
    if not fitting:
        return carer.say("care.voice.only_one")
    if fitting[0] == voices[0]:
        return carer.say("care.voice.already")
    shelf.preferences.set(VOICE, shelf.configuration.settings.voice, fitting[0])
    hardware.use_voice(fitting[0])
    return carer.say("care.voice.changed")


@router.on("set_wake_word")
def _set_wake_word(carer: Carer, request: Request) -> Response:
    shelf, hardware, word = carer.shelf, carer.hardware, request.slots.get("word")
    if hardware is None or not shelf.dialogue.can_record:
        return carer.say("care.name.no_microphone")
    if word is None:
        return carer.say("care.name.how")
    if word.casefold() == shelf.wake_word.casefold():
        return carer.say("care.name.already")
    is_clear = is_sayable(word) and len(word) >= LEAST_WAKE_WORD_LETTERS
    if not (is_clear and shelf.can_hear_word(word)) or hardware.is_command(word):
        return carer.say("care.name.unsuitable")
    carer.trial = trial = WakeWordTrial(shelf, question_to_return_to(shelf))
    return trial.begin(word)


@router.on("usual_wake_word")
def _usual_wake_word(carer: Carer, _: Request) -> Reply:
    if not carer.is_renamed:
        return carer.say("care.name.already")
    forget_wake_word(carer.shelf)
    return carer.say("care.name.usual")


@router.on("connect_phone")
def _connect_phone(carer: Carer, _: Request) -> Reply:
    if (invite := carer.pairing.invite()) is None:
        return carer.say("care.phone.no_page")
    code = carer.shelf.words.digits(invite.code)
    return carer.say("care.phone.invite", address=invite.address, code=code)


@router.on("forget_phones")
def _forget_phones(carer: Carer, request: Request) -> Response:
    pairing = carer.pairing
    if not (count := len(pairing.devices)):
        pairing.forget()
        return carer.say("care.phone.none")
    if not request.confirmed:
        return request.confirm(carer.say("care.phone.forget", count=count))
    pairing.forget()
    return carer.say("care.phone.forgotten")


@router.on("shut_down")
def _shut_down(carer: Carer, request: Request) -> Response:
    if carer.hardware is None or not carer.hardware.can_power_off:
        return carer.say("care.power.not_a_service")
    if not request.confirmed:
        return request.confirm(carer.say("care.power.ask"))
    carer.is_shutting_down = True
    return carer.say("care.power.goodbye")

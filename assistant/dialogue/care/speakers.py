"""Finds the speaker that the table can hear, by asking through each in turn."""

from assistant.dialogue.care.hardware import Hardware
from assistant.dialogue.care.trial import REFUSALS, Trial
from assistant.dialogue.question import CONFIRMATION, Question, Response
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Intent

SPEAKER = "speaker"

_HEARD_AMONG = "care.heard_among"
_ANSWERS = frozenset({"yes", "no", "cancel", "repeat", "next_speaker"})


def has_been_heard(shelf: Shelf, hardware: Hardware) -> bool:
    """Whether anyone has shown that they hear it, since the newest speaker was plugged in."""
    return set(hardware.speakers()) <= set(shelf.store.recall_as(_HEARD_AMONG, list[str]) or ())


def note_heard(shelf: Shelf, hardware: Hardware) -> None:
    before = shelf.store.recall_as(_HEARD_AMONG, list[str]) or ()
    shelf.store.remember(_HEARD_AMONG, sorted({*before, *hardware.speakers()}))


class SpeakerSearch(Trial):
    """Unasked, it starts with the speaker in use, and gives up in silence."""

    def __init__(
        self, shelf: Shelf, beneath: Question | None, hardware: Hardware, *, was_asked: bool
    ) -> None:
        super().__init__(shelf, beneath)
        self._hardware = hardware
        self._was_asked = was_asked
        self._before = self._trying = hardware.chosen_speaker
        others: list[str | None] = [*hardware.speakers()[1:]]
        self._untried = others if was_asked else [self._before, *others]

    def try_next(self) -> Response | None:
        if self._untried:
            self._trying = self._untried.pop(0)
            return self.ask(self.say("care.speaker.can_you_hear"), CONFIRMATION, _ANSWERS)
        self.take_back()
        return self.say("care.speaker.none_heard") if self._was_asked else None

    def spoken(self) -> None:
        self._hardware.chosen_speaker = self._trying
        super().spoken()

    def answered(self, intent: Intent) -> Response | None:
        self._was_asked = True
        if intent.name in ("no", "next_speaker"):
            return self.try_next()
        if intent.name in REFUSALS:
            self.take_back()
            return self.say("okay")
        if intent.name != "yes":
            return None
        if self._trying != self._before:
            configured = self.shelf.configuration.settings.speaker
            self.shelf.preferences.set(SPEAKER, configured, self._trying)
        note_heard(self.shelf, self._hardware)
        return self.say("care.speaker.kept")

    def unanswered(self) -> Response | None:
        return self.try_next()

    def take_back(self) -> None:
        self._hardware.chosen_speaker = self._before

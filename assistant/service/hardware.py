"""The real speaker, voice and power, for the commands that look after them."""

from assistant.audio import levels
from assistant.audio.samples import Samples
from assistant.audio.speaker import Speaker
from assistant.dialogue.care.hardware import PLAIN_VOICE
from assistant.language.intent import Expectation
from assistant.runtime.conversation import Conversation
from assistant.runtime.narrator import ReplyPlayer
from assistant.service import power
from assistant.speech.voices.choice import usable_voices


class LiveHardware:
    """`voice` is the setting that the player was opened with."""

    def __init__(
        self, speaker: Speaker, player: ReplyPlayer, conversation: Conversation, voice: str
    ) -> None:
        self.may_search = False
        self.can_power_off = False
        self._speaker = speaker
        self._player = player
        self._conversation = conversation
        self._voice = voice.strip().casefold()

    @property
    def chosen_speaker(self) -> str | None:
        return self._speaker.chosen

    @chosen_speaker.setter
    def chosen_speaker(self, speaker: str | None) -> None:
        self._speaker.move_to(speaker)

    def speakers(self) -> list[str]:
        return _from(self._speaker.output, self._speaker.outputs())

    def voices(self) -> list[str]:
        voices = usable_voices(self._conversation.session.language)
        is_plain = self._player.voice_name == PLAIN_VOICE
        return _from(PLAIN_VOICE if is_plain else self._voice, voices)

    def use_voice(self, voice: str) -> None:
        self._voice = voice
        self._player.set_voice(voice)

    def judge_level(self, speech: Samples) -> str:
        return levels.measure(speech).verdict

    def is_command(self, words: str) -> bool:
        intent = self._conversation.interpreter.understand(words, Expectation())
        return intent is not None and intent.exact

    def power_off(self) -> bool:
        return power.power_off()


def _from(first: str | None, ring: list[str]) -> list[str]:
    start = ring.index(first) if first in ring else 0
    return ring[start:] + ring[:start]

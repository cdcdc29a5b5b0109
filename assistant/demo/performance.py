"""Plays one part. The assistant gets only the player's sound, never the script."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

import numpy as np

from assistant.audio.convert import resample
from assistant.audio.files import BLOCK_SECONDS
from assistant.audio.samples import HEARING_RATE, PLAYING_RATE, Samples
from assistant.demo.parts import Part
from assistant.dialogue.host import Start
from assistant.dialogue.session import Exchange, Session
from assistant.dialogue.shelf import Shelf
from assistant.language.text import normalise
from assistant.runtime.conversation import Conversation
from assistant.runtime.inbox import Audio, Inbox
from assistant.runtime.loop import Loop
from assistant.settings import Configuration, Settings
from assistant.speech.listener import Listener
from assistant.speech.recogniser import Recogniser
from assistant.speech.voices.renderer import Renderer
from assistant.speech.voices.script import Script
from assistant.speech.voices.voice import Voice
from assistant.store import Store

_MOST_CUES = 16
_MOST_MISSES = 4  # in a row
_BREATH_SECONDS = 0.5
_PATIENCE_SECONDS = 3.0
_PLAYER_PEAK = 0.7
_BLOCK = round(BLOCK_SECONDS * HEARING_RATE)


@dataclass(frozen=True)
class Stage:
    recogniser: Recogniser
    assistant: Renderer
    player: Voice
    show: Callable[[str], None]
    sound: Callable[[Samples], None]  # may return while the clip still plays


class Performance:
    def __init__(self, stage: Stage, settings: Settings, game: str, part: Part) -> None:
        self._stage, self._game, self._part = stage, game, part
        # In memory, and without the user's house rules, which the parts do not know.
        self._session = Session(Shelf(Store(None), Configuration(settings), seed=part.seed))
        self._lines = self._session.shelf.wording("demo")
        self._wake_word = normalise(settings.wake_word)
        self._script = Script(settings.language)
        self._unspoken: list[Exchange] = []
        self._conversation = Conversation(self._session, [self._unspoken.append])
        listener = Listener(stage.recogniser, settings.wake_word)
        self._loop = Loop(self._conversation, listener, Inbox())

    def run(self) -> bool:
        """False if the player had to give up."""
        self._stage.show(self._lines.say("heading", game=self._session.shelf.title(self._game)))
        start = Start(self._part.options, at_once=True)
        self._conversation.publish(self._session.open(self._game, start))
        self._answer()
        cues, misses = self._part.cues(self._session, self._lines), 0
        for cue in islice(cues, _MOST_CUES):
            if not isinstance(cue, str):
                self._wait(cue)
                self._answer()
            elif self._say(cue) or self._say(self._addressed(cue)):
                misses = 0
            elif (misses := misses + 1) == _MOST_MISSES:
                return False
        self._wait(2 * _BREATH_SECONDS)
        return next(cues, None) is None

    def _addressed(self, line: str) -> str:
        if normalise(line).startswith(self._wake_word):
            return line
        return self._lines.say("again", line=line[:1].lower() + line[1:])

    def _say(self, line: str) -> bool:
        """Whether it was understood as anything."""
        self._wait(_BREATH_SECONDS)
        speech = self._stage.player.synthesise(" ".join(self._script.sentences(line)))
        speech = speech * (_PLAYER_PEAK / max(float(np.abs(speech).max(initial=0)), 1e-3))
        self._stage.sound(speech)
        self._stage.show(self._lines.say("player", line=line))
        self._hear(resample(speech, PLAYING_RATE, HEARING_RATE))
        self._wait(_PATIENCE_SECONDS)
        heard = [exchange for exchange in self._unspoken if exchange.heard is not None]
        if not heard:
            self._stage.show(self._lines.say("unheard"))
        self._answer()
        return any(exchange.intent for exchange in heard)

    def _wait(self, seconds: float) -> None:
        """Silence, cut short by a reply."""
        blocks = 0
        while blocks * BLOCK_SECONDS < seconds and not self._unspoken:
            self._hear(np.zeros(_BLOCK, dtype=np.float32))
            blocks += 1
        self._stage.sound(np.zeros(round(blocks * BLOCK_SECONDS * PLAYING_RATE), dtype=np.float32))

    def _hear(self, samples: Samples) -> None:
        for start in range(0, len(samples), _BLOCK):
            block = samples[start : start + _BLOCK]
            self._loop.step(Audio(block), len(block) / HEARING_RATE)

    def _answer(self) -> None:
        while self._unspoken:
            exchange = self._unspoken.pop(0)
            speech = self._stage.assistant.render(exchange.reply)
            self._stage.sound(speech)
            if exchange.heard is not None:
                self._stage.show(self._lines.say("heard", words=exchange.heard))
            if exchange.reply.text:
                self._stage.show(self._lines.say("assistant", line=exchange.reply.text))
            for due in self._session.advance(len(speech) / PLAYING_RATE, speaking=True):
                self._conversation.publish(due)

"""The product's own listening path, as the benchmark drives it.

`release.py` runs this file against an older version, so it uses only names that version 1.0 has.
"""

import time
from dataclasses import dataclass, fields
from functools import cache

from assistant.audio.samples import HEARING_RATE
from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.settings import Settings
from assistant.speech.activity import FRAME_SAMPLES
from assistant.speech.engines import load_recogniser
from assistant.speech.events import Heard, Interrupted, Woken
from assistant.speech.listener import Listener
from assistant.speech.recording import hear_recording

WAKE_WORD = Settings().wake_word


@dataclass(frozen=True)
class Outcome:
    meaning: tuple[str, dict] | None = None  # the intent and its slots
    woke: bool = False
    asks: bool = False  # "did you mean", or "which", before it acts
    text: str = ""
    cpu_seconds: float = 0.0
    ready_at: float = 0.0  # seconds into the audio, on a core that has nothing else to do


def blocks(samples):
    return (samples[at : at + FRAME_SAMPLES] for at in range(0, len(samples), FRAME_SAMPLES))


@cache
def interpreter_for(grammar=None, game=None):
    """One for each game, since an interpreter stays ready for only one."""
    return Interpreter("en", (), grammar) if grammar else Interpreter("en", list(GAMES))


def meaning_of(intent):
    return intent and (intent.name, intent.public_slots)


class Product:
    def __init__(self, engine, listener=Listener):
        self.name = f"Tabletop ({engine})"
        recogniser = load_recogniser(Settings(engine=engine))
        self.live = listener(recogniser, WAKE_WORD)
        self.live.overhears = True
        # As `tabletop understand` hears a file, the only way in for a `--grammar`.
        self._whole_file = listener(recogniser, WAKE_WORD, patient=True)

    def takes(self, trial):
        return True

    def hear(self, trial):
        """The first thing that would get a reply."""
        interpreter, moment = interpreter_for(trial.grammar, trial.game), _moment(trial)
        listener = self._whole_file if trial.grammar else self.live
        listener.wake_word = trial.wake_word
        _get_ready(listener, interpreter, moment, trial.samples)
        start = time.process_time()
        if trial.grammar:
            heard = hear_recording(listener, blocks(trial.samples), needs_wake_word=False)
            cpu_seconds = time.process_time() - start
            return Outcome(meaning_of(heard.intent), True, False, heard.text, cpu_seconds)
        if trial.window:
            listener.reply_finished()
        elif not trial.called:
            listener.wake()
        woke, clock = False, 0.0
        for index, block in enumerate([*blocks(trial.samples), None], 1):
            before = time.process_time()
            events = listener.flush() if block is None else listener.feed(block)
            woke |= Woken() in events
            answered = next(_answered(events, interpreter, moment), None)
            clock = max(clock, index * FRAME_SAMPLES / HEARING_RATE) + time.process_time() - before
            if answered:
                text, intent, asks = answered
                cpu_seconds = time.process_time() - start
                return Outcome(meaning_of(intent), True, asks, text, cpu_seconds, clock)
        return Outcome(woke=woke, cpu_seconds=time.process_time() - start)

    def is_interrupted(self, text, reply):
        _get_ready(self.live, interpreter_for(), Expectation(), reply.samples)
        self.live.reply_started(text, [reply.own_voice])
        stopped = any(Interrupted() in self.live.feed(block) for block in blocks(reply.samples))
        self.live.reply_finished()
        return stopped


def _moment(trial):
    known = {field.name for field in fields(Expectation)}
    given = vars(trial.window) if trial.window else {"game": trial.game}
    return Expectation(**{name: value for name, value in given.items() if name in known})


def _get_ready(listener, interpreter, moment, samples):
    """What play does while the last reply is being said."""
    listener.reset()
    listener.expect(interpreter, moment)
    listener.feed(samples[:0])
    if hasattr(interpreter, "prepare"):
        interpreter.prepare(moment.game)


def _answered(events, interpreter, moment):
    """As `Conversation` does: the words, their intent, and whether it asks before it acts."""
    for event in events:
        if not hasattr(event, "text"):
            continue
        addressed = isinstance(event, Heard)
        if addressed and event.choices:
            yield event.text, event.choices[0][1], True
            continue
        intent = event.intent if addressed else None
        if intent is None and hasattr(interpreter, "infer"):
            intent = interpreter.infer(event.text, moment, addressed=addressed)
        if intent or addressed:
            yield event.text, intent, getattr(intent, "unsure", False)

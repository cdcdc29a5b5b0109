"""The product's own listening path, as the benchmark drives it."""

import time
from dataclasses import dataclass

from assistant.language.intent import Expectation, Intent
from assistant.settings import Settings
from assistant.speech.activity import FRAME_SAMPLES
from assistant.speech.engines import load_recogniser
from assistant.speech.events import Heard, Interrupted
from assistant.speech.listener import Listener
from assistant.speech.recording import hear_recording

WAKE_WORD = Settings().wake_word


@dataclass(frozen=True)
class Outcome:
    intent: Intent | None
    woke: bool = False


def blocks(samples):
    return (samples[at : at + FRAME_SAMPLES] for at in range(0, len(samples), FRAME_SAMPLES))


def _inferred(interpreter, text, expectation):
    """As play does. The benchmark also runs against releases that cannot infer."""
    return interpreter.infer(text, expectation) if text and hasattr(interpreter, "infer") else None


class Product:
    def __init__(self, engine, listener=Listener):
        self.name = f"Tabletop ({engine})"
        recogniser = load_recogniser(Settings(engine=engine))
        self.live = listener(recogniser, WAKE_WORD)
        # As `tabletop understand` hears a file, the only way in for a `--grammar`.
        self._whole_file = listener(recogniser, WAKE_WORD, patient=True)

    def takes(self, trial):
        return True

    def listener_for(self, trial):
        return self._whole_file if trial.intent == "order" else self.live

    def hear(self, trial, interpreter):
        self.live.wake_word = trial.wake_word
        if trial.window:
            heard, _ = self.overhear(trial.samples, interpreter, trial.window)
            return Outcome(heard[0].intent if heard else None, woke=bool(heard))
        listener = self.listener_for(trial)
        listener.expect(interpreter, Expectation(trial.game))
        heard = hear_recording(listener, blocks(trial.samples), needs_wake_word=trial.called)
        intent = heard.intent or _inferred(interpreter, heard.text, Expectation(trial.game))
        return Outcome(intent, bool(heard.text) or listener.awake)

    def overhear(self, samples, interpreter, expectation):
        """What was taken as meant for the assistant, and the CPU seconds spent."""
        self.live.reset()
        self.live.expect(interpreter, expectation)
        self.live.reply_finished()
        start = time.process_time()
        events = [event for block in blocks(samples) for event in self.live.feed(block)]
        events += self.live.flush()
        return [e for e in events if isinstance(e, Heard)], time.process_time() - start

    def is_interrupted(self, text, reply, interpreter):
        self.live.reset()
        self.live.expect(interpreter, Expectation())
        self.live.reply_started(text, [reply.own_voice])
        stopped = any(Interrupted() in self.live.feed(block) for block in blocks(reply.samples))
        self.live.reply_finished()
        return stopped

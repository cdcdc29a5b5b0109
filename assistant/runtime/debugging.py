"""`play --debug`: how each utterance was heard and understood."""

import json
import logging

from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.messages import message
from assistant.speech.events import Heard

_log = logging.getLogger(__name__)


def turn_on() -> None:
    for name in (__name__, "assistant.dialogue"):
        logging.getLogger(name).setLevel(logging.DEBUG)


def show(heard: Heard, interpreter: Interpreter, expectation: Expectation, seconds: float) -> None:
    if not _log.isEnabledFor(logging.DEBUG):
        return
    lines = [message("cli.debug_heard", words=heard.text)]
    lines += [message("cli.debug_reading", reading=reading) for reading in heard.readings]
    if heard.decode_seconds:
        timing = {"decode": 1000 * heard.decode_seconds, "waited": heard.waited_seconds}
        lines.append(message("cli.debug_hearing", **timing))
    lines += [
        message("cli.debug_why", why=why) for why in interpreter.explain(heard.text, expectation)
    ]
    intent = heard.intent and f"{heard.intent.name} {json.dumps(dict(heard.intent.slots))}"
    result = intent or message("cli.debug_nothing")
    lines.append(message("cli.debug_result", intent=result, took=1000 * seconds))
    _log.debug("\n".join(lines))

"""The mind reader's phases, and which of Guess Who's intents make sense in them."""

from collections.abc import Iterable
from dataclasses import replace

from assistant.dialogue.intents import common
from assistant.language.declarations import IntentType

MIND_ANSWER = "mind_answer"
MIND_REVEAL = "mind_reveal"
MIND_OVER = "mind_over"
PHASES = frozenset({MIND_ANSWER, MIND_REVEAL, MIND_OVER})

_ANSWERS = ("yes", "no", "dont_know", "repeat")
_NAMING = ("guess", "tell_secret", "unclear_name", "outsider")
_WITHOUT_WAKE_WORD = {
    MIND_ANSWER: {*_ANSWERS, "correct", "tell_trait", "tell_secret", "explain"},
    MIND_REVEAL: {*_ANSWERS, *_NAMING} - {"yes"},
    MIND_OVER: set(),
}
_LOOKING_BACK = {"my_answers", "count_questions", "protest"}
_WITH_WAKE_WORD = {
    MIND_ANSWER: {*_LOOKING_BACK, "change_answer", "my_remaining", "remaining", "whose_turn"},
    MIND_REVEAL: _LOOKING_BACK,
    MIND_OVER: _LOOKING_BACK,
}


def with_mind_reader(intents: Iterable[IntentType]) -> tuple[IntentType, ...]:
    declared = {"help": common("help")} | {intent.name: intent for intent in intents}
    return tuple(map(_widened, declared.values()))


def _widened(intent: IntentType) -> IntentType:
    freely = {phase for phase in PHASES if intent.name in _WITHOUT_WAKE_WORD[phase]}
    addressed = {phase for phase in PHASES if intent.name in _WITH_WAKE_WORD[phase]}
    return replace(
        intent,
        phases=None if intent.phases is None else {*intent.phases, *freely, *addressed},
        without_wake_word={*intent.without_wake_word, *freely},
    )

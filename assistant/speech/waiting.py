"""How much silence ends an utterance: little after a whole command, more in mid-thought."""

from assistant.speech.habits import SpeechHabits
from assistant.speech.judge import Verdict

# All in seconds.
DECODE_IF_UNFINISHED = 0.6  # until then, more words will probably void the work
WHOLE = 0.28
WAKE_WORD = 0.5
ANOTHER_BREATH = 0.5
UNHURRIED = 0.7
UNITS = 1.15  # "twenty", and then "two"
NOT_UNDERSTOOD = 0.8
UNFINISHED = 2.2

# Ending costs, in nats. Above the first, more words will probably follow even a whole command;
# above the second, they may.
_UNFINISHED_COST = 3.2
_OPEN_COST = 1.8
_UNFINISHED_IF_MISSED_COST = 1.4  # words that mean nothing yet are given more time


def is_unfinished(verdict: Verdict) -> bool:
    limit = _UNFINISHED_COST if verdict.intent else _UNFINISHED_IF_MISSED_COST
    return verdict.addressed and verdict.ending_cost > limit


def before_decoding(verdict: Verdict) -> float:
    return DECODE_IF_UNFINISHED if is_unfinished(verdict) else 0.0


def wait_after(verdict: Verdict, habits: SpeechHabits) -> float:
    if verdict.is_call:
        return WAKE_WORD
    if not verdict.addressed and verdict.intent is None:
        return 0.0 if verdict.settled else UNHURRIED
    if is_unfinished(verdict):
        return UNFINISHED
    if verdict.intent is None:
        return NOT_UNDERSTOOD
    last_word = verdict.text.split()[-1]
    number = int(last_word) if last_word.isdecimal() else habits.numbers.get(last_word, 0)
    if 20 <= number < 100 and number % 10 == 0:
        return UNITS
    is_open_ended = verdict.intent.name in habits.unhurried_intents
    may_go_on = verdict.may_begin_number or verdict.ending_cost > _OPEN_COST
    if may_go_on or (is_open_ended and not verdict.intent.slots):
        return UNHURRIED
    return ANOTHER_BREATH if is_open_ended or not verdict.settled else WHOLE

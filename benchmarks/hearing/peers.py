"""Other recognisers. Each gets the whole clip, and its words are repaired and parsed."""

import time

import numpy as np
from hassil.expression import Alternative, Group, ListReference, RuleReference
from rapidfuzz import fuzz, process

from assistant.audio.samples import HEARING_RATE
from assistant.language.digits import in_words
from assistant.language.intent import Expectation, Intent
from assistant.language.text import normalise, without_wake_word
from assistant.speech.moonshine.network import END_TOKEN, Decoding, Network
from assistant.speech.moonshine.recogniser import SPARE_TOKENS, TOKENS_PER_SECOND, bundled_folder
from assistant.speech.moonshine.tokens import BREAK, Tokens
from benchmarks.hearing.product import WAKE_WORD, Outcome, interpreter_for, meaning_of

_LONGEST_SECONDS = 30
_DIGITS = "(zero|one|two|three|four|five|six|seven|eight|nine)"
_ORDER_PROMPT = (
    "Brew a twelve ounce dark roast double shot americano with skim milk and sweetener. "
    "Can I get an iced mocha, latte, cappuccino, espresso, drip coffee or house coffee with "
    "soy milk, almond milk, cream or brown sugar?"
)


class Peer:
    def hear(self, trial):
        """Its CPU is for transcribing alone."""
        interpreter, start = interpreter_for(trial.grammar, trial.game), time.process_time()
        text = normalise(self.transcribe(trial, interpreter))
        cpu_seconds = time.process_time() - start
        command = without_wake_word(text, WAKE_WORD)
        if trial.called and not trial.window and command == text:
            return Outcome(text=text, cpu_seconds=cpu_seconds)
        meaning = meaning_of(_understood(command, trial, interpreter))
        return Outcome(meaning, bool(meaning) or not trial.window, False, text, cpu_seconds)

    def takes(self, trial):
        return len(trial.samples) <= _LONGEST_SECONDS * HEARING_RATE


def _understood(command, trial, interpreter):
    moment = trial.window or Expectation(trial.game)
    vocabulary = sorted(interpreter.vocabulary(moment))
    spelt = in_words(command, interpreter.numbers) if trial.grammar else command
    repaired = " ".join(_nearest(word, vocabulary) for word in spelt.split())
    if trial.grammar:
        return _spot_slots(repaired, interpreter)
    intent = interpreter.understand(command, moment) or interpreter.understand(repaired, moment)
    if trial.window:
        return intent if intent and intent.name in moment.follow_ups else None
    return intent or interpreter.infer(command, moment)


def _spot_slots(text, interpreter):
    """Slot values wherever they stand, longest first, so a slip in other words costs nothing."""
    lists = interpreter.grammar(None).intents.slot_lists
    values = [(value.value_out, name) for name in lists for value in lists[name].values]
    slots, text = {}, f" {text} "
    for value, name in sorted(values, key=lambda pair: -len(pair[0])):
        if name not in slots and f" {value} " in text:
            slots[name], text = value, text.replace(f" {value} ", " | ", 1)
    return Intent("order", slots) if slots else None


def _nearest(word, vocabulary):
    found = process.extractOne(word, vocabulary, scorer=fuzz.ratio, score_cutoff=60)
    return found[0] if found and not word.isdigit() else word


class Whisper(Peer):
    name = "Whisper-tiny"

    def __init__(self, folder):
        from faster_whisper import WhisperModel

        self._model = WhisperModel(str(folder), compute_type="int8", cpu_threads=1)

    def transcribe(self, trial, interpreter):
        if trial.window:
            prompt = "A Star Wars board game. Yes. No."
        elif trial.called:
            prompt = "Computer, a Star Wars board game."
        elif trial.intent == "order":
            prompt = _ORDER_PROMPT
        else:
            prompt = "Digits: one, two, three."
        segments, _ = self._model.transcribe(
            trial.samples,
            language="en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=60,
            initial_prompt=prompt,
        )
        return " ".join(segment.text for segment in segments)


class FreeMoonshine(Peer):
    name = "Moonshine, unguided"

    def __init__(self):
        self._network = Network(bundled_folder())
        self._tokens = Tokens(bundled_folder() / "tokenizer.bin")

    def transcribe(self, trial, interpreter):
        decoding = Decoding(self._network, trial.samples)
        scores, text = decoding.first(), ""
        for _ in range(int(len(trial.samples) / HEARING_RATE * TOKENS_PER_SECOND) + SPARE_TOKENS):
            if (token := int(scores.argmax())) == END_TOKEN:
                break
            text += self._tokens.pieces[token] or BREAK
            scores = decoding.step([0], [token])
        return text


class PocketSphinx(Peer):
    """Given the orders' grammar, or exactly four digits. JSGF cannot hold free wording."""

    name = "PocketSphinx, JSGF"

    def __init__(self):
        from pocketsphinx import Decoder

        self._decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
        self._search = None

    def takes(self, trial):
        return not trial.called

    def transcribe(self, trial, interpreter):
        if self._search != trial.intent:
            self._search = trial.intent
            rule = _whole(interpreter) if trial.intent == "order" else " ".join([_DIGITS] * 4)
            grammar = f"#JSGF V1.0; grammar trial; public <trial> = {rule};"
            self._decoder.add_jsgf_string(self._search, grammar)
            self._decoder.activate_search(self._search)
        self._decoder.start_utt()
        self._decoder.process_raw((trial.samples * 32767).astype(np.int16).tobytes(), full_utt=True)
        self._decoder.end_utt()
        return self._decoder.hyp().hypstr if self._decoder.hyp() else ""


def _whole(interpreter):
    intents = interpreter.grammar(None).intents
    blocks = (block for intent in intents.intents.values() for block in intent.data)
    return "|".join(_jsgf(s.expression, intents) for block in blocks for s in block.sentences)


def _jsgf(expression, intents):
    if isinstance(expression, RuleReference):
        return _jsgf(intents.expansion_rules[expression.rule_name].expression, intents)
    if isinstance(expression, ListReference):
        values = intents.slot_lists[expression.list_name].values
        return _jsgf(Alternative([value.text_in for value in values]), intents)
    if not isinstance(expression, Group):
        return expression.text.strip()
    parts = [_jsgf(item, intents) for item in expression.items]
    if not isinstance(expression, Alternative):
        return " ".join(parts).strip()
    return ("({})" if all(parts) else "[{}]").format("|".join(filter(None, parts)))

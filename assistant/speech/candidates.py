"""The sentences that one utterance may have been."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from assistant.language.digits import as_spoken
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.speech.address import Transcript
from assistant.speech.guides import one_word_answers, respeller
from assistant.speech.habits import SpeechHabits
from assistant.speech.phonetics.ctc import PhoneCosts
from assistant.speech.phonetics.lexicon import Lexicon
from assistant.speech.phonetics.prefix_search import PrefixSearch
from assistant.speech.plausibility import WEIGHTS, Clues, NBestList, Scales, cost_of

MAX_READINGS = 10
RESPELLINGS_KEPT = 5
SENTENCES_KEPT = 10  # of those that the phone model finds
ANSWERS_KEPT = 4
BRIEF_SOUNDS = 4
_LONGEST_ANSWER_SOUNDS = 7
_MOST_BLUR = 1.5  # for each sound
# All in nats. A reading further behind the first is not respelt,
RESPELT_WITHIN = 6.0
# nor is any if a template fits the first and the recogniser was this much at ease.
AT_EASE = 0.3
# Parsing is slow, and no meaning would make up for sounding this much worse.
PARSED_WITHIN = 3.5
MOST_PARSED = 5  # for each model that has spoken


@dataclass(frozen=True)
class Candidate:
    text: str
    intent: Intent | None
    clues: Clues


# The verdicts with the decoder and without it begin from the same search.
_sentences = lru_cache(maxsize=1)(PrefixSearch.sentences)


class Candidates:
    def __init__(
        self,
        interpreter: Interpreter,
        expectation: Expectation,
        follow_ups: frozenset[str],
        understood: dict[str, Intent | None] | None = None,
    ) -> None:
        """`understood` holds the sentences parsed so far at this moment, and grows."""
        self.read = NBestList([], [], 0.0)
        self.texts: dict[str, None] = {}
        self.weights = WEIGHTS
        self._interpreter = interpreter
        self._expectation = expectation
        self._follow_ups = follow_ups
        self._habits = SpeechHabits.at(interpreter.language, expectation)
        self._respeller = respeller(interpreter, expectation)
        self._heard: PhoneCosts | None = None
        self._models = 0
        self._understood = understood or {"": None}

    @property
    def called(self) -> bool:
        return self.read.readings[0].called

    def listen(self, heard: PhoneCosts, weights: Clues) -> None:
        """Adds what a phone model heard."""
        self._heard, self.weights = heard, weights
        self._models += 1
        found = _sentences(self._respeller.search, heard)
        self.texts |= dict.fromkeys(found[:SENTENCES_KEPT])
        # The counts of word triples do not know what was just asked, so its answers are added.
        answers = sorted(one_word_answers(self._interpreter, self._expectation))
        if answers and 0 < len(heard.likeliest) <= _LONGEST_ANSWER_SOUNDS:
            ranked = sorted(zip(self._phone_costs(heard, answers), answers, strict=True))
            self.texts |= dict.fromkeys(answer for _, answer in ranked[:ANSWERS_KEPT])

    def add(self, readings: Sequence[Transcript], unease: float) -> None:
        readings = readings[:MAX_READINGS]
        self._models += 1
        sounds = [self._respeller.pronouncer.as_spelt(self._spoken(r.command)) for r in readings]
        self.read = NBestList(readings, sounds, unease)
        self.texts |= dict.fromkeys(reading.command for reading in readings)
        plain = self.understand(readings[0].command)
        if plain and plain.exact and unease <= AT_EASE:
            return
        # A recogniser writes a name as it hears it, "made swindoo", so its sounds are searched.
        for heard in self.read.sounds_within(RESPELT_WITHIN)[: 1 if self._heard else 2]:
            self.texts |= dict.fromkeys(self._respeller.respell(heard)[:RESPELLINGS_KEPT])

    def weighed(self, within: float = PARSED_WITHIN) -> list[Candidate]:
        vocabulary = self._interpreter.vocabulary(self._expectation)
        numbers = self._interpreter.numbers
        scales = Scales(
            [self.read], self.called, self._respeller, vocabulary, numbers, self._habits
        )
        plainest = self.read.readings[0].command
        texts = list({plainest: None} | self.texts)
        by_sound = scales.by_sound(texts)
        if self._heard:
            blur = self._heard.blur / (len(self._heard.likeliest) + 1)
            costs = zip(by_sound, texts, self._phone_costs(self._heard, texts), strict=True)
            by_sound = [
                clues._replace(
                    phones=cost,
                    phones_blurred=cost * min(blur, _MOST_BLUR),
                    words=len(self._spoken(text).split()),
                )
                for clues, text, cost in costs
            ]
        ranked = sorted(cost_of(clues, self.weights) for clues in by_sound)
        limit = min(ranked[0] + within, ranked[: MOST_PARSED * self._models][-1])
        found = []
        for text, clues in zip(texts, by_sound, strict=True):
            if cost_of(clues, self.weights) <= limit:
                intent = None if self._drops_a_negation(text) else self.understand(text)
                weighed = scales.as_command(clues, text, intent) if intent else clues
                answers = () if self.called else self._expectation.follow_ups
                expected = intent is not None and intent.name in answers
                found.append(Candidate(text, intent, weighed._replace(expected=expected)))
        parses = self.understand(plainest) is not None
        if self._heard or not parses:
            other_talk = scales.as_other_talk(by_sound[0])._replace(
                other_talk_uncalled=not self.called,
                other_talk_blur=self._heard.blur if self._heard else 0,
                other_talk_parses=parses,
                other_talk_brief=not self.called and len(self.read.sounds[0]) <= BRIEF_SOUNDS,
            )
            found.append(Candidate(plainest, None, other_talk))
        return found

    def understand(self, text: str) -> Intent | None:
        if text not in self._understood:
            self._understood[text] = self._interpreter.understand(text, self._expectation)
        intent = self._understood[text]
        addressed = self.called or self.read.readings[0].named
        is_answer = intent is not None and intent.name in self._follow_ups and not intent.unsure
        return intent if addressed or is_answer else None

    def ending_cost(self, text: str) -> float:
        return self._respeller.phrasing.ending_cost(self._spoken(text))

    def _phone_costs(self, heard: PhoneCosts, texts: Sequence[str]) -> list[float]:
        lexicon = Lexicon.of(self._interpreter.language)
        ways = [lexicon.ways(self._spoken(text)) for text in texts]
        costs = iter(heard.costs([way for each in ways for way in each]).tolist())
        return [min(next(costs) for _ in each) for each in ways]

    def _drops_a_negation(self, text: str) -> bool:
        """A refusal is never turned into a request."""
        negations = self._habits.negations
        first = self.read.readings[0].command.split()
        return negations.isdisjoint(text.split()) and not negations.isdisjoint(first)

    def _spoken(self, text: str) -> str:
        return as_spoken(text, self._interpreter.numbers)

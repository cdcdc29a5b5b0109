"""Listens cheaply first: the phone model alone, and the decoder only where that leaves doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from assistant.speech.address import Transcript
from assistant.speech.calibration import WakeClues
from assistant.speech.candidates import Candidates
from assistant.speech.judge import Rescorer, Verdict
from assistant.speech.phonetics.ctc import PhoneCosts, Spot
from assistant.speech.phonetics.lexicon import Lexicon
from assistant.speech.plausibility import NBestList
from assistant.speech.recogniser import Acoustics, Hypothesis, PhoneTranscription, Transcription

# The phone model's cost for the wake word, in nats, scaled to a word of the usual length.
# It needs no second opinion up to the first, and gets none from the second.
SURE_WAKE = 1.0
NO_WAKE = 24.0
_USUAL_WAKE_SOUNDS = 8
_MOST_DECODER_COST = 12.0
_MISSPELT_COST = 5.0
_MOST_BLUR = 5.0
# The phone model's belief in a meaning, from which the decoder is not asked.
SURE_ALONE = 0.9
SURE_ANSWER = 0.65  # of one word, on which the decoder is the weaker of the two
HOPELESS_ALONE = 0.003
NEAR_MISS = 0.25
_STRAY_SOUNDS = 1  # a breath or a clatter beside the wake word
_SHORTEST_COMMAND_SOUNDS = 4


def verdicts(rescorer: Rescorer, transcription: Transcription) -> Iterator[Verdict]:
    """Each takes more work than the one before."""
    if not isinstance(transcription, PhoneTranscription):
        yield from rescorer.verdicts(transcription.hypotheses())
    elif acoustics := transcription.acoustics():
        cascade = Cascade(rescorer, acoustics)
        if cascade.prefers_decoder:
            yield (first := next(cascade.verdicts()))
            if not first.settled:
                yield from rescorer.verdicts(transcription.hypotheses())
            return
        last = Verdict()
        for last in cascade.verdicts():
            yield last
        # Before giving up on somebody who clearly called, respell what the decoder wrote.
        if last.addressed and last.text and not last.intent and not rescorer.address.cut_in:
            *_, respelt = last, *rescorer.verdicts(transcription.hypotheses())
            if respelt.intent:
                yield respelt


def wake_spot(heard: PhoneCosts, wake_word: str, language: str) -> Spot:
    """Its cost is against the likeliest sounds, and so against every name that sounds like it."""
    ways = [way for way in Lexicon.of(language).ways(wake_word) if way]
    spots = ((heard.spot(way), _USUAL_WAKE_SOUNDS / len(way)) for way in ways)
    scaled = (replace(spot, cost=spot.cost * scale) for spot, scale in spots)
    return min(scaled, key=lambda spot: spot.cost, default=Spot(NO_WAKE, 0, 0))


def find_wake_word(
    transcription: Transcription, wake_word: str, language: str
) -> tuple[float, float] | None:
    """The seconds at which it may start and stop. Only a phone model can tell."""
    heard = transcription.acoustics() if isinstance(transcription, PhoneTranscription) else None
    if heard is None or (spot := wake_spot(heard.phones, wake_word, language)).cost >= NO_WAKE:
        return None
    return float(heard.phones.seconds[spot.start]), float(heard.phones.seconds[spot.stop - 1])


class Cascade:
    """One utterance, as far as it has been heard."""

    def __init__(self, rescorer: Rescorer, acoustics: Acoustics) -> None:
        self._rescorer = rescorer
        self._address = rescorer.address
        self._acoustics = acoustics
        self._heard = heard = acoustics.phones
        self.wake = self._spot(heard)
        self._before = heard.between(0, self.wake.start)
        self._after = heard.between(self.wake.stop)
        again = self._spot(self._after) if self.wake.cost < NO_WAKE else self.wake
        if again.cost <= SURE_WAKE and not self._after.between(0, again.start).likeliest:
            self._after = self._after.between(again.stop)

    def verdicts(self) -> Iterator[Verdict]:
        is_open = self._address.awake or self._rescorer.follow_ups
        if self.wake.cost >= NO_WAKE and not is_open:
            return
        first = self._first_verdict()
        yield first
        if first.settled:
            return
        candidates = self.by_both_models()
        yield (second := self._rescorer.verdict(candidates) if candidates else Verdict())
        # One short word gives both models little to go on, and costs little to decode again.
        is_near_miss = self._is_short and not second.intent and second.belief >= NEAR_MISS
        if candidates and is_near_miss and (again := self._acoustics.decode_again()):
            candidates.add(self._whole(again), again[0].unease)
            yield self._rescorer.verdict(candidates)

    @property
    def prefers_decoder(self) -> bool:
        """In a user's own grammar only exact sentences count, which the decoder finds best."""
        is_called = self._address.awake or self.wake.cost <= SURE_WAKE
        return is_called and not self._rescorer.interpreter.sayings(None)

    def by_phones_alone(self) -> Candidates:
        named = self.wake.cost < NO_WAKE / 3
        candidates = self._rescorer.candidates()
        candidates.listen(self._command(named), self._acoustics.calibration.phones_alone)
        called = self._address.awake or (named and self._opens_with_wake_word)
        text = next(iter(candidates.texts), "")
        sounds = self._command(named).likeliest
        candidates.looks.append(NBestList([Transcript(text, 0.0, called, named)], [sounds], 0.0))
        return candidates

    def by_both_models(self) -> Candidates | None:
        weights = self._acoustics.calibration
        doubt = sum(a * b for a, b in zip(self.wake_clues, weights.wake, strict=True))
        transcripts = self._transcripts(min(doubt, 0) if self.wake.cost <= SURE_WAKE else doubt)
        if not transcripts:
            return None
        candidates = self._rescorer.candidates()
        candidates.listen(self._command(transcripts[0].named), weights.both_models)
        candidates.add(transcripts, self._decoded[0].unease if self._decoded else 2.0)
        return candidates

    @property
    def wake_clues(self) -> WakeClues:
        wake = f" {self._address.wake_phrase} "
        costs = [each.cost for each in self._decoded if wake in f" {each.text} "]
        # As in "he falconed", for "hey falcon".
        misspelt = (self._address.read(each) for each in self._decoded[:1] if not costs)
        costs += [_MISSPELT_COST for each in misspelt if each.named and each.wake_doubt <= 0]
        blur = min(_MOST_BLUR, self._heard.between(self.wake.start, self.wake.stop).blur)
        return WakeClues(1, min(self.wake.cost, NO_WAKE), min([_MOST_DECODER_COST, *costs]), blur)

    def _first_verdict(self) -> Verdict:
        is_sure_call = self.wake.cost <= SURE_WAKE and self._opens_with_wake_word
        if is_sure_call and not self._after.likeliest:
            return Verdict(addressed=True, settled=self._after.blur < 1)
        if not is_sure_call and self.wake.cost < NO_WAKE / 2:
            return Verdict(settled=False)
        if not (is_sure_call or self._address.awake or self._rescorer.follow_ups):
            return Verdict(settled=False)
        verdict = self._rescorer.verdict(self.by_phones_alone())
        if verdict.intent:
            is_sure = verdict.settled and verdict.belief >= SURE_ALONE
            is_answer = self._is_short and not verdict.addressed and verdict.belief >= SURE_ANSWER
            return replace(verdict, settled=is_sure or is_answer, sure_of_sounds=is_sure)
        wants_words = verdict.addressed or self._rescorer.overhears or self.wake.cost < NO_WAKE
        settled = verdict.belief < HOPELESS_ALONE and not wants_words
        return replace(verdict, addressed=verdict.addressed and bool(verdict.text), settled=settled)

    def _transcripts(self, wake_doubt: float) -> list[Transcript]:
        address = self._address
        is_open = address.awake or self._rescorer.follow_ups
        if wake_doubt <= (0 if is_open else self._rescorer.MOST_WAKE_DOUBT):
            heard = self._decoded or [Hypothesis(address.wake_phrase)]
            cut = [self._without_wake_word(each, wake_doubt) for each in heard]
            # The decoder may have begun with any words, but the best says who was spoken to.
            if cut[0].named:
                return [each for each in cut if each.named]
        if not is_open or (not self._heard.likeliest and self._heard.blur < 1):
            return []
        return self._whole(self._decoded or [Hypothesis("")])

    def _whole(self, heard: Sequence[Hypothesis]) -> list[Transcript]:
        return [Transcript(each.text, each.cost, self._address.awake, False) for each in heard]

    def _without_wake_word(self, hypothesis: Hypothesis, doubt: float) -> Transcript:
        address = self._address
        before, after = address.around_wake_word(hypothesis.text, self._before.likeliest)
        if self._ends_with_wake_word and not address.is_lead_in(before):
            named = bool(before) and not address.is_mention(before)
            return Transcript(" ".join(before), hypothesis.cost, address.awake, named, doubt)
        called = address.awake or self._opens_with_wake_word or address.is_lead_in(before)
        named = called or not address.is_mention(before)
        named &= not address.is_longer_word(hypothesis.text)
        return Transcript(" ".join(after), hypothesis.cost, called, named, doubt)

    def _command(self, named: bool) -> PhoneCosts:
        if not named:
            return self._heard
        return self._before if self._ends_with_wake_word else self._after

    @cached_property
    def _decoded(self) -> Sequence[Hypothesis]:
        return self._acoustics.decode(self._ends_with_wake_word and self.wake.cost < NO_WAKE / 3)

    @property
    def _is_short(self) -> bool:
        return len(self._heard.likeliest) <= _SHORTEST_COMMAND_SOUNDS

    @property
    def _opens_with_wake_word(self) -> bool:
        return len(self._before.likeliest) <= _STRAY_SOUNDS

    @property
    def _ends_with_wake_word(self) -> bool:
        is_last = len(self._after.likeliest) <= _STRAY_SOUNDS
        return is_last and len(self._before.likeliest) >= _SHORTEST_COMMAND_SOUNDS

    def _spot(self, heard: PhoneCosts) -> Spot:
        return wake_spot(heard, self._address.wake_phrase, self._rescorer.interpreter.language)

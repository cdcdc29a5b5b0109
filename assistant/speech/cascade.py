"""Listens cheaply first: the phone model alone, and the decoder only where that leaves doubt."""

import math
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
NO_WAKE = 20.0
_USUAL_WAKE_SOUNDS = 8
_MOST_DECODER_COST = 12.0
_MISSPELT_COST = 2.0
# Beyond both of these, each model heard some other word.
_UNLIKELY_WAKE, _UNLIKELY_DECODER_COST = 10.0, 2.0
# If the decoder heard no wake word, it is doubted from the first and refused from the second.
_DOUBTED_ALONE, _REFUSED_ALONE = 4.0, 7.0
_SLIGHT_DOUBT = 0.1  # a clear command is obeyed, and anything else gets no reply
_UNEASE_OF_NOISE = 2.0
# The phone model's belief in a meaning, from which the decoder is not asked.
SURE_ALONE = 0.9
SURE_CALL = 0.8  # after the wake word, but not of a lone word or a number
SURE_INEXACT = 0.94  # words that fit no template may be a misheard name
SURE_ANSWER = 0.65  # of one word, on which the decoder is the weaker of the two
HOPELESS_ALONE = 0.003
_STRAY_SOUNDS = 1  # a breath or a clatter beside the wake word
_SHORTEST_COMMAND_SOUNDS = 4
_CALL_LOUDER_DB = 3.0  # the wake word is often the loudest word
_DECODED_AROUND = (0.3, 0.35)  # seconds before the voice's first phone, and after its last


def verdicts(rescorer: Rescorer, transcription: Transcription) -> Iterator[Verdict]:
    """Each takes more work than the one before."""
    if not isinstance(transcription, PhoneTranscription):
        yield from rescorer.verdicts(transcription.hypotheses())
    elif cascade := cascade_for(rescorer, transcription):
        last = Verdict()
        for last in cascade.verdicts():
            yield last
        is_in_doubt = last.addressed and last.text and not (last.intent and last.settled)
        if is_in_doubt and cascade.passed_over_a_word:
            # A child's voice rises and falls by more than other talk lies below it.
            whole = transcription.acoustics(whole=True)
            assert whole
            soft = rescorer.verdict(Cascade(rescorer, whole, one_voice=True).by_phones_alone())
            if soft.intent and soft.addressed and soft.belief > last.belief:
                yield soft


def cascade_for(rescorer: Rescorer, transcription: PhoneTranscription) -> "Cascade | None":
    """Of the nearest voice, unless that began softly, with the wake word or once awake."""
    if not (nearest := transcription.acoustics()):
        return None
    cascade = Cascade(rescorer, nearest)
    if not nearest.skipped_seconds or cascade.wake.cost <= _UNLIKELY_WAKE:
        return cascade
    whole = Cascade(rescorer, transcription.acoustics(whole=True) or nearest)
    began_softly = rescorer.address.awake and whole.first_second < nearest.skipped_seconds
    return whole if began_softly or whole.wake.cost <= _UNLIKELY_WAKE else cascade


def wake_spot(heard: PhoneCosts, wake_word: str, language: str) -> Spot:
    """Its cost is against the likeliest sounds, and so against every name that sounds like it."""
    ways = [way for way in Lexicon.of(language).ways(wake_word) if way]
    spots = ((heard.spot(way), _USUAL_WAKE_SOUNDS / len(way)) for way in ways)
    scaled = (replace(spot, cost=spot.cost * scale) for spot, scale in spots)
    return min(scaled, key=lambda spot: spot.cost, default=Spot(NO_WAKE, 0, 0))


class Cascade:
    """One utterance, as far as it has been heard."""

    def __init__(
        self, rescorer: Rescorer, acoustics: Acoustics, *, one_voice: bool = False
    ) -> None:
        self._rescorer = rescorer
        self._address = rescorer.address
        self._acoustics = acoustics
        heard = acoustics.phones
        if one_voice:
            heard = replace(heard, levels=0 * heard.levels)
        self._heard = heard.as_voice_of(heard.loudest_db)
        self.wake = self._spot(heard)
        self._call = heard.between(self.wake.start, self.wake.stop)
        call_db = self._call.loudest_db
        after = heard.between(self.wake.stop)
        voice_db = max(call_db + _CALL_LOUDER_DB, after.loudest_db)
        self._before = heard.between(0, self.wake.start).as_voice_of(voice_db)
        self._is_fainter_after = len(after.as_voice_of(call_db).likeliest) <= _STRAY_SOUNDS
        self._after = after.as_voice_of(max(after.loudest_db, call_db - _CALL_LOUDER_DB))
        again = self._spot(self._after) if self.wake.cost < NO_WAKE else self.wake
        if again.cost <= SURE_WAKE and not self._after.between(0, again.start).likeliest:
            self._after = self._after.between(again.stop)

    def verdicts(self) -> Iterator[Verdict]:
        is_open = self._address.awake or self._rescorer.follow_ups
        if self.wake.cost >= NO_WAKE and not is_open:
            return
        if not (self._heard.likeliest or self._address.awake):
            return  # a clatter, for which the decoder would write "yeah"
        first = self._first_verdict()
        is_talk_after = self._is_fainter_after and len(self._after.likeliest) > _STRAY_SOUNDS
        if self._is_sure_call and is_talk_after and not first.settled:
            first = Verdict(addressed=True)
        yield first
        if first.settled:
            return
        if (
            first.addressed
            and first.text
            and not any(self._without_wake_word(h, 0).command for h in self._decoded)
        ):
            yield replace(first, settled=True)  # the decoder has nothing to add
            return
        candidates = self.by_both_models()
        yield self._rescorer.verdict(candidates) if candidates else Verdict()

    @property
    def passed_over_a_word(self) -> bool:
        faint = len(self._acoustics.phones.likeliest) - len(self._heard.likeliest)
        return faint > _STRAY_SOUNDS or self._acoustics.skipped_seconds > 0

    @property
    def first_second(self) -> float:
        """At which a sound is loud enough to be the voice's own."""
        return self._heard.spoken_seconds[0]

    def by_phones_alone(self) -> Candidates:
        named = self.wake.cost < NO_WAKE / 3
        candidates = self._rescorer.candidates()
        candidates.listen(self._command(named), self._acoustics.calibration.phones_alone)
        called = self._address.awake or (named and self._opens_with_wake_word)
        text = next(iter(candidates.texts), "")
        sounds = self._command(named).likeliest
        candidates.read = NBestList([Transcript(text, 0.0, called, named)], [sounds], 0.0)
        return candidates

    def by_both_models(self) -> Candidates | None:
        transcripts = self._transcripts(self._wake_doubt())
        if not transcripts:
            return None
        candidates, weights = self._rescorer.candidates(), self._acoustics.calibration
        candidates.listen(self._command(transcripts[0].named), weights.both_models)
        candidates.add(transcripts, self._unease)
        return candidates

    def _wake_doubt(self) -> float:
        clues = self.wake_clues
        doubt = sum(a * b for a, b in zip(clues, self._acoustics.calibration.wake, strict=True))
        if clues.phones > _UNLIKELY_WAKE and clues.decoder > _UNLIKELY_DECODER_COST:
            return math.inf
        if clues.decoder >= _MOST_DECODER_COST and clues.phones > _DOUBTED_ALONE:
            return math.inf if clues.phones > _REFUSED_ALONE else max(doubt, _SLIGHT_DOUBT)
        if clues.decoder > 0 and not self._opens_with_wake_word:
            return max(doubt, _SLIGHT_DOUBT)  # the misheard words may be "that's the computer"
        return min(doubt, 0) if self.wake.cost <= SURE_WAKE else doubt

    @property
    def wake_clues(self) -> WakeClues:
        wake = f" {self._address.wake_phrase} "
        costs = [each.cost for each in self._decoded if wake in f" {each.text} "]
        # As in "he falconed", for "hey falcon".
        misspelt = (self._address.read(each) for each in self._decoded[:1] if not costs)
        costs += [_MISSPELT_COST for each in misspelt if each.named and each.wake_doubt <= 0]
        decoder = min([_MOST_DECODER_COST, *costs])
        return WakeClues(1, min(self.wake.cost, NO_WAKE), decoder, self._unease)

    def _first_verdict(self) -> Verdict:
        is_sure_call = self._is_sure_call
        if is_sure_call and not self._after.likeliest:
            return Verdict(addressed=True, settled=self._after.blur < 1)
        if not is_sure_call and self.wake.cost < NO_WAKE / 2:
            return Verdict(settled=False)
        if not (is_sure_call or self._address.awake or self._rescorer.follow_ups):
            return Verdict(settled=False)
        verdict = self._rescorer.verdict(self.by_phones_alone())
        if verdict.intent:
            is_sure = verdict.settled and verdict.belief >= SURE_ALONE
            is_plain = " " in verdict.text and not any(
                map(str.isdecimal, repr(verdict.intent.slots))
            )
            is_sure |= verdict.addressed and is_plain and verdict.belief >= SURE_CALL
            is_sure &= verdict.intent.exact or verdict.belief >= SURE_INEXACT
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
            if self._is_sure_call:
                heard = self._with_wake_word(heard)
            cut = [self._without_wake_word(each, wake_doubt) for each in heard]
            # The decoder may have begun with any words, but the best says who was spoken to.
            if cut[0].named:
                return [each for each in cut if each.named]
        if not is_open or (not self._heard.likeliest and self._heard.blur < 1):
            return []
        return self._whole(self._decoded or [Hypothesis("")])

    def _with_wake_word(self, heard: Sequence[Hypothesis]) -> Sequence[Hypothesis]:
        """A reading that missed the wake word has usually lost its way after it too."""
        if self._address.is_longer_word(heard[0].text):
            return heard
        wake = f" {self._address.wake_phrase} "
        found = [each for each in heard if wake in f" {each.text} "] or heard
        return [replace(each, cost=each.cost - found[0].cost) for each in found]

    def _whole(self, heard: Sequence[Hypothesis]) -> list[Transcript]:
        return [Transcript(each.text, each.cost, self._address.awake, False) for each in heard]

    def _without_wake_word(self, hypothesis: Hypothesis, doubt: float) -> Transcript:
        address = self._address
        before, after = address.around_wake_word(hypothesis.text, self._before.likeliest)
        if address.is_mention(before) and not self._is_sure_call:
            doubt = max(doubt, _SLIGHT_DOUBT)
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
        """Without any fainter talk before the voice or after it."""
        named = self.wake.cost < NO_WAKE / 3
        parts = (self._before, self._call, self._after) if named else (self._heard,)
        spoken = [part.spoken_seconds for part in parts if part.likeliest] or [(0.0, math.inf)]
        start, stop = spoken[0][0] - _DECODED_AROUND[0], spoken[-1][1] + _DECODED_AROUND[1]
        first, last = self._acoustics.phones.spoken_seconds
        seconds = (max(0, start) if start > first else 0, stop if stop < last else math.inf)
        return self._acoustics.decode(seconds, named and self._ends_with_wake_word)

    @property
    def _unease(self) -> float:
        return self._decoded[0].unease if self._decoded else _UNEASE_OF_NOISE

    @property
    def _is_sure_call(self) -> bool:
        return self.wake.cost <= SURE_WAKE and self._opens_with_wake_word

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

"""Decides what to make of the classifier's scores: act, ask back, or decline.

This is the wary way, for words without the wake word and for a sentence with no game around it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from assistant.language.explanation import Explanation, place
from assistant.language.intent import CONFIRMATION, Expectation, Intent
from assistant.language.loose.answers import Answer, last_answer
from assistant.language.loose.cues import bits
from assistant.language.loose.judge import Analysis
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.meaning.classifier import Candidate, Classifier
from assistant.language.meaning.guards import DeclinedError, Guards, Proposal

# A meaning's lead is its score, less these shares of its best rival's and of other talk's.
_RIVAL_SHARE, _TALK_SHARE = 0.3, 0.6
_SURE = 0.5  # the lead to change the game
_LIKELY = 0.28  # to ask back, or to answer a question or a remark
_UNASKED = 0.33  # to suggest a yes or a no where no question is open
_OUT_OF_PLACE = 0.75  # what is left of the score of an intent that makes no sense now
_INVITED = 1.15  # and of one that the last reply invited
_CANDIDATES = 4
_MOST_OVERHEARD_WORDS = 12


class _Found(NamedTuple):
    intent: Intent
    lead: float
    is_awaited: bool  # its nearest example answers the open question


class Inference:
    """The meaning of one sentence at one moment."""

    def __init__(
        self,
        classifier: Classifier,
        book: Phrasebook,
        analysis: Analysis,
        expectation: Expectation,
        why: Explanation | None = None,
    ) -> None:
        self._classifier = classifier
        self._book = book
        self._analysis = analysis
        self._expectation = expectation
        self._why = why
        self._guards = Guards(classifier, book, analysis)
        self._answer = last_answer(analysis, book)
        self._consent = next(iter(book.answers), None)
        actions = expectation.actions
        self._nearest: list[Candidate] = []
        self._takes_answer = self._consent in actions if actions else bool(expectation.awaiting)

    def addressed(self) -> Intent | None:
        answer = self._answer if self._takes_answer else None
        found = self._by_meaning(self._guards.text(), self._answer)
        if not answer:
            return found.intent if found else None
        # "No, say that more slowly" and "yes, but Grandpa's gone home" ask for something more.
        if reservations := self._reservations(answer):
            rest = self._guards.text(~bits(0, (reservations & -reservations).bit_length()))
            found = self._by_meaning(rest, None) or found
        request = found if found and self._is_request(found.intent) else None
        if request and (request.lead >= _SURE or reservations):
            return request.intent
        return self._answered(answer) or (request.intent if request else None)

    def overheard(self) -> Intent | None:
        """Words without the wake word count only as a sure answer to the open question."""
        intent = self._sure_answer()
        # Everyday talk is full of "yeah, that's right", so a costly yes needs its exact words.
        is_costly = self._expectation.awaiting == CONFIRMATION
        return None if intent and is_costly and intent.name == self._consent else intent

    def _sure_answer(self) -> Intent | None:
        analysis, answer = self._analysis, self._answer
        is_stray = analysis.is_talk or analysis.elsewhere or analysis.questions
        if (
            not self._expectation.awaiting
            or is_stray
            or len(analysis.words) > _MOST_OVERHEARD_WORDS
        ):
            return None
        if self._takes_answer and answer and answer.is_about_game:
            return self._answered(answer)
        found = self._by_meaning(self._guards.text(), answer)
        if found is None or found.intent.unsure or found.lead < _SURE:
            return None
        if self._takes_answer and found.intent.name in self._book.answers:
            return self._answered(answer) if answer else found.intent
        return found.intent if found.is_awaited else None

    def _is_request(self, intent: Intent) -> bool:
        is_aside = intent.name in self._book.answers or intent.name in self._book.file.remarks
        return not is_aside and self._makes_sense(intent.name)

    def _reservations(self, answer: Answer) -> int:
        is_consent = answer.intent == self._consent
        return (
            self._analysis.reservations & ~bits(0, answer.words.bit_length()) if is_consent else 0
        )

    def _answered(self, answer: Answer) -> Intent | None:
        analysis = self._analysis
        # "Yes, but Sam got three" does not confirm what was read back.
        doubts = analysis.counts | self._reservations(answer)
        if doubts and answer.intent == self._consent and self._expectation.awaiting == CONFIRMATION:
            self._note("doubtful_answer", words=analysis.text_of(doubts))
            return None
        self._note("answer", intent=answer.intent, words=analysis.text_of(answer.words))
        return Intent(answer.intent, exact=False)

    def leans_to(self, intent: Intent) -> bool:
        """Whether `addressed` found that intent the nearest."""
        return any(each.meaning.intent == intent.name for each in self._nearest[:1])

    def _by_meaning(self, text: str, answer: Answer | None) -> _Found | None:
        ranked = self._ranked(text, answer)
        self._nearest = self._nearest or ranked
        try:
            found = self._chosen(ranked, text)
        except DeclinedError as declined:
            reason, words = declined.args
            self._note(reason, words=self._analysis.text_of(words))
            return None
        self._note("unsure" if found.intent.unsure else "meaning", intent=found.intent)
        return found

    def _ranked(self, text: str, answer: Answer | None) -> list[Candidate]:
        ranked = [
            each._replace(score=each.score * self._weight(each.meaning.intent))
            for each in (self._classifier.rank(text, self._expectation.awaiting) if text else ())
        ]
        if answer:  # the classifier says whether it is an answer, and the words say which
            answers = [each for each in ranked if each.meaning.intent in self._book.answers]
            said = [each for each in answers if each.meaning.intent == answer.intent]
            total = sum(each.score for each in answers)
            ranked = [each for each in ranked if each.meaning.intent not in self._book.answers]
            ranked += [each._replace(score=total) for each in said[:1]]
        ranked.sort(key=lambda each: -each.score)
        self._note("classified", text=text)
        for each in ranked[:3] if self._why else ():
            self._note_nearness(each)
        return ranked

    def _chosen(self, ranked: Sequence[Candidate], text: str) -> _Found:
        is_talk = not ranked or (ranked[0].meaning.intent is None and not self._expectation.actions)
        if is_talk or not any(each.meaning.intent for each in ranked[:_CANDIDATES]):
            raise DeclinedError("other_talk" if ranked else "too_far", 0)
        (best, proposal), *rivals = self._fitting(ranked[:_CANDIDATES], text)
        talk = max([0.0, *(each.score for each in ranked if each.meaning.intent is None)])
        others = (each for each, other in rivals if other.intent != proposal.intent)
        rival = max([0.0, *(each.score for each in others)])
        talk_share = _RIVAL_SHARE if self._expectation.actions else _TALK_SHARE
        lead = best.score - max(_RIVAL_SHARE * rival, talk_share * talk)
        name = proposal.intent.name
        stray = self._guards.stray_words(best)
        if stray and (proposal.acts or lead < _SURE):
            raise DeclinedError("stray", stray)
        if name in self._book.answers and not self._takes_answer:
            needed = _UNASKED
        elif proposal.is_learnt or (proposal.acts and not self._makes_sense(name)):
            needed = _SURE
        else:
            needed = _LIKELY
        if lead < needed:
            raise DeclinedError("too_far", 0)
        if second := self._second_command():
            raise DeclinedError("two_commands", second)
        is_clear = lead >= _SURE and best.score > 2 * rival and not proposal.is_doubtful
        intent = proposal.intent
        if proposal.acts and not is_clear:
            intent = replace(intent, unsure=True, paraphrase=proposal.paraphrase)
        return _Found(intent, lead, bool(best.examples[0].awaiting))

    def _fitting(self, ranked: Sequence[Candidate], text: str) -> list[tuple[Candidate, Proposal]]:
        """Those that exact code allows. An order cannot take the place of a declined one."""
        fitting: list[tuple[Candidate, Proposal]] = []
        declined = None
        for candidate in (each for each in ranked if each.meaning.intent):
            try:
                proposal = self._guards.propose(candidate, text)
            except DeclinedError as error:
                declined = declined or error
                continue
            if fitting or not declined or not proposal.acts:
                fitting.append((candidate, proposal))
            elif declined.args[0] == "no_slots":  # then the other was never a possible reading
                fitting.append((candidate, proposal._replace(is_doubtful=True)))
        if declined and (not fitting or fitting[0][0].score < _LIKELY):
            raise declined
        return fitting

    def _second_command(self) -> int:
        analysis = self._analysis
        analysis.best(self._expectation.awaiting)
        rivals = (
            each for each in analysis.refusals if each.reason == "rival" and not each.block.weak
        )
        return next((each.culprits for each in rivals if not each.words & each.culprits), 0)

    def _weight(self, intent: str | None) -> float:
        if not self._makes_sense(intent):
            return _OUT_OF_PLACE
        return _INVITED if intent in self._expectation.follow_ups else 1.0

    def _makes_sense(self, intent: str | None) -> bool:
        return (
            intent is None or not self._expectation.actions or intent in self._expectation.actions
        )

    def _note_nearness(self, candidate: Candidate) -> None:
        meaning, example = candidate.meaning, candidate.examples[0]
        document, at = example.origin or (None, ())
        self._note(
            "near" if document else "near_drawn",
            intent=Intent(meaning.intent or "none", meaning.slots),
            score=candidate.score,
            example=example.text,
            source=document and place(document.path, document.line_of(at)),
        )

    def _note(self, key: str, /, **values: object) -> None:
        if self._why:
            self._why.note(key, **values)

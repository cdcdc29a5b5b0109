"""The dialogue manager: takes an intent to the open question, the host or the common handlers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.checking import did_you_mean
from assistant.dialogue.intents import ANSWERS, PASSING
from assistant.dialogue.question import CHOICE, CONFIRMATION, Confirm, Question, Response
from assistant.dialogue.remarks import Remarks
from assistant.dialogue.router import Request
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Intent
from assistant.reply import Reply

Route = Callable[[Request], Response | None]

_YES_OR_NO = frozenset({"yes", "no", "cancel", "repeat"})
_REFUSALS = ("no", "cancel", "undo")
# "Hang on" is no answer, and the question is still there after "carry on".
_WAITING = ("pause", "resume")
# A reply to these is no place for the open question.
_PASSING = PASSING | {"pause"}
_LEAVING = {"start_game", "new_game", "quit_game"}


@dataclass(frozen=True)
class ReadBack(Question):
    """Told apart because it is saved, and because it must not lapse in silence."""


class DialogueManager:
    """`routes` are tried in order for an intent that the host leaves."""

    def __init__(self, shelf: Shelf, routes: Sequence[Route]) -> None:
        self.shelf = shelf
        self.dialogue = shelf.dialogue
        self.catalogue = Catalogue(shelf.games)
        self._routes = routes

    @property
    def question(self) -> Question | None:
        host = self.shelf.host
        return self.dialogue.question or (host.question() if host else None)

    def say(self, key: str, /, **values: object) -> str:
        """The variant of a common line that has been heard least of late."""
        shelf = self.shelf
        if len(shelf.words.every(key, **values)) == 1:
            return shelf.words.say(key, **values)
        return Remarks(shelf.words, shelf.store, self.dialogue).vary(key, **values)

    def prompt(self) -> Reply:
        if self.dialogue.question:
            return self.dialogue.question.reply()
        return self.shelf.host.prompt() if self.shelf.host else self.menu()

    def menu(self) -> Reply:
        titles = self.shelf.words.listing(map(self.shelf.title, self.shelf.games), "or")
        return Reply(self.say("menu", games=titles))

    def is_aside(self, intent: Intent) -> bool:
        return not self.catalogue.changes_game(self.shelf.game, intent.name)

    def resolved(self, intent: Intent) -> Intent:
        """What the words stand for, given the open question and the last turn."""
        question, last = self.question, self.dialogue.last_turn.intent
        if intent.name == "choose":
            intent = self._chosen(intent, question)
        elif intent.name == "resume" and isinstance(question, ReadBack) and last != Intent("pause"):
            is_leaving = question.about is not None and question.about.name in _LEAVING
            intent = Intent("no") if is_leaving else intent  # "keep playing"
        return self.shelf.host.resolve(intent) if self.shelf.host else intent

    def answer(self, intent: Intent) -> Reply:
        """The reply to an intent. Any question in it is left open."""
        question = self.dialogue.question
        if intent.unsure and self._is_worth_checking(intent):
            return self.ask(self._did_you_mean(intent))
        if question is None:
            return self.ask(self._route(intent) or self._decline(intent))
        closes = self._closes(question, intent)
        self.dialogue.question = question.beneath if closes else question
        taken = question.take(intent) if question.take else None
        if taken is not None:
            return self.answer(taken) if isinstance(taken, Intent) else self.ask(taken)
        if not closes:
            return self._aside(intent, question)
        lapsed = self._lapsed(question, intent)
        if question.beneath:
            return Reply(lapsed, self.answer(intent))
        if (response := self._route(intent, question)) is None:
            self.dialogue.question = question
            return self._decline(intent)
        return Reply(lapsed, self.ask(response))

    def ask(self, response: Response) -> Reply:
        """Opens the question, if the response is one."""
        if isinstance(response, Confirm):
            response = self._read_back(response)
        if isinstance(response, Reply):
            return response
        self.dialogue.question = response
        return response.lead or response.reply()

    def which(self, choices: Sequence[tuple[str, Intent]]) -> Question:
        """Asks between readings that sounded alike, each named by the words that differ."""
        names = self.shelf.words.listing((name for name, _ in choices), "or")
        numbered = tuple((name, number) for number, (name, _) in enumerate(choices, 1))

        def take(intent: Intent) -> Response | None:
            # Neither word may reach the game, whose own question was not the one being answered.
            if intent.name == "yes":
                return question
            return self._declined() if intent.name in _REFUSALS else None

        beneath = self.dialogue.question
        question = Question(
            Reply(self.say("which", choices=names)),
            CHOICE,
            _YES_OR_NO | {"choose"},
            take=take,
            options=[intent for _, intent in choices],
            lists=((CHOICE, numbered),),
            beneath=beneath.beneath if beneath and self.is_checking else beneath,
        )
        return question

    @property
    def is_checking(self) -> bool:
        """Whether the open question is about what was heard, and not about the game."""
        question = self.dialogue.question
        return question is not None and question.awaiting in (CONFIRMATION, CHOICE)

    def _chosen(self, intent: Intent, question: Question | None) -> Intent:
        on_menu = [Intent("start_game", {"game": game}) for game in self.shelf.games]
        options = question.options if question else () if self.shelf.host else on_menu
        number: int = intent.slots.get("choice") or intent.slots["ordinal"]
        if number == 0 and len(options) % 2:  # "the middle one"
            number = len(options) // 2 + 1
        if not 0 < abs(number) <= len(options):  # "the last one" is -1
            return intent
        if question and question.awaiting == CHOICE:
            self.dialogue.question = question.beneath
        return options[number - 1 if number > 0 else number]

    def _route(self, intent: Intent, answering: Question | None = None) -> Response | None:
        self.dialogue.answering = answering
        host, request = self.shelf.host, Request(intent, answering=answering)
        response = host.handle(intent) if host else None
        return self._shared_response(request) if response is None else response

    def _shared_response(self, request: Request) -> Response | None:
        return next(
            (found for route in self._routes if (found := route(request)) is not None), None
        )

    def _decline(self, intent: Intent) -> Reply:
        key = "nothing_asked" if intent.name in ("yes", "no") else "not_now"
        return Reply(self.say(key), self.prompt())

    def _declined(self) -> Reply:
        return Reply(self.say("declined"), self.prompt())

    def _closes(self, question: Question, intent: Intent) -> bool:
        if intent.name in question.answers:
            return intent.name != "repeat"
        if question.about and question.about.unsure:  # a table that talks on did not mean it
            return intent.name not in _PASSING
        return not (self.is_aside(intent) or intent.name in _WAITING)

    def _aside(self, intent: Intent, question: Question) -> Reply:
        """Answers, and comes back to the question."""
        reply = self.ask(self._route(intent) or self._decline(intent))
        if self.dialogue.question is not question:
            return Reply(self._lapsed(question, intent), reply)
        again = question.reply()
        is_due = question.reminds and intent.name not in _PASSING and again.text not in reply.text
        return Reply(reply, again if is_due else None)

    def _lapsed(self, question: Question, intent: Intent) -> str | None:
        """Tells a table that has talked past a read-back that it did not count."""
        about = question.about
        if not isinstance(question, ReadBack) or about is None or about.name == intent.name:
            return None
        if intent.name == "misheard" or {intent.name, about.name} <= _LEAVING:
            return None
        words = self.shelf.host.words if self.shelf.host else self.shelf.words
        key = f"lapsed.{about.name}"
        return words.say(key if words.has(key) else "lapsed.any")

    def _read_back(self, confirm: Confirm) -> Question:
        def carry_out() -> Response:
            self.dialogue.question = None
            request, host = Request(confirm.intent, confirmed=True), self.shelf.host
            is_shared = confirm.intent.name in self.catalogue.declared[None]
            response = self._shared_response(request) if is_shared else None
            return response or (host.confirmed(confirm.intent) if host else self.prompt())

        def take(intent: Intent) -> Intent | Response | None:
            if confirm.take and (taken := confirm.take(intent)) is not None:
                return taken
            if intent.name == "yes":
                return carry_out()
            if intent.name in ("dont_know", "status") or intent == Intent("help"):
                return replace(question, lead=Reply(confirm.question, self.say("say_yes_or_no")))
            return self._declined() if intent.name in _REFUSALS else None

        # Saying the thing again, corrected, needs no wake word either.
        answers = _YES_OR_NO | {confirm.intent.name} | confirm.answers
        question = ReadBack(
            confirm.question,
            CONFIRMATION,
            answers,
            confirm.lead,
            take=take,
            about=confirm.intent,
            beneath=confirm.otherwise,
        )
        return question

    def _is_worth_checking(self, intent: Intent) -> bool:
        """Small talk does no harm, and a read-back is a check already."""
        declared = self.catalogue.find(self.shelf.game, intent.name)
        return intent.name != "chat" and not (declared and declared.read_back)

    def _did_you_mean(self, meant: Intent) -> Question:
        def take(intent: Intent) -> Intent | Response | None:
            if intent.name == "yes":
                return replace(meant, unsure=False)
            return self._declined() if intent.name in _REFUSALS else None

        host, beneath = self.shelf.host, self.dialogue.question
        if beneath and beneath.about and beneath.about.unsure:
            beneath = beneath.beneath
        if meant.name in ANSWERS:
            ask = Reply(self.say(f"did_you_answer.{meant.name}"))
        elif host:
            ask = host.did_you_mean(meant)
        else:
            ask = did_you_mean(self.shelf.words, meant)
        return Question(
            ask, CONFIRMATION, _YES_OR_NO, take=take, about=meant, reminds=False, beneath=beneath
        )

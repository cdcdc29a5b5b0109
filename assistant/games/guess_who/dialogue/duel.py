"""The assistant as opponent: what it does with each thing that the player says."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.host import Confirm, Response, Table
from assistant.games.guess_who import rules
from assistant.games.guess_who.dialogue.coach import Coach
from assistant.games.guess_who.dialogue.course import SIDES, Course
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.dialogue.options import Series
from assistant.games.guess_who.dialogue.role import QUESTION_INTENTS, Unfinished
from assistant.games.guess_who.question import Clue, Hand
from assistant.language.intent import Intent
from assistant.reply import Reply, silence

FLIPPING_SECONDS = 1.2

_ANSWERS = {"yes": True, "no": False, "dont_know": None}
_Handler = Callable[[Intent], Response | Unfinished | None]


class Duel(Course):
    def __init__(self, table: Table, facts: Facts, series: Series) -> None:
        super().__init__(table, facts, series)
        self._coach = Coach(table.words, self._repertoire)
        self._in_play: dict[str, _Handler] = {
            **dict.fromkeys(QUESTION_INTENTS, self._ask),
            **dict.fromkeys(_ANSWERS, self._hear_answer),
            "just_one": self._hear_just_one,
            "tell_trait": self._hear_trait,
            "answer_and_go": self._answer_and_go,
            "open_question": lambda _: Reply(self._say("yes_or_no_only"), self.prompt()),
            "guess": self._read_back_guess,
            "deal": lambda _: self.settle_cards(deal=True),
            "skip_setup": lambda _: self.settle_cards(deal=False),
            "my_cards": lambda _: Reply(self._tell.cards(self.state.dealt), self._reminder()),
            "describe_cards": self._describe_cards,
            "choose_starter": self._choose_starter,
            "tell_secret": self._hush,
            "give_up": lambda intent: Confirm(Reply(self._say("give_up")), intent),
            "whose_turn": lambda _: Reply(self._tell.starter(self.state), self.prompt()),
            "remaining": self._advice(self._coach.remaining),
            "my_remaining": self._advice(self._coach.my_remaining),
            "flip": self._advice(self._coach.flip),
            "recap": self._advice(self._coach.recap),
            "suggest": lambda _: self._suggest(),
        }

    def handle(self, intent: Intent) -> Response | Unfinished | None:
        if intent.name == "which_level":
            return Reply(self._say(f"level.{self.state.level}"), self._reminder())
        if intent.name == "score":
            return Reply(self._tell.score(self._score), self._reminder())
        if self.over:
            return self._afterwards(intent) if intent.name in self._in_play else None
        handler = self._in_play.get(intent.name)
        return handler(intent) if handler else None

    def confirmed(self, intent: Intent) -> Reply:
        if intent.name == "give_up":
            self._play(rules.GiveUp())
            return self._ending("gave_up")
        self._skip_setup()
        self._play(rules.Guess(_hand(intent)))
        return self._ending("you_right" if self.state.winner == "player" else "you_wrong")

    def _ask(self, intent: Intent) -> Response | Unfinished:
        if self.state.waiting_for_answer:
            return self._out_of_turn()
        question = self._facts.question(intent)
        if question is None:
            return Reply(self._say("cannot_answer"), self._coach.suggest(self.state))
        if self.state.hands.size > 1:
            if "quantifier" not in intent.slots:
                return Unfinished(Reply(self._say("both_or_either")), intent, "quantifier")
            question = replace(question, quantifier=intent.slots["quantifier"])
        elif question.form == "list" and len(question.true_of) == 1:
            return self._read_back_guess(Intent("guess", {"characters": list(question.true_of)}))
        if question.form == "trait" and not self._facts.roster.traits[question.terms[0]]:
            clue = Clue(question, question.answer_for(self.state.secret))
            self._facts.answer = clue.answer
            return Reply(self._facts.phrasing.answering(clue), self._say("nobody_does"))
        if question.form == "or" and len(question.true_of) == len(self.state.hands.characters):
            return Reply(self._say("one_at_a_time"))  # "a girl or a boy?" wants to know which
        self._skip_setup()
        (clue,) = self._play(rules.Ask(question))
        self._facts.answer = clue.answer
        self._take_turn()
        answer = self._facts.phrasing.answering(clue)
        tip = self._tell.flipping_tip(self.state) if self._first_game else None
        return Reply(answer, tip, silence(FLIPPING_SECONDS), self._tell.my_move(self.state))

    def _read_back_guess(self, intent: Intent) -> Response | Unfinished:
        state, hand = self.state, _hand(intent)
        if state.waiting_for_answer:
            return self._out_of_turn()
        if len(hand) > state.hands.size:
            return Reply(self._tell.sized("guess.too_many"))
        if len(hand) < state.hands.size:
            question = Reply(self._say("guess.and_who", name=self._names(hand)))
            return Unfinished(question, intent, "name")
        possible = any({*hand} == {*other} for other in state.hands.listed(state.player.possible))
        key = "guess.confirm" if possible else "guess.confirm_ruled_out"
        return Confirm(Reply(self._say(key, names=self._names(hand))), intent)

    def _hear_answer(self, intent: Intent) -> Reply:
        state, answer = self.state, _ANSWERS[intent.name]
        if state.dealt is None:
            return self.settle_cards(deal=not answer)
        if not state.waiting_for_answer:
            return (
                self._coach.suggest(state) if answer is None else self._tell.unasked(state, answer)
            )
        if state.guess and answer is None:
            return Reply(self._say("guess.check_card"), self.prompt())
        self._play(rules.Answer(answer))
        if answer is None:
            self._take_turn()
            return Reply(self._say("another_question"), self.prompt())
        if not self.over:
            return self._tell.answer_heard(self.state)
        if not self.state.nobody_fits:
            return self._ending("me_right" if answer else "me_wrong")
        if len(_hand(intent)) == state.hands.size:
            return self._reveal(_hand(intent))
        return Reply(self._say("slip.nobody_fits"), self.prompt())

    def _hear_just_one(self, _: Intent) -> Reply:
        """One of two is yes to an "either" question, and no to "both" or to a guess."""
        state = self.state
        if state.hands.size == 1 or not state.waiting_for_answer:
            return self.prompt()
        either = state.question is not None and state.question.quantifier == "either"
        return self._hear_answer(Intent("yes" if either else "no"))

    def _hear_trait(self, intent: Intent) -> Reply:
        """Saying "he's a droid" is an answer if it settles the open question."""
        asked, told = self.state.question, self._facts.question(intent)
        if asked and told and self.state.hands.size == 1:
            answers = {who in asked.true_of for who in told.true_of}
            if len(answers) == 1:
                return self._hear_answer(Intent("yes" if answers.pop() else "no"))
        return self._hush(intent)

    def _answer_and_go(self, intent: Intent) -> Response | Unfinished:
        """An answer with the player's own question or guess in the same breath."""
        slots = dict(intent.slots)
        was_guess, answer = self.state.guess is not None, slots.pop("answer")
        heard = self._hear_answer(Intent(answer))
        if was_guess:
            return heard
        guessing = "characters" in slots
        turn = self._read_back_guess if guessing else self._ask
        response = turn(Intent("guess" if guessing else "ask", slots))
        if not isinstance(response, Reply):  # its question may be asked again, so stays bare
            return response
        return Reply(self._say(f"heard_briefly.{answer}"), response)

    def _hush(self, _: Intent) -> Reply:
        """Whoever blurts out a character has one, so needs no cards."""
        hush = self._say("keep_it_secret")
        return Reply(
            hush, self.settle_cards(deal=False) if self.moment == "cards" else self.prompt()
        )

    def _describe_cards(self, _: Intent) -> Reply:
        """Someone without the box has no picture of the characters that they were dealt."""
        if not self.state.dealt:
            return Reply(self._say("help_on.characters"), self._reminder())
        return Reply(*map(self._facts.about, self.state.dealt), self._reminder())

    def _suggest(self) -> Reply:
        state = self.state
        return self._out_of_turn() if state.waiting_for_answer else self._coach.suggest(state)

    def _afterwards(self, intent: Intent) -> Reply | Unfinished:
        state = self.state
        if intent.name == "tell_secret" or (intent.name == "guess" and state.nobody_fits):
            hand = _hand(intent)
            if len(hand) < state.hands.size:
                question = Reply(self._say("slip.and_who", name=self._names(hand)))
                return Unfinished(question, intent, "name")
            if len(hand) > state.hands.size:
                return self.prompt()
            if state.nobody_fits:
                return self._reveal(hand)
            return Reply(self._coach.slip(state, hand), self.prompt())
        if state.nobody_fits:
            return self._reveal(()) if intent.name in ("no", "dont_know") else self.prompt()
        if intent.name == "no":
            return Reply(self._say("goodbye"))
        return Reply(self._say("game_is_over"), self._tell.secret(state), self.prompt())

    def _reveal(self, hand: Hand) -> Reply:
        self._play(rules.Reveal(hand))
        if self.state.winner == "assistant":
            return self._ending("me_right_after_all")
        slip = self._coach.slip(self.state, hand) if hand else None
        return Reply(slip, self._ending("your_game"))

    def _choose_starter(self, intent: Intent) -> Reply | None:
        side = intent.slots["starter"]
        if side not in SIDES:
            return None
        if self.state.begun:
            return Reply(self._say("already_begun"), self.prompt())
        self._play(rules.ChooseFirst(side))
        if self.state.dealt is None:
            return Reply(self._say("okay"), self.prompt())
        self._take_turn()
        return Reply(self._say("okay"), self._opening())

    def _out_of_turn(self) -> Reply:
        return Reply(self._say("out_of_turn"), self.prompt())

    def _advice(self, advise: Callable[[rules.State], Reply]) -> _Handler:
        return lambda _: Reply(advise(self.state), self._reminder())

    def _reminder(self) -> Reply | None:
        return self.prompt() if self.moment in ("answer", "cards", "reveal") else None


def _hand(intent: Intent) -> Hand:
    return tuple(dict.fromkeys(intent.slots.get("characters", ())))

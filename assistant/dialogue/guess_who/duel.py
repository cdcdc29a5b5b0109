"""The assistant as opponent: it holds a secret, answers, asks and guesses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from assistant.dialogue.guess_who.coach import Coach
from assistant.dialogue.guess_who.content import GAME
from assistant.dialogue.guess_who.facts import Facts
from assistant.dialogue.guess_who.narration import Narration
from assistant.dialogue.guess_who.options import Series
from assistant.dialogue.guess_who.role import QUESTION_INTENTS, Role, Unfinished
from assistant.dialogue.host import Confirm, Response, Table
from assistant.dialogue.match import Match, Rules
from assistant.games.chance import chance
from assistant.games.guess_who import opponent, rules
from assistant.games.guess_who.question import Clue, Hand
from assistant.games.guess_who.repertoire import Repertoire
from assistant.games.guess_who.series import with_point
from assistant.language.intent import Intent
from assistant.reply import Reply, silence

RULES: Rules[rules.Setup, rules.State, rules.Move, Clue] = Rules(
    rules.Setup, rules.Move, rules.initial, rules.apply, rules.undoable
)
SIDES = ("player", "assistant")
FLIPPING_SECONDS = 1.2
CARDS_FOR_EACH_SECRET = 2

_ANSWERS = {"yes": True, "no": False, "dont_know": None}
_Handler = Callable[[Intent], Response | Unfinished | None]


class Duel(Role):
    def __init__(self, table: Table, facts: Facts, series: Series) -> None:
        """Takes up the saved game."""
        self.match = Match(RULES, table.store, GAME)
        self._say = table.words.say
        self._facts = facts
        self._names = facts.phrasing.names
        self._series = series
        self._repertoire = Repertoire(facts.roster, self.state.hands.size)
        self._coach = Coach(table.words, self._repertoire)
        self._tell = Narration(table.words, series, self.state.hands.size)
        self._in_play: dict[str, _Handler] = {
            **dict.fromkeys(QUESTION_INTENTS, self._ask),
            **dict.fromkeys(_ANSWERS, self._hear_answer),
            "just_one": self._hear_just_one,
            "open_question": lambda _: Reply(self._say("yes_or_no_only"), self.prompt()),
            "guess": self._read_back_guess,
            "deal": lambda _: self.settle_cards(deal=True),
            "skip_setup": lambda _: self.settle_cards(deal=False),
            "my_cards": lambda _: Reply(self._tell.cards(self.state.dealt), self._reminder()),
            "choose_starter": self._choose_starter,
            "tell_secret": lambda _: Reply(self._say("keep_it_secret"), self.prompt()),
            "give_up": lambda intent: Confirm(Reply(self._say("give_up")), intent),
            "whose_turn": lambda _: self.prompt(),
            "remaining": self._advice(self._coach.remaining),
            "my_remaining": self._advice(self._coach.my_remaining),
            "flip": self._advice(self._coach.flip),
            "recap": self._advice(self._coach.recap),
            "suggest": lambda _: self._suggest(),
        }

    @property
    def state(self) -> rules.State:
        return self.match.state

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def under_way(self) -> bool:
        return self.state.begun and not self.over

    @property
    def moment(self) -> str:
        if self.over:
            return "reveal" if self.state.nobody_fits else "over"
        if self.state.dealt is None:
            return "cards"
        if self.state.waiting_for_answer:
            return "answer"
        return "ask" if self.state.hands.size == 1 else "ask_challenge"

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

    def settle_cards(self, *, deal: bool) -> Reply:
        """Deals the player's cards or leaves them to their own, and opens play."""
        state = self.state
        if state.assistant.clues:
            return Reply(self._say("deal.too_late"), self.prompt())
        rng = chance(self.match.setup.seed, "deal", state.dealt or ())
        count = CARDS_FOR_EACH_SECRET * state.hands.size if deal else 0
        self._play(rules.Deal(tuple(rng.sample(state.hands.characters, count))))
        self._take_turn()
        cards = self._tell.cards(self.state.dealt) if deal else self._tell.sized("deal.own")
        return Reply(cards, self.prompt() if state.begun else self._opening())

    def set_level(self, level: rules.Level) -> None:
        self._play(rules.SetLevel(level))

    def prompt(self) -> Reply:
        return self._tell.next_step(self.state, self.moment)

    def status(self) -> Reply:
        standing = self._tell.score(self._score) if self.over else self._tell.standing(self.state)
        return Reply(standing, self.prompt())

    def undo(self) -> Reply | None:
        if self.state.revealed:
            return Reply(self._say("undo.revealed"), self.prompt())
        if self.over:  # the "no" that left nobody may itself have been the slip
            self._series.record(self.match.setup.score, None)
        if not self.state.begun:
            return None
        answered = any(isinstance(move, rules.Answer) for move in self.match.undo())
        return Reply(self._say("undo.answer" if answered else "undo.question"), self.prompt())

    def public_state(self) -> dict[str, Any]:
        state = self.state
        return {
            "candidates": state.hands.standing(state.player.possible),
            "question": list(state.question.true_of) if state.question else None,
            "quantifier": state.question.quantifier if state.question else None,
            "guess": list(state.guess) if state.guess and not self.over else None,
            "winner": state.winner,
            "role": self.match.setup.role,
            "variant": rules.variant_of(state),
            "level": state.level,
            "turn": None if self.over else state.turn,
            "assistant_candidates": state.hands.standing(state.assistant.possible),
            "revealed": list(state.secret) if state.revealed else None,
            "score": self._score,
            "champion": self._series.champion(self._score),
        }

    @property
    def _score(self) -> dict[str, int]:
        return with_point(self.match.setup.score, self.state.winner)

    @property
    def _first_game(self) -> bool:
        return not any(self.match.setup.score.values())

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
            return self._coach.suggest(state) if answer is None else self.prompt()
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

    def _skip_setup(self) -> None:
        """A player who just asks has a character, and goes first."""
        if self.state.dealt is None:
            self._play(rules.Deal(()))
            self._play(rules.ChooseFirst("player"))

    def _take_turn(self) -> None:
        state = self.state
        if state.turn == "assistant" and not state.waiting_for_answer:
            occasion = ("move", len(state.assistant.clues), len(state.skipped))
            rng = chance(self.match.setup.seed, *occasion)
            view = opponent.assistants_view(state)
            self._play(opponent.choose(state.level, view, self._repertoire, rng))

    def _play(self, move: rules.Move) -> Sequence[Clue]:
        clues = self.match.play(move)
        if self.over:
            self._series.record(self._score, self.state.winner)
        return clues

    def _opening(self) -> Reply:
        if self.state.turn == "player":
            example = self._tell.sized("first.example") if self._first_game else None
            return Reply(self._say("first.player"), example)
        return Reply(self._say("first.assistant"), self.prompt())

    def _ending(self, how: str) -> Reply:
        return self._tell.ending(self.state, how, self._score)

    def _out_of_turn(self) -> Reply:
        return Reply(self._say("out_of_turn"), self.prompt())

    def _advice(self, advise: Callable[[rules.State], Reply]) -> _Handler:
        return lambda _: Reply(advise(self.state), self._reminder())

    def _reminder(self) -> Reply | None:
        return self.prompt() if self.moment in ("answer", "cards", "reveal") else None


def _hand(intent: Intent) -> Hand:
    return tuple(dict.fromkeys(intent.slots.get("characters", ())))

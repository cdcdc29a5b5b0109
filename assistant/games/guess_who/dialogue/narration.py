"""Tells how a game against the assistant stands."""

from collections.abc import Mapping, Sequence

from assistant.dialogue.host import Table
from assistant.dialogue.names import spoken
from assistant.games.guess_who.dialogue import commentary
from assistant.games.guess_who.dialogue.lineup import Lineup
from assistant.games.guess_who.dialogue.options import Series
from assistant.games.guess_who.dialogue.phrasing import Sentences
from assistant.games.guess_who.rules import State
from assistant.language.text import normalise
from assistant.reply import Reply

NAMED_EVERY = 3  # turns, for someone who plays alone


class Narration:
    def __init__(self, table: Table, series: Series, lineup: Lineup, hand_size: int) -> None:
        self._table = table
        self._words = table.words
        self._say = table.words.say
        self._remarks = table.remarks
        self._vary = table.remarks.vary
        self._sentences = Sentences(table.words)
        self._series = series
        self._lineup = lineup
        self._hand_size = hand_size

    def sized(self, key: str, /, **values: object) -> str:
        """A line that has one form for one secret and another for two."""
        return self._vary(key, count=self._hand_size, **values)

    def helps_to_read(self, state: State) -> bool:
        """Whether the player may be too young to read the cards."""
        is_little = state.level == "easy" or self._lineup.has_a_little_one(self._lineup.now)
        return is_little and not self._table.brief

    def _in_their_words(self, state: State, heard: str = "") -> Sentences:
        said = f" {normalise(heard)} "
        was_used = any(f" {word} " in said for word in self._words.variants("everyday.words"))
        return Sentences(self._words, everyday=was_used or self.helps_to_read(state))

    def _to_find(self, state: State, characters: Sequence[str]) -> str:
        is_described = self._hand_size == 1 and self.helps_to_read(state)
        return (self._sentences.described if is_described else self._sentences.names)(characters)

    def cards(self, state: State) -> str:
        if not state.dealt:
            return self._say("deal.none")
        return self.sized("deal.cards", names=self._to_find(state, state.dealt))

    def next_step(self, state: State, phase: str) -> Reply:
        if phase == "answer" and state.question:
            return Reply(self._in_their_words(state).asking(state.question))
        if phase == "answer":
            names = self._to_find(state, state.guess or ())
            return Reply(self._say("guess.mine", count=self._hand_size, names=names))
        if phase == "ask" and len(self._lineup.now) > 1:
            return Reply(self._your_turn(state))
        return Reply(self.sized(f"prompt.{phase}"))

    def my_answer(self, state: State) -> str:
        """A fact that was stated in a recent game gets another name for the secret."""
        clues, size = state.player.clues, "one" if self._hand_size == 1 else "two"
        called = [self._say(f"secret.my_{size}"), *self._words.variants(f"secret.also_my_{size}")]
        first = int(size == "one" and len(clues) > 1)  # after the first answer, just "mine"
        sentences = self._in_their_words(state, self._table.dialogue.heard)
        answers = [sentences.answering(clues[-1], who) for who in called[first:] + called]
        return next(filter(None, (self._remarks.once([each]) for each in answers)), answers[0])

    def on_their_question(self, state: State) -> str:
        moments = commentary.on_a_question(state.player, state.assistant)
        return self._remarks.first(f"remark.{moment}" for moment in moments)

    def flipping_tip(self, state: State) -> str | None:
        """Said once, after the first answer, if it rules anyone out."""
        board = state.player
        ruled_out = len(state.hands.standing(board.possible)) < len(state.hands.characters)
        if len(board.clues) > 1 or not ruled_out or self._table.brief:
            return None
        those = self._in_their_words(state, self._table.dialogue.heard).ruled_out(board.clues[0])
        return self._vary("flip_along.rule", those=those) if those else self._say("flip.tip")

    def my_move(self, state: State) -> Reply:
        lead = None
        if state.guess:
            lead = self._vary("guess.sure" if state.assistant.count == 1 else "guess.gamble")
        return Reply(lead, self.next_step(state, "answer"))

    def answer_heard(self, state: State) -> Reply:
        """Echoes the yes or no, so that a mishearing shows."""
        remark = self._remarks.first(commentary.on_an_answer(state.assistant, state.player))
        said = "yes" if state.assistant.clues[-1].answer else "no"
        heard = (None if remark else self._quip(state, said)) or self._vary(f"heard.{said}")
        if state.player.count == 1 and self.helps_to_read(state):
            return Reply(heard, self._vary("suggest.guess"))
        if remark and state.assistant.count == 1 and not self._lineup.team:
            return Reply(heard, remark)  # it has told them to guess
        return Reply(heard, remark, self._your_turn(state))

    def _quip(self, state: State, said: str) -> str:
        """An echo that is about the very trait. Never two turns running, to keep the game quick."""
        clues = state.assistant.clues
        question = clues[-1].question
        key = f"quip.{question.terms[0]}.{said}"
        is_plain = question.form == "trait" and not question.quantifier
        is_due = is_plain and len(clues) % 2 == 1 and self._words.has(key)
        return self._remarks.say(key) if is_due else ""

    def _your_turn(self, state: State) -> str:
        """A team takes it in turns to ask."""
        players, asked = self._lineup.now, len(state.player.clues)
        by_name = len(players) == 1 and asked % NAMED_EVERY == 1 and not self._table.brief
        if len(players) > 1 or by_name:
            return self._vary("your_turn_by_name", name=spoken(players[asked % len(players)]))
        return self._vary("your_turn")

    def unasked(self, state: State, answer: bool) -> Reply:
        """A yes straight after a no is often a correction, so say how to make one."""
        clues = state.assistant.clues
        differs = bool(clues) and clues[-1].answer != answer
        prompt = self.next_step(state, "ask" if self._hand_size == 1 else "ask_challenge")
        return Reply(
            self._say(f"correct.offer_{'yes' if answer else 'no'}") if differs else None, prompt
        )

    def whose_game(self, state: State, *, greets: bool) -> Reply:
        """Who is playing, and their level. Someone who plays alone is told only as a greeting."""
        lineup, name = self._lineup, self._lineup.spoken(self._lineup.now)
        if not lineup.now or not (greets or len(lineup.names) > 1):
            return Reply()
        kind = "team" if lineup.team else "turn" if len(lineup.names) > 1 else "alone"
        if kind == "team" and not greets:
            return Reply()
        level = None if state.level == "normal" else self._remarks.say(f"level.{state.level}")
        return Reply(self._vary(f"players.{kind}", name=name), level)

    def starter(self, state: State) -> str | None:
        return self._vary(f"first.{state.turn}") if state.dealt is None else None

    def standing(self, state: State) -> str:
        yours, mine = (state.hands.standing(b.possible) for b in (state.player, state.assistant))
        return self._say("standing", yours=len(yours), mine=len(mine))

    def secret(self, state: State) -> str:
        return self.sized("end.secret", names=self._sentences.names(state.secret))

    def score(self, score: Mapping[str, int]) -> Reply:
        yours, mine = score["player"], score["assistant"]
        if champion := self._series.champion(score):
            key = f"champion_{champion}"
        else:
            key = "level" if yours == mine else "you_lead" if yours > mine else "i_lead"
        return Reply(self._vary(f"score.{key}", yours=yours, mine=mine))

"""Tells how a game against the assistant stands, and how it ended."""

from collections.abc import Mapping, Sequence

from assistant.games.guess_who.dialogue.options import Series
from assistant.games.guess_who.dialogue.phrasing import Sentences
from assistant.games.guess_who.rules import State
from assistant.reply import Reply, Sound
from assistant.wording import Wording

CLOSING_IN = 3  # candidates
LEAD = 2  # games


class Narration:
    def __init__(self, words: Wording, series: Series, hand_size: int) -> None:
        self._say = words.say
        self._sentences = Sentences(words)
        self._series = series
        self._hand_size = hand_size

    def sized(self, key: str, /, **values: object) -> str:
        """A line that has one form for one secret and another for two."""
        return self._say(key, count=self._hand_size, **values)

    def cards(self, dealt: Sequence[str] | None) -> str:
        if not dealt:
            return self._say("deal.none")
        return self.sized("deal.cards", names=self._sentences.names(dealt))

    def next_step(self, state: State, phase: str) -> Reply:
        if phase != "answer":
            return Reply(self.sized(f"prompt.{phase}"))
        if state.question:
            return Reply(self._sentences.asking(state.question))
        return Reply(self.sized("guess.mine", names=self._sentences.names(state.guess or ())))

    def flipping_tip(self, state: State) -> str | None:
        """Said once, after the first answer, if it rules anyone out."""
        board = state.player
        ruled_out = len(state.hands.standing(board.possible)) < len(state.hands.characters)
        return self._say("flip.tip") if len(board.clues) == 1 and ruled_out else None

    def my_move(self, state: State) -> Reply:
        lead = None
        if state.guess:
            lead = self._say("guess.sure" if state.assistant.count == 1 else "guess.gamble")
        return Reply(lead, self.next_step(state, "answer"))

    def answer_heard(self, state: State) -> Reply:
        """Echoes the yes or no, so that a mishearing shows."""
        heard = self._say("heard.yes" if state.assistant.clues[-1].answer else "heard.no")
        before, left = state.assistant.before.bit_count(), state.assistant.count
        closing_in = self._say("heard.close") if left <= CLOSING_IN < before else None
        can_guess = state.player.count == 1 and state.level == "easy"
        return Reply(heard, closing_in, self._say("suggest.guess" if can_guess else "your_turn"))

    def unasked(self, state: State, answer: bool) -> Reply:
        """A yes straight after a no is often a correction, so say how to make one."""
        clues = state.assistant.clues
        differs = bool(clues) and clues[-1].answer != answer
        prompt = self.next_step(state, "ask" if self._hand_size == 1 else "ask_challenge")
        return Reply(
            self._say(f"correct.offer_{'yes' if answer else 'no'}") if differs else None, prompt
        )

    def starter(self, state: State) -> str | None:
        return self._say(f"first.{state.turn}") if state.dealt is None else None

    def standing(self, state: State) -> str:
        yours, mine = (state.hands.standing(b.possible) for b in (state.player, state.assistant))
        return self._say("standing", yours=len(yours), mine=len(mine))

    def secret(self, state: State) -> str:
        return self.sized("end.secret", names=self._sentences.names(state.secret))

    def score(self, score: Mapping[str, int]) -> Reply:
        yours, mine = score["player"], score["assistant"]
        if champion := self._series.champion(score):
            return Reply(self._say(f"score.champion_{champion}", yours=yours, mine=mine))
        lead = "level" if yours == mine else "you_lead" if yours > mine else "i_lead"
        return Reply(self._say(f"score.{lead}", yours=yours, mine=mine))

    def ending(self, state: State, how: str, score: Mapping[str, int]) -> Reply:
        result = self._say(f"end.{how}", names=self._sentences.names(state.secret))
        secret = None if how == "you_right" else self.secret(state)
        first_point = self._series.choices.championship and sum(score.values()) == 1
        target = self._say("score.target") if first_point else None
        fanfare = Sound("win") if state.winner == "player" else None
        standing = Reply(self.score(score), target, self._level_tip(state, score))
        return Reply(fanfare, result, secret, standing, self._say("prompt.over"))

    def _level_tip(self, state: State, score: Mapping[str, int]) -> str | None:
        """Mentions the other levels when one side pulls ahead."""
        lead = score["player"] - score["assistant"]
        if state.winner == "player":
            return (
                self._say("level.try_harder") if lead == LEAD and state.level != "sharp" else None
            )
        return self._say("level.try_easier") if -lead == LEAD and state.level != "easy" else None

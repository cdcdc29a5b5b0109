"""What the mind reader says. It knows only the answers, so no remark can give anything away."""

from collections.abc import Mapping

from assistant.dialogue.bedtime import NO_TIME_FOR_ANOTHER_SECONDS
from assistant.dialogue.host import Table
from assistant.dialogue.names import spoken
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.mind_reader.rules import State
from assistant.games.guess_who.question import Clue
from assistant.reply import Reply, Sound, silence

THINKING_OF_ONE_SECONDS = 3.0
CLOSING_IN = 3  # suspects
QUICK = 5  # questions, the guess included
STREAK = 3  # readings
READING_SECONDS = 75  # our estimate, with a child


class Patter:
    def __init__(self, table: Table, facts: Facts) -> None:
        self._table = table
        self._words = table.words
        self._say = table.words.say
        self._remark = table.remarks.say
        self._vary = table.remarks.vary
        self._sentences = facts.sentences

    def welcome(self, *, again: bool) -> Reply:
        pause = silence(THINKING_OF_ONE_SECONDS)
        is_last = not self._has_time(READING_SECONDS + NO_TIME_FOR_ANOTHER_SECONDS)
        warning = self._remark("mind.just_this_one") if is_last else None
        if again:
            return Reply(warning, self._vary("mind.again"), pause)
        return Reply(warning or self._remark("mind.welcome"), self._say("mind.think"), pause)

    def next_step(self, state: State) -> Reply:
        if state.question:
            return Reply(self._say(f"mind.ask.{state.question.terms[0]}"))
        if state.guess:
            key = "mind.guess_again" if state.guess in state.missed else "mind.guess"
            name, looks = self._sentences.name(state.guess), self._say(f"known_as.{state.guess}")
            return Reply(self._say(key, name=name, looks=looks))
        if state.revealed is None:
            return Reply(self._say("mind.who_was_it"))
        if self._has_time(NO_TIME_FOR_ANOTHER_SECONDS):
            return Reply(self._say("mind.play_again"))
        return Reply(self._vary("mind.last_tonight"))

    def _has_time(self, seconds: float) -> bool:
        left = self._table.seconds_to_bedtime
        return left is None or left >= seconds

    def after_answer(self, before: State, state: State) -> Reply:
        """At most one remark, and then the next question or guess."""
        if state.guess:
            key = "last_guess" if state.guesses_left == 1 else "guessing"
        elif len(state.missed) > len(before.missed):
            key = "missed"
        elif len(state.skipped) > len(before.skipped):
            key = "skipped"
        elif not state.missed and len(state.suspects) <= CLOSING_IN < len(before.suspects):
            key = "closing_in"
        elif state.answered == 1:
            key = "first_yes" if state.clues[0].answer else "first_no"
        else:
            return self.next_step(state)
        drums = Sound("drumroll") if state.guess else None
        return Reply(self._remark(f"mind.{key}"), drums, self.next_step(state))

    def found(self, state: State, score: Mapping[str, int]) -> Reply:
        (who,) = state.revealed or ()
        if state.missed:
            key = "at_last"
        elif score["assistant"] == STREAK and not score["player"]:
            key = "streak"
        else:
            key = "quickly" if state.answered <= QUICK else "plainly"
        name = self._sentences.name(who)
        result = self._vary(f"mind.found.{key}", name=name, count=state.answered)
        return Reply(Sound("right"), result, self._remark(f"reveal.{who}"), self.next_step(state))

    def beaten(self, state: State) -> Reply:
        return Reply(Sound("win"), self._vary("mind.beaten"), self.next_step(state))

    def told(self, state: State) -> Reply:
        """On hearing who it was. A mix-up is named, but never blamed on the player."""
        if not state.revealed:
            return Reply(self._vary("mind.kept_secret"), self.next_step(state))
        (who,) = state.revealed
        name, slips = self._sentences.name(who), state.disagreeing(who)
        if who in state.missed:
            why = self._vary("mind.was_guessed", name=name)
        elif slips:
            truth = self._sentences.about(name, slips[0].question, not slips[0].answer)
            why = self._vary("mind.mix_up", truth=truth)
        else:
            why = self._remark(f"reveal.{who}")
        return Reply(
            self._vary("mind.told", name=name), why, self._scoreboard(state), self.next_step(state)
        )

    def _scoreboard(self, state: State) -> str | None:
        if not (names := self._table.family.playing):
            return None
        key = "mind.on_the_scoreboard" if state.was_won_fairly else "mind.just_for_fun"
        return self._vary(key, names=self._words.listing(map(spoken, names)))

    def progress(self, state: State) -> str:
        asked = self._say("mind.asked", count=state.answered)
        if state.winner:
            return asked
        return f"{asked} {self._say('mind.guesses_left', count=state.guesses_left)}"

    def suspects(self, state: State) -> str:
        if len(state.suspects) > CLOSING_IN:
            return self._say("mind.many_suspects", count=len(state.suspects))
        return self._say("mind.few_suspects", names=self._sentences.names(state.suspects, "or"))

    def answers(self, clues: tuple[Clue, ...]) -> str:
        said = [self._sentences.stating(c, "again" if n else "your") for n, c in enumerate(clues)]
        return self._say("mind.answers", count=len(said), facts=self._words.listing(said))

    def score(self, score: Mapping[str, int]) -> str:
        if not any(score.values()):
            return self._say("mind.no_score")
        read, fooled = (
            self._say("mind.twice" if score[side] == 2 else "mind.times", count=score[side])
            for side in ("assistant", "player")
        )
        return self._say("mind.score", read=read, fooled=fooled)

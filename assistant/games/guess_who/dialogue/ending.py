"""Tells how a game against the assistant ended."""

from collections.abc import Iterable

from assistant.dialogue.host import Table
from assistant.games.guess_who import form
from assistant.games.guess_who.dialogue import commentary
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.course import Duel
from assistant.games.guess_who.dialogue.phrasing import Sentences
from assistant.reply import Reply, Sound

LEAD = 2  # games, at which the other levels are mentioned


class Ending:
    def __init__(self, table: Table, duel: Duel) -> None:
        self._table = table
        self._remarks = table.remarks
        self._duel = duel
        self._state = duel.state
        self._players = duel.lineup.now

    def reply(self, how: str) -> Reply:
        state, duel = self._state, self._duel
        names = Sentences(self._table.words).names(state.secret)
        result = self._remarks.vary(f"end.{how if state.scorer else 'no_point'}", names=names)
        remark = self._remark(how)
        if how == "you_right":
            story = Reply(result, self._reveal(), remark)
        else:
            story = Reply(result, duel.tell.secret(state), self._reveal(), remark)
        fanfare = Sound("win") if state.scorer == "player" else None
        standing = Reply(duel.tell.score(duel.score), self._target(), self._level_news())
        return Reply(fanfare, story, standing, duel.prompt())

    def _reveal(self) -> str:
        """Only for one secret: after two names, nobody could tell whom it was about."""
        key = f"reveal.{self._state.secret[0]}"
        is_due = len(self._state.secret) == 1 and self._table.words.has(key)
        return self._remarks.say(key) if is_due else ""

    def _remark(self, how: str) -> str:
        state, (wins, run) = self._state, self._record()
        if state.scorer is None or how == "me_right_after_all":
            return ""
        moments: Iterable[str]
        if how == "gave_up":
            moments = ["fresh_start"]
        elif state.scorer == "player":
            moments = commentary.on_a_win(
                state.player, state.assistant, wins=wins, streak=run, guessed=how == "you_right"
            )
        else:
            moments = commentary.on_a_loss(state.player, losses=-run, guessed=how == "you_wrong")
        name = self._duel.lineup.spoken(self._players)
        call = self._table.words.say("remark.call", name=name) if name else ""
        return self._remarks.first((f"remark.{each}" for each in moments), call=call, run=run)

    def _record(self) -> tuple[int, int]:
        """The player's wins, and their run: wins in a row, or losses below zero."""
        if not self._players:
            last = self._duel.last_game()
            return (last.wins, last.run) if last else (0, 0)
        played = self._table.family.results(self._players[0], GAME)
        won = [self._players[0] in each.winners for each in played]
        length = next((n for n, each in enumerate(reversed(won)) if each != won[-1]), len(won))
        wins = max(self._table.family.wins(name, GAME) for name in self._players)
        return wins, length if won and won[-1] else -length

    def _target(self) -> str | None:
        choices, score = self._duel.series.choices, self._duel.score
        if not (choices.championship and self._state.scorer) or self._duel.series.champion(score):
            return None
        one_short = [side for side, points in score.items() if points == choices.first_to - 1]
        if self._state.scorer in one_short:
            whose = "both" if len(one_short) > 1 else self._state.scorer
            return self._remarks.say(f"remark.match_point_{whose}")
        is_first_point = sum(score.values()) == 1
        return self._duel.series.target() if is_first_point else None

    def _level_news(self) -> str | None:
        state, lineup = self._state, self._duel.lineup
        if not self._players:
            return self._level_tip() or self._name_tip()
        change = form.LEVELS.index(lineup.level(self._players)) - form.LEVELS.index(state.level)
        if not change:
            return None
        key = "level.moved_up" if change > 0 else "level.moved_down"
        return self._remarks.say(key, name=lineup.spoken(self._players))

    def _name_tip(self) -> str | None:
        is_due = sum(self._duel.score.values()) == LEAD and not self._table.family.known
        return self._remarks.say("players.tip") if is_due else None

    def _level_tip(self) -> str | None:
        """Mentions the other levels when one side pulls ahead."""
        state, score, say = self._state, self._duel.score, self._remarks.say
        lead = score["player"] - score["assistant"]
        if state.scorer == "player":
            return say("level.try_harder") if lead == LEAD and state.level != "sharp" else None
        is_behind = state.scorer is not None and -lead == LEAD
        return say("level.try_easier") if is_behind and state.level != "easy" else None

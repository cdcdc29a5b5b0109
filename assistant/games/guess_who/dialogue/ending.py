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
        if state.scorer == "player":
            remark, news = self._remark(how), self._news_after_a_win()
        else:  # whoever has lost hears one kind line, and no more
            remark, news = self._level_tip() or self._remark(how), None
        secret = None if how == "you_right" else duel.tell.secret(state)
        fanfare = Sound("win") if state.scorer == "player" else None
        story = Reply(result, secret, self._reveal(), remark)
        return Reply(fanfare, story, duel.tell.score(duel.score), news, duel.prompt())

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

    def _news_after_a_win(self) -> str | None:
        return self._moving_up() or self._target() or self._level_tip() or self._name_tip()

    def _target(self) -> str | None:
        series, score = self._duel.series, self._duel.score
        if not series.choices.championship or series.champion(score):
            return None
        one_short = series.choices.first_to - 1
        if score["player"] == one_short:
            whose = "both" if score["assistant"] == one_short else "player"
            return self._remarks.say(f"remark.match_point_{whose}")
        return series.target() if score["player"] == 1 else None

    def _moving_up(self) -> str | None:
        """Moving down is never announced."""
        lineup, rank = self._duel.lineup, form.LEVELS.index
        if self._players and rank(lineup.level(self._players)) > rank(self._state.level):
            return self._remarks.say("level.moved_up", name=lineup.spoken(self._players))
        return None

    def _name_tip(self) -> str | None:
        is_due = self._duel.score["player"] > 1 and not self._table.family.known
        return self._remarks.say("players.tip") if is_due else None

    def _level_tip(self) -> str | None:
        """Mentions the other levels when one side pulls ahead, unless the level follows."""
        if self._players:
            return None
        state, score, say = self._state, self._duel.score, self._remarks.say
        lead = score["player"] - score["assistant"]
        if state.scorer == "player":
            return say("level.try_harder") if lead == LEAD and state.level != "sharp" else None
        is_behind = state.scorer is not None and -lead == LEAD
        return say("level.try_easier") if is_behind and state.level != "easy" else None

"""The assistant as referee of a tournament, where Red and Blue are whichever two are playing."""

from collections.abc import Sequence
from typing import Any

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Question, Response
from assistant.games.guess_who import referee
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.tournament import ALL_PLAY_ALL, Pair, Tournament
from assistant.language.intent import SlotValues
from assistant.reply import Reply

ENTRANTS = f"family.{GAME}.entrants"
MAX_FIXTURES_TOLD = 2


class RefereedTournament(Refereeing):
    @property
    def tournament(self) -> Tournament:
        assert self.state.tournament
        return self.state.tournament

    @property
    def entrants(self) -> list[str]:
        """Colours stand in for names that have been forgotten."""
        names, count = self._store.recall_as(ENTRANTS, list[str]) or [], len(self.tournament.wins)
        return names if len(names) == count else list(self._names.colours[:count])

    @property
    def present(self) -> list[str]:
        return [self.entrants[who] for who in self.tournament.present]

    @property
    def players(self) -> dict[str, str]:
        names = (self.entrants[who] for who in self.tournament.pair)
        return dict(zip(referee.SIDES, names, strict=True))

    @property
    def over(self) -> bool:
        return self.tournament.champion is not None

    @property
    def under_way(self) -> bool:
        return self.state.games > 0 and not self.over

    @property
    def lists(self) -> tuple[tuple[str, SlotValues], ...]:
        return ()  # the family's names serve, and hearing need not be prepared again for each pair

    def welcome(self) -> Reply:
        how = Reply(self._format(), self._challenge_rule(), self._say("tournament.how"))
        return Reply(self._vary("tournament.welcome", names=self._listed(self.entrants)), how)

    def way_of_playing(self) -> Reply:
        return Reply(self._say("playing.tournament"), self._format(), self._challenge_rule())

    def who_is_who(self) -> Reply:
        return Reply(self._say("tournament.entrants", names=self._listed(self.present)))

    def status(self) -> Reply:
        return Reply(self.tell_score(), self.pairing())

    def pairing(self) -> Reply:
        if self.over:
            return self.prompt()
        pair = self._versus(self.tournament.pair)
        return Reply(self._say("tournament.now", pair=pair, side=self.name(self.state.turn)))

    def still_to_play(self) -> Reply:
        later = self.tournament.fixtures[1:]
        games = self._say("tournament.then").join(map(self._versus, later[:MAX_FIXTURES_TOLD]))
        key = "tournament.later" if later else "tournament.last_game"
        told = None if self.over else self._say(key, games=games, count=len(later))
        return Reply(self.pairing(), told)

    def ask_who_won(self) -> Response:
        if self.over:
            return self.status()
        red, blue = map(self.name, referee.SIDES)
        ask = Reply(self._say("tournament.who_won", red=red, blue=blue))
        return Question(ask, "winner", frozenset({"won", "lost", "name_side"}), reminds=False)

    def first_named(self, heard: str) -> str | None:
        """The side of the first entrant in the words, if they are playing this game."""
        sides = {name: side for side, name in self.players.items()}
        return sides.get(self._first_entrant(heard))

    def played_last(self, heard: str) -> bool:
        """Whether that entrant was in the game that has just ended."""
        return self._first_entrant(heard) in (self.entrants[who] for who in self.state.last_pair)

    def swap_sides(self) -> Reply:
        return self.pass_turn(self.other(self.state.turn))

    def rename(self, old: str, new: str) -> None:
        self._store.remember(ENTRANTS, [new if name == old else name for name in self.entrants])

    def leave(self, name: str) -> Reply:
        self._match.play(referee.Leave(self.entrants.index(name)))
        return self.status() if self.over else Reply(self._play_off(), self.pairing())

    def tell_score(self) -> Reply:
        table = self.tournament
        points = (
            self._say("referee.points", side=spoken(self.entrants[who]), count=table.wins[who])
            for who in table.ranking
        )
        crowned = self._vary("tournament.champion", name=self.name("red")) if self.over else None
        standing = self._say("list.comma").join(points)
        return Reply(self._say("tournament.standing", points=standing), crowned)

    def public_state(self) -> dict[str, Any]:
        table, names = self.tournament, self.entrants
        return {
            **super().public_state(),
            "champion": referee.SIDES[0] if self.over else None,
            "tournament": {
                "wins": dict(zip(names, table.wins, strict=True)),
                "to_play": [[names[who] for who in pair] for pair in table.fixtures],
                "champion": None if table.champion is None else names[table.champion],
            },
        }

    def _after_a_game(self) -> Reply:
        if self.over or not self._has_time:
            return Reply(self.tell_score(), self.prompt() if self.over else self._next_game())
        red, blue = map(self.name, referee.SIDES)
        return Reply(self._play_off(), self._vary("tournament.next", red=red, blue=blue))

    def _play_off(self) -> str | None:
        table = self.tournament
        if not table.in_play_off:
            return None
        names = self._listed([self.entrants[who] for who in table.contenders])
        key = "final" if len(table.contenders) == len(referee.SIDES) else "play_off"
        return self._vary(f"tournament.{key}", names=names)

    def _points(self, winner: str) -> tuple[int, int]:
        return 0, 0  # by now the sides are the next two players'

    def _record(self) -> None:
        """The score of a match between two is left as it was."""

    def _called(self, side: str) -> list[str]:
        return [self.players[side]]

    def _first_entrant(self, heard: str) -> str:
        found = [
            (f" {heard} ".find(f" {said} "), -len(said), str(name))
            for said, name in self._names.as_said(self.entrants)
            if f" {said} " in f" {heard} "
        ]
        return min(found)[2] if found else ""

    def _format(self) -> str:
        key = "all_play_all" if len(self.entrants) <= ALL_PLAY_ALL else "two_each"
        return self._say(f"tournament.{key}")

    def _versus(self, pair: Pair) -> str:
        red, blue = (spoken(self.entrants[who]) for who in pair)
        return self._say("tournament.versus", red=red, blue=blue)

    def _listed(self, names: Sequence[str]) -> str:
        return self._table.words.listing(map(spoken, names))

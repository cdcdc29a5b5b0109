"""The assistant as referee for two people with the box."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match, Rules
from assistant.dialogue.names import Names, spoken
from assistant.games.guess_who import referee
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.dialogue.options import Series
from assistant.games.guess_who.intents import MATCH_OVER, TURN
from assistant.games.guess_who.series import other_side
from assistant.language.intent import SlotValues
from assistant.language.text import normalise
from assistant.reply import Reply, Sound

RULES: Rules[referee.Setup, referee.State, referee.Move, None] = Rules(
    referee.Setup, referee.Move, referee.initial, referee.apply
)

_NAMES = f"{GAME}.referee.names"


class Refereeing:
    def __init__(self, table: Table, facts: Facts, series: Series) -> None:
        """Takes up the saved match."""
        self._match = Match(RULES, table.store, GAME)
        self._say = table.words.say
        self._facts = facts
        self._series = series
        self._store = table.store
        self._names = Names(table.words, table.can_hear_word)

    @property
    def over(self) -> bool:
        return self._series.champion(self.state.score) is not None

    @property
    def under_way(self) -> bool:
        return False  # the score is kept apart, and the boards are on the table

    @property
    def phase(self) -> str:
        return MATCH_OVER if self.over else TURN

    @property
    def lists(self) -> tuple[tuple[str, SlotValues], ...]:
        sides = {name: side for side, name in self.players.items()}
        said = tuple((word, sides[str(name)]) for word, name in self._names.as_said(list(sides)))
        return (("named_side", said),) if said else ()

    def welcome(self) -> Reply:
        who = self.who_is_who() if self.players else self._say("referee.by_colour")
        return Reply(self._say("referee.welcome"), who, self._say("referee.how"))

    def prompt(self) -> Reply:
        if self.over:
            return Reply(self._say("prompt.over"))
        return Reply(self._say("referee.turn", side=self._name(self.state.turn)))

    def status(self) -> Reply:
        return Reply(self.tell_score(), self.prompt())

    def undo(self) -> Reply | None:
        if not self._match.undo():
            return None
        self._record()
        return Reply(self._say("referee.undone"), self.status())

    def public_state(self) -> dict[str, Any]:
        return {
            "candidates": list(self._facts.roster.characters),
            "role": self._match.setup.role,
            "turn": None if self.over else self.state.turn,
            "names": self.players,
            "score": self.state.score,
            "champion": self._series.champion(self.state.score),
        }

    @property
    def state(self) -> referee.State:
        return self._match.state

    @property
    def players(self) -> dict[str, str]:
        """The name of each side that has given one."""
        saved = self._store.recall_as(_NAMES, dict[str, str]) or {}
        return {side: name for side, name in saved.items() if side in referee.SIDES}

    def pick_names(self, parts: Sequence[str]) -> list[str]:
        """One name from each part of a sentence, or none at all."""
        found = [self._names.pick_out(part).names for part in parts]
        names = [each[0] for each in found if len(each) == 1]
        clear = len(set(names)) == len(found) and self._names.usable(names) == tuple(names)
        return names if clear and set(names).isdisjoint(self._names.colours) else []

    def could_be_names(self, parts: Sequence[str]) -> bool:
        known = {*self._names.colours, *" ".join(self.players.values()).split()}
        return bool(self.pick_names(parts) or (len(parts) == 1 and known & {*parts[0].split()}))

    def side_named(self, parts: Sequence[str]) -> str | None:
        """The one side whose colour or player is among these words."""
        said = f" {' '.join(parts)} "
        called = ((side, name) for side in referee.SIDES for name in self._called(side))
        sides = {side for side, name in called if f" {name} " in said}
        return sides.pop() if len(sides) == 1 else None

    def _called(self, side: str) -> list[str]:
        return [normalise(self.colour(side)), *filter(None, [self.players.get(side)])]

    def name_sides(self, names: Mapping[str, str]) -> None:
        self._store.remember(_NAMES, dict(names))

    def who_is_who(self) -> Reply:
        return Reply(
            *(
                self._say("referee.named", name=spoken(name), side=self.colour(side))
                for side, name in self.players.items()
            )
        )

    def pass_turn(self, side: str) -> Reply:
        if side not in referee.SIDES:
            return Reply(self._say("referee.which_side"))
        self._match.play(referee.PassTurn(side))
        return self.prompt()

    def win(self, side: str) -> Reply:
        self._match.play(referee.Win(side))
        self._record()
        next_game = self._say("referee.next_game", side=self._name(self.state.turn))
        won = self._say("referee.won", side=self._name(side))
        return Reply(
            Sound("win"), won, self.tell_score(), self.prompt() if self.over else next_game
        )

    def tell_score(self) -> Reply:
        score = self.state.score
        champion = self._series.champion(score)
        crowned = self._say("referee.champion", side=self._name(champion)) if champion else None
        red, blue = (
            self._say("referee.points", side=self._name(side), count=score[side])
            for side in referee.SIDES
        )
        return Reply(self._say("referee.score", red=red, blue=blue), crowned)

    def _record(self) -> None:
        self._series.record(self.state.score, self.state.last_winner)

    def other(self, side: str) -> str:
        return other_side(self.state.score, side)

    def _name(self, side: str) -> str:
        return spoken(self.players.get(side, "")) or self.colour(side)

    def colour(self, side: str) -> str:
        return self._say(f"referee.side.{side}")

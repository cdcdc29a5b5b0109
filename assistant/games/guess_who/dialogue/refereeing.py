"""The assistant as referee for two people with the box."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match, Rules
from assistant.dialogue.names import Names, spoken
from assistant.games.guess_who import referee
from assistant.games.guess_who.dialogue import commentary
from assistant.games.guess_who.dialogue.bedtime import games_that_fit
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.dialogue.options import Series
from assistant.games.guess_who.intents import MATCH_OVER, TURN
from assistant.games.guess_who.rules import Variant
from assistant.games.guess_who.series import other_side
from assistant.language.intent import SlotValues
from assistant.language.text import normalise
from assistant.reply import Reply, Sound

RULES: Rules[referee.Setup, referee.State, referee.Move, None] = Rules(
    referee.Setup, referee.Move, referee.initial, referee.apply, referee.undoable
)

NAMES = f"{GAME}.referee.names"


class Refereeing:
    def __init__(self, table: Table, facts: Facts, series: Series) -> None:
        """Takes up the saved match."""
        self._match = Match(RULES, table.store, GAME)
        self._table = table
        self._say = table.words.say
        self._vary = table.remarks.vary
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
    def variant(self) -> Variant:
        return self.state.variant

    @property
    def score(self) -> dict[str, int]:
        return self.state.score

    @property
    def lists(self) -> tuple[tuple[str, SlotValues], ...]:
        sides = {name: side for side, name in self.players.items()}
        said = tuple((word, sides[str(name)]) for word, name in self._names.as_said(list(sides)))
        return (("named_side", said),) if said else ()

    def welcome(self) -> Reply:
        who = self.who_is_who() if self.players else self._say("referee.by_colour")
        how = Reply(self._challenge_rule(), self._say("referee.how"))
        return Reply(self._vary("referee.welcome"), who, how)

    def _challenge_rule(self) -> str | None:
        return self._say("referee.variant.challenge") if self.variant == "challenge" else None

    def rules(self) -> Reply:
        key = "rules.referee" if self.variant == "standard" else "rules.referee_challenge"
        return Reply(self._say(key))

    def way_of_playing(self) -> Reply:
        return Reply(self._say("playing.referee"), self._challenge_rule(), self._series.target())

    def set_variant(self, variant: Variant) -> Reply:
        if variant != self.variant:
            self._match.play(referee.SetVariant(variant))
        return Reply(self._say(f"referee.variant.{variant}"), self.prompt())

    def prompt(self) -> Reply:
        if self.over:
            return Reply(self._vary("prompt.over" if self._has_time else "bedtime.no_time"))
        return Reply(self._vary("referee.turn", side=self.name(self.state.turn)))

    @property
    def _has_time(self) -> bool:
        return games_that_fit(self._table, self.variant, refereed=True) != 0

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
            "variant": None if self.variant == "standard" else self.variant,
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
        saved = self._store.recall_as(NAMES, dict[str, str]) or {}
        return {side: saved[side] for side in referee.SIDES if side in saved}

    @property
    def entrants(self) -> list[str]:
        return list(self.players.values())

    def pick_names(self, parts: Sequence[str]) -> list[str]:
        """One name from each part of a sentence, or none at all."""
        found = [self._names.pick_out(part).names for part in parts]
        names = [each[0] for each in found if len(each) == 1]
        clear = len(set(names)) == len(found) and self._names.usable(names) == tuple(names)
        return names if clear and set(names).isdisjoint(self._names.colours) else []

    def could_be_names(self, parts: Sequence[str]) -> bool:
        known = {*self._names.colours, *" ".join(self.entrants).split()}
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
        """Someone who changes colour takes their points with them."""
        if any(self.players.get(self.other(side)) == name for side, name in names.items()):
            self._match.play(referee.SwapSides())
            self._record()
        self._store.remember(NAMES, dict(names) or None)
        self._table.family.seat(names.values())

    def swap_sides(self) -> Reply:
        if self.players:
            self.name_sides({self.other(side): name for side, name in self.players.items()})
        else:
            self._match.play(referee.SwapSides())
            self._record()
        score = self.tell_score() if any(self.score.values()) else None
        return Reply(self._say("referee.swapped"), self.who_is_who(), score, self.prompt())

    def rename(self, old: str, new: str) -> None:
        names = {side: new if name == old else name for side, name in self.players.items()}
        self._store.remember(NAMES, names or None)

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
        winner, loser, players = self.name(side), self.name(self.other(side)), self.players
        self._match.play(referee.Win(side))
        self._record()
        family, named = self._table.family, players.get(side, "")
        family.record(GAME, players.values(), [named], detail="referee", round=self.state.games)
        record = [named in result.winners for result in family.results(named, GAME)]
        moments = commentary.on_a_refereed_win(*self._points(side), record)
        keys = (f"referee.remark.{moment}" for moment in moments)
        remark = self._table.remarks.first(keys, winner=winner, loser=loser)
        won = self._vary("referee.won", side=winner)
        return Reply(Sound("win"), won, remark, self._after_a_game())

    def _points(self, winner: str) -> tuple[int, int]:
        return self.score[winner], self.score[self.other(winner)]

    def _after_a_game(self) -> Reply:
        if self.over:
            return self.status()
        return Reply(self.tell_score(), self._next_game())

    def _next_game(self) -> Reply:
        if not self._has_time:
            return Reply(self._vary("bedtime.no_time"))
        return Reply(self._vary("referee.next_game", side=self.name(self.state.turn)))

    def tell_score(self) -> Reply:
        champion = self._series.champion(self.score)
        crowned = self._vary("referee.champion", side=self.name(champion)) if champion else None
        red, blue = (
            self._say("referee.points", side=self.name(side), count=self.score[side])
            for side in referee.SIDES
        )
        return Reply(self._say("referee.score", red=red, blue=blue), crowned)

    def _record(self) -> None:
        if self.state.last_winner or not any(self.score.values()):
            self._series.record(self.score, self.state.last_winner)
        else:  # the last game was in an earlier match, and its loser has the first turn
            self._series.record(self.score, self.other(self.state.turn))

    def other(self, side: str) -> str:
        return other_side(self.state.score, side)

    def name(self, side: str) -> str:
        return spoken(self.players.get(side, "")) or self.colour(side)

    def colour(self, side: str) -> str:
        return self._say(f"referee.side.{side}")

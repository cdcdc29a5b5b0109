"""The assistant as referee for two people with the box."""

from collections.abc import Callable
from typing import Any

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match, Rules
from assistant.dialogue.names import Names, spoken
from assistant.games.guess_who import referee
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.dialogue.options import Series
from assistant.games.guess_who.dialogue.role import QUESTION_INTENTS, Role, Unfinished
from assistant.games.guess_who.series import other_side
from assistant.language.intent import Intent, SlotValues
from assistant.language.text import normalise
from assistant.reply import Reply, Sound

RULES: Rules[referee.Setup, referee.State, referee.Move, None] = Rules(
    referee.Setup, referee.Move, referee.initial, referee.apply
)

_NAMES = f"{GAME}.referee.names"
_NEED_A_BOARD = (
    "guess",
    "remaining",
    "my_remaining",
    "flip",
    "recap",
    "tell_secret",
    "deal",
    "my_cards",
    "describe_cards",
)


class Refereeing(Role):
    def __init__(self, table: Table, facts: Facts, series: Series) -> None:
        """Takes up the saved match."""
        self._match = Match(RULES, table.store, GAME)
        self._say = table.words.say
        self._facts = facts
        self._series = series
        self._store = table.store
        self._names = Names(table.words, table.can_hear_word)
        self._in_play: dict[str, Callable[[Intent], Reply | Unfinished | None]] = {
            "name_players": self._name_players,
            "name_side": self._name_side,
            **dict.fromkeys(QUESTION_INTENTS, self._who_fits),
            **dict.fromkeys(_NEED_A_BOARD, lambda _: Reply(self._say("referee.cannot_see"))),
            "next_turn": lambda _: self._pass_turn(self._other(self._state.turn)),
            "choose_starter": lambda intent: self._pass_turn(intent.slots["starter"]),
            "won": lambda intent: self._win(self._side(intent)),
            "lost": lambda intent: self._win(self._other(self._side(intent))),
            "whose_turn": lambda _: self.prompt(),
            "suggest": lambda _: Reply(self._say("referee.suggest")),
        }

    @property
    def over(self) -> bool:
        return self._series.champion(self._state.score) is not None

    @property
    def under_way(self) -> bool:
        return False  # the score is kept apart, and the boards are on the table

    @property
    def moment(self) -> str:
        return "over" if self.over else "turn"

    @property
    def lists(self) -> tuple[tuple[str, SlotValues], ...]:
        sides = {name: side for side, name in self._players.items()}
        said = tuple((word, sides[str(name)]) for word, name in self._names.as_said(list(sides)))
        return (("named_side", said),) if said else ()

    def welcome(self) -> Reply:
        who = self._who_is_who() if self._players else self._say("referee.by_colour")
        return Reply(self._say("referee.welcome"), who, self._say("referee.how"))

    def handle(self, intent: Intent) -> Reply | Unfinished | None:
        if intent.name == "score":
            return self._score()
        if self.over:
            return Reply(self._say("goodbye")) if intent.name == "no" else None
        handler = self._in_play.get(intent.name)
        return handler(intent) if handler else None

    def prompt(self) -> Reply:
        if self.over:
            return Reply(self._say("prompt.over"))
        return Reply(self._say("referee.turn", side=self._name(self._state.turn)))

    def status(self) -> Reply:
        return Reply(self._score(), self.prompt())

    def undo(self) -> Reply | None:
        if not self._match.undo():
            return None
        self._record()
        return Reply(self._say("referee.undone"), self.status())

    def public_state(self) -> dict[str, Any]:
        return {
            "candidates": list(self._facts.roster.characters),
            "role": self._match.setup.role,
            "turn": None if self.over else self._state.turn,
            "names": self._players,
            "score": self._state.score,
            "champion": self._series.champion(self._state.score),
        }

    @property
    def _state(self) -> referee.State:
        return self._match.state

    @property
    def _players(self) -> dict[str, str]:
        """The name of each side that has given one."""
        return dict(self._store.recall(_NAMES, {}))

    def _heard_names(self, intent: Intent) -> list[str]:
        """One name from each part of the sentence, or none at all."""
        found = [self._names.pick_out(part).names for part in intent.slots.get("names", ())]
        names = [each[0] for each in found if len(each) == 1]
        clear = len(set(names)) == len(found) and self._names.usable(names) == tuple(names)
        return names if clear and set(names).isdisjoint(self._names.colours) else []

    def _name_players(self, intent: Intent) -> Reply:
        if not (names := self._heard_names(intent)):
            return Reply(self._say("referee.no_names"))
        self._store.remember(_NAMES, dict(zip(referee.SIDES, names, strict=True)))
        carried = self._say("referee.score_kept") if any(self._state.score.values()) else None
        return Reply(self._who_is_who(), carried, self.prompt())

    def _name_side(self, intent: Intent) -> Reply | Unfinished | None:
        """Hears "Sam is Red", or "Sam won" before it is known which side Sam is."""
        words = set(" ".join(intent.slots.get("names", ())).split())
        known = [
            s for s in referee.SIDES if words & {normalise(self._colour(s)), self._players.get(s)}
        ]
        if "result" in intent.slots and len(known) == 1:  # as in "oops, Sam guessed wrong"
            return self.handle(Intent(intent.slots["result"], {"side": known[0]}))
        if not (names := self._heard_names(intent)):
            return Reply(self._say("referee.no_names"))
        if "side" not in intent.slots:
            question = Reply(self._say("referee.whose_side", name=spoken(names[0])))
            return Unfinished(question, intent, "side")
        others = {side: name for side, name in self._players.items() if name != names[0]}
        self._store.remember(_NAMES, others | {intent.slots["side"]: names[0]})
        if "result" in intent.slots:
            return self.handle(Intent(intent.slots["result"], {"side": intent.slots["side"]}))
        return Reply(self._who_is_who(), self.prompt())

    def _who_is_who(self) -> Reply:
        return Reply(
            *(
                self._say("referee.named", name=spoken(name), side=self._colour(side))
                for side, name in self._players.items()
            )
        )

    def _who_fits(self, intent: Intent) -> Reply:
        return Reply(self._say("referee.ask_each_other"), self._facts.who_has(intent))

    def _pass_turn(self, side: str) -> Reply:
        if side not in referee.SIDES:
            return Reply(self._say("referee.which_side"))
        self._match.play(referee.PassTurn(side))
        return self.prompt()

    def _win(self, side: str) -> Reply:
        self._match.play(referee.Win(side))
        self._record()
        next_game = self._say("referee.next_game", side=self._name(self._state.turn))
        won = self._say("referee.won", side=self._name(side))
        return Reply(Sound("win"), won, self._score(), self.prompt() if self.over else next_game)

    def _score(self) -> Reply:
        score = self._state.score
        champion = self._series.champion(score)
        crowned = self._say("referee.champion", side=self._name(champion)) if champion else None
        red, blue = (
            self._say("referee.points", side=self._name(side), count=score[side])
            for side in referee.SIDES
        )
        return Reply(self._say("referee.score", red=red, blue=blue), crowned)

    def _record(self) -> None:
        self._series.record(self._state.score, self._state.last_winner)

    def _side(self, intent: Intent) -> str:
        """The side that was named, or else the one whose turn it is."""
        return str(intent.slots.get("side", self._state.turn))

    def _other(self, side: str) -> str:
        return other_side(self._state.score, side)

    def _name(self, side: str) -> str:
        return spoken(self._players.get(side, "")) or self._colour(side)

    def _colour(self, side: str) -> str:
        return self._say(f"referee.side.{side}")

"""A fourth game, to prove the design: take one to three stones, and the last stone wins."""

from dataclasses import dataclass
from typing import Literal

from assistant.dialogue.host import Confirm, Host
from assistant.dialogue.match import Match, Rules
from assistant.language.intent import Expectation
from assistant.reply import Reply
from assistant.schema import FileModel


@dataclass(frozen=True)
class Pile:
    stones: int


@dataclass(frozen=True)
class Take:
    count: int
    kind: Literal["take"] = "take"


RULES = Rules(Pile, Take, lambda pile: pile.stones, lambda left, move: (left - move.count, ()))


class HouseRules(FileModel):
    stones: int = 10


class StonesHost(Host):
    house_rules_model = HouseRules

    def start(self, start):
        stones = self.table.configuration.house_rules("stones", HouseRules).stones
        self.match = Match.begin(RULES, self.table.store, "stones", Pile(stones))
        return self.prompt()

    def restore(self):
        self.match = Match(RULES, self.table.store, "stones")
        return self.prompt()

    def handle(self, intent):
        if intent.name != "take" or self.over:
            return None
        if intent.slots["count"] >= self.match.state:
            return Confirm(Reply(self.words.say("sure")), intent)
        return self.confirmed(intent)

    def confirmed(self, intent):
        self.match.play(Take(min(intent.slots["count"], self.match.state)))
        if not self.over:
            self.match.play(Take(1))
        return self.prompt()

    def prompt(self):
        return Reply(self.words.say("left", count=self.match.state))

    def help(self, topic):
        return Reply(self.words.say("rules"))

    def undo(self):
        return self.prompt() if self.match.undo() else None

    def expectation(self):
        return Expectation("stones", follow_ups=frozenset({"take"}))

    def public_state(self):
        return {"stones": self.match.state}

    @property
    def over(self):
        return self.match.state == 0

from dataclasses import dataclass
from typing import Literal

from assistant.dialogue.match import Match, Rules
from assistant.dialogue.question import Question
from assistant.dialogue.routed_host import Phase, RoutedHost
from assistant.dialogue.router import Router
from assistant.language.intent import Intent
from assistant.reply import Reply
from tabletop_race import INTENTS


@dataclass(frozen=True)
class Track:
    length: int


@dataclass(frozen=True)
class Hop:
    squares: int
    kind: Literal["hop"] = "hop"


RULES = Rules(Track, Hop, lambda track: track.length, lambda left, hop: (left - hop.squares, ()))

router = Router(INTENTS)


@router.on("hop")
def hop(host, request):
    if "squares" not in request.slots:
        options = [Intent("hop", {"squares": squares}) for squares in (1, 2, 3)]
        return Question(Reply(host.words.say("how_far")), "squares", {"hop"}, options=options)
    host.match.play(Hop(min(request.slots["squares"], host.match.state)))
    return host.prompt()


@router.on("give_up")
def give_up(host, request):
    if not request.confirmed:
        return request.confirm(host.words.say("sure"))
    host.match.play(Hop(host.match.state))
    return host.prompt()


@router.on("where")
def where(host, request):
    return host.next_step()


class RaceHost(RoutedHost):
    game = "race"
    router = router
    phases = {"racing": Phase(), "over": Phase()}

    def start(self, start):
        Match.begin(RULES, self.table.store, self.game, Track(start.options.get("track", 10)))
        return self.restore()

    def restore(self):
        self.play, self.match = self, Match(RULES, self.table.store, self.game)
        return self.prompt()

    @property
    def phase(self):
        return "over" if self.over else "racing"

    @property
    def over(self):
        return self.match.state == 0

    def next_step(self):
        return Reply(self.words.say("left", count=self.match.state))

    def help(self, topic):
        return Reply(self.words.say("rules"))

    def undo(self):
        return self.prompt() if self.match.undo() else None

    def public_state(self):
        return {"squares_left": self.match.state}

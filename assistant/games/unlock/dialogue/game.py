"""One adventure in play: its file, its moves and its clock, and what follows from them."""

from pathlib import Path

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match, Rules
from assistant.games.unlock import clock, rules
from assistant.games.unlock.adventures.graph import PuzzleGraph
from assistant.games.unlock.adventures.loader import asset
from assistant.games.unlock.adventures.schema import Adventure, Card, Line, Script
from assistant.games.unlock.adventures.values import Modifier
from assistant.games.unlock.dialogue.desk import Question
from assistant.games.unlock.dialogue.options import Options
from assistant.games.unlock.dialogue.stopwatch import Stopwatch
from assistant.games.unlock.rules import Advanced, Cause, Lost, Move, Setup, State, Way
from assistant.games.unlock.score import Tally, tally
from assistant.reply import Reply, Sound, Tone

GAME = "unlock"
RULES: Rules[Setup, State, Move, Move] = Rules(
    Setup, Move, rules.initial, rules.apply, rules.undoable
)
UnlockMatch = Match[Setup, State, Move, Move]


class Game:
    def __init__(
        self, table: Table, match: UnlockMatch, adventure: Adventure, folder: Path, watch: Stopwatch
    ) -> None:
        self.table = table
        self.words = table.words
        self.options = Options(table)
        self.match = match
        self.adventure = adventure
        self.graph = PuzzleGraph(adventure)
        self.watch = watch
        self.question: Question | None = None
        self._folder = folder
        self._known: tuple[State | None, dict[str, float]] = (None, {})

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def now(self) -> float:
        return self.watch.played_seconds

    @property
    def timed(self) -> bool:
        return self.state.ended.timed if self.state.ended else self.options.is_on("timer")

    @property
    def seconds_left(self) -> int:
        return clock.seconds_left(self.match.setup.limit_seconds, self.now, self.state.lost_seconds)

    @property
    def tally(self) -> Tally:
        return tally(self.state, self.now)

    @property
    def known(self) -> dict[str, float]:
        """The nodes that the team is taken to have reached, each with when."""
        if self._known[0] is not self.state:
            known = dict.fromkeys(self.graph.implied_by(()), 0.0)
            for move in self.state.all(Advanced):
                if not known.keys() >= set(move.nodes):
                    known = dict.fromkeys(self.graph.implied_by(move.nodes), move.at) | known
            self._known = (self.state, known)
        return self._known[1]

    @property
    def discarded(self) -> frozenset[str]:
        return self.graph.discarded(self.known)

    def cards_in_play(self) -> list[Card]:
        in_play = self.known.keys() - self.discarded
        return [card for card in self.adventure.cards if card.id in in_play]

    def is_needed(self, card: Card) -> bool:
        """Whether the card leads to something, other than a mishap, that is still to be found."""
        return self._leads_on(card.id)

    def modifiers_in_play(self) -> list[Modifier]:
        """Those won and not used up. A file that lists no use for one cannot say that it is."""
        won = (m for outcome in self.graph.outcomes.values() for m in outcome.modifiers)
        return [
            modifier
            for modifier in dict.fromkeys(won)
            if (node := str(modifier)) in self.known
            and (self._leads_on(node) or not self.graph.links_from.get(node))
        ]

    def modifier_names(self, modifier: Modifier) -> tuple[str, ...]:
        givers = (o for o in self.graph.outcomes.values() if o.modifiers[:1] == (modifier,))
        return next((outcome.modifier_names for outcome in givers), ())

    def tell_modifier(self, modifier: Modifier, way: str = "have") -> str:
        say, names = self.words.say, self.modifier_names(modifier)
        colour, value = modifier.colour, modifier.value
        if names:
            what = say(f"modifier.{colour}.named", name=names[0], value=value)
        else:
            what = say(f"modifier.{colour}.{way}", value=value)
        return f"{what} {say(f'modifier.{colour}.use', value=value)}"

    def label(self, card: Card) -> str:
        """The number by which it is asked about, with its title if it has one."""
        number = card.id if card.number is None else str(card.number)
        title = card.title.rstrip(".!?")
        return self.words.say("card.label", card=number, title=title) if title else number

    def play(self, move: Move) -> bool:
        """False if the move did not count."""
        return bool(rules.apply(self.state, move)[1] and self.match.play(move))

    def note(self, way: Way, label: str, *nodes: str) -> None:
        self.play(Advanced(self.now, way, label, nodes))

    def ask(
        self, line: str, awaiting: str | None, *answers: str, digits: str = "", again: str = ""
    ) -> Reply:
        """`again` is the bare question, for a `line` that would make no sense a second time."""
        self.question = Question(again or line, awaiting, frozenset(answers), digits)
        return Reply(line)

    def charge(
        self, cause: Cause, minutes: float, label: str = "", attempt: str = "", times: int = 1
    ) -> Reply:
        """Takes time off the clock, and says how much is left."""
        seconds, left_before = round(minutes * 60), self.seconds_left
        if not all(self.play(Lost(self.now, cause, seconds, label, attempt)) for _ in range(times)):
            return Reply(self.words.say("cost.repeated"))
        if not seconds or not self.timed:
            return Reply(self.words.say("cost.free") if self.timed else None)
        cost = self.words.say("cost.time", time=self.words.duration(seconds * times))
        if self.seconds_left <= 0 < left_before:
            return Reply(cost, Sound("time_up"), self.words.say("clock.time_up"))
        return Reply(cost, self.time_left())

    def time_left(self) -> str:
        left = self.seconds_left
        if not self.timed or (self.adventure.clock == "elapsed" and left > 0):
            return self.words.say("clock.used", time=self.words.duration(self.tally.total_seconds))
        key = "clock.left" if left > 0 else "clock.overtime" if left else "clock.time_up"
        return self.words.say(key, time=self.words.duration(left))

    def perform(self, script: Script) -> Reply:
        return Reply(*map(self._line, script))

    def cards(self, key: str, cards: tuple[str, ...] | list[str]) -> str | None:
        """A line about some cards, or nothing if there are none."""
        names = self.words.listing(sorted(cards, key=lambda card: (len(card), card)))
        return self.words.say(key, cards=names, count=len(cards)) if cards else None

    def _leads_on(self, node: str) -> bool:
        onward = (link.gives for link in self.graph.links_from.get(node, ()))
        return any(each not in self.known and not self.graph.is_mishap(each) for each in onward)

    def _line(self, line: Line) -> Reply:
        if line.tones:
            tones = tuple(Tone(*tone) for tone in line.tones)
            return Reply(Sound(tones=tones, caption=line.caption))
        if line.file:
            path = asset(self._folder, line.file)
            return Reply(Sound(file=path, caption=line.caption) if path else line.caption)
        return Reply(Sound(line.sound, caption=line.caption) if line.sound else line.text)

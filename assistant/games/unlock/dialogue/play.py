"""What every handler is given: one adventure, its moves and its clock."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from assistant.dialogue.host import Table
from assistant.dialogue.question import Question
from assistant.dialogue.router import Router
from assistant.games.unlock import clock, intents, rules
from assistant.games.unlock.adventures.graph import PuzzleGraph
from assistant.games.unlock.adventures.judging import Attempt, Situation, Verdict, judge
from assistant.games.unlock.adventures.loader import asset
from assistant.games.unlock.adventures.progress import Progress
from assistant.games.unlock.adventures.schema import FORMAT, Adventure, Card, Line, Script
from assistant.games.unlock.adventures.values import USUAL_CODE_LENGTH
from assistant.games.unlock.dialogue.game import GAME, UnlockMatch
from assistant.games.unlock.dialogue.lesson import Lesson
from assistant.games.unlock.dialogue.library import Library
from assistant.games.unlock.dialogue.options import Switches
from assistant.games.unlock.dialogue.panel import Panels
from assistant.games.unlock.dialogue.reported import ReportedCodes
from assistant.games.unlock.dialogue.stopwatch import Stopwatch
from assistant.games.unlock.rules import Advanced, Move, State, Way
from assistant.games.unlock.score import Tally, tally
from assistant.reply import Reply, Sound, Tone

_NONE_CHOSEN = Adventure(format=FORMAT, title=GAME)


@dataclass
class Recent:
    """What later words may lean on. A restart forgets it, and no rule depends on it."""

    code: str = ""  # the latest that was read back
    unchecked_code: str = ""  # the latest that players were asked to check
    failed_codes: int = 0  # tries in a row at saying one
    app_quoted: bool = False
    card: str | None = None  # the latest that was named or gained
    number: int | None = None  # the latest card, total or modifier, which "it" stands for
    codes_said: tuple[str, ...] = ()
    machine: str | None = None
    vouched_for: frozenset[str] = frozenset()  # cards far ahead that the team says it has
    seconds_since_penalty: float = math.inf  # runs on during a pause
    reminder_in_seconds: float = math.inf
    told_of_pause: bool = False
    paused_for_bedtime: bool = False  # and not by the players
    told_of_bedtime: bool = False
    line: int = 0  # the clue that was last read by itself
    wants_hints: bool = True  # unasked, after misses in a gentle adventure


class Play:
    """Until an adventure is chosen, it holds an empty one."""

    def __init__(
        self,
        table: Table,
        match: UnlockMatch,
        adventure: Adventure = _NONE_CHOSEN,
        folder: Path = Path(),
        lesson: Lesson | None = None,
    ) -> None:
        self.table = table
        self.words = table.words
        self.say = table.words.say
        self.vary = table.remarks.vary  # for a line that is heard in every game
        self.match = match
        self.lesson = lesson
        self.library = Library()
        self.options = Switches(table)
        self.watch = Stopwatch(table.store)
        self.reported = ReportedCodes(table.store, match.setup.lesson or match.setup.adventure)
        self.recent = Recent()
        self.adopt(adventure, folder)

    def adopt(self, adventure: Adventure, folder: Path) -> None:
        """Plays on with this version of the adventure, whose sounds are in `folder`."""
        self.adventure = adventure
        self.graph = PuzzleGraph(adventure)
        self.panels = Panels(self.table.store, adventure)
        self.folder = folder
        self._progress = Progress(self.graph, self.match.state)

    @property
    def phase(self) -> str:
        if self.match.setup.adventure is None:
            if self.lesson:
                return intents.TEACHING
            return intents.NAMING if self.match.setup.lesson == "" else intents.CHOOSING
        if self.state.ended:
            return intents.OVER
        if panel := self.panels.open:
            kind = panel.machine.kind
            return kind if kind in (intents.DIALS, intents.WORD) else intents.MACHINE
        return intents.PLAYING if self.watch.started else intents.READY

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def progress(self) -> Progress:
        if self._progress.state is not self.state:
            self._progress = Progress(self.graph, self.state)
        return self._progress

    @property
    def now(self) -> float:
        return self.watch.played_seconds

    @property
    def timed(self) -> bool:
        if self.state.ended:
            return self.state.ended.timed
        return self.options.is_on("timer") and not self.adventure.gentle

    @property
    def counts_up(self) -> bool:
        return self.adventure.clock == "elapsed" or self.options.is_on("count_up")

    @property
    def limit_seconds(self) -> int:
        return self.match.setup.limit_seconds + self.state.added_seconds

    @property
    def seconds_left(self) -> int:
        return clock.seconds_left(self.limit_seconds, self.now, self.state.lost_seconds)

    @property
    def tally(self) -> Tally:
        return tally(self.state, self.now)

    @property
    def situation(self) -> Situation:
        right = {m.label: True for m in self.state.all(Advanced) if m.way == "code" and not m.nodes}
        reported = right | self.reported.all()
        return Situation(self.progress, self.now, self.seconds_left, self.timed, reported)

    def judge(self, attempt: Attempt) -> Verdict:
        """Changes nothing, until the verdict's moves are made."""
        return judge(self.situation, attempt)

    def make(self, *moves: Move) -> bool:
        """False if none of them counted."""
        before = self.state
        for move in moves:
            if rules.apply(self.state, move)[1]:
                self.match.play(move)
        return self.state is not before

    def note(self, way: Way, label: str, *nodes: str) -> None:
        self.make(Advanced(self.now, way, label, nodes))

    def ask(self, line: str, awaiting: str | None, *answers: str) -> Question:
        """With no `awaiting` it only invites an answer, and is not asked again."""
        return Question(Reply(line), awaiting, frozenset(answers), reminds=awaiting is not None)

    def about_codes(self, key: str, /, **values: object) -> str:
        """A line that speaks of four digits, or its twin where codes have other lengths."""
        lengths = self.adventure.code_lengths
        if lengths == (USUAL_CODE_LENGTH,) or not self.words.has(f"{key}_any"):
            return self.say(key, **values)
        return self.say(f"{key}_any", lengths=self.words.listing(lengths, "or"), **values)

    def label(self, card: Card) -> str:
        """The number by which it is asked about, with its title if it has one."""
        number = card.id if card.number is None else str(card.number)
        title = card.title.rstrip(".!?")
        return self.say("card.label", card=number, title=title) if title else number

    def cards(self, key: str, cards: Collection[str]) -> str | None:
        """A line about some cards, or nothing if there are none."""
        names = self.words.listing(
            sorted(cards, key=lambda card: (card.isalpha(), len(card), card))
        )
        return self.say(key, cards=names, count=len(cards)) if cards else None

    def time_left(self) -> str:
        left = self.seconds_left
        if not self.timed or (self.counts_up and left > 0):
            return self.say("clock.used", time=self.words.duration(self.tally.total_seconds))
        key = "clock.left" if left > 0 else "clock.overtime" if left else "clock.time_up"
        return self.say(key, time=self.words.duration(left))

    def perform(self, script: Script) -> Reply:
        return Reply(*map(self._line, script))

    def _line(self, line: Line) -> Reply:
        if line.tones:
            tones = tuple(Tone(*tone) for tone in line.tones)
            return Reply(Sound(tones=tones, caption=line.caption))
        if line.file:
            path = asset(self.folder, line.file)
            return Reply(Sound(file=path, caption=line.caption) if path else line.caption)
        return Reply(Sound(line.sound, caption=line.caption) if line.sound else line.text)


router = Router[Play](intents.INTENTS)

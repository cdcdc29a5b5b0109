"""Judges an attempt, as a pure function: `judge(situation, CodeTry("0451"))` gives a verdict with
the moves that follow from it. Only the moves are saved, so replay never reads the adventure."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from assistant.games.unlock import rules
from assistant.games.unlock.adventures.graph import code_node, event_node, machine_node
from assistant.games.unlock.adventures.machines import matches
from assistant.games.unlock.adventures.progress import Progress
from assistant.games.unlock.adventures.schema import Adventure, Ending, Line, Script
from assistant.games.unlock.adventures.sums import ADDABLE, lawful_pairs
from assistant.games.unlock.rules import Adjusted, Advanced, Cause, Ended, Lost, Move, Way


@dataclass(frozen=True)
class Situation:
    progress: Progress
    now: float = 0.0  # seconds played
    seconds_left: int = 0
    timed: bool = True
    # Whether players found each code right, for those that a companion file lacks.
    reported: Mapping[str, bool] = field(default_factory=dict)

    @property
    def adventure(self) -> Adventure:
        return self.progress.graph.adventure


@dataclass(frozen=True)
class CodeTry:
    digits: str
    card: str | None = None  # the lock that it is tried on


@dataclass(frozen=True)
class SumTry:
    first: int
    second: int


@dataclass(frozen=True)
class MachineTry:
    card: str
    setting: tuple[str, ...]  # as `machines.setting` gives it


@dataclass(frozen=True)
class CardFound:
    card: str


Attempt = CodeTry | SumTry | MachineTry | CardFound

Result = Literal[
    "right",
    "wrong",
    "penalty",  # it leads to a penalty card
    "reported_right",
    "reported_wrong",
    "unchecked",  # a companion file cannot say
    "harmless",  # a sum that leads nowhere
    "no_such_card",
    # Sums that the rules forbid:
    "discarded",
    "letter",
    "not_object",
    "both_red",
    "both_blue",
    "same_card",
]


@dataclass(frozen=True)
class Verdict:
    result: Result
    moves: tuple[Move, ...] = ()
    node: str = ""  # what was reached
    story: Script = ()
    ending: Ending | None = None
    culprits: tuple[str, ...] = ()  # the cards that a refusal is about
    repeated: bool = False  # a mistake that has been paid for already

    @property
    def lost_seconds(self) -> int:
        return sum(move.seconds for move in self.moves if isinstance(move, Lost))

    @property
    def bonus_seconds(self) -> int:
        return sum(move.seconds for move in self.moves if isinstance(move, Adjusted))


def judge(situation: Situation, attempt: Attempt) -> Verdict:
    match attempt:
        case CodeTry():
            return _code(situation, attempt)
        case SumTry():
            return _sum(situation, attempt)
        case MachineTry():
            return _machine(situation, attempt)
    return _card(situation, attempt.card, "card")


def events_due(situation: Situation) -> Iterator[Verdict]:
    """What the passing of time has brought about."""
    known = situation.progress.known
    for index, event in enumerate(situation.adventure.events):
        node, since = event_node(index), known.get(event.after_card) if event.after_card else 0
        if node in known or since is None or not known.keys().isdisjoint(event.unless):
            continue
        if situation.now - since >= event.after_minutes * 60:
            verdict, seconds = _reach(situation, "event", node, node), event.penalty_minutes * 60
            cost = [Lost(situation.now, "penalty", round(seconds), node)] if seconds else []
            yield replace(verdict, moves=(*cost, *verdict.moves))


def mistake(
    situation: Situation, cause: Cause, minutes: float, label: str = "", attempt: str = ""
) -> Verdict:
    """With an `attempt`, the same mistake is charged only once."""
    loss = Lost(situation.now, cause, round(minutes * 60), label, attempt)
    counted = _counting(situation, loss)
    return Verdict("wrong", counted, repeated=not counted)


def _counting(situation: Situation, move: Move) -> tuple[Move, ...]:
    return tuple(rules.apply(situation.progress.state, move)[1])


def _reach(situation: Situation, way: Way, label: str, node: str) -> Verdict:
    graph, now = situation.progress.graph, situation.now
    moves: list[Move] = [Advanced(now, way, label, (node,))]
    for each in sorted(graph.implied_by([node]) & graph.outcomes.keys()):
        if seconds := round(graph.outcomes[each].bonus_minutes * 60):
            moves += _counting(situation, Adjusted(now, seconds, each))
    verdict = Verdict("right", tuple(moves), node, graph.outcomes[node].say)
    if (ending := graph.ending_after(node)) is None:
        return verdict
    if situation.timed and situation.seconds_left + verdict.bonus_seconds < 0:
        ending = situation.adventure.ending(ending.in_overtime) or ending
    end = Ended(now, ending.won, situation.timed, ending.id)
    return replace(verdict, moves=(*moves, end), ending=ending)


def _card(situation: Situation, name: str, way: Way) -> Verdict:
    adventure = situation.adventure
    card = adventure.deck.get(name)
    if card is None and adventure.companion:
        return Verdict("unchecked", (Advanced(situation.now, way, name, (name,)),), name)
    if card is None:
        return Verdict("no_such_card", culprits=(name,))
    if card.kind != "penalty":
        return _reach(situation, way, name, name)
    cost = mistake(situation, "penalty", adventure.penalty_for(name), name)
    return replace(cost, result="penalty", node=name, story=card.say)


def _code(situation: Situation, attempt: CodeTry) -> Verdict:
    adventure, digits = situation.adventure, attempt.digits
    if right := adventure.code(digits, attempt.card):
        return _reach(situation, "code", digits, code_node(digits, right.tied_to))
    has_locks = attempt.card and any(code.tied for code in adventure.codes)
    tried = f"{digits}:{attempt.card}" if has_locks else digits
    foreseen = next((wrong for wrong in adventure.wrong_codes if wrong.code == digits), None)
    minutes = adventure.wrong_code_minutes
    if foreseen and foreseen.minutes is not None:
        minutes = foreseen.minutes
    cost = mistake(situation, "code", minutes, digits, tried)
    if foreseen:
        return replace(cost, story=foreseen.say)
    if situation.reported.get(digits):
        return Verdict("reported_right", (Advanced(situation.now, "code", digits, ()),))
    if adventure.judges_codes:
        return cost
    if cost.repeated or digits in situation.reported:
        return replace(cost, result="reported_wrong")
    return Verdict("unchecked")


def _sum(situation: Situation, attempt: SumTry) -> Verdict:
    adventure, progress = situation.adventure, situation.progress
    numbers = (attempt.first, attempt.second)
    gone = tuple(
        str(number)
        for number in numbers
        if all(piece.node in progress.discarded for piece in progress.graph.pieces(number))
    )
    stale = Verdict("discarded", culprits=gone) if gone else None
    card = adventure.deck.get(str(sum(numbers)))
    if card and card.lists_sum(*numbers):
        return stale if stale and card.kind == "penalty" else _card(situation, card.id, "sum")
    for foreseen in adventure.wrong_sums:
        if sorted(numbers) in map(sorted, foreseen.sums):
            return Verdict("harmless", story=(Line(text=foreseen.say),))
    if refusal := _forbidden(progress, numbers):
        return refusal
    return Verdict("unchecked") if adventure.companion else stale or Verdict("harmless")


def _forbidden(progress: Progress, numbers: tuple[int, int]) -> Verdict | None:
    """As far as the colours are known."""
    sides = [progress.graph.pieces(number) for number in numbers]
    for number, pieces in zip(numbers, sides, strict=True):
        if not pieces:
            return Verdict("no_such_card", culprits=(str(number),))
        if all(piece.colour == "letter" for piece in pieces):
            return Verdict("letter")
        if not any(piece.colour in ADDABLE for piece in pieces):
            return Verdict("not_object", culprits=(str(number),))
    if any(lawful_pairs(*sides)):
        return None
    if numbers[0] == numbers[1]:
        return Verdict("same_card")
    return Verdict("both_blue" if any(p.colour == "blue" for p in sides[0]) else "both_red")


def _machine(situation: Situation, attempt: MachineTry) -> Verdict:
    card, tried = situation.adventure.deck.get(attempt.card), attempt.setting
    if card is None or (machine := card.machine) is None:
        return Verdict("no_such_card", culprits=(attempt.card,))
    for index, answer in enumerate(machine.answers):
        if machine.listen_only or matches(machine, tried, answer.answer):
            return _reach(situation, "machine", card.id, machine_node(card.id, index))
    foreseen = next((w for w in machine.wrong_answers if matches(machine, tried, w.answer)), None)
    minutes = machine.minutes if not foreseen or foreseen.minutes is None else foreseen.minutes
    # A slip that costs nothing is kept too, for "what have we tried?".
    cost = mistake(situation, "machine", minutes, card.id, ",".join(tried))
    story = foreseen.say if foreseen and foreseen.say else machine.wrong
    return replace(cost, story=story, repeated=cost.repeated and bool(minutes))

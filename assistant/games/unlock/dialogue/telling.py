"""Tells a guided adventure: the story of each new card, and then the one puzzle that is next."""

from collections.abc import Collection, Iterable

from assistant.games.unlock.adventures.schema import Card, Line
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.rules import Advanced
from assistant.reply import Reply, Sound, Tone, silence

SLOWER = 1.6
WRITING_SECONDS_A_WORD = 0.6
WRITING_SECONDS = (2.0, 5.0)  # the least and the most after a line
SECONDS_AT_A_COMMA = 0.8
COMMAS_IN_A_LIST = 2  # with so many, each item gets time to be written
FEWEST_TO_TAKE_TURNS = 2


def puzzle(play: Play) -> Card | None:
    """The one that the team is working on. None unless a guided adventure is under way."""
    if not play.adventure.guided or play.state.ended:
        return None
    return next(iter(play.progress.waiting), None)


def open_its_machine(play: Play) -> None:
    """In a guided adventure nobody asks for a machine, or leaves one."""
    if play.adventure.guided:
        card = puzzle(play) if play.watch.started else None
        play.panels.open = play.panels.by_card.get(card.id) if card else None


def arrival(play: Play, gained: Iterable[Card], before: Card | None = None) -> Reply:
    """`before` is the puzzle that the team was working on until now."""
    told = [_story(play, card) for card in gained]
    card = puzzle(play)
    is_new = card and card is not before
    return Reply(*told, Reply(_leader(play), whole(play, card)) if card and is_new else None)


def story_so_far(play: Play) -> list[Reply]:
    """One passage for the introduction, and one for each step since."""
    known, outcomes = play.progress.known, play.graph.outcomes
    steps = [node for move in play.state.all(Advanced) for node in move.nodes if node in known]
    passages = [play.perform(play.adventure.intro)]
    for node in dict.fromkeys([None, *steps]):
        gained = play.adventure.start if node is None else outcomes[node].reveals
        own = outcomes[node].say if node else ()
        cards = (play.adventure.deck[each] for each in gained)
        passages.append(Reply(play.perform(own), *(_story(play, card) for card in cards)))
    return [passage for passage in passages if passage]


def whole(play: Play, card: Card, *, slowly: bool = False) -> Reply:
    """All that is needed to solve it."""
    described = play.perform(card.machine.describe) if card.machine else None
    return Reply(_text(card), described, lines(play, card, slowly=slowly))


def lines(play: Play, card: Card, only: Collection[int] = (), *, slowly: bool = False) -> Reply:
    """Each with its number, and time to write it down. Then the question."""
    play.recent.line = max(only, default=0)
    told = (
        Reply(
            play.say("guided.line", number=number) if len(card.lines) > 1 else None,
            _dictated(play, line, slowly),
        )
        for number, line in enumerate(card.lines, start=1)
        if number in only or not only
    )
    return Reply(*told, question(play, card))


def question(play: Play, card: Card) -> str:
    if card.ask:
        return card.ask
    kind = card.machine.kind if card.machine else None
    return play.say(f"machine.how_{kind}" if kind not in (None, "dials") else "guided.ask")


def slowed(part: str | Sound) -> str | Sound:
    if isinstance(part, str) or not part.tones:
        return part
    tones = tuple(Tone(tone.hertz, tone.seconds * SLOWER) for tone in part.tones)
    return Sound(tones=tones, caption=part.caption)


def _story(play: Play, card: Card) -> Reply:
    return Reply(play.perform(card.say), None if card.is_puzzle else _text(card))


def _leader(play: Play) -> str | None:
    """Small children take turns, or the eldest would answer everything."""
    names = play.table.family.playing
    if not play.adventure.gentle or len(names) < FEWEST_TO_TAKE_TURNS:
        return None
    solved, _ = play.progress.puzzles_solved()
    return play.vary("guided.leader", name=names[solved % len(names)].title())


def _dictated(play: Play, line: Line, slowly: bool) -> Reply:
    least, most = WRITING_SECONDS
    rest = silence(min(most, max(least, WRITING_SECONDS_A_WORD * len(line.text.split()))))
    *pieces, last = line.text.split(", ")
    if line.text and (slowly or len(pieces) >= COMMAS_IN_A_LIST):
        gap = silence(SECONDS_AT_A_COMMA * (SLOWER if slowly else 1))
        return Reply(*(Reply(f"{each},", gap) for each in pieces), last, rest)
    parts = play.perform((line,)).parts
    return Reply(*(map(slowed, parts) if slowly else parts), rest)


def _text(card: Card) -> str:
    return " ".join(card.text.split())

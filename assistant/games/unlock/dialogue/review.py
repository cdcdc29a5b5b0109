"""Goes over the game so far, and takes back its last step. Rehearing is free."""

from assistant.dialogue.router import Request
from assistant.games.unlock import rules
from assistant.games.unlock.dialogue import ending, guided, machines, timekeeper
from assistant.games.unlock.dialogue.cards import card_in
from assistant.games.unlock.dialogue.hidden import where_to_look
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.rules import (
    SOLUTION,
    Adjusted,
    Advanced,
    Ended,
    Helped,
    Lost,
    Move,
    Pointed,
    Retracted,
)
from assistant.reply import Reply

# A longer list is no use aloud. Older hints can be asked for by card.
MAX_HINTS = 6
MAX_EVENTS = 6


def status(play: Play) -> Reply:
    say, tally = play.say, play.tally
    title = say("start.title", title=play.adventure.title)
    if play.state.ended:
        return Reply(title, ending.results(play))
    if play.adventure.gentle:
        return Reply(title, guided.prompt(play))
    names = ("hints", "penalties", "wrong_codes")
    counts = [say(f"count.{name}", count=getattr(tally, name)) for name in names]
    so_far = say("count.so_far", counts=play.words.listing(counts))
    return Reply(title, timekeeper.reading(play), so_far)


def undo(play: Play) -> Reply | None:
    say, play.panels.open = play.say, None
    if not (undone := play.match.undo()):
        return None
    if any(isinstance(move, Ended) for move in undone):
        ending.take_back(play)
        return Reply(say("undo.ending"), timekeeper.reading(play))
    for move in undone:
        if _is_code(move) and isinstance(move, Advanced | Lost):
            play.reported.forget(move.label)
    if (event := _describe(play, undone[0])) is None:
        return Reply(say("undo.hint"))
    if len(undone) > 1 and all(isinstance(m, Lost) and m.cause == "penalty" for m in undone):
        event = say("count.penalties", count=len(undone))
    refund = sum(move.seconds for move in undone if isinstance(move, Lost))
    returned = say("undo.time", time=play.words.duration(refund))
    time = Reply(returned, play.time_left()) if refund and play.timed else None
    if time is None and any(isinstance(move, Adjusted) for move in undone):
        time = Reply(play.time_left())
    return Reply(say("undo.event", event=event), time)


@router.on("refund")
def _refund(play: Play, _: Request) -> Reply | None:
    latest = next(filter(rules.undoable, reversed(play.state.moves)), None)
    return undo(play) if isinstance(latest, Lost) else Reply(play.say("undo.no_refund"))


@router.on("tally")
def _tally(play: Play, request: Request) -> Reply:
    about = request.slots["about"]
    if about == "time":
        lost = play.state.lost_seconds
        time = play.words.duration(lost)
        return Reply(play.say("count.time_lost" if lost else "count.no_time_lost", time=time))
    counted = play.say(f"count.{about}", count=getattr(play.tally, about))
    return Reply(play.say("count.so_far", counts=counted))


@router.on("list_attempts")
def _list_attempts(play: Play, request: Request) -> Reply:
    card, say = card_in(play, request), play.say
    asked = card.id if card and card.machine else None
    lines = []
    for panel in play.panels.by_card.values():
        slips = [m.attempt for m in play.state.losses("machine") if m.label == panel.card]
        if slips and (card is None or asked == panel.card):
            tries = (
                machines.in_words(play, panel, slip.split(",")) for slip in slips[-MAX_EVENTS:]
            )
            key = "guided.tried" if play.adventure.guided else "tried.machine"
            lines += [say(key, card=panel.card, title=play.adventure.deck[panel.card].title)]
            lines += (f"{each}." for each in tries)
    wrong = [move.label for move in play.state.losses("code")]
    right = [move.label for move in play.state.all(Advanced) if move.way == "code"]
    for key, codes in () if asked else (("tried.wrong_codes", wrong), ("tried.right_codes", right)):
        if spelt := [_spelt(play, code) for code in dict.fromkeys(codes) if code][-MAX_EVENTS:]:
            lines.append(say(key, codes=play.words.listing(spelt), count=len(spelt)))
    return Reply(*lines) or Reply(say("tried.nothing"))


@router.on("review_hints")
def _review(play: Play, request: Request) -> Reply:
    hints = [hint for hint in play.state.all(Helped) if _hint(play, hint)]
    if "card" in request.slots:
        card = card_in(play, request)
        heard = _hints(play, [hint for hint in hints if card and hint.card == card.id])
        return heard or Reply(play.say("review.none_for", card=request.slots["card"]))
    older = play.say("review.older") if len(hints) > MAX_HINTS else None
    heard = _hints(play, hints[-MAX_HINTS:]) or Reply(play.say("review.no_hints"))
    return Reply(heard, older, _hidden(play), _events(play))


@router.on("review_events")
def _recap(play: Play, _: Request) -> Reply:
    return _events(play) or Reply(play.say("review.no_events"))


def _hints(play: Play, hints: list[Helped]) -> Reply:
    by_card: dict[str | None, list[Reply]] = {}
    for hint in hints:
        by_card.setdefault(hint.card, []).append(_hint(play, hint))
    return Reply(
        *(Reply(play.say("review.card", card=card), *heard) for card, heard in by_card.items())
    )


def _hint(play: Play, hint: Helped) -> Reply:
    """Empty if the file has no such hint, or no longer has."""
    if (card := play.adventure.deck.get(hint.card or "")) is None:
        return Reply()
    if hint.tier == SOLUTION:
        return Reply(card.solution)
    return play.perform(card.tiers[hint.tier - 1 : hint.tier])


def _hidden(play: Play) -> Reply:
    told = {move.card for move in play.state.all(Pointed)}
    lines = {
        hidden.card: where_to_look(play, holder, hidden)
        for holder, hidden in play.adventure.hidden_numbers()
        if hidden.card in told
    }
    return Reply(play.say("review.hidden", count=len(lines)) if lines else None, *lines.values())


def _events(play: Play) -> Reply:
    events: list[str] = []
    for move in filter(rules.undoable, play.state.moves):
        event = _describe(play, move)
        if event and (isinstance(move, Lost) or event not in events):
            events.append(event)
    if not events:
        return Reply()
    key = "review.latest_events" if len(events) > MAX_EVENTS else "review.events"
    return Reply(play.say(key, events=play.words.listing(events[-MAX_EVENTS:])))


def _describe(play: Play, move: Move) -> str | None:
    """The event in a few words; None for a move that is no event."""
    if isinstance(move, Adjusted):
        return play.say("event.bonus" if move.node else "event.clock")
    if isinstance(move, Retracted):
        return play.say("event.retracted", label=move.card)
    if not isinstance(move, Advanced | Lost) or (isinstance(move, Advanced) and move.way == "hint"):
        return None
    key = f"event.{move.way}" if isinstance(move, Advanced) else f"event.lost_{move.cause}"
    if play.adventure.guided and not _is_code(move) and move.label in play.adventure.deck:
        key = "guided.solved" if isinstance(move, Advanced) else "guided.slip"
        return play.say(key, title=play.adventure.deck[move.label].title)
    if not move.label and play.words.has(f"{key}_unnamed"):
        return play.say(f"{key}_unnamed")
    return play.say(key, label=_spelt(play, move.label) if _is_code(move) else move.label)


def _is_code(move: Move) -> bool:
    return "code" in (getattr(move, "way", None), getattr(move, "cause", None))


def _spelt(play: Play, digits: str) -> str:
    """Spaced rather than with commas, which here part one code from the next."""
    return " ".join(play.words.digits(digit) for digit in digits if digit.isdecimal())

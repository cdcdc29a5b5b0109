"""Questions about the cards. Their answers are free, and give no puzzle away."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.dialogue import heard, outcomes, penalties
from assistant.games.unlock.dialogue.cards import card_in, name_in
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.rules import Advanced
from assistant.reply import Reply

MAX_CARDS_CALLED_OUT = 60


@router.on("discard")
def _discard(play: Play, request: Request) -> Reply:
    """Discards follow from progress, so this only warns of a card that is still needed."""
    needed = {card.id for card in play.progress.unsolved}
    named = [str(number) for number in request.slots.get("cards", ())]
    keep = play.cards("card.keep", [card for card in named if card in needed])
    if not heard.find(play, "<asking>"):
        return Reply(keep or play.say("okay"))
    gone = [card for card in named if card in play.progress.discarded]
    is_unknown = not needed.issuperset(set(named) - set(gone))
    rule = play.say("explain.reuse") if is_unknown or not named else None
    return Reply(play.cards("card.may_go", gone), keep, rule)


@router.on("still_needed")
def _still_needed(play: Play, request: Request) -> Response:
    """Goes by the discards alone: to say that a card leads nowhere would be a hint."""
    if not name_in(request) and penalties.is_latest(play):
        return Reply(play.say("penalty.discard"))
    card = _meant(play, request)
    if not isinstance(card, Card):
        return Reply(play.say("card.needed_unknown")) if play.adventure.companion else card
    if card.id in play.progress.discarded or penalties.is_paid(play, card.id):
        return Reply(play.say("card.done_with", card=card.id))
    is_sure = not play.adventure.companion
    return Reply(play.say("card.still_needed" if is_sure else "card.needed_unknown", card=card.id))


@router.on("read_card")
def _read_card(play: Play, request: Request) -> Response:
    card = _meant(play, request)
    if play.adventure.companion and not (isinstance(card, Card) and card.text):
        return Reply(play.say("card.cannot_read"))
    if not isinstance(card, Card):
        return card
    if not (play.adventure.has_deck or card.id in play.progress.known):
        return Reply(play.say("card.not_reached", card=card.id))
    return Reply(outcomes.read(play, card), None if card.text else play.say("card.no_text"))


@router.on("read_intro")
def _read_intro(play: Play, _: Request) -> Reply:
    return play.perform(play.adventure.intro) or Reply(play.say("card.no_intro"))


@router.on("check_deck")
def _check_deck(play: Play, _: Request) -> Reply:
    adventure = play.adventure
    if adventure.guided and adventure.printed:
        return Reply(play.say("explain.parts_sheets"))
    if adventure.companion or not adventure.has_deck:
        return Reply(play.say("deck.box" if adventure.companion else "deck.none"))
    count = play.say("deck.count", count=len(adventure.cards))
    is_short = len(adventure.cards) <= MAX_CARDS_CALLED_OUT
    return Reply(count, play.cards("deck.cards", adventure.deck if is_short else ()))


@router.on("last_cards")
def _last_cards(play: Play, _: Request) -> Reply:
    for move in reversed(play.state.all(Advanced)):
        outcome = play.graph.outcomes.get(move.nodes[0]) if move.nodes else None
        if outcome and move.way not in ("card", "hint"):
            take = play.cards("card.take", [move.label] if move.way == "sum" else outcome.reveals)
            modifiers = (outcomes.tell_modifier(play, each) for each in outcome.modifiers)
            if told := Reply(take, *modifiers, play.cards("card.discard", outcome.discards)):
                return told
    return Reply(play.cards("card.take", play.adventure.start) or play.say("card.none_known"))


@router.on("list_cards")
def _list(play: Play, _: Request) -> Reply:
    progress, deck = play.progress, play.adventure.deck
    # A companion file lacks most of the cards that the team has named.
    named = [m.label for m in play.state.all(Advanced) if m.way == "card" and m.label not in deck]
    ids = {card.id for card in progress.cards_in_play} | (progress.known.keys() & named)
    have = play.cards("card.in_play", ids)
    modifiers = (outcomes.tell_modifier(play, each) for each in progress.modifiers_in_play)
    return Reply(have, *modifiers) or Reply(play.say("card.none_known"))


@router.on("list_discards")
def _list_discards(play: Play, _: Request) -> Reply:
    return Reply(play.cards("card.gone", play.progress.discarded) or play.say("card.none_gone"))


@router.on("recall_number")
def _recall_number(play: Play, request: Request) -> Reply:
    """Of the thing named, or else of every modifier, since those are on no card."""
    number = request.slots.get("number")
    modifiers = [m for m in play.progress.modifiers_in_play if number in (None, m.value)]
    if not modifiers and number is not None and (card := play.adventure.card(number)):
        kind = f"card.kind.{card.kind}"
        colour = play.say(kind) if play.words.has(kind) else None
        return Reply(play.say("card.number", name=play.label(card)), colour)
    told = Reply(*(outcomes.tell_modifier(play, each) for each in modifiers))
    return told or Reply(play.say("modifier.none"))


@router.on("progress")
def _progress(play: Play, _: Request) -> Reply:
    if play.adventure.companion:
        return Reply(play.say("progress.unknown"), play.time_left())
    solved, puzzles = play.progress.puzzles_solved()
    unseen = len(play.adventure.deck.keys() - play.progress.known.keys())
    if play.adventure.guided:
        puzzles = sum(card.is_puzzle for card in play.adventure.cards)
    key = "guided.progress" if play.adventure.guided else "progress.counts"
    counts = play.say(key, count=solved, puzzles=puzzles, unseen=unseen)
    return Reply(counts, None if play.adventure.gentle else play.time_left())


def _meant(play: Play, request: Request) -> Card | Response:
    """The card that was named, or else the latest one; or what to say in its place."""
    if name := name_in(request):
        card = card_in(play, request)
        play.recent.card = card.id if card else play.recent.card
        return card or Reply(play.say("card.unknown", card=name))
    start = play.adventure.start
    first = start[0] if len(start) == 1 and not play.state.moves else ""
    latest = play.adventure.deck.get(play.recent.card or first)
    return latest or play.ask(play.say("card.which_one"), f"{request.name}_card", request.name)

"""Hints, one tier at a time, up to the solution."""

from dataclasses import replace

from assistant.dialogue.question import Confirm, Question, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.dialogue import heard
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.intents import IN_PLAY
from assistant.games.unlock.rules import SOLUTION, Helped
from assistant.language.intent import Intent
from assistant.reply import Reply

# For this long after a hint, "another hint" needs no card number.
SAME_CARD_SECONDS = 90
MAX_CARDS_OFFERED = 4


@router.on("hint")
def _hint(play: Play, request: Request) -> Response:
    card = _card_of(play, request, "hint_card")
    if not isinstance(card, Card):
        return card
    if _is_solved(play, card) and card.tiers and not request.confirmed:
        question = Reply(play.say("hint.solved", card=card.id))
        return Confirm(question, Intent("hint_anyway", {"card": card.id}))
    return _next_help(play, request, card)


@router.on("one_more")
def _one_more(play: Play, _: Request) -> Response:
    card = _card_just_hinted(play)
    return _hint(play, Request(Intent("hint", {"card": card} if card else {}, exact=False)))


@router.on("hint_anyway", during=IN_PLAY)
def _hint_anyway(play: Play, request: Request) -> Response:
    """Progress is only inferred, so a card that seems solved can still have its hint."""
    asked = Request(Intent("hint", request.slots))
    card = _card_of(play, asked, "hint_card")
    if not isinstance(card, Card):
        return card
    return _next_help(play, asked, card) if request.confirmed else _hint(play, asked)


@router.on("solution")
def _solution(play: Play, request: Request) -> Response:
    card = _card_of(play, request, "solution_card")
    if not isinstance(card, Card):
        return card
    if card.solution:
        return _give_solution(play, request, card, "solution.confirm")
    if card.tiers:
        return Reply(play.say("solution.only_hints", card=card.id))
    return _nothing_for(play, card.id)


@router.on("no_hints")
def _no_hints(play: Play, _: Request) -> Reply:
    play.recent.wants_hints = False
    if play.options.is_on("hidden_object_help"):
        play.options.set("hidden_object_help", enabled=False)
    return Reply(play.say("hint.no_more"))


@router.on("took_hint")
def _took_hint(play: Play, request: Request) -> Reply:
    for _ in range(request.slots.get("count", 1)):
        count(play, None, 1)
    return Reply(play.say("hint.counted", count=play.tally.hints))


def _card_just_hinted(play: Play) -> str | None:
    hints = play.state.all(Helped)
    is_recent = hints and play.now - hints[-1].at < SAME_CARD_SECONDS
    card = play.adventure.deck.get(hints[-1].card or "") if is_recent else None
    return card.id if card and card.id not in play.progress.discarded else None


def _is_solved(play: Play, card: Card) -> bool:
    progress = play.progress
    is_worked = card.kind in ("machine", "code") and card.id in progress.known
    is_done = card.id in progress.discarded or (is_worked and not progress.leads_on(card.id))
    # A companion file knows too little of the adventure to say.
    return is_done and not play.adventure.companion


def _next_help(play: Play, request: Request, card: Card) -> Response:
    if next_tier(play, card) and not request.confirmed:
        return _give_hint(play, card)
    if card.solution:
        return _give_solution(play, request, card, "hint.only_solution")
    if card.tiers:
        return Reply(play.say("hint.last_again", card=card.id), play.perform(card.tiers[-1:]))
    return _nothing_for(play, card.id)


def _card_of(play: Play, request: Request, awaiting: str) -> Card | Response:
    """The card that is meant, or what to say in its place."""
    if "letter" in request.slots:
        return Reply(play.say("hint.lettered"))
    number = request.slots.get("card")
    # In loosely matched words a card's number may have been lost, so a hint gets a question.
    if number is None and (request.intent.exact or request.name == "solution"):
        number = play.panels.open.card if play.panels.open else _card_just_hinted(play)
    if number is None and play.panels.open and set(heard.numbers(play)) <= {1}:  # "this one"
        number = play.panels.open.card
    if number is None:
        return _which_card(play, request.name, awaiting)
    if card := play.adventure.card(number):
        play.recent.card = card.id
        return card
    if play.adventure.companion:
        return _nothing_for(play, str(number))
    return Reply(play.say("card.unknown", card=number))


def _which_card(play: Play, wanted: str, awaiting: str) -> Question:
    def take(intent: Intent) -> Intent | Response | None:
        if intent.name == "yes" and len(options) == 1:
            return options[0]
        if intent.name == "no":
            return Reply(play.say("okay"))
        if intent.name != "dont_know" or wanted != "hint":
            return None
        cards = _worth_a_hint(play)
        return _give_hint(play, cards[0]) if cards else Reply(play.say("hint.no_idea"))

    cards = [card for card in _worth_a_hint(play) if card.number is not None]
    if len(cards) > MAX_CARDS_OFFERED:
        cards.sort(key=lambda card: card.kind not in ("machine", "code"))
    cards = cards[:MAX_CARDS_OFFERED]
    if names := [play.label(card) for card in cards]:
        key = "hint.which_of" if len(names) > 1 else "hint.that_one"
        line = play.say(key, cards=play.words.listing(names, "or"))
    else:
        line = play.say("hint.which")
    options = [Intent(wanted, {"card": card.number}) for card in cards]
    agreeing = ("yes", "no") if len(options) == 1 else ()
    question = play.ask(line, awaiting, wanted, "dont_know", "cancel", *agreeing)
    return replace(question, take=take, options=options)


def _worth_a_hint(play: Play) -> list[Card]:
    return [card for card in play.progress.unsolved if next_tier(play, card)]


def _nothing_for(play: Play, card: str) -> Reply:
    key = "hint.not_in_file" if play.adventure.companion else "hint.none"
    return Reply(play.say(key, card=card))


def _give_hint(play: Play, card: Card) -> Reply:
    tier = next_tier(play, card)
    count(play, card, tier)
    lead = play.say("hint.first" if tier == 1 else "hint.next", card=card.id)
    return Reply(lead, play.perform(card.tiers[tier - 1 : tier]))


def _give_solution(play: Play, request: Request, card: Card, question: str) -> Response:
    if not (request.confirmed or SOLUTION in play.state.tiers_heard(card.id)):
        return request.confirm(play.say(question, card=card.id), card=card.id)
    count(play, card, SOLUTION)
    return Reply(play.say("solution.lead", card=card.id), card.solution)


def count(play: Play, card: Card | None, tier: int) -> None:
    if play.make(Helped(play.now, card.id if card else None, tier)):
        # Asking about a card shows that the team has it. Undo takes back only that guess.
        is_shown = card and play.adventure.has_deck and not play.graph.ending_after(card.id)
        play.note("hint", card.id if card else "", *([card.id] if card and is_shown else []))


def next_tier(play: Play, card: Card) -> int:
    """The first hint not yet heard; 0 if there is none."""
    heard = play.state.tiers_heard(card.id)
    return next((tier for tier in range(1, len(card.tiers) + 1) if tier not in heard), 0)

"""Cards that players announce."""

from assistant.dialogue.question import CONFIRMATION, Question, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.judging import CardFound, Verdict
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.dialogue import outcomes, penalties
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.rules import Retracted
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

# These would tell something of the card that they name.
_REVEALING = (
    *("reveal", "read_card", "still_needed", "hint", "hint_anyway", "solution", "hidden_object"),
    *("machine", "operate", "set_dials"),
)


def name_in(request: Request) -> str:
    """The card's number or letter, as said; blank if there is none."""
    return str(request.slots.get("card", request.slots.get("letter", ""))).upper()


def card_in(play: Play, request: Request) -> Card | None:
    return play.adventure.card(request.slots.get("card", name_in(request)))


def query_if_far_ahead(play: Play, request: Request) -> Question | None:
    """One misheard number must not give the ending away."""
    card = card_in(play, request) if request.name in _REVEALING else None
    if card is None or request.confirmed or play.state.ended or not _is_doubtful(play, card):
        return None

    def take(intent: Intent) -> Intent | Response | None:
        if intent.name == "yes":
            play.recent.vouched_for |= {card.id}
            return request.intent
        if intent.name == "no":
            return play.ask(play.say("card.say_again"), None, request.name)
        if intent.name == "code" and "code" in intent.slots:  # "no, thirty six"
            return Intent(request.name, {**request.slots, "card": int(intent.slots["code"])})
        other = card_in(play, Request(intent))
        if other and other is not card and card.id in play.graph.prerequisites.get(other.id, ()):
            play.recent.vouched_for |= {other.id}  # two such numbers are no mishearing
        return None

    answers = frozenset({"yes", "no", "cancel", "repeat", "code", request.name})
    line = Reply(play.say("card.far_ahead", card=name_in(request)))
    return Question(line, CONFIRMATION, answers, take=take)


def turn_over(play: Play, request: Request, verdict: Verdict, lead: str) -> Response:
    """A number may be misheard, so a card that ends the game is confirmed."""
    card, has_deck = play.adventure.deck[verdict.node], play.adventure.has_deck
    if verdict.result == "penalty":
        penalty = penalties.penalise(play, verdict)
        gone = dict.fromkeys((card.id, *card.discards) if has_deck else ())
        text = None if has_deck else outcomes.read(play, card)
        discard = play.cards("card.discard", gone)
        return Reply(lead, text, play.perform(verdict.story), penalty, discard)
    if verdict.ending and not request.confirmed:
        return request.confirm(lead, play.say("card.last"))
    play.recent.card = card.id
    if request.name == "combine":
        take = play.cards("card.take", [card.id] if has_deck else [])
        return Reply(Sound("right"), lead, take, outcomes.reward(play, verdict))
    was_known = card.id in play.progress.known
    opening = None if request.confirmed or not has_deck else lead
    again = outcomes.read(play, card) if was_known and not has_deck else None
    return Reply(opening, again, outcomes.reward(play, verdict), _how_to_use(play, card))


@router.on("reveal")
def _reveal(play: Play, request: Request) -> Response:
    if not (name := name_in(request)):
        return Reply(play.say("card.which"))
    card = card_in(play, request)
    verdict = play.judge(CardFound(card.id if card else name))
    if verdict.result == "no_such_card":
        return Reply(play.say("card.unknown", card=name))
    if card is None:
        play.make(*verdict.moves)
        play.recent.card = name
        return Reply(play.vary("card.noted", card=name))
    if not (play.adventure.has_deck or card.id in play.progress.known):
        return Reply(play.say("card.not_reached", card=name))
    if verdict.result == "penalty" and _is_counted(play, card):
        return Reply(play.say("penalty.counted"))
    if verdict.result == "penalty" and not request.confirmed:
        return request.confirm(play.say("card.read_back", card=card.id))
    key = "card.titled" if card.title else "card.noted"
    lead = play.say(key, card=card.id, title=card.title.rstrip(".!?"))
    return turn_over(play, request, verdict, lead)


@router.on("reveal_several")
def _reveal_several(play: Play, request: Request) -> Reply:
    noted: list[str] = []
    doubts: list[str] = []
    letters = map(str.upper, request.slots.get("letters", ()))
    for name in dict.fromkeys([*request.slots.get("cards", ()), *letters]):
        card = play.adventure.card(name)
        if card is None and not play.adventure.companion:
            is_modifier = isinstance(name, int) and play.graph.pieces(name)
            doubts += [] if is_modifier else [play.say("card.unknown", card=name)]
        elif card and _must_be_said_alone(play, card):
            doubts.append(play.say("card.alone", card=name))
        else:
            noted.append(card.id if card else str(name))
    for name in noted:
        if name not in play.progress.known:
            play.make(*play.judge(CardFound(name)).moves)
    return Reply(play.cards("card.several", noted), *doubts) or Reply(play.say("okay"))


@router.on("not_found")
def _not_found(play: Play, request: Request) -> Response | None:
    card = card_in(play, request)
    name = card.id if card else name_in(request) or play.recent.card
    if name is None:
        return Reply(play.say("card.which_not"))
    was_known = name in play.progress.known
    if was_known:
        play.make(Retracted(play.now, name))
        play.recent.vouched_for -= {name}
    if "instead" in request.slots:
        meant = Request(Intent("reveal", {"card": request.slots["instead"]}))
        return query_if_far_ahead(play, meant) or _reveal(play, meant)
    if name in play.progress.known:
        key = "card.done_with" if name in play.progress.discarded else "card.should_have"
        return Reply(play.say(key, card=name))
    return Reply(play.say("card.retracted" if was_known else "card.not_yet", card=name))


def _is_doubtful(play: Play, card: Card) -> bool:
    return card.id not in play.recent.vouched_for and play.progress.is_far_ahead(card.id)


def _must_be_said_alone(play: Play, card: Card) -> bool:
    is_weighty = card.kind == "penalty" or play.graph.ending_after(card.id)
    is_unearned = not (play.adventure.has_deck or card.id in play.progress.known)
    return bool(is_weighty or is_unearned or _is_doubtful(play, card))


def _is_counted(play: Play, card: Card) -> bool:
    """A bare "penalty" has no label, and if just said was most likely for this very card."""
    latest = penalties.just_counted(play)
    return penalties.is_paid(play, card.id) or (latest is not None and not latest.label)


def _how_to_use(play: Play, card: Card) -> str | None:
    key = f"card.use_{card.kind}"
    return play.about_codes(key, card=card.id) if play.words.has(key) else None

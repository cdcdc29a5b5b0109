"""Points to hidden numbers, on request and by itself."""

from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.schema import Hidden
from assistant.games.unlock.dialogue.cards import card_in
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.rules import Pointed
from assistant.reply import Reply, Sound

SECONDS_BETWEEN_OFFERS = 60


def offers(play: Play) -> list[Reply]:
    """The one that has stayed unfound too long, if the table wants such help."""
    if play.state.ended or not (play.watch.running and play.options.is_on("hidden_object_help")):
        return []
    pointed = play.state.all(Pointed)
    if pointed and play.now - pointed[-1].at < SECONDS_BETWEEN_OFFERS:
        return []
    for since, holder, hidden in _unfound(play):
        is_overdue = play.now - since >= hidden.after_minutes * 60
        if is_overdue and all(move.card != hidden.card for move in pointed):
            return [Reply(Sound("warning"), play.say("hidden.offer"), _point(play, holder, hidden))]
    return []


def where_to_look(play: Play, holder: str | None, hidden: Hidden) -> str:
    key = "hidden.on_card" if holder else "hidden.somewhere"
    return hidden.hint or play.say(key, holder=holder, card=hidden.card)


@router.on("hidden_object")
def _asked(play: Play, request: Request) -> Reply:
    adventure, card = play.adventure, card_in(play, request)
    if card and (card.hidden or not adventure.companion):
        left = [each for each in card.hidden if each.card not in play.progress.known]
        none = None if left else play.say("hidden.none_on", card=card.id)
        return Reply(none or _point(play, card.id, left[0]))
    told = {move.card: order for order, move in enumerate(play.state.all(Pointed))}
    # Players may have found one without saying so: asking again moves on to the next.
    unfound = sorted(_unfound(play), key=lambda each: told.get(each[2].card, -1))
    if not unfound:
        is_unknown = adventure.companion and not adventure.hidden_numbers()
        return Reply(play.say("hidden.not_in_file" if is_unknown else "hidden.none"))
    holder, hidden = unfound[0][1:]
    moved_on = play.say("hidden.tell_me") if hidden.card in told else None
    return Reply(_point(play, holder, hidden), moved_on)


def _unfound(play: Play) -> list[tuple[float, str | None, Hidden]]:
    """Since when each could be seen and on which card, the longest overlooked first."""
    known = play.progress.known
    in_sight = [
        (known[holder] if holder else 0, holder, hidden)
        for holder, hidden in play.adventure.hidden_numbers()
        if (holder is None or holder in known) and hidden.card not in known
    ]
    return sorted(in_sight, key=lambda each: each[0])


def _point(play: Play, holder: str | None, hidden: Hidden) -> str:
    play.make(Pointed(play.now, hidden.card))
    return where_to_look(play, holder, hidden)

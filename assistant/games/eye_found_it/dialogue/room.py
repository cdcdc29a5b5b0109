"""The hunt around the room, which needs nothing on the table."""

from assistant.dialogue.router import Request
from assistant.games.chance import chance
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.parts import ROOM, Variant
from assistant.language.intent import SlotValues
from assistant.reply import Reply
from assistant.wording import Wording

DECK_SIZE = 48  # more than a game can use


def cards(words: Wording) -> list[str]:
    return [card for kind in words.variants("hunt.kinds") for card in kind.split()]


def choose(play: Play, variant: Variant) -> None:
    play.move(moves.ChooseVariant(variant))
    deal(play)


def deal(play: Play) -> None:
    """Brings out the room's cards, or puts them away, as the variant needs."""
    state = play.state
    is_dealt = bool(state.stack) and state.planet_set is None
    if state.variant == ROOM and not is_dealt:
        play.move(moves.UseSet(None, _deck(play)))
    elif state.variant != ROOM and is_dealt:
        play.move(moves.UseSet(None))


def _deck(play: Play) -> tuple[str, ...]:
    """The kinds take turns, so that three colours never come together."""
    luck = chance(play.state.setup.seed, "room")
    kinds = [kind.split() for kind in play.words.variants("hunt.kinds")]
    places = {
        card: (index + luck.random()) / len(kind)
        for kind in kinds
        for index, card in enumerate(luck.sample(kind, len(kind)))
    }
    return tuple(sorted(places, key=places.__getitem__)[:DECK_SIZE])


def slot_lists(play: Play) -> dict[str, SlotValues]:
    """The three cards on offer, whole or by their telling word."""
    labels = play.state.cards.values()
    whole = [(play.commentary.thing(label).lower(), label) for label in labels]
    articles = play.words.variants("hunt.anything")
    bare = [(said.split(maxsplit=1)[-1], label) for said, label in whole]
    anything = [(f"{article} {said}", label) for said, label in bare for article in articles]
    return {"thing": (*whole, *bare, *anything, *((label, label) for label in labels))}


def clue(play: Play) -> Reply:
    state = play.state
    if state.phase != "search":
        return play.answer("set.only_after_a_search")
    play.say("hunt.clue", examples=play.words.say(f"hunt.like.{state.sought}"))
    return play.reply() if play.paused else play.news()


@router.on("other_card")
def _other_card(play: Play, _: Request) -> Reply:
    if play.state.variant != ROOM:
        return play.answer("help.cant_find")
    play.move(moves.Redeal())
    play.say("hunt.other_card", thing=play.commentary.thing(play.state.sought or ""))
    play.add(play.commentary.start_search(play.state))
    return play.news()

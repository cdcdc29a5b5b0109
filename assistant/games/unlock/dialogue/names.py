"""What players may call the cards and modifiers that they are known to have."""

from collections.abc import Iterable, Iterator

from assistant.games.unlock.adventures.machines import sayings
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.adventures.sums import ADDABLE
from assistant.games.unlock.adventures.values import Modifier
from assistant.games.unlock.dialogue.play import Play
from assistant.language.intent import SlotValues

_Meanings = dict[str, int]


def spoken_names(play: Play) -> tuple[tuple[str, SlotValues], ...]:
    """Cards not yet reached are left out, so that guessing a name finds nothing."""
    progress, adventure = play.progress, play.adventure
    seen = [card for card in adventure.cards if card.id in progress.known or _may_have(play, card)]
    in_play = [card for card in seen if card.id not in progress.discarded]
    pieces = _of_cards(card for card in in_play if card.kind in (*ADDABLE, None))
    modifiers = _unambiguous(
        (name, modifier.value)
        for modifier in play.progress.modifiers_in_play
        for name in modifier_names(play, modifier)
    )
    return (
        ("card_name", tuple((_of_cards(seen) | _of_cards(in_play)).items())),
        ("machine_name", tuple(_of_cards(card for card in in_play if card.machine).items())),
        ("bare_name", tuple(_of_cards(card for card in in_play if not card.machine).items())),
        ("product", tuple(_unambiguous(_products(in_play)).items())),
        ("lock_name", tuple(_of_cards(card for card in in_play if card.kind == "code").items())),
        ("piece_name", tuple((pieces | modifiers).items())),
    )


def modifier_names(play: Play, modifier: Modifier) -> tuple[str, ...]:
    givers = (o for o in play.graph.outcomes.values() if o.modifiers[:1] == (modifier,))
    return next((outcome.modifier_names for outcome in givers), ())


def _may_have(play: Play, card: Card) -> bool:
    """A companion file does not know where most of its cards come from."""
    return play.adventure.companion and len(play.graph.prerequisites.get(card.id, ())) == 1


def _products(cards: Iterable[Card]) -> Iterator[tuple[str, int]]:
    """What each machine makes, as in "make the cat a sandwich"."""
    for card in cards:
        if card.machine and card.number is not None:
            yield from ((n, card.number) for a in card.machine.answers for n in a.modifier_names)


def _of_cards(cards: Iterable[Card]) -> _Meanings:
    numbered = [(card, card.number) for card in cards if card.number is not None]
    guessed = _unambiguous((name, n) for card, n in numbered for name in _short_titles(card))
    given = _unambiguous((name, n) for card, n in numbered for name in (card.title, *card.names))
    return guessed | given


def _short_titles(card: Card) -> list[str]:
    """The "cable" of "Loose cable". A story's title is a sentence, whose end names nothing."""
    words = [] if card.names or card.kind in ("result", "penalty") else card.title.split()
    return [" ".join(words[start:]) for start in range(1, len(words))]


def _unambiguous(names: Iterable[tuple[str, int]]) -> _Meanings:
    meanings: dict[str, set[int]] = {}
    for name, number in names:
        # A name made of digits would be taken for another card's number.
        for said in sayings(name) if any(map(str.isalpha, name)) else ():
            meanings.setdefault(said, set()).add(number)
    return {said: min(numbers) for said, numbers in meanings.items() if len(numbers) == 1}

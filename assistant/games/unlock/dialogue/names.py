"""What players may call the cards and modifiers that they are known to have."""

from collections.abc import Iterable

from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.adventures.sums import ADDABLE
from assistant.games.unlock.dialogue.game import Game
from assistant.language.intent import SlotValues
from assistant.language.text import normalise

_Meanings = dict[str, int]


def spoken_names(game: Game) -> tuple[tuple[str, SlotValues], ...]:
    """Cards not yet reached are left out, so that guessing a name finds nothing."""
    in_play = game.cards_in_play()
    seen = [card for card in game.adventure.cards if card.id in game.known]
    pieces = _of_cards(card for card in in_play if card.kind in (*ADDABLE, None))
    modifiers = _unambiguous(
        (name, modifier.value)
        for modifier in game.modifiers_in_play()
        for name in game.modifier_names(modifier)
    )
    return (
        ("card_name", tuple((_of_cards(seen) | _of_cards(in_play)).items())),
        ("piece_name", tuple((pieces | modifiers).items())),
    )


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
        if any(map(str.isalpha, said := normalise(name))):
            meanings.setdefault(said, set()).add(number)
    return {said: min(numbers) for said, numbers in meanings.items() if len(numbers) == 1}

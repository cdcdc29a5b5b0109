"""Picture signs for the traits, so that a child who cannot read can use the board."""

from dataclasses import dataclass

from assistant import paths
from assistant.games.guess_who.dialogue.content import GAME, load_roster
from assistant.wording import Wording
from assistant.yamlfile import read_yaml

SIDE = 100

_SVG = (
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">'
    '<g fill="none" stroke="#1b2033" stroke-width="5" stroke-linecap="round"'
    ' stroke-linejoin="round">{}</g></svg>'
)


@dataclass(frozen=True)
class Sign:
    trait: str
    label: str
    svg: str  # a whole picture, for a light ground


def signs_by_character(words: Wording) -> dict[str, tuple[Sign, ...]]:
    """Everyone who has a trait shows its sign, so a missing sign means no."""
    roster = load_roster(words)
    drawings = read_yaml(paths.SHIPPED / "content" / GAME / "signs.yaml").data
    signs = [
        Sign(trait, words.say(f"sign.{trait}"), _SVG.format(shapes))
        for trait, shapes in drawings.items()
    ]
    return {
        who: tuple(sign for sign in signs if who in roster.traits.get(sign.trait, ()))
        for who in roster.characters
    }

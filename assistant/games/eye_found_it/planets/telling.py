"""The planets in words. `words` is Eye Found It's wording."""

from assistant.games.eye_found_it.planets.scene import Scene, Thing
from assistant.wording import Wording


def thing_name(kind: str, words: Wording, count: int = 2) -> str:
    """`moon boots`, or `moon boot` for a count of one."""
    return words.say(f"planets.thing.{kind}", count=count)


def scene_name(scene: Scene, words: Wording) -> str:
    return words.say(f"planets.scene.{scene.name}")


def where(thing: Thing, words: Wording) -> str:
    """`behind the big rock, near the top`, for a sentence about a missed one."""
    spot = words.say(f"planets.relation.{thing.relation}", landmark=_landmark(thing, words))
    if thing.cover:
        cover = words.say(f"planets.cover.{thing.cover.kind}")
        spot = words.say("planets.covered", cover=cover, spot=spot)
    return words.say("planets.where", spot=spot, region=_region(thing, words))


def clue(thing: Thing, words: Wording, *, stronger: bool = False) -> str:
    """A whole sentence, which leaves the finding to the child."""
    return words.say(
        "planets.stronger_clue" if stronger else "planets.clue",
        landmark=_landmark(thing, words),
        region=_region(thing, words),
    )


def _landmark(thing: Thing, words: Wording) -> str:
    return words.say(f"planets.landmark.{thing.landmark}")


def _region(thing: Thing, words: Wording) -> str:
    return words.say(f"planets.region.{thing.region}")

"""A game's result in words, the same aloud and on the result card."""

from dataclasses import dataclass, replace

from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.score import MAX_LIGHTS, Tally, green_lights


@dataclass(frozen=True)
class Result:
    number: int
    adventure: str
    title: str
    won: bool
    lights: int
    tally: Tally
    headline: str
    lines: tuple[str, str, str]
    rating: str
    headline_key: str  # with the ending's title, to vary it aloud
    ending: str


def lights_of(play: Play) -> int:
    ended = play.state.ended
    ending = play.adventure.ending(ended.ending) if ended else None
    limit = max(1, play.limit_seconds) if play.timed else None
    most = ending.lights if ending else MAX_LIGHTS
    tally = replace(play.tally, hints=0) if play.adventure.gentle else play.tally
    return green_lights(tally, limit, won=ended is None or ended.won, most=most)


def result_of(play: Play) -> Result:
    """Before the end, the result of winning now."""
    words, setup, ended, tally = play.words, play.match.setup, play.state.ended, play.tally
    won = ended is None or ended.won
    ending = play.adventure.ending(ended.ending) if ended else None
    lights = lights_of(play)
    title = ending.title.rstrip(".!?") if ending else ""
    outcome = ("won" if won else "lost") + ("_titled" if title else "")

    def line(key: str, count: int, seconds: int) -> str:
        if not seconds and words.has(f"end.{key}_free"):
            key += "_free"
        return words.say(f"end.{key}", count=count, time=words.duration(seconds))

    lines = (
        line("time_and_hints", tally.hints, tally.total_seconds),
        line("penalties", tally.penalties, tally.penalty_seconds),
        line("mistakes", tally.wrong_codes, tally.mistake_seconds),
    )
    return Result(
        number=setup.number,
        adventure=setup.adventure or "",
        title=play.adventure.title,
        won=won,
        lights=lights,
        tally=tally,
        headline=words.every(f"end.{outcome}", ending=title)[0],
        lines=lines,
        rating=words.say("end.lights", count=lights, most=MAX_LIGHTS),
        headline_key=f"end.{outcome}",
        ending=title,
    )

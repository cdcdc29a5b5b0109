"""A game's result in words, the same aloud and on the result card."""

from dataclasses import dataclass

from assistant.games.unlock.dialogue.game import Game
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


def result_of(game: Game) -> Result:
    """Before the end, the result of winning now."""
    words, setup, ended, tally = game.words, game.match.setup, game.state.ended, game.tally
    won = ended is None or ended.won
    lights = green_lights(tally, setup.limit_seconds if game.timed else None, won=won)
    ending = game.adventure.ending(ended.ending) if ended else None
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
        title=game.adventure.title,
        won=won,
        lights=lights,
        tally=tally,
        headline=words.say(f"end.{outcome}", ending=title),
        lines=lines,
        rating=words.say("end.lights", count=lights, most=MAX_LIGHTS),
    )

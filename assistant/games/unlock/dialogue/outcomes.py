"""Makes a verdict's moves, and tells the team what it has gained or lost."""

from collections.abc import Collection, Iterable, Iterator

from assistant.games.unlock.adventures import judging
from assistant.games.unlock.adventures.judging import Verdict
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.adventures.values import Modifier
from assistant.games.unlock.dialogue import ending, telling
from assistant.games.unlock.dialogue.names import modifier_names
from assistant.games.unlock.dialogue.play import Play
from assistant.reply import Reply, Sound


def reward(play: Play, verdict: Verdict) -> Reply:
    """For a verdict that reaches a node, which may end the adventure."""
    outcome, before = play.graph.outcomes[verdict.node], play.progress.known
    puzzle = telling.puzzle(play)
    play.make(*verdict.moves)
    story = play.perform(verdict.story)
    gained = [card for card in play.progress.cards_in_play if card.id not in before]
    # The numbers in plain sight on a card are for the players to spot.
    named = () if verdict.node in play.adventure.deck else outcome.reveals
    is_guided = play.adventure.guided
    take = telling.arrival(play, gained, puzzle) if is_guided else hand_out(play, named, gained)
    if is_guided:  # its next question comes last
        story, take = Reply(story, _bonus(play, verdict), take), Reply()
    if verdict.ending:
        play.panels.open = None
        return Reply(story, play.perform(verdict.ending.say), ending.announce(play, take))
    modifiers = [tell_modifier(play, modifier, "get") for modifier in outcome.modifiers]
    discard = play.cards("card.discard", outcome.discards) if play.adventure.has_deck else None
    return Reply(story, take, *modifiers, discard, None if is_guided else _bonus(play, verdict))


def hand_out(play: Play, named: Collection[str], gained: Iterable[Card]) -> Reply:
    """Tells the team to take some cards. With no deck, all that it has gained are read aloud."""
    if play.adventure.has_deck:
        return Reply(play.cards("card.take", named))
    return Reply(*(read(play, card) for card in gained))


def read(play: Play, card: Card) -> Reply:
    key = "card.titled" if card.title else "card.plain"
    kind = f"card.kind.{card.kind}"
    colour = play.say(kind) if play.words.has(kind) and not play.adventure.has_deck else None
    name = play.say(key, card=card.id, title=card.title.rstrip(".!?"))
    return Reply(name, colour, " ".join(card.text.split()))


def charge(play: Play, *verdicts: Verdict) -> Reply:
    """Takes time off the clock, and says how much is left."""
    play.make(*(move for verdict in verdicts for move in verdict.moves))
    if any(verdict.repeated for verdict in verdicts):
        return Reply(play.say("cost.repeated"))
    return _cost(play, sum(verdict.lost_seconds for verdict in verdicts))


def events(play: Play) -> Iterator[Reply]:
    """One event may bring the card that the next one waits for, or call it off."""
    while play.watch.running and not play.state.ended:
        if (verdict := next(judging.events_due(play.situation), None)) is None:
            return
        told = reward(play, verdict)
        is_costly = verdict.lost_seconds and not verdict.ending
        if reply := Reply(told, _cost(play, verdict.lost_seconds) if is_costly else None):
            yield Reply(Sound("warning"), reply)


def tell_modifier(play: Play, modifier: Modifier, way: str = "have") -> str:
    say, names = play.say, modifier_names(play, modifier)
    colour, value = modifier.colour, modifier.value
    if names:
        what = say(f"modifier.{colour}.named", name=names[0], value=value)
    else:
        what = say(f"modifier.{colour}.{way}", value=value)
    return f"{what} {say(f'modifier.{colour}.use', value=value)}"


def _cost(play: Play, seconds: int) -> Reply:
    if not seconds or not play.timed:
        return Reply(play.say("cost.free") if play.timed else None)
    cost = play.say("cost.time", time=play.words.duration(seconds))
    if -seconds < play.seconds_left <= 0:
        return Reply(cost, Sound("time_up"), play.say("clock.time_up"))
    return Reply(cost, play.time_left())


def _bonus(play: Play, verdict: Verdict) -> Reply | None:
    if not (verdict.bonus_seconds and play.timed):
        return None
    time = play.words.duration(verdict.bonus_seconds)
    return Reply(play.say("clock.bonus", time=time), play.time_left())

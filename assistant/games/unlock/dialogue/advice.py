"""Free advice that follows from the cards in play, and gives no puzzle away."""

from assistant.games.unlock import intents
from assistant.games.unlock.adventures.sums import ADDABLE
from assistant.games.unlock.dialogue import choosing, guided, machines, outcomes
from assistant.games.unlock.dialogue.play import Play
from assistant.reply import Reply


def next_step(play: Play) -> Reply:
    """What the phase asks of the table."""
    say = play.say
    match play.phase:
        case intents.CHOOSING:
            which = say("start.which", titles=choosing.titles(play, "or"))
            return Reply(choosing.for_the_youngest(play), which)
        case intents.TEACHING:
            return Reply(say("teach.prompt"))
        case intents.NAMING:
            return Reply(say("teach.ask_name"))
        case intents.OVER:
            return Reply(say("end.over"), say("end.again"))
        case intents.READY:
            return Reply(say("start.when_ready"))
    if play.adventure.guided and not play.watch.paused:
        return guided.prompt(play)
    if play.panels.open and not play.adventure.guided:
        return machines.reminder(play, play.panels.open)
    if play.watch.paused:
        return Reply(say("clock.is_paused"), say("clock.how_on"))
    return Reply(say("prompt"))


def explain(play: Play, topic: str | None) -> str | None:
    """One rule. Some read differently for a box, and some quote this adventure's own figures."""
    adventure, words = play.adventure, play.words
    kind = "box" if adventure.companion else "deck" if adventure.printed else "by_ear"
    kinds = {
        "drawn": bool(adventure.drawn),
        "gentle": adventure.gentle,
        "sheets": adventure.guided and adventure.printed,
        "guided": adventure.guided,
        kind: play.phase in intents.WITH_AN_ADVENTURE,
    }
    keys = [f"explain.{topic}_{name}" for name, fits in kinds.items() if fits]
    key = next(filter(words.has, [*keys, f"explain.{topic}"]), None)
    return key and play.about_codes(
        key,
        id=play.match.setup.adventure,
        penalty=words.duration(adventure.penalty_minutes * 60),
        wrong_code=words.duration(adventure.wrong_code_minutes * 60),
        limit=words.duration(play.limit_seconds),
    )


def things_to_say(play: Play) -> str:
    """For words that were not understood."""
    words, kinds = play.words, {card.kind for card in play.progress.unsolved}
    anything = play.adventure.companion
    useful = {
        "combine": anything or not kinds.isdisjoint(ADDABLE),
        "machine": "machine" in kinds,
        "code": anything or "code" in kinds,
    }
    ways = [words.say(f"advice.{way}") for way, is_useful in useful.items() if is_useful]
    return words.say("advice.say", ways=words.listing(ways or [words.say("advice.hint")], "or"))


def nudge(play: Play) -> Reply:
    """One thing to turn to next."""
    return Reply(_lead(play) or play.say("nudge.look"), play.say("nudge.hint"))


def _lead(play: Play) -> str | None:
    say, known, cards = play.say, play.progress.known, play.progress.unsolved
    if modifiers := play.progress.modifiers_in_play:
        return outcomes.tell_modifier(play, modifiers[0])
    for card in cards:
        if card.machine and known.keys() >= set(card.machine.needs):
            return say("nudge.machine", name=play.label(card), card=card.id)
    for card in cards:
        if any(hidden.card not in known for hidden in card.hidden):
            return say("nudge.hidden", name=play.label(card))
    if {"red", "blue"} <= {card.kind for card in cards}:
        return say("nudge.combine")
    locked = [card for card in cards if card.kind == "code"]
    return say("nudge.code", name=play.label(locked[0])) if locked else None

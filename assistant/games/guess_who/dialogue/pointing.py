"""Words that point at something just offered: "the one with the horns", "yes, ask that one"."""

from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play
from assistant.games.guess_who.intents import PLAYERS_TURN
from assistant.games.guess_who.question import SecretQuestion
from assistant.language.intent import Intent
from assistant.language.text import normalise

_MAY_DESCRIBE = ("who_has", "tell_trait", "chat", "help", "dont_know", "ask_unknown")
_MAY_ACCEPT = ("yes", "chat", "choose", "ask", "ask_like", "ask_unknown", "suggest", "resume")
_HALVES = {1: "trait", 2: "other_trait", -1: "other_trait"}


def meant(play: Play, said: Intent | None) -> Intent | None:
    """What is pointed at, if anything. `said` is None for words that were not understood."""
    if asked := play.table.dialogue.question:
        is_open = said is None or said.name in _MAY_DESCRIBE
        return _namesake(play) if is_open and asked.awaiting == "name" else None
    if play.current.phase not in PLAYERS_TURN:
        return None
    if play.suggested and (said is None or said.unsure or said.name in _MAY_ACCEPT):
        return _suggestion(play, play.suggested, said)
    return _half(play, said) if said and said.name == "choose" else None


def _namesake(play: Play) -> Intent | None:
    """One of the two who share a name, by any word that tells them apart."""
    asked = play.table.dialogue.question
    if not (asked and asked.options) or heard_any(play, "pointing.enquiries"):
        return None
    choices = [option.slots["characters"][0] for option in asked.options]
    fitting = [who for who in choices if heard_any(play, f"pointing.telltales.{who}")]
    is_refused = heard_any(play, "pointing.refusals")
    if not fitting and not is_refused and heard_any(play, "pointing.either"):
        is_a_guess = asked.about == Intent("guess") and play.current.phase in PLAYERS_TURN
        return Intent("ask_list", {"characters": choices}) if is_a_guess else None
    if len(fitting) != 1:
        return None
    if is_refused:
        is_the_other = _is_denied(play, fitting[0])
        return Intent("rule_out", {"character": fitting[0]}) if is_the_other else None
    return Intent("guess", {"characters": fitting})


def _is_denied(play: Play, who: str) -> bool:
    """As in "not the red one" and "the one without the helmet"."""
    heard, variants = f" {normalise(play.table.dialogue.heard)} ", play.table.words.variants
    signs = variants(f"pointing.telltales.{who}")
    return any(f" {no} {sign} " in heard for no in variants("pointing.denials") for sign in signs)


def _suggestion(play: Play, question: SecretQuestion, said: Intent | None) -> Intent | None:
    """A bare "okay" may only be thanks, so it is checked."""
    doubts = ("question_openings", "pointing.refusals", "pointing.enquiries")
    if any(heard_any(play, each) for each in doubts):
        return None
    is_taken = heard_any(play, "pointing.acceptances")
    if not (is_taken or said == Intent("yes")):
        return None
    asking = play.facts.asking(question)
    return asking and Intent(asking.name, asking.slots, unsure=not is_taken)


def _half(play: Play, said: Intent) -> Intent | None:
    """As in "the first one, then", after "a girl or a boy?" was declined."""
    last = play.table.dialogue.last_turn
    slot = _HALVES.get(said.slots.get("ordinal", 0))
    if not (slot and last.intent and last.intent.name == "ask_two" and last.step is None):
        return None
    kept = {key: value for key, value in last.intent.slots.items() if key == "quantifier"}
    return Intent("ask", {"trait": last.intent.slots[slot], **kept})

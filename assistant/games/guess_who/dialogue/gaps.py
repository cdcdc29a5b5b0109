"""Questions that ask for the one thing that an intent lacks."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.dialogue.question import Question, Response
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play
from assistant.games.guess_who.intents import QUESTIONS
from assistant.language.intent import Intent
from assistant.reply import Reply

_DESCRIPTIONS = ("who_has", "tell_trait")  # "the one with the mask"
# The second is how "what's the difference?" is understood.
_WHO_ARE_THEY = (Intent("describe_cards"), Intent("help", {"topic": "both_either"}))


def ask_for_slot(play: Play, words: str, about: Intent, slot: str, given_by: str) -> Question:
    """The intent `given_by` fills `slot`."""

    def complete(said: Intent) -> Intent | None:
        is_answer = said.name == given_by and slot in said.slots and "names" not in said.slots
        return Intent(about.name, {**about.slots, **said.slots}) if is_answer else None

    return _question(play, words, slot, about, {given_by}, complete)


def ask_for_name(play: Play, words: str, about: Intent, choices: Sequence[str] = ()) -> Question:
    """`choices` are the characters that would do; none means any."""

    def complete(said: Intent) -> Intent | Response | None:
        if said.name == "unclear_name" and not choices and "characters" not in said.slots:
            return Intent(said.name, {**about.slots, **said.slots, "meant": about.name})
        if choices and said in _WHO_ARE_THEY:
            return replace(question, lead=Reply(*map(play.facts.about, choices), words))
        named = said.slots.get("characters", ())
        if said.name in _DESCRIPTIONS and (described := play.facts.question(said)):
            named = [who for who in choices if who in described.true_of]
            if named and heard_any(play, "asking_words"):  # "which one has the mask?"
                told = play.say("fact.who", count=len(named), names=play.sentences.names(named))
                return replace(question, lead=Reply(told, words))
        elif said.name == "rule_out":
            named = [who for who in choices if who != said.slots["character"]]
        elif said.name not in ("guess", "tell_secret"):
            return None
        if len(named) != 1:
            return None
        if choices and named[0] not in choices:
            return None
        if about.name in ("fact", "describe"):
            return Intent(about.name, {**about.slots, "character": named[0]})
        characters = [*about.slots.get("characters", ()), *named]
        return Intent(about.name, {**about.slots, "characters": characters})

    options = [Intent("guess", {"characters": [who]}) for who in choices]
    answers = {"guess", "unclear_name", "rule_out"}
    question = _question(play, words, "name", about, answers, complete, options)
    return question


def _question(
    play: Play,
    words: str,
    awaiting: str,
    about: Intent,
    answers: set[str],
    complete: Callable[[Intent], Intent | Response | None],
    options: Sequence[Intent] = (),
) -> Question:
    def take(said: Intent) -> Intent | Response | None:
        return Reply(play.say("okay"), play.prompt()) if said.name == "undo" else complete(said)

    instead = () if awaiting == "side" else QUESTIONS
    follow_ups = frozenset({*answers, *instead, "cancel"})
    return Question(Reply(words), awaiting, follow_ups, take=take, about=about, options=options)

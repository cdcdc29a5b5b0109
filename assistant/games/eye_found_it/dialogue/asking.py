"""Questions back, for a request that lacks a part."""

from collections.abc import Callable, Sequence
from typing import Any

from assistant.dialogue.question import Question
from assistant.dialogue.router import Request
from assistant.games.eye_found_it.dialogue.play import Play
from assistant.language.intent import Intent
from assistant.reply import Reply

NAMING = ("set_players", "other_names")


def ask_for(
    play: Play,
    request: Request,
    slot: str,
    ask: str,
    awaiting: str,
    answers: Sequence[str],
    value_of: Callable[[Intent], Any],
    options: Sequence[Intent] = (),
) -> Question:
    """The request comes back with `slot` filled in from the answer."""

    def take(intent: Intent) -> Intent | Reply | None:
        if intent.name == "no":
            return play.reply("declined")
        if intent.name not in answers:
            return None
        value = value_of(intent)
        return None if value is None else Intent(request.name, {**request.slots, slot: value})

    question = Question(Reply(ask), awaiting, frozenset(answers), take=take, options=options)
    return play.ask(question)


def ask_who(
    play: Play, request: Request, key: str, slot: str = "player", /, **values: object
) -> Question:
    """For one of the players, since nobody can see who "me" or "she" is."""
    players = play.state.players
    ask = play.words.say(key, names=play.commentary.names(players, "or"), **values)
    options = [Intent("name_player", {"player": player}) for player in players]
    answers = ("name_player",)
    return ask_for(
        play, request, slot, ask, "player", answers, lambda i: i.slots.get("player"), options
    )


def ask_name(play: Play, request: Request, key: str, slot: str, /, **values: object) -> Question:
    """For a name that is new to the table."""
    ask = play.words.say(key, **values)
    return ask_for(
        play, request, slot, ask, "name", NAMING, lambda i: play.joined(i.slots["names"])
    )

"""What can be done now, as buttons."""

from collections.abc import Container, Iterator

from assistant.dialogue.intents import ANSWERS
from assistant.dialogue.question import CHOICE, CONFIRMATION
from assistant.dialogue.session import Session
from assistant.language.intent import Intent
from assistant.web.game_page import Button, State
from assistant.web.pages import Pages

_IN_ANY_GAME = ("undo", "repeat", "help", "new_game", "quit_game")
_MOST_SUGGESTIONS = 30


def buttons(session: Session, pages: Pages, state: State) -> list[Button]:
    """The answers to the open question, then the game's own."""
    page, asked = pages.on_table(), session.shelf.dialogue.question
    own = [each for each in page.buttons(state) if each.intent in state["actions"]] if page else []
    if asked and asked.awaiting in (CONFIRMATION, CHOICE):
        own = []
    found = list(_answers(session, pages, {each.label for each in own}))
    if found and asked and asked.awaiting:
        own = [each for each in own if each.intent in asked.answers]
    # A game may have a better name for yes or no.
    return list({each.key: each for each in (*found, *own)}.values())


def common_buttons(pages: Pages, state: State) -> list[Button]:
    names = (name for name in _IN_ANY_GAME if name in state.get("actions", _IN_ANY_GAME))
    return [Button(pages.words.say(f"page.button.{name}"), name) for name in names]


def starts(session: Session, pages: Pages) -> dict[str, list[Button]]:
    """By game. The first is the usual way, which also goes back to a kept game."""
    own = pages.all()
    return {
        game: [
            Button(session.shelf.title(game), "start_game", {"game": game}, main=True),
            *(own[game].ways_to_start() if game in own else ()),
        ]
        for game in session.games
    }


def suggestions(session: Session, state: State) -> list[str]:
    """The grammar's example of each of the game's intents that makes sense now."""
    shared = session.catalogue.declared[None]
    return [
        examples[0]
        for name, examples in session.examples(state["game"]).items()
        if examples and name not in shared and name in state.get("actions", (name,))
    ][:_MOST_SUGGESTIONS]


def _answers(session: Session, pages: Pages, own: Container[str]) -> Iterator[Button]:
    """Without the options for which the game has `own` buttons."""
    host, page, say = session.shelf.host, pages.on_table(), pages.words.say
    asked = session.shelf.dialogue.question
    question = asked or (host.question() if host else None)
    if question is None:
        return
    spoken = {number: name for name, number in dict(question.lists).get(CHOICE, ())}
    for number, option in enumerate(question.options, 1):
        label = spoken.get(number) or (page.option_label(option) if page else _plainly(option))
        if label and (asked or label not in own):
            yield Button(label, "choose", {"choice": number}, main=True)
    # Where it is the game's own question, the game's page knows which of these fit.
    if question.awaiting != CHOICE and (asked or not page or question.awaiting == CONFIRMATION):
        for name in ANSWERS:
            if name in question.answers:
                yield Button(say(f"page.button.{name}"), name, main=name != "dont_know")
    if asked and "cancel" in asked.answers and "no" not in asked.answers:
        yield Button(say("page.button.cancel"), "cancel")


def _plainly(option: Intent) -> str:
    return " ".join(map(str, option.slots.values())) or option.name

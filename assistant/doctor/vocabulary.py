"""Which of the games' words a recogniser cannot hear."""

from collections.abc import Callable

from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.messages import message
from assistant.speech.guides import command_guide

MAX_WORDS_SHOWN = 100


def unheard_words(knows: Callable[[str], bool], interpreter: Interpreter) -> list[str]:
    graphs = (command_guide(interpreter, Expectation(game), "").graph for game in GAMES)
    words = {word for graph in graphs for edges in graph.edges for word, _ in edges}
    return sorted(word for word in words if word[:1].isalpha() and not knows(word))


def shown(words: list[str]) -> str:
    listing = ", ".join(words[:MAX_WORDS_SHOWN])
    if len(words) <= MAX_WORDS_SHOWN:
        return listing
    return message("doctor.and_more", words=listing, count=len(words) - MAX_WORDS_SHOWN)

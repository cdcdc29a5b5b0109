"""The rules, joined to their saved format."""

from assistant.dialogue.match import Rules
from assistant.games.eye_found_it import rules, seating
from assistant.games.eye_found_it.events import Event
from assistant.games.eye_found_it.moves import Move
from assistant.games.eye_found_it.state import Setup, State

GAME = "eye_found_it"
RULES: Rules[Setup, State, Move, Event] = Rules(Setup, Move, seating.initial, rules.apply)

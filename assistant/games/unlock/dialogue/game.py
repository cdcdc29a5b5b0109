"""Unlock's name, and its rules as the engine takes them."""

from assistant.dialogue.match import Match, Rules
from assistant.games.unlock import rules
from assistant.games.unlock.rules import Move, Setup, State

GAME = "unlock"
RULES: Rules[Setup, State, Move, Move] = Rules(
    Setup, Move, rules.initial, rules.apply, rules.undoable
)
UnlockMatch = Match[Setup, State, Move, Move]

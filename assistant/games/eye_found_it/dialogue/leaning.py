"""What words that lean on the moment, or on the last turn, stand for."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from assistant.games.eye_found_it.dialogue.asking import NAMING
from assistant.games.eye_found_it.dialogue.fairness import note_ages
from assistant.games.eye_found_it.dialogue.play import Play
from assistant.games.eye_found_it.dialogue.printed import SCENES
from assistant.games.eye_found_it.intents import SEATED
from assistant.games.eye_found_it.parts import PLANETS, ROOM, SLOTS
from assistant.games.eye_found_it.state import State
from assistant.language.intent import Intent

MAX_LABEL_WORDS = 4

_NEW_NAMES = {"add_player": "player", "rename_player": "name"}


def resolve(play: Play, intent: Intent) -> Intent:
    name, slots = intent.name, intent.slots
    if name == "tell_age" and _are_seated(play.state, slots):
        name, slots = "ages", {"players": slots["people"], "counts": slots["ages"]}
    # The last roll was in another turn, so the table may have a different one in mind.
    is_stale = name == "same_roll" and play.state.last_roll and play.state.phase != "roll"
    name, slots = _meaning(play, name, slots)
    return replace(intent, name=name, slots=slots, unsure=intent.unsure or bool(is_stale))


def _are_seated(state: State, slots: Mapping[str, Any]) -> bool:
    people = slots.get("people", ())
    is_whole = len(people) == len(slots["ages"]) and set(people) <= set(state.players)
    return is_whole and state.phase in SEATED


def fits_wildcard(play: Play, intent: Intent) -> bool:
    """Whether words that could have been anything are a name or a label."""
    slots = intent.slots
    if intent.name in NAMING:
        roster = play.names.pick_out(play.joined(slots["names"]))
        return bool(roster.names) or roster.speaker_unnamed
    if said := slots.get(_NEW_NAMES.get(intent.name, "")):
        roster = play.names.pick_out(said)
        return bool(roster.names) or (roster.speaker_unnamed and intent.name == "add_player")
    words = str(slots.get("label") or slots.get("planet", "")).split()
    return len(words) <= MAX_LABEL_WORDS and set(words).isdisjoint(
        play.words.variants("label.never")
    )


def _meaning(play: Play, name: str, slots: Mapping[str, Any]) -> tuple[str, Mapping[str, Any]]:
    state, dialogue = play.state, play.table.dialogue
    is_printed = state.planet_set is not None
    name, slots = _looking_back(play, name, slots)
    if (slot := _NEW_NAMES.get(name, "")) in slots and (names := play.roster(slots[slot]).names):
        return name, {**slots, slot: play.joined(names)}
    if name in ("fly", "place_ship") and is_printed and slots.get("planet") in SCENES:
        return name, {**slots, "planet": SCENES[slots["planet"]][0], "label": slots["planet"]}
    if name == "help" and state.stack and slots.get("topic") == "cant_find":
        return "clue", {}
    if name in ("fly", "place_ship", "ships") and "planet" in slots:
        numbers = {label: planet for planet, label in state.planets.items()}
        return name, {**slots, "planet": numbers.get(slots["planet"], slots["planet"])}
    if name == "fix_roll" and not play.has_just_played("roll") and state.phase != "search":
        return "rolled", slots
    if name == "team_rings" and not state.together:
        return "rings", slots
    if name == "ages" and state.phase == "youngest" and dialogue.question is None:
        ages = dict(zip(slots.get("players", ()), slots["counts"], strict=False))
        note_ages(play, ages)
        if youngest := play.names.youngest(ages):
            return "youngest", {"player": youngest}
    if name == "fix_count":
        # After a refused count or a miss, the same player is still being asked.
        is_fresh = dialogue.last_change.step is not None and not dialogue.misses
        was_counted = is_fresh and state.last_counted
        return "rings", {"player": state.last_counted, **slots} if was_counted else slots
    if name == "number" and dialogue.question is None:
        return _bare_number(state, slots["count"]) or (name, slots)
    return name, slots


def _looking_back(play: Play, name: str, slots: Mapping[str, Any]) -> tuple[str, Mapping[str, Any]]:
    """Words about the counts, the roll or the game that has just been."""
    state, dialogue = play.state, play.table.dialogue
    if name == "ages" and state.phase in ("count", "read_back") and "players" in slots:
        is_an_age = "old" in dialogue.heard.split() or len(slots["players"]) != len(slots["counts"])
        return (name if is_an_age else "ring_counts"), slots  # "Sam is two, not three"
    if state.phase == "youngest" and (name == "what_if" or slots.get("topic") == "tie"):
        return "help", {"topic": "twins"}  # "what if we're both seven?"
    if name == "swap_counts" and state.counts.keys() >= {*slots["players"]}:
        counts = [state.counts[player] for player in reversed(slots["players"])]
        return "ring_counts", {"players": slots["players"], "counts": counts}
    if name == "same_roll" and (roll := state.last_roll):
        return "rolled", {"face": roll.face, **({"slot": roll.slot} if roll.slot else {})}
    if (
        name == "more_time"
        and state.phase == "over"
        and not slots
        and "one" in dialogue.heard.split()
    ):
        return "new_game", {}  # "one more time!"
    return name, slots


def _bare_number(state: State, number: int) -> tuple[str, Mapping[str, Any]] | None:
    may_fly = state.phase == "fly" and not (
        state.landed or state.repairing or state.variant == ROOM
    )
    if number in SLOTS and not may_fly:
        return "rolled", {"face": "search", "slot": number}
    if number in PLANETS and number not in SLOTS and may_fly:
        return "fly", {"planet": number}
    return None

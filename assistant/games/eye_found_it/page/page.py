"""The planets, the die, the timer and the chips; and a planet to search, one to a device."""

import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it import handicaps
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.dialogue.host import EyeFoundItHost
from assistant.games.eye_found_it.intents import COUNTING, SEARCHING, SEATED
from assistant.games.eye_found_it.page.buttons import next_steps
from assistant.games.eye_found_it.page.screens import Rings, most_rings, scene_of
from assistant.games.eye_found_it.parts import DEATH_STAR, PLACES, PLANETS, ROOM, SLOTS, Place
from assistant.games.eye_found_it.planets import art, telling
from assistant.games.eye_found_it.planets.catalogue import HEIGHT, LEVELS, THINGS, WIDTH, Level
from assistant.games.eye_found_it.planets.scene import Figure
from assistant.games.eye_found_it.planets.sets import NUMBERS, PlanetSet
from assistant.games.eye_found_it.state import State as Position
from assistant.language.intent import Intent
from assistant.runtime.inbox import Meant
from assistant.web.game_page import Button, GamePage, Picture, Printout, State
from assistant.web.values import bad_value, matching, needed, not_now

_SHIPS = ("red", "blue", "green", "yellow")
_PIECES = {*(f"ship-{colour}" for colour in _SHIPS), "damage"}
_TIMERS = (20, 30, 45, 60, 0)


class EyeFoundItPage(GamePage[EyeFoundItHost]):
    game = GAME

    @cached_property
    def rings(self) -> Rings:
        return Rings()

    @property
    def position(self) -> Position:
        return self.host.play.state

    def view(self, state: State) -> dict[str, Any]:
        position, clock = self.position, self.host.play.clock
        has_planets = position.variant != ROOM
        return {
            "phase": self.host.phase,
            "rolls": f"{position.turns_played}/{position.assistant_rolls}",
            "seconds": clock and clock.length,
            "size": (WIDTH, HEIGHT),
            "places": [self._place(place) for place in PLACES if has_planets],
            "cards": [self._card(slot) for slot in SLOTS],
            "is_room": not has_planets,
            "players": [self._player(name) for name in position.players],
            "counting": position.uncounted[0] if self.host.phase == "count" else None,
            "most_rings": most_rings(position) if position.players else 0,
            "timers": [(seconds, self._timer(seconds)) for seconds in _TIMERS],
            "options": self._options(),
        }

    def buttons(self, state: State) -> Iterator[Button]:
        return next_steps(self, self.position, self.rings.of(self.position))

    def option_label(self, option: Intent) -> str | None:
        slots = option.slots
        if option.name == "replace_card":
            return self.text("button.swap", name=self._card(slots["slot"])["name"])
        if option.name in ("fly", "rolled", "side"):
            return self.text(f"option.{option.name}", **slots)
        return " ".join(spoken(str(value)) for value in slots.values()) or None

    def picture(self, name: str) -> Callable[[], Picture] | None:
        position = self.position
        for player in position.players:
            if (scene := scene_of(position, player)) and name == self._scene_name(scene.name):
                return lambda: Picture(art.scene_svg(scene).encode())
        is_card = position.planet_set is not None and name in position.cards.values()
        if name in _PIECES or (is_card and name in THINGS):
            return lambda: _alone(name)
        return None

    def do(self, action: str, data: Mapping[str, Any]) -> Meant | dict[str, Any] | None:
        if action == "screens":
            level: Level = "hard" if matching(data, "level", "easy|hard") == "hard" else "easy"
            number = PlanetSet.from_seed(secrets.randbelow(len(NUMBERS)), level).number
            return Meant(Intent("planet_set", {"number": number}), self.text(f"screens.{level}"))
        if (player := needed(data, "player", str)) not in self.position.players:
            raise bad_value("player")
        if action == "land":
            return self._land(player)
        if action == "ring":
            return self._ring(player, needed(data, "x", int), needed(data, "y", int))
        raise not_now()

    def ways_to_start(self) -> Iterator[Button]:
        yield self.button("room", "start_game", game=GAME, variant=ROOM)
        yield self.button("team", "start_game", game=GAME, together=True)

    def printouts(self) -> Iterator[Printout]:
        for level in LEVELS:
            command = ("planets", f"--level={level}", f"--wake-word={self.shelf.wake_word}")
            yield Printout(f"planets-{level}", self.text(f"printout.{level}"), command)

    def place_name(self, place: Place) -> str:
        if place != DEATH_STAR:
            return self.text("planet", number=place)
        return self.text("station")

    def _land(self, player: str) -> Meant | None:
        """A screen needs a planet to show, so a ship that is nowhere gets a free one."""
        ships = self.position.ships
        if player in ships or self.host.phase not in SEATED:
            return None
        planet = next(each for each in PLANETS if each not in ships.values())
        label = self.text("heard.land", name=spoken(player), place=self.place_name(planet))
        return Meant(Intent("place_ship", {"player": player, "planet": planet}), label)

    def _ring(self, player: str, x: int, y: int) -> Meant | dict[str, Any]:
        position = self.position
        scene = scene_of(position, player)
        if scene is None or self.host.phase != "search" or self._must_wait(player):
            raise not_now()
        if not (0 <= x <= WIDTH and 0 <= y <= HEIGHT):
            raise bad_value("x, y")
        is_found = self.rings.touch(position, player, scene, x, y)
        if self.rings.are_all_placed(position):
            return Meant(Intent("search_done"), self.text("heard.all_found"))
        return {"found": is_found}

    def _must_wait(self, player: str) -> bool:
        clock = self.host.play.clock
        if clock is None or self.host.phase not in SEARCHING:
            return False
        waves = handicaps.waves(self.position)
        return any(clock.elapsed < at for at, wave in waves.items() if player in wave)

    def _scene_name(self, scene: str) -> str:
        return f"{scene}-{self.position.planet_set}"

    def _place(self, place: Place) -> dict[str, Any]:
        position, name = self.position, self.place_name(place)
        label = position.planets.get(place) if isinstance(place, int) else None
        can_fly = self.host.phase == "fly" and not position.repairing
        is_free = place == DEATH_STAR or place not in position.ships.values()
        flight = Button(self.text("button.fly", place=name), "fly", {"planet": place})
        return {
            "id": place,
            "name": name,
            "label": label and self._called(label, "planets.scene", "scenes"),
            "fly": flight if can_fly and is_free else None,
        }

    def _card(self, slot: int) -> dict[str, Any]:
        position = self.position
        label = position.cards.get(slot)
        is_drawn = position.planet_set is not None and label in THINGS
        if label and is_drawn:
            name = telling.thing_name(label, self.game_words)
        else:
            name = (
                self._called(label, "hunt.find", "things")
                if label
                else self.text("card", slot=slot)
            )
        swap = Button(self.text("button.swap", name=name), "replace_card", {"slot": slot})
        return {
            "slot": slot,
            "name": name,
            "picture": label if is_drawn else None,
            "swap": swap if self.host.phase == "card" else None,
        }

    def _called(self, label: str, *sections: str) -> str:
        keys = (key for each in sections if self.game_words.has(key := f"{each}.{label}"))
        return next((self.game_words.every(key)[0] for key in keys), label)

    def _player(self, name: str) -> dict[str, Any]:
        position, phase = self.position, self.host.phase
        scene = scene_of(position, name)
        rings = self.rings.of(position).get(name, ()) if phase in SEARCHING | COUNTING else ()
        clue = Button(self.text("button.clue", name=spoken(name)), "clue", {"player": name})
        return {
            "id": name,
            "name": spoken(name),
            "ship": f"ship-{_colours(position.players)[name]}",
            "scene": scene and self._scene_name(scene.name),
            "scene_name": scene and telling.scene_name(scene, self.game_words),
            "rings": [(thing.x, thing.y, thing.size) for thing in rings],
            "waits": self._must_wait(name),
            "clue": clue if scene and phase == "search" else None,
        }

    def _timer(self, seconds: int) -> Button:
        return Button(self.text("button.timer", count=seconds), "set_timer", {"seconds": seconds})

    def _options(self) -> list[dict[str, Any]]:
        position = self.position
        switches = {
            "together": position.together,
            "fair_play": position.fairness.by_age,
            "auto_roll": position.options.auto_roll,
            "real_chips": position.options.real_chips,
        }
        return [
            {
                "name": self.text(f"switch.{name}"),
                "is_on": is_on,
                "flip": self.switch(self.text(f"switch.{name}"), not is_on, name, wanted=not is_on),
            }
            for name, is_on in switches.items()
        ]


def _colours(players: tuple[str, ...]) -> dict[str, str]:
    """A player who is called by a colour has that ship."""
    free = (colour for colour in _SHIPS if colour not in players)
    return {player: player if player in _SHIPS else next(free) for player in players}


def _alone(kind: str) -> Picture:
    colour = THINGS[kind].colours[0] if kind in THINGS else ""
    side = art.DRAWN_SIZE + 10
    drawn = art.svg([Figure(kind, side // 2, side // 2, art.DRAWN_SIZE, colour=colour)])
    return Picture(
        re.sub('viewBox="[^"]*"', f'viewBox="0 0 {side} {side}"', drawn, count=1).encode()
    )

"""Keeps one device open, through unplugging, renumbering and a dead or frozen sound server.

Each attempt is a new process: PortAudio sees new devices only when it starts, and its calls
hang for ever when the server freezes.
"""

import contextlib
import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from assistant.audio import cards, server, stream_script
from assistant.audio.child import Child, ChildError
from assistant.audio.stream_script import SERVER_PLUG_INS, Wish, card_of, number_of
from assistant.messages import message

STALL_SECONDS = 3.0
OPEN_SECONDS = 10.0
SERVER_CHECK_SECONDS = 3.0
RETRY_SECONDS = (0.5, 1.0, 1.0, 2.0, 2.0, 3.0)  # the last one repeats
MOVE_AGAIN_SECONDS = (5.0, 20.0, 60.0, 300.0)  # to a better card that would not open; likewise

# ALSA's converting way into the card that ALSA_PCM_CARD names. A Pi's HDMI opens no other way.
_THROUGH_ALSA = "sysdefault"
# PortAudio starts by opening every card both ways, and skips one that another has open.
_one_at_a_time = threading.Lock()

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Stream:
    child: Child
    rate: int
    channels: int
    latency_seconds: float

    @property
    def block_frames(self) -> int:
        return round(self.rate * stream_script.BLOCK_SECONDS)


class Device(ABC):
    """`on_change(working)` is called, from another thread, at first and on every change."""

    direction: ClassVar[str]

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self.label = ""  # of the device in use
        self.card: str | None = None  # its sound card's name, unless a server has the cards
        self.chosen: str | None = None  # a card or a server's device, which beats `name`
        self.sets_levels = False
        self.known: list[str] = []
        self.problem = ""  # why the last attempt failed, in PortAudio's words
        self.working = False
        self.on_change: Callable[[bool], None] = lambda _: None
        self.route: str | None = None  # the sound server's device, when chosen by name
        self._child: Child | None = None
        self._failures = 0
        self._opened_with = Wish()
        self._opening = False
        self._moving = False  # to another device, which is no loss
        self._vain_moves = 0
        self._next_move = 0.0
        self._tried = threading.Event()
        self._closed = threading.Event()
        self._threads = [
            threading.Thread(target=job, daemon=True) for job in (self._keep_open, self._watch)
        ]

    @property
    def reason(self) -> str:
        """`problem`, ready to end a sentence with."""
        return message("audio.reason", problem=self.problem) if self.problem else ""

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def wait_until_tried(self) -> bool:
        """Whether the first attempt to open it worked."""
        self._tried.wait()
        return self.working

    def wait_for_a_fresh_try(self) -> None:
        """Until it works, or an attempt that began after now has failed."""
        enough = self._failures + 2
        while not (self.working or self._failures >= enough or self._closed.wait(0.1)):
            pass

    @property
    def is_settled(self) -> bool:
        """Whether it works, on the best device that is plugged in."""
        return self.working and not (self._moving or self._opening) and not self._better_cards()

    def reconsider(self) -> None:
        """Moves to a better device, if one has come or has become free."""
        if not self.working or self._moving or self._opening:
            return
        if self._opened_with.served:
            served = server.device_names(self.direction) if self.chosen else None
            if served and self.chosen in served and self.route != self.chosen and not self.card:
                self._move()
        elif any(not card.busy for card in self._better_cards()):
            if time.monotonic() >= self._next_move:
                wait = MOVE_AGAIN_SECONDS[min(self._vain_moves, len(MOVE_AGAIN_SECONDS) - 1)]
                self._vain_moves, self._next_move = self._vain_moves + 1, time.monotonic() + wait
                self._move()
        else:
            self._vain_moves, self._next_move = 0, 0.0

    def close(self) -> None:
        self._closed.set()
        self._drop_stream()
        for thread in self._threads:
            thread.join(STALL_SECONDS)

    @abstractmethod
    def _run(self, stream: Stream) -> None:
        """Moves audio until `ChildError` or `_moving`; calls `_set_working` once it flows."""

    def _wish(self) -> Wish:
        return Wish()

    def _is_idle(self) -> bool:
        """Whether a short gap would go unnoticed."""
        return True

    def _move(self) -> None:
        self._moving = True

    def _better_cards(self) -> list[cards.Card]:
        if self._opened_with.served or (self.name and not self.chosen):
            return []
        wish = self._wish()
        label = self.card if self.card and self.card in wish.cards else self.label
        in_use = wish.rank(label, is_default=number_of(label) is None)
        others = [c for c in cards.list_cards(self.direction) if card_of(c.label) != self.card]
        return [card for card in others if wish.rank(card.label) < in_use]

    def _find_route(self, served: list[str]) -> str | None:
        return self.chosen if self.chosen in served else server.find(served, self.name or "")

    def _check_server(self) -> None:
        """A server moves a stream elsewhere, unasked, when its device is unplugged."""
        if self.route and (names := server.device_names(self.direction)) is not None:  # noqa: SIM102
            if self.route not in names:
                self._drop_stream()

    def _set_working(self, working: bool) -> None:
        if working:
            self._failures = 0
        is_news = working != self.working or not self._tried.is_set()
        if is_news and not self._closed.is_set():
            self.working = working
            key = f"audio.{self.direction}_{'open' if working else 'lost'}"
            _log.info(message(key, name=self.label or self.name or message("audio.default")))
            self.on_change(working)
        self._tried.set()

    def _drop_stream(self) -> None:
        if child := self._child:
            child.kill()

    def _keep_open(self) -> None:
        while not self._closed.is_set():
            try:
                if self._open_and_run() and self._moving:
                    continue
            except ChildError:
                pass
            except Exception:
                _log.exception(message("audio.device_fault"))
            self._set_working(False)
            self._closed.wait(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1

    def _open_and_run(self) -> bool:
        """Whether it opened."""
        with contextlib.ExitStack() as held:
            with _one_at_a_time:
                stream = None if self._closed.is_set() else self._open(held)
            self._opening = False
            if stream:
                self._run(stream)
        return stream is not None

    def _open(self, held: contextlib.ExitStack) -> Stream | None:
        self._opening, self._moving = True, False
        served = server.device_names(self.direction)
        self.route = self._find_route(served or [])
        wish = self._wish()._replace(served=bool(served), routed=bool(self.route))
        environment = server.environment_for(self.direction, self.route) if self.route else {}
        listed = cards.list_cards(self.direction) if self.chosen and not served else []
        if chosen := next((card for card in listed if card_of(card.label) == self.chosen), None):
            environment = {"ALSA_PCM_CARD": str(chosen.number)}
            wish = wish._replace(cards=(wish.cards[0], _THROUGH_ALSA, *wish.cards[1:]))
        argument = {"direction": self.direction, "name": self.name, "wish": wish}
        self._child = Child(Path(stream_script.__file__), argument, environment)
        child = held.enter_context(contextlib.closing(self._child))
        if self._closed.is_set():
            return None
        facts = child.read_json(OPEN_SECONDS)
        self.known, self.problem = facts["known"] + (served or []), facts.get("error", "")
        if "label" not in facts:
            return None
        self._opened_with = wish._replace(served=wish.served or _has_server(facts["known"]))
        self._note_device(
            chosen.label if chosen and facts["label"] == _THROUGH_ALSA else facts["label"]
        )
        return Stream(child, facts["rate"], facts["channels"], facts["latency_seconds"])

    def _note_device(self, label: str) -> None:
        if number_of(label) is not None:
            self.route, hardware = None, label
        elif self._opened_with.served:
            hardware = ""
        else:  # ALSA's default is its first card, unless somebody has set another
            hardware = next((known for known in self.known if number_of(known) == 0), "")
        before, self.label = self.label, self.route or label
        self.card = card_of(hardware) or None
        if self.working and self.label != before:
            _log.info(message(f"audio.{self.direction}_open", name=self.label))
        if self.sets_levels and (number := number_of(hardware)) is not None:
            cards.set_usable_levels(number, self.direction)

    def _watch(self) -> None:
        while not self._closed.wait(SERVER_CHECK_SECONDS):
            self._check_server()
            if self._is_idle():
                self.reconsider()


def _has_server(known: list[str]) -> bool:
    return any(plug_in in known for plug_in in SERVER_PLUG_INS)

"""The clock, the cards, a keypad and the machines; and adding or teaching an adventure."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from http import HTTPStatus
from typing import Any

from assistant.games.unlock import intents
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.dialogue import history, result_card
from assistant.games.unlock.dialogue.game import GAME
from assistant.games.unlock.dialogue.host import UnlockHost
from assistant.games.unlock.dialogue.lesson import card_entry
from assistant.games.unlock.dialogue.library import ANY_OTHER_BOX, Library
from assistant.games.unlock.page import forms
from assistant.games.unlock.page.adding import adventure_upload
from assistant.games.unlock.page.deck import Deck
from assistant.games.unlock.page.earned import within_reach
from assistant.games.unlock.page.pictures import for_screen
from assistant.games.unlock.score import MAX_LIGHTS
from assistant.language.intent import Intent
from assistant.runtime.inbox import Meant
from assistant.web.game_page import Button, GamePage, Picture, Printout, Record, State, Upload
from assistant.web.values import matching, not_now
from assistant.web.wire import RefusedError

_LONGEST_HINT = 400


class UnlockPage(GamePage[UnlockHost]):
    game = GAME

    @cached_property
    def _library(self) -> Library:
        return Library()

    def view(self, state: State) -> dict[str, Any]:
        phase = self.host.phase
        views = {
            intents.CHOOSING: self._shelf,
            intents.NAMING: self._boxes,
            intents.TEACHING: self._lesson,
        }
        return {"phase": phase, **views.get(phase, self._adventure)()}

    def buttons(self, state: State) -> Iterator[Button]:
        play, phase = self.host.play, self.host.phase
        if phase == intents.TEACHING:
            yield self.button("undo")
            yield self.button("end_lesson", main=True)
        elif phase == intents.OVER:
            yield self.button("again", "new_game", main=True)
        elif phase in intents.IN_PLAY and not play.watch.running:
            yield self.button("start" if phase == intents.READY else "resume", "resume", main=True)
        elif phase in intents.IN_PLAY:
            yield self.button("hint")
            if play.adventure.guided or phase in intents.AT_A_MACHINE:
                yield self.button("describe_machine")
            if play.timed:
                yield self.button("pause")
            if play.adventure.companion:
                yield from map(self.button, ("penalty", "finish"))
                if play.recent.unchecked_code:
                    yield from map(self.button, ("code_was_right", "code_was_wrong"))

    def option_label(self, option: Intent) -> str | None:
        """Adventures are chosen on the stage."""
        return self.text("card", card=option.slots["card"]) if "card" in option.slots else None

    def chapter(self) -> object:
        """A lesson's codes must not stay on the screens of those who will play."""
        play = self.host.play
        return self.host.phase == intents.TEACHING, play.match.setup.number

    def picture(self, name: str) -> Callable[[], Picture] | None:
        play = self.host.play
        deck = Deck(self, play)
        card = next((card for card in deck.shown if deck.picture_name(card) == name), None)
        return partial(for_screen, play.folder, card.picture) if card else None

    def do(self, action: str, data: Mapping[str, Any]) -> Meant | None:
        if action in forms.FORMS:
            intent = forms.FORMS[action](data)
            return Meant(intent, self._heard(intent))
        if action == "teach_hint":
            self._teach_hint(data)
            return None
        if self.host.phase not in intents.WITH_AN_ADVENTURE:
            raise not_now()
        name = matching(data, "card", forms.CARD).upper()
        if action == "draw":
            return self._draw(name)
        deck = Deck(self, self.host.play)
        if action not in ("discard", "take_back") or name not in (c.id for c in deck.shown):
            raise not_now()
        deck.put(name, away=action == "discard")
        return None

    def ways_to_start(self) -> Iterator[Button]:
        yield self.button("teach", "start_game", game=GAME, teach=ANY_OTHER_BOX)

    def read_files(self) -> None:
        _ = self._library.adventures

    def printouts(self) -> Iterator[Printout]:
        """Never the solutions, nor the deck of the adventure that is being played."""
        play = self.host.play if self.shelf.game == GAME else None
        is_under_way = play and play.phase in intents.IN_PLAY and play.watch.started
        playing = play.match.setup.adventure if play and is_under_way else None
        for name, adventure in self._library.adventures.items():
            if _has_paper(adventure) and name != playing:
                label = self.text("printout", title=adventure.title)
                yield Printout(f"adventure-{name}", label, ("adventure", "print", name))

    def history(self) -> Iterator[Record]:
        folder = self.shelf.state_dir and self.shelf.state_dir / result_card.FOLDER
        for entry in reversed(history.entries(self.shelf.store)):
            key, time = "won" if entry.won else "lost", self.words.duration(entry.total_seconds)
            cards = list(folder.glob(f"{GAME}-{entry.number}-*.html")) if folder else []
            text = self.text(f"history.{key}", time=time, count=entry.lights)
            yield Record(entry.title, text, min(cards, default=None))

    def uploads(self) -> Iterator[Upload]:
        yield adventure_upload()

    def file_added(self) -> None:
        self._library = Library()
        if self.shelf.game == GAME:
            self.host.play.library = self._library

    def _shelf(self) -> dict[str, Any]:
        def entry(name: str, adventure: Adventure) -> dict[str, Any]:
            kind = "box" if adventure.companion else "cards" if adventure.has_deck else "story"
            return {
                "kind": kind,
                "about": adventure.about,
                "difficulty": adventure.difficulty,
                "minutes": None if adventure.gentle else round(adventure.minutes),
                "start": Button(adventure.title, "start_game", {"game": GAME, "adventure": name}),
            }

        found = self.host.play.library.adventures.items()
        entries = [entry(name, adventure) for name, adventure in found]
        return {"adventures": sorted(entries, key=lambda each: each["kind"] == "box")}

    def _boxes(self) -> dict[str, Any]:
        found = self.host.play.library.adventures.items()
        boxes = ((name, each) for name, each in found if each.companion and name != ANY_OTHER_BOX)
        return {"boxes": [Button(each.title, "name_box", {"name": name}) for name, each in boxes]}

    def _lesson(self) -> dict[str, Any]:
        """Only counts, since a team may be watching."""
        assert self.host.play.lesson
        box = self.host.play.lesson.adventure
        is_complete, name = box.codes_complete, self.text("teach.complete")
        return {
            "title": box.title,
            "counts": {
                "code": sum(bool(each.code) for each in box.codes),
                "hidden": len(box.hidden_numbers()),
                "machine": sum(bool(card.machine) for card in box.cards),
                "hint": sum(len(card.tiers) for card in box.cards),
            },
            "is_complete": is_complete,
            "complete": self.switch(
                name, not is_complete, "codes_complete", complete=not is_complete
            ),
        }

    def _adventure(self) -> dict[str, Any]:
        play = self.host.play
        adventure, deck = play.adventure, Deck(self, play)
        is_open = play.panels.open and not adventure.guided
        return {
            "number": play.match.setup.number,
            "limit": play.limit_seconds,
            "most_lights": 0 if adventure.gentle else MAX_LIGHTS,
            "is_guided": adventure.guided,
            "is_companion": adventure.companion,
            "cards": deck.cards(),
            "modifiers": deck.modifiers(),
            "machine": deck.machine(),
            "leave": self.button("leave", "cancel") if is_open else None,
            "hints": deck.hints(),
            "options": [self._option(name) for name in intents.OPTIONS],
        }

    def _option(self, option: str) -> dict[str, Any]:
        name, is_on = self.text(f"switch.{option}"), self.host.play.options.is_on(option)
        flip = self.switch(name, not is_on, "set_option", option=option, enabled=not is_on)
        return {"name": name, "is_on": is_on, "flip": flip}

    def _heard(self, intent: Intent) -> str:
        what = next(iter(intent.slots.values()))  # each form puts its subject first
        what = self.words.listing(what) if isinstance(what, list) else what
        return self.text(f"heard.{intent.name}", what=what)

    def _draw(self, name: str) -> Meant:
        """A number that is in the deck but out of reach is refused like one that is not."""
        play = self.host.play
        deck, card = Deck(self, play), play.adventure.card(int(name) if name.isdecimal() else name)
        if not (
            play.adventure.companion or (card and within_reach(play.progress, deck.have, card.id))
        ):
            raise RefusedError(HTTPStatus.NOT_FOUND, "not_found_yet", card=name)
        if card and card.id in deck.put_away:
            deck.put(card.id, away=False)
        return Meant(Intent("reveal", forms.card_slots(name)), self.text("card", card=name))

    def _teach_hint(self, data: Mapping[str, Any]) -> None:
        """A written hint, where the voice would record one."""
        if (lesson := self.host.play.lesson) is None:
            raise not_now()
        number = int(matching(data, "card", forms.NUMBER))
        text = matching(data, "text", f".{{1,{_LONGEST_HINT}}}")
        with lesson.changing() as box:
            card_entry(box, number).setdefault("hints", []).append({"text": text})


def _has_paper(adventure: Adventure) -> bool:
    has_pictures = any(card.picture for card in adventure.cards)
    return adventure.printed and not adventure.companion and (adventure.has_deck or has_pictures)

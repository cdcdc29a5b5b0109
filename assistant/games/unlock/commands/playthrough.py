"""Plays every step of an adventure, and every ending, to find where a team would be stuck."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from assistant.dialogue.session import Exchange
from assistant.games.unlock.adventures import writer
from assistant.games.unlock.adventures.graph import Link, PuzzleGraph, ending_node
from assistant.games.unlock.adventures.loader import MAIN_FILE, AdventureFile
from assistant.games.unlock.adventures.routes import Routes
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.commands.team import Team
from assistant.messages import message
from assistant.schema import MAX_FAULTS_SHOWN
from assistant.yamlfile import Fault, Location

_EXCHANGES_SHOWN = 3
_REPLY_SHOWN = 120  # characters


def faults_in_play(file: AdventureFile) -> list[Fault]:
    """For a file in which `Checker` finds no fault."""
    if not file.adventure.drawn:
        return list(_Playthrough(file, file.path).faults())
    # A game draws its own variations, so this draw is played from a copy that has no others.
    with TemporaryDirectory() as folder:
        copy = Path(folder, MAIN_FILE)
        silent = Adventure.model_validate(_without_sound_files(file.adventure.snapshot()))
        copy.write_text(writer.as_yaml(silent), "utf-8")
        return list(_Playthrough(file, copy).faults())


def _without_sound_files(value: Any) -> Any:
    if isinstance(value, dict) and "file" in value:
        return {"sound": "tick"}
    if isinstance(value, dict):
        return {key: _without_sound_files(inner) for key, inner in value.items()}
    return list(map(_without_sound_files, value)) if isinstance(value, list) else value


class _Playthrough:
    def __init__(self, file: AdventureFile, path: Path) -> None:
        self._file, self._path = file, path
        self._graph = PuzzleGraph(file.adventure)
        self._routes = Routes(self._graph)
        self._endings = {ending_node(e.id): index for index, e in enumerate(file.adventure.endings)}
        self._done: set[Link] = set()
        self._stuck: dict[Link, Fault] = {}

    def faults(self) -> Iterator[Fault]:
        self._play_most_in_one_game()
        for step in reversed(self._routes.steps):
            route = [] if step in self._done else self._routes.to(step)
            if (
                route
                and self._stuck.keys().isdisjoint(route)
                and len(self._stuck) < MAX_FAULTS_SHOWN
            ):
                self._play(route)
        yield from self._stuck.values()
        reached = {step.gives for step in self._routes.steps}
        for node, index in self._endings.items():
            if node in self._graph.prerequisites and node not in reached:
                name = self._file.adventure.endings[index].id
                yield self._fault(("endings", index), "always_over", name=name)

    def _play_most_in_one_game(self) -> None:
        """This saves time. Whatever fails here gets a game of its own before it is a fault."""
        team, graph = Team(self._path), self._graph
        have: set[str] = set()
        for step in self._routes.steps:
            if (
                graph.ending_after(step.gives)
                or step.gives in self._endings
                or step.kind == "event"
            ):
                continue
            if step.needs <= have and not team.game.state.ended and not self._take(team, step):
                have.add(step.gives)
                self._done.add(step)
        for step in self._routes.steps:
            is_last = step.kind in ("code", "machine") and graph.ending_after(step.gives)
            if is_last and step.needs <= have and not team.game.state.ended:
                self._end_and_take_back(team, step)

    def _end_and_take_back(self, team: Team, step: Link) -> None:
        if not self._take(team, step):
            self._done.add(step)
            self._done.update(
                last
                for last in self._routes.steps
                if last.gives in self._endings
                and last.kind == "given"
                and last.needs == {step.gives}
                and not self._wrong_ending(team, last)
            )
        if team.game.state.ended:
            team.undo()

    def _play(self, route: list[Link]) -> None:
        team, last, ends = Team(self._path), route[-1], self._graph.ending_after
        work = [step for step in route if step.kind not in ("given", "overtime")]
        for step in route:
            if last.kind == "overtime" and [step] == work[-1:] and step.kind != "event":
                team.wait(team.game.seconds_left + self._most_bonus_seconds())
            seen_before = step.kind == "given" and step in self._done and not ends(step.gives)
            if step.gives in self._endings or seen_before:
                continue
            if fault := self._take(team, step):
                if step in self._done:  # so it is this route that fails, and not the step
                    step = last
                self._stuck[step] = fault
                return
            self._done.add(step)
        if last.gives in self._endings and (fault := self._wrong_ending(team, last)):
            self._stuck[last] = fault

    def _most_bonus_seconds(self) -> float:
        return 60 * sum(outcome.bonus_minutes for outcome in self._graph.outcomes.values())

    def _take(self, team: Team, step: Link) -> Fault | None:
        at, first = self._graph.locations.get(step.gives, ()), len(team.exchanges)
        if not team.take(step):
            cause = "too_late" if team.game.state.ended else step.kind
            return self._fault(at, f"stuck_{cause}", talk=_talk(team.exchanges[first:]))
        card = self._file.adventure.deck.get(step.gives)
        is_posed_later = card and card.is_puzzle and self._file.adventure.guided
        if card and not (self._file.adventure.has_deck or is_posed_later or team.has_heard(card)):
            return self._fault(at, "never_read", card=card.id)
        return None

    def _wrong_ending(self, team: Team, step: Link) -> Fault | None:
        index, ended = self._endings[step.gives], team.game.state.ended
        ending = self._file.adventure.endings[index]
        was_late = ending.in_overtime and team.game.seconds_left < 0
        if ended and ended.ending in (ending.id, was_late):
            return None
        at = self._graph.locations.get(min(step.needs), ("endings", index))
        other = ended.ending if ended else None
        talk = _talk(team.exchanges)
        key = "other_ending" if other else "no_ending"
        return self._fault(at, key, name=ending.id, other=other, talk=talk)

    def _fault(self, at: Location, cause: str, /, **values: object) -> Fault:
        return self._file.document.fault(at, message(f"playthrough.{cause}", **values))


def _talk(exchanges: list[Exchange]) -> str:
    return "".join(
        " " + message("playthrough.exchange", said=each.heard, reply=each.reply.text[:_REPLY_SHOWN])
        for each in [each for each in exchanges if each.heard][-_EXCHANGES_SHOWN:]
    )

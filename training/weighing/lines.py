"""The labelled lines in `households/`, and what the game does with an intent at their moments.

A file is one household. `## MOMENT` names one of `benchmarks/moments.yaml`, and each line after it
is `what was said | the plain way to say it`. Equally good labels are joined by `||`; `-` means
nothing, `? ...` is a wish that no intent serves, and `help TOPIC` and `chat TOPIC` stand for
themselves. A row in `rewordings/` is `the plain way | another way ; a third way`.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from assistant.dialogue.intents import ANSWERS
from assistant.language.intent import Expectation, Intent
from benchmarks.conversation import MOMENTS, UNSEEN_STATE, reach
from tests.support.table import Player, english

HOUSEHOLDS = Path(__file__).with_name("households")
REWORDINGS = Path(__file__).with_name("rewordings")
NO_HOUSEHOLD, REWORDED, INVENTED = -1, -2, -3
_MOMENTS_OF_A_LABEL = 3


@dataclass(frozen=True, eq=False)
class Line:
    household: int
    moment: str
    said: str
    meant: tuple[Intent | None, ...]  # the best first
    is_placed: bool = True  # it was written for its moment


class Outcome(NamedTuple):
    reply: str
    state: str
    has_moved: bool  # the game changed, with no question back


def read_lines() -> list[Line]:
    lines = []
    for household, file in enumerate(sorted(HOUSEHOLDS.glob("*.txt"))):
        for row in filter(None, file.read_text(encoding="utf-8").splitlines()):
            if row.startswith("## "):
                moment = row.removeprefix("## ")
                continue
            said, _, labels = row.partition(" | ")
            plain = [each.strip() for each in labels.split("||")]
            meant = [_intent(each, moment) for each in plain]
            known = tuple(i for i, label in zip(meant, plain, strict=True) if i or label == "-")
            if known:
                lines.append(Line(household, moment, said, known))
            elif not labels.startswith("?"):
                print(f"{file.name} [{moment}] label not understood: {row}")
    return lines


def read_rewordings() -> list[Line]:
    """Each is put at one of a few moments of its game at which its label makes sense."""
    chance, lines = Random(1), []
    for file in sorted(REWORDINGS.glob("*.txt")):
        moments = [each for each in MOMENTS if file.stem in ("any", expectation(each).game)]
        for row in filter(None, file.read_text(encoding="utf-8").splitlines()):
            label, _, wordings = row.partition(" | ")
            tried = ((each, _intent(label, each)) for each in chance.sample(moments, len(moments)))
            fitting = (
                (moment, intent)
                for moment, intent in tried
                if label == "-" or (intent and intent.name in _invited(moment, intent))
            )
            places = list(islice(fitting, _MOMENTS_OF_A_LABEL))
            if not places:
                print(f"{file.name}: label not understood: {label}")
            for said, (moment, intent) in zip(wordings.split(" ; "), cycle(places)):
                lines.append(Line(REWORDED, moment, said.strip(), (intent,), False))
    return lines


def at_any_moment(rows: Iterable[tuple[str | None, str, tuple[Intent | None, ...]]]) -> list[Line]:
    """Lines that came with a game but no moment, each put at one where it makes sense."""
    chance, lines = Random(1), []
    for game, said, meant in rows:
        fitting = [
            moment
            for moment in MOMENTS
            if game in (None, expectation(moment).game)
            and (not meant[0] or meant[0].name in _invited(moment, meant[0]))
        ]
        if fitting:
            lines.append(Line(NO_HOUSEHOLD, chance.choice(fitting), said, meant, False))
    return lines


def _invited(moment: str, intent: Intent) -> frozenset[str]:
    expected = expectation(moment)
    return expected.follow_ups if intent.name in ANSWERS else expected.actions


@cache
def expectation(moment: str) -> Expectation:
    return reach(moment).session.expectation()


def outcome(moment: str, intent: Intent) -> Outcome:
    return _outcome(moment, json.dumps([intent.name, intent.slots], sort_keys=True))


@cache
def _outcome(moment: str, intent: str) -> Outcome:
    setting = MOMENTS[moment]
    player = Player(setting.get("game"), seed=setting.get("seed", 1), **setting.get("options", {}))
    for said, step in _steps(moment):
        player.wait(float(said)) if said.startswith("+") else player.session.respond(said, step)
    before = _seen(player)
    reply = player.session.respond("", Intent(*json.loads(intent))).reply.text
    is_asking = player.state["awaiting"] == "confirmation" != expectation(moment).awaiting
    return Outcome(reply, _seen(player), _seen(player) != before and not is_asking)


@cache
def _steps(moment: str) -> list[tuple[str, Intent | None]]:
    """How a moment is reached, already understood, which makes each replay quick."""
    setting, steps = MOMENTS[moment], []
    player = Player(setting.get("game"), seed=setting.get("seed", 1), **setting.get("options", {}))
    for said in setting.get("said", ()):
        steps.append((said, english().interpret(said, player.session.expectation())))
        player.wait(float(said)) if said.startswith("+") else player.say(said)
    return steps


def _seen(player: Player) -> str:
    return json.dumps({k: v for k, v in player.state.items() if k not in UNSEEN_STATE})


@cache
def _intent(label: str, moment: str) -> Intent | None:
    name, _, topic = label.partition(" ")
    if name in ("?", "-"):
        return None
    if name in ("help", "chat") and topic.replace("_", "").isalnum():
        return Intent(name, {"topic": topic})
    moment_alone = expectation(moment)
    found = english().understand(label, moment_alone)
    return found or english().infer(
        label, Expectation(moment_alone.game, moment_alone.awaiting, moment_alone.lists)
    )

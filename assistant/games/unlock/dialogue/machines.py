"""Machines, described aloud and operated in words."""

from collections.abc import Sequence

from assistant.dialogue.host import Confirm, Response
from assistant.games.unlock.adventures.graph import machine_node
from assistant.games.unlock.adventures.machines import Options, matches, named, setting
from assistant.games.unlock.adventures.schema import Machine
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import GAME, Game
from assistant.games.unlock.dialogue.outcomes import reach
from assistant.language.intent import Expectation, Intent, SlotValues
from assistant.language.text import normalise
from assistant.reply import Reply, Sound

THINKING_SECONDS = 15.0

_ANSWERS = frozenset({"operate", "set_dials", "try_dials", "describe_machine", "cancel"})


class Panel:
    """The machine that is open, and where its dials stand."""

    def __init__(self, card: str, machine: Machine) -> None:
        self.card = card
        self.machine = machine
        self.positions = _first_positions(machine)
        self.turned: set[int] = set()  # the dials set since the last try

    def expectation(self) -> Expectation:
        machine = self.machine
        positions = [names for dial in machine.dials for names in dial.positions]
        parts = _spoken([*_choices(machine), *positions])
        lists = (
            ("part", (*parts, *(_spelt(parts) if machine.kind == "word" else ()))),
            ("dial", _spoken([dial.name for dial in machine.dials])),
            ("position", _spoken(positions)),
        )
        awaiting = machine.kind if machine.kind in ("dials", "word") else "machine"
        return Expectation(GAME, awaiting, lists, _ANSWERS, THINKING_SECONDS)

    def takes_digits(self, digits: str) -> bool:
        """Whether bare digits, which sound like a code, are meant for this machine."""
        machine = self.machine
        fits = any(len(each.answer) == len(digits) for each in machine.answers)
        return fits and machine.kind != "word" and bool(setting(machine, digits))


class MachineDesk:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._say = game.words.say
        self.panel: Panel | None = None
        self._panels: dict[str, Panel] = {}  # dials stay put while the team is elsewhere
        self._description = Reply()  # of the latest machine, even one that only plays a sound
        self.handlers: Handlers = {
            "machine": self._open,
            "describe_machine": self._describe_again,
            "operate": self._operate,
            "call_word": self._call_word,
            "set_dials": self._set_dials,
            "try_dials": self._try_dials,
        }

    def reminder(self, panel: Panel) -> Reply:
        """The prompt with the choices, for a table that has lost track. Words stay secret."""
        is_secret = panel.machine.kind in ("word", "sound")
        names = [] if is_secret else [each[0] for each in panel.machine.options]
        choices = self._say("machine.choices", choices=self._game.words.listing(names))
        return Reply(choices if names else None, self._prompt(panel))

    def words_to_call(self) -> tuple[str, SlotValues]:
        """The words that the machines in play listen for, even while they are not open."""
        choices = [names for machine in self._listening().values() for names in _choices(machine)]
        return "called", _spoken(choices)

    def _listening(self) -> dict[str, Machine]:
        cards = (card for card in self._game.cards_in_play() if self._game.is_needed(card))
        return {c.id: c.machine for c in cards if c.machine and c.machine.kind == "word"}

    def _call_word(self, request: Request) -> Response:
        word = request.slots["word"]
        for card, machine in self._listening().items():
            if named(word, _choices(machine)):
                opened = self._open(Request("machine", {"card": card}))
                return (
                    self._operate(Request("operate", {"parts": [word]})) if self.panel else opened
                )
        return Reply(self._say("machine.not_open"))

    def _prompt(self, panel: Panel) -> Reply:
        machine = panel.machine
        if machine.kind != "dials":
            return Reply(self._say(f"machine.how_{machine.kind}"))
        if panel.positions != _first_positions(machine):
            return self._dials_now(panel)
        dial = machine.dials[0]
        example = {"dial": dial.name[0], "position": dial.positions[-1][0]}
        return Reply(self._say("machine.how_dials", **example))

    def _open(self, request: Request) -> Reply:
        game = self._game
        if "card" not in request.slots:
            return game.ask(self._say("machine.which"), "machine_card", "machine", "cancel")
        self.panel = None
        card = game.adventure.card(number := request.slots["card"])
        if card and card.kind == "code":
            return game.ask(self._say("machine.is_code", card=number), None, "code")
        if card is None or card.machine is None:
            unknown = game.adventure.companion and (card is None or card.kind in (None, "machine"))
            return Reply(
                self._say("machine.not_in_file" if unknown else "machine.none", card=number)
            )
        machine = card.machine
        if card.id not in game.known:
            game.note("card", card.id, card.id)
        if not game.known.keys() >= set(machine.needs):
            too_soon = game.perform(machine.not_yet) or self._say("machine.not_yet")
            return Reply(too_soon, self._say("machine.tell_progress"))
        self._description = game.perform(machine.describe)
        description = Reply(Sound("machine"), self._description)
        if machine.listen_only:
            return Reply(description, reach(game, "machine", card.id, machine_node(card.id, 0)))
        self.panel = self._panel_of(card.id, machine)
        return Reply(description, self._prompt(self.panel))

    def _panel_of(self, card: str, machine: Machine) -> Panel:
        return self._panels.setdefault(card, Panel(card, machine))

    def _describe_again(self, _: Request) -> Reply:
        again = Reply(self._description, self._prompt(self.panel) if self.panel else None)
        return again or Reply(self._say("machine.not_open"))

    def _set_dials(self, request: Request) -> Response:
        panel = self.panel
        if panel is None or not panel.machine.dials:
            return Reply(self._say("machine.not_open"))
        asked = zip(request.slots["dials"], request.slots["positions"], strict=False)
        for name, position in asked:
            for index, dial in enumerate(panel.machine.dials):
                if not named(name, [dial.name]):
                    continue
                if not (found := named(position, dial.positions)):
                    choices = self._game.words.listing((each[0] for each in dial.positions), "or")
                    return Reply(self._say("machine.no_position", dial=name, positions=choices))
                panel.positions[index] = found[0]
                panel.turned.add(index)
        if len(panel.turned) == len(panel.positions):
            return self._try_dials(request)
        return self._dials_now(panel)

    def _dials_now(self, panel: Panel) -> Reply:
        dials = self._read_back(panel.machine, panel.positions)
        return Reply(self._say("machine.dials_now", dials=dials))

    def _try_dials(self, _: Request) -> Response:
        return self._operate(
            Request("operate", {"parts": self.panel.positions if self.panel else []})
        )

    def _operate(self, request: Request) -> Response:
        # A restart closes the panel, so the question that it asks again names its own card.
        if self.panel is None and (
            card := self._game.adventure.card(request.slots.get("card", ""))
        ):
            self.panel = self._panel_of(card.id, card.machine) if card.machine else None
        if (panel := self.panel) is None:
            return Reply(self._say("machine.not_open"))
        machine = panel.machine
        parts = [str(part) for part in request.slots["parts"]]
        tried = setting(machine, parts[::-1] if request.slots.get("backwards") else parts)
        if not tried:
            return Reply(self._say("machine.cannot_do"), self.reminder(panel))
        if machine.dials:
            panel.positions = list(tried)
        attempt = self._read_back(machine, tried)
        if request.confirmed:
            return self._judge(panel, tried)
        if not self._reads_back():
            return Reply(self._say("machine.trying", attempt=attempt), self._judge(panel, tried))
        question = Reply(self._say("machine.read_back", attempt=attempt))
        return Confirm(question, Intent("operate", {"card": panel.card, "parts": list(tried)}))

    def _reads_back(self) -> bool:
        """All of an adventure's machines ask first, if any can cost time or end the game."""
        game = self._game
        return any(
            panel.machine.minutes
            or any(wrong.minutes for wrong in panel.machine.wrong_answers)
            or any(map(game.graph.ending_after, _nodes(panel)))
            for panel in (Panel(c.id, c.machine) for c in game.adventure.cards if c.machine)
        )

    def _judge(self, panel: Panel, tried: Sequence[str]) -> Reply:
        game, machine = self._game, panel.machine
        panel.turned.clear()
        for node, answer in zip(_nodes(panel), machine.answers, strict=True):
            if matches(machine, tried, answer.answer):
                self.panel = None
                outcome = reach(game, "machine", panel.card, node)
                return Reply(Sound("right"), self._say("machine.works"), outcome)
        foreseen = next(
            (w for w in machine.wrong_answers if matches(machine, tried, w.answer)), None
        )
        story = game.perform(foreseen.say if foreseen and foreseen.say else machine.wrong)
        minutes = machine.minutes if not foreseen or foreseen.minutes is None else foreseen.minutes
        cost = game.charge("machine", minutes, panel.card, ",".join(tried)) if minutes else None
        return Reply(Sound("wrong"), story or self._say("machine.wrong"), cost)

    def _read_back(self, machine: Machine, tried: Sequence[str]) -> str:
        words = self._game.words
        if machine.dials:
            pairs = zip(machine.dials, tried, strict=True)
            tried = [words.say("machine.dial_at", dial=d.name[0], position=at) for d, at in pairs]
        in_order = machine.kind in ("sequence", "sound")
        text = words.say("list.comma").join(tried) if in_order else words.listing(tried)
        return text[:1].upper() + text[1:]


def _nodes(panel: Panel) -> list[str]:
    return [machine_node(panel.card, index) for index in range(len(panel.machine.answers))]


def _first_positions(machine: Machine) -> list[str]:
    return [dial.positions[0][0] for dial in machine.dials]


def _choices(machine: Machine) -> Options:
    words = [each.answer for each in machine.answers] + [w.answer for w in machine.wrong_answers]
    return [*machine.options, *(words if machine.kind == "word" else ())]


def _spelt(words: SlotValues) -> SlotValues:
    """Letter by letter, which is how a team that has worked a word out may give it."""
    return tuple((" ".join(said), name) for said, name in words if said.isalpha() and len(said) > 1)


def _spoken(options: Options) -> SlotValues:
    """Sorted, so that the order says nothing of which word is right."""
    names = {normalise(name): name for each in options for name in each}
    return tuple(sorted((said, name) for said, name in names.items() if said))

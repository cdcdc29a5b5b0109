"""Machines, described aloud and operated in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.graph import machine_node
from assistant.games.unlock.adventures.judging import MachineTry
from assistant.games.unlock.adventures.machines import Options, named, sayings, setting
from assistant.games.unlock.adventures.schema import Machine
from assistant.games.unlock.dialogue import outcomes, remarks, telling
from assistant.games.unlock.dialogue.cards import card_in, name_in
from assistant.games.unlock.dialogue.panel import Panel
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.intents import AT_A_MACHINE, DIALS, IN_PLAY
from assistant.language.intent import Intent, SlotValues
from assistant.reply import Reply, Sound, Tone

REST_BETWEEN_SOUNDS_SECONDS = 0.5

_TIMES = {"x2": 2, "x3": 3, "x4": 4}  # as the grammar writes "left twice"


def slot_lists(play: Play) -> tuple[tuple[str, SlotValues], ...]:
    """The open machine's own words, and those with which any can be named in one breath."""
    machines = [panel.machine for panel in play.panels.by_card.values()]
    any_part = [names for machine in machines for names in _parts(machine)]
    called = [names for panel in _listening(play) for names in _choices(panel.machine)]
    own = [play.panels.open.machine] if play.panels.open else []
    parts = _spoken([names for machine in own for names in _parts(machine)])
    dials = [dial for machine in own or machines for dial in machine.dials]
    return (
        ("part", (*parts, *(_spelt(parts) if own and own[0].kind == "word" else ()))),
        ("dial", _spoken([dial.name for dial in dials])),
        ("position", _spoken([names for dial in dials for names in dial.positions])),
        ("any_part", _spoken(any_part)),
        ("called", _spoken(called)),
    )


def spoken_choices(panel: Panel) -> SlotValues:
    return _spoken(_choices(panel.machine))


def for_the_open_machine(play: Play, request: Request) -> Request:
    """Bare digits sound like a code, but may be the machine's answer."""
    panel, digits = play.panels.open, request.slots.get("code", "")
    if panel and request.name == "code" and not request.confirmed and panel.takes_digits(digits):
        return replace(request, intent=Intent("operate", {"parts": list(digits)}))
    return request


def reminder(play: Play, panel: Panel) -> Reply:
    """The prompt with the choices, for a table that has lost track. Words stay secret."""
    is_secret = panel.machine.kind in ("word", "sound")
    names = [] if is_secret else [each[0] for each in panel.machine.options]
    choices = play.say("machine.choices", choices=play.words.listing(map(_aloud, names)))
    return Reply(choices if names else None, _prompt(play, panel))


def in_words(play: Play, panel: Panel, tried: Sequence[str]) -> str:
    machine, tried = panel.machine, [_aloud(name) for name in tried]
    if machine.dials:
        pairs = zip(machine.dials, tried, strict=False)
        tried = [play.say("machine.dial_at", dial=d.name[0], position=at) for d, at in pairs]
    in_order = machine.kind in ("sequence", "sound")
    text = play.say("list.comma").join(tried) if in_order else play.words.listing(tried)
    return text[:1].upper() + text[1:]


@router.on("machine")
def _open(play: Play, request: Request) -> Response:
    if not name_in(request):
        waiting = [card for card in play.progress.unsolved if card.machine]
        question = play.ask(play.say("machine.which"), "machine_card", "machine", "cancel")
        return replace(question, options=[Intent("machine", {"card": c.id}) for c in waiting])
    panel = _walk_up_to(play, request)
    if not isinstance(panel, Panel):
        return panel
    description = Reply(Sound("machine"), play.perform(panel.machine.describe))
    if panel.machine.listen_only:
        return Reply(description, outcomes.reward(play, play.judge(MachineTry(panel.card, ()))))
    return Reply(description, _prompt(play, panel))


@router.on("cancel", during=AT_A_MACHINE)
def _close(play: Play, request: Request) -> Reply | None:
    if request.intent.same_breath:
        return None
    panel, play.panels.open = play.panels.open, None
    assert panel
    return Reply(play.say("machine.closed", card=panel.card))


@router.on("dont_know", during=AT_A_MACHINE)
def _leave_for_later(play: Play, _: Request) -> Reply:
    panel, play.panels.open = play.panels.open, None
    assert panel
    return Reply(play.say("machine.later", card=panel.card))


@router.on("describe_machine")
def _describe_again(play: Play, request: Request) -> Reply:
    opened = play.panels.open
    panel = opened or play.panels.by_card.get(play.recent.machine or "")
    if panel is None:
        return Reply(play.say("machine.not_open"))
    description = play.perform(panel.machine.describe)
    if number := request.slots.get("sound"):
        sounds = _separate_sounds(description)
        if abs(number) > len(sounds):
            return Reply(play.say("machine.sounds", count=len(sounds)), description)
        sound = sounds[number - 1 if number > 0 else number]
        description = Reply(play.say("machine.one_sound"), sound)
    if request.slots.get("slowly"):
        description = Reply(*map(telling.slowed, description.parts))
    return Reply(description, _prompt(play, opened) if opened else None)


@router.on("list_choices")
def _list_choices(play: Play, _: Request) -> Reply:
    panel = play.panels.open
    assert panel
    if panel.machine.kind in ("word", "sound"):
        return Reply(play.say("machine.no_choices"), _prompt(play, panel))
    dials = (_positions(play, d.name[0], d.positions) for d in panel.machine.dials)
    return Reply(*dials, reminder(play, panel))


@router.on("call_word")
def _call_word(play: Play, request: Request) -> Response:
    word = request.slots["word"]
    for panel in _listening(play):
        if named(word, _choices(panel.machine)):
            return _operate(play, Request(Intent("operate", {"card": panel.card, "parts": [word]})))
    return Reply(play.say("machine.not_open"))


@router.on("set_dials")
def _set_dials(play: Play, request: Request) -> Response:
    names = [str(name) for name in request.slots["dials"]]
    panel = _panel_meant(play, request, names)
    if not isinstance(panel, Panel):
        return panel
    if not panel.machine.dials:
        return Reply(play.say("machine.cannot_do"), reminder(play, panel))
    for name, position in zip(names, request.slots["positions"], strict=False):
        for index, dial in enumerate(panel.machine.dials):
            if not named(name, [dial.name]):
                continue
            if not (found := named(str(position), dial.positions)):
                return Reply(_positions(play, name, dial.positions))
            panel.positions[index] = found[0]
            panel.turned.add(index)
    if len(panel.turned) == len(panel.positions):
        return _try_dials(play, request)
    return _next_dial(play, panel) if play.adventure.guided else _dials_now(play, panel)


@router.on("try_dials", during=IN_PLAY)
@router.on("yes", during=[DIALS])
def _try_dials(play: Play, _: Request) -> Response:
    panel = play.panels.open
    return _operate(play, Request(Intent("operate", {"parts": panel.positions if panel else []})))


@router.on("operate")
def _operate(play: Play, request: Request) -> Response:
    said = [str(part) for key in ("parts", "left") for part in request.slots.get(key, ())]
    panel = _panel_meant(play, request, said)
    if not isinstance(panel, Panel):
        return panel
    if not (tried := setting(panel.machine, chosen(panel.machine, request))):
        return Reply(play.say("machine.cannot_do"), reminder(play, panel))
    panel.last_said = tried
    if panel.machine.dials:
        panel.positions = list(tried)
    # A story takes many words for one answer, and another of them would sound like a mishearing.
    is_echoed = play.adventure.guided and panel.machine.kind == "word" and len(said) == 1
    attempt = in_words(play, panel, said if is_echoed else tried)
    if request.confirmed:
        return _judge(play, panel, tried)
    if not _reads_back(play, panel) and not _is_unfinished(panel.machine, tried):
        return Reply(play.say("machine.trying", attempt=attempt), _judge(play, panel, tried))
    question = Reply(play.say("machine.read_back", attempt=attempt))
    meant = Intent("operate", {"card": panel.card, "parts": list(tried)})
    return Confirm(question, meant, answers=frozenset({"set_dials", "reorder"}))


def _panel_meant(play: Play, request: Request, words: Sequence[str]) -> Panel | Response:
    """The machine that was named, or else the open one, or else the one that has these words."""
    opened, card = play.panels.open, card_in(play, request)
    if name_in(request):
        return opened if opened and card and card.id == opened.card else _walk_up_to(play, request)
    if opened:
        return opened
    waiting = (play.panels.by_card.get(card.id) for card in play.progress.unsolved)
    fitting = [p for p in waiting if p and words and all(_knows(p.machine, w) for w in words)]
    if len(fitting) != 1:
        return Reply(play.say("machine.not_open"))
    return _walk_up_to(play, Request(Intent("machine", {"card": fitting[0].card})))


def _walk_up_to(play: Play, request: Request) -> Panel | Response:
    """Opens the machine that was named, or says why not."""
    play.panels.open = None
    card, name = card_in(play, request), name_in(request)
    if card and card.kind == "code":
        return play.ask(play.about_codes("machine.is_code", card=name), None, "code")
    if card is None or card.machine is None:
        is_unknown = play.adventure.companion and (card is None or card.kind in (None, "machine"))
        return Reply(play.say("machine.not_in_file" if is_unknown else "machine.none", card=name))
    if card.id not in play.progress.known:
        if not play.adventure.has_deck:
            return Reply(play.say("card.not_reached", card=name))
        play.note("card", card.id, card.id)
    if not play.progress.known.keys() >= set(card.machine.needs):
        too_soon = play.perform(card.machine.not_yet) or play.say("machine.not_yet")
        return Reply(too_soon, play.say("machine.tell_progress"))
    panel = play.panels.by_card[card.id]
    play.recent.card = play.recent.machine = card.id
    play.panels.open = None if card.machine.listen_only else panel
    return panel


def chosen(machine: Machine, request: Request) -> list[str]:
    slots, every = request.slots, [names[0] for names in machine.options]
    if slots.get("everything"):
        left = {
            name for said in slots.get("left", ()) for name in named(str(said), machine.options)
        }
        return [name for name in every if name not in left]
    if slots.keys() & {"first", "last", "middle", "places"}:
        is_secret = machine.kind in ("word", "sound")
        return [] if is_secret else _by_place(every, slots)
    parts: list[str] = []
    for part in map(str, slots.get("parts", ())):
        is_count = part in _TIMES and not named(part, machine.options)
        parts += parts[-1:] * (_TIMES[part] - 1) if is_count else [part]
    return parts[::-1] if slots.get("backwards") else parts


def _by_place(every: list[str], slots: Mapping[str, Any]) -> list[str]:
    """Empty if there is no such place, as with the middle two of five."""
    if "places" in slots:
        places = [place - 1 if place > 0 else len(every) + place for place in slots["places"]]
        return [every[at] for at in places] if all(0 <= at < len(every) for at in places) else []
    if "middle" in slots:
        outside, is_lopsided = divmod(len(every) - slots["middle"], 2)
        return [] if is_lopsided or outside < 0 else every[outside : len(every) - outside]
    return every[: slots["first"]] if "first" in slots else every[-slots["last"] :]


def _is_unfinished(machine: Machine, tried: Sequence[str]) -> bool:
    """An answer may be given in several breaths."""
    shortest = min(len(each.answer) for each in machine.answers)
    return machine.kind not in ("word", "dials") and len(tried) < shortest


def _reads_back(play: Play, opened: Panel) -> bool:
    """All of a deck's machines ask first, if any can cost time or end the game."""
    return any(
        panel.machine.minutes
        or any(wrong.minutes for wrong in panel.machine.wrong_answers)
        or any(
            play.graph.ending_after(machine_node(panel.card, index))
            for index in range(len(panel.machine.answers))
        )
        for panel in ([opened] if play.adventure.guided else play.panels.by_card.values())
    )


def _judge(play: Play, panel: Panel, tried: tuple[str, ...]) -> Reply:
    panel.turned.clear()
    verdict = play.judge(MachineTry(panel.card, tried))
    if verdict.result == "right":
        play.panels.open = None
        works = play.vary("guided.right" if play.adventure.guided else "machine.works")
        remark = remarks.on_success(play, verdict)
        return Reply(Sound("right"), works, remark, outcomes.reward(play, verdict))
    is_free = not (verdict.lost_seconds or verdict.repeated)
    play.make(*verdict.moves if is_free else ())
    cost = None if is_free else outcomes.charge(play, verdict)
    story = play.perform(verdict.story) or play.vary("machine.wrong")
    return Reply(Sound("wrong"), story, cost)


def _prompt(play: Play, panel: Panel) -> Reply:
    machine = panel.machine
    if ask := play.adventure.deck[panel.card].ask:
        return Reply(ask)
    if machine.kind != "dials":
        return Reply(play.say(f"machine.how_{machine.kind}"))
    if not panel.is_untouched:
        return _dials_now(play, panel)
    dial = machine.dials[0]
    example = {"dial": dial.name[0], "position": _aloud(dial.positions[-1][0])}
    return Reply(play.say("machine.how_dials", **example))


def _dials_now(play: Play, panel: Panel) -> Reply:
    return Reply(play.say("machine.dials_now", dials=in_words(play, panel, panel.positions)))


def _next_dial(play: Play, panel: Panel) -> Reply:
    """In a story, a dial stands for one part of an answer, and has no setting until it is given."""
    names = [dial.name[0] for dial in panel.machine.dials]
    given = play.words.listing(
        play.say("machine.dial_at", dial=names[index], position=_aloud(panel.positions[index]))
        for index in sorted(panel.turned)
    )
    dial = next(name for index, name in enumerate(names) if index not in panel.turned)
    return Reply(play.say("guided.dial_next", dials=given[:1].upper() + given[1:], dial=dial))


def _positions(play: Play, dial: str, positions: Options) -> str:
    choices = play.words.listing((_aloud(each[0]) for each in positions), "or")
    return play.say("machine.no_position", dial=dial, positions=choices)


def _separate_sounds(description: Reply) -> list[Sound]:
    sounds = []
    for sound in (part for part in description.parts if isinstance(part, Sound)):
        runs = groupby(sound.tones, _is_long_rest)
        sounds += [Sound(tones=tuple(run)) for is_rest, run in runs if not is_rest] or [sound]
    return sounds


def _is_long_rest(tone: Tone) -> bool:
    return not tone.hertz and tone.seconds >= REST_BETWEEN_SOUNDS_SECONDS


def _listening(play: Play) -> list[Panel]:
    """The machines in play that wait for a word, even while they are not open."""
    panels = (play.panels.by_card.get(card.id) for card in play.progress.unsolved)
    return [panel for panel in panels if panel and panel.machine.kind == "word"]


def _knows(machine: Machine, word: str) -> bool:
    return bool(named(word, [*_parts(machine), *(dial.name for dial in machine.dials)]))


def _choices(machine: Machine) -> Options:
    words = [each.answer for each in machine.answers] + [w.answer for w in machine.wrong_answers]
    return [*machine.options, *(words if machine.kind == "word" else ())]


def _parts(machine: Machine) -> Options:
    return [*_choices(machine), *(names for dial in machine.dials for names in dial.positions)]


def _aloud(name: str) -> str:
    """A voice may pass over a sign or a symbol."""
    is_plain = name[:1].isalnum() and name[-1:].isalnum()
    return name if is_plain else next(iter(sayings(name)), name)


def _spelt(words: SlotValues) -> SlotValues:
    """Letter by letter, which is how a team that has worked a word out may give it."""
    return tuple((" ".join(said), name) for said, name in words if said.isalpha() and len(said) > 1)


def _spoken(options: Options) -> SlotValues:
    """Sorted, so that the order says nothing of which word is right."""
    names = [name for each in options for name in each]
    usual = {said: name for name in names for said in sayings(name)[:1]}
    others = {said: name for name in names for said in sayings(name)[1:]}
    return tuple(sorted((others | usual).items()))

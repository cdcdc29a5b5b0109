"""An owner reads a box's answers from its booklet. Each is saved at once, and read back."""

from collections.abc import Mapping
from typing import Any

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.values import CODE_LENGTHS
from assistant.games.unlock.dialogue import recording
from assistant.games.unlock.dialogue.lesson import Data, Lesson, card_entry
from assistant.games.unlock.dialogue.library import ANY_OTHER_BOX
from assistant.games.unlock.dialogue.mending import mended_code
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.intents import TEACHING, WITH_AN_ADVENTURE
from assistant.language.intent import Intent
from assistant.reply import Reply

_ENDING = "finished"
_LINES = (
    "start_game",
    "teach_code",
    "redo_code",
    "mend_code",
    "reorder",
    "teach_hidden",
    "teach_machine",
)
_FIRST_CARDS = ("gives", "gives_2", "gives_3")


def welcome(play: Play, options: Mapping[str, Any]) -> Reply:
    hello = play.say("teach.hello", title=_lesson(play).adventure.title)
    if "code" not in options:
        return Reply(hello, play.say("teach.prompt"))
    cards = sorted(options[key] for key in _FIRST_CARDS if key in options)
    first = Intent("teach_code", {"code": options["code"], "cards": cards})
    return Reply(hello, _teach_code(play, Request(first)))


def farewell(play: Play) -> Reply:
    adventure = _lesson(play).adventure
    is_open = adventure.codes and not adventure.codes_complete
    more = play.say("teach.not_complete") if is_open else None
    return Reply(_summary(play), more, play.say("teach.goodbye", title=adventure.title))


def whole(play: Play, intent: Intent) -> Intent:
    """A mend stands for the last code again, with all that it gave."""
    if intent.name == "code" and "code" in intent.slots:
        return Intent("teach_code", {"code": intent.slots["code"]}, unsure=not intent.exact)
    last = _last_taught(play)
    if last is None or last.name != "teach_code":
        return intent
    if intent.name == "teach_code" and "code" not in intent.slots:
        return Intent(last.name, {"code": last.slots["code"], **intent.slots})
    return intent


def undo(play: Play) -> Reply | None:
    if not _lesson(play).take_back():
        return None
    recording.erase_unused(_lesson(play))
    return Reply(play.say("teach.taken_back"))


@router.on("teach_code")
def _teach_code(play: Play, request: Request) -> Reply:
    return _save_code(play, _lesson(play), request.intent)


@router.on("teach_code", during=WITH_AN_ADVENTURE)
def _teach_code_in_play(play: Play, request: Request) -> Response:
    name = play.match.setup.adventure or ANY_OTHER_BOX
    lesson = Lesson.of_installed(name) if name != ANY_OTHER_BOX else None
    if lesson is None or "code" not in request.slots or lesson.adventure != play.adventure:
        return _how_to_teach(play, request)
    if not request.confirmed:
        return request.confirm(_code_in_words(play, request.slots), play.say("teach.keep_it"))
    reply = _save_code(play, lesson, request.intent)
    play.adopt(lesson.adventure, lesson.path.parent)
    return Reply(play.say("teach.kept")) if lesson.steps else reply


@router.on("teach_hidden", "teach_machine", "codes_complete", during=WITH_AN_ADVENTURE)
@router.on("record_hint", "erase_hints", "unteach", during=WITH_AN_ADVENTURE)
def _how_to_teach(play: Play, _: Request) -> Reply:
    return Reply(play.say("teach.how" if play.adventure.companion else "teach.knows_all"))


@router.on("mend_code", "reorder", during=[TEACHING])
def _mend(play: Play, request: Request) -> Reply:
    last = _last_taught(play)
    digits = last and last.name == "teach_code" and mended_code(last.slots["code"], request.intent)
    if not (last and digits):
        return Reply(play.say("teach.cannot_mend"))
    _lesson(play).take_back()
    return _save_code(play, _lesson(play), Intent(last.name, {**last.slots, "code": digits}))


@router.on("redo_code")
def _redo(play: Play, request: Request) -> Reply:
    """After "no", a code replaces the last one. What is not said again still holds."""
    last = _last_taught(play)
    is_code = last is not None and last.name == "teach_code"
    if is_code and len(request.slots["code"]) in CODE_LENGTHS:
        _lesson(play).take_back()
    slots = {**(last.slots if last and is_code else {}), **request.slots}
    return _save_code(play, _lesson(play), Intent("teach_code", slots))


@router.on("yes", "no", "cancel", during=[TEACHING])
def _answer(play: Play, request: Request) -> Reply:
    """A "no" takes out the line that was just read back, and never an earlier one."""
    last = play.table.dialogue.last_turn.intent
    is_fresh = last is None or last.name in _LINES  # a recording has no intent
    is_refusal = request.name != "yes" and not (request.intent.same_breath or request.answering)
    if is_refusal and is_fresh and _last_taught(play) and (undone := undo(play)):
        return undone
    return Reply(play.say("teach.next"))


@router.on("teach_hidden")
def _teach_hidden(play: Play, request: Request) -> Reply:
    number, holder = request.slots["hidden"], request.slots.get("card")
    with _lesson(play).changing(request.intent) as data:
        _drop_hidden(data, number)
        place = data if holder is None else card_entry(data, holder)
        place.setdefault("hidden", []).append({"card": number})
    key = "teach.hidden" if holder is None else "teach.hidden_on"
    return Reply(play.say(key, card=number, holder=holder))


@router.on("teach_machine")
def _teach_machine(play: Play, request: Request) -> Reply:
    slots, say, words = request.slots, play.say, play.words
    answer = list(slots.get("answer", "")) or [str(part) for part in slots.get("parts", ())]
    if answer:
        families = [family.split() for family in words.variants("teach.machine_words")]
        options = [word for family in families if set(family) & set(answer) for word in family]
        machine = {"kind": "sequence", "options": list(dict.fromkeys([*options, *answer]))}
    else:  # we cannot tell when it is solved, so the team says so
        machine = {"kind": "word", "describe": say("teach.machine_on_trust")}
    solved = {"answer": answer or words.variants("teach.solved_words"), **_gains(slots)}
    with _lesson(play).changing(request.intent) as data:
        card = card_entry(data, slots["card"])
        card.update(kind="machine", machine={**machine, "answers": [solved]})
    how = say("teach.machine_answer", answer=say("list.comma").join(answer)) if answer else None
    return Reply(say("teach.machine", card=slots["card"], gives=_gains_in_words(play, slots)), how)


@router.on("codes_complete")
def _complete(play: Play, request: Request) -> Reply:
    lesson, is_complete = _lesson(play), request.slots["complete"]
    count = sum(bool(each.code) for each in lesson.adventure.codes)
    if is_complete and not count:
        return Reply(play.say("teach.no_codes_yet"), play.say("teach.prompt"))
    with lesson.changing() as data:
        data["codes_complete"] = is_complete
    return Reply(play.say("teach.complete" if is_complete else "teach.incomplete", count=count))


@router.on("forget_codes", during=[TEACHING])
def _remove_code(play: Play, request: Request) -> Response:
    lesson, digits = _lesson(play), request.slots.get("code")
    if digits is None and not request.confirmed:
        return request.confirm(play.say("teach.confirm_no_codes", title=lesson.adventure.title))
    if digits and not (digits in play.reported.all() or lesson.adventure.code(digits)):
        return Reply(play.say("teach.not_there"))
    with lesson.changing() as data:
        data["codes"] = [c for c in data.get("codes", ()) if digits not in (None, c.get("code"))]
        data["codes_complete"] = data.get("codes_complete", False) and bool(data["codes"])
    play.reported.forget(digits)
    return Reply(play.say("teach.removed"))


@router.on("unteach")
def _remove(play: Play, request: Request) -> Response:
    lesson, slots = _lesson(play), request.slots
    if not slots:
        return undo(play) or Reply(play.say("teach.what_to_remove"))
    before = lesson.adventure
    with lesson.changing() as data:
        if "hidden" in slots:
            _drop_hidden(data, slots["hidden"])
        elif before.card(slots["card"]):
            card_entry(data, slots["card"]).pop("machine", None)
    return Reply(play.say("teach.not_there" if lesson.adventure == before else "teach.removed"))


@router.on("review_lesson")
def _summary(play: Play, _: Request | None = None) -> Reply:
    """Only counts, since a team may be listening."""
    adventure = _lesson(play).adventure
    counts = {
        "codes": sum(bool(each.code) for each in adventure.codes),
        "hidden": len(adventure.hidden_numbers()),
        "machines": sum(bool(card.machine) for card in adventure.cards),
        "hints": sum(len(card.tiers) for card in adventure.cards),
    }
    told = (
        play.say(f"teach.count.{key}", count=n) for key, n in counts.items() if n or key == "codes"
    )
    return Reply(play.say("teach.summary", title=adventure.title, counts=play.words.listing(told)))


def _save_code(play: Play, lesson: Lesson, taught: Intent) -> Reply:
    slots = taught.slots
    digits = slots.get("code", "")
    if len(digits) not in CODE_LENGTHS:
        return Reply(play.say("teach.bad_code", least=min(CODE_LENGTHS), most=max(CODE_LENGTHS)))
    entry = {"code": digits, "card": slots.get("card"), **_gains(slots)}
    with lesson.changing(taught) as data:
        if slots.get("ends"):
            entry["ending"] = _ENDING
            if not lesson.adventure.ending(_ENDING):
                data.setdefault("endings", []).append({"id": _ENDING})
        for key in ("codes", "wrong_codes"):
            data[key] = [each for each in data.get(key, ()) if each.get("code") != digits]
        data["codes"].append(entry)
    play.reported.forget(digits)
    return Reply(_code_in_words(play, slots))


def _code_in_words(play: Play, slots: Mapping[str, Any]) -> Reply:
    say, digits = play.say, play.words.digits(slots["code"])
    key = "teach.code_for" if "card" in slots else "teach.code"
    gives = _gains_in_words(play, slots) if any(_gains(slots).values()) else None
    return Reply(
        say(key, digits=digits, card=slots.get("card")),
        say("teach.gives", gives=gives) if gives else None,
        play.cards("teach.discards", [str(card) for card in slots.get("discards", ())]),
        say("teach.ends") if slots.get("ends") else None,
    )


def _gains(slots: Mapping[str, Any]) -> Data:
    modifiers = [f"{slots['colour']} +{slots['modifier']}"] if "modifier" in slots else []
    return {
        "reveals": [str(c).upper() for key in ("cards", "letters") for c in slots.get(key, ())],
        "discards": [str(card) for card in slots.get("discards", ())],
        "modifiers": modifiers,
    }


def _gains_in_words(play: Play, slots: Mapping[str, Any]) -> str:
    gains = [play.cards("teach.cards", _gains(slots)["reveals"])]
    if "modifier" in slots:
        gains.append(play.say(f"teach.modifier.{slots['colour']}", value=slots["modifier"]))
    return play.words.listing(filter(None, gains)) or play.say("teach.no_cards")


def _drop_hidden(data: Data, number: int) -> None:
    for place in (data, *data.get("cards", ())):
        place["hidden"] = [each for each in place.get("hidden", ()) if each["card"] != str(number)]


def _last_taught(play: Play) -> Intent | None:
    steps = _lesson(play).steps
    return steps[-1].taught if steps else None


def _lesson(play: Play) -> Lesson:
    assert play.lesson
    return play.lesson

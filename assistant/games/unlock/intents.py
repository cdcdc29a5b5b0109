"""What players of Unlock! can mean, and in which phases."""

from collections.abc import Collection

from assistant.dialogue.intents import common
from assistant.language.declarations import IntentType, Slot

CHOOSING, READY, PLAYING, OVER = "choosing", "ready", "playing", "over"
NAMING, TEACHING = "naming", "teaching"
MACHINE, DIALS, WORD = "machine", "dials", "word"

AT_A_MACHINE = (MACHINE, DIALS, WORD)
IN_PLAY = (READY, PLAYING, *AT_A_MACHINE)
WITH_AN_ADVENTURE = (*IN_PLAY, OVER)

OPTIONS = ("timer", "notifications", "hidden_object_help", "music", "count_up", "beside_app")

_TEXT, _NUMBER, _FLAG = Slot(), Slot(int), Slot(bool)
_NUMBERS, _TEXTS = Slot(int, many=True), Slot(many=True)
_NEEDED_NUMBER = Slot(int, required=True)
_CARD = Slot((int, str))  # a letter only when the assistant itself fills it in
_NAMES = Slot((int, str), many=True)
_COLOUR = Slot(values=("red", "blue"))
_GAINS = {"cards": _NUMBERS, "letters": _TEXTS, "modifier": _NUMBER, "colour": _COLOUR}


def _move(
    name: str,
    phases: Collection[str] = IN_PLAY,
    without_wake_word: Collection[str] = (),
    /,
    **slots: Slot,
) -> IntentType:
    return IntentType(name, slots, phases, without_wake_word)


def _checked(name: str, /, **slots: Slot) -> IntentType:
    return IntentType(name, slots, IN_PLAY, read_back=True)


def _taught(name: str, /, **slots: Slot) -> IntentType:
    return IntentType(name, slots, {TEACHING}, {TEACHING})


def _question(
    name: str, phases: Collection[str] | None = WITH_AN_ADVENTURE, /, **slots: Slot
) -> IntentType:
    return IntentType(name, slots, phases, changes_game=False)


INTENTS = (
    common(
        "start_game",
        None,
        {CHOOSING},
        adventure=_TEXT,
        afresh=_FLAG,
        age=_NUMBER,
        by_ear=_FLAG,
        teach=_TEXT,
        # The first code, said in the same breath as "learn Hoth".
        code=_TEXT,
        gives=_NUMBER,
        gives_2=_NUMBER,
        gives_3=_NUMBER,
    ),
    common("new_game", None, {OVER}),
    common("chat"),
    common("repeat"),
    common("help", modifier=_NUMBER),
    common("pause", IN_PLAY),
    common("resume", IN_PLAY, {READY}),
    common("yes", {READY, DIALS, TEACHING}, {READY, TEACHING}),
    common("no", {TEACHING}, {TEACHING}),
    common("dont_know", ()),
    common("cancel", None, AT_A_MACHINE, card=_NUMBER),
    _question("list_adventures", None, age=_NUMBER, by_ear=_FLAG),
    _question("describe_adventure", None, adventure=_TEXT),
    _question("history", None),
    _question("list_options", None),
    _question(
        "set_option",
        None,
        option=Slot(required=True, values=OPTIONS, line="options.{}.enabled"),
        enabled=Slot(bool, required=True),
    ),
    # Codes
    IntentType("code", {"code": _TEXT, "front": _TEXT, "card": _CARD}, IN_PLAY, read_back=True),
    _move("mend_code", (*IN_PLAY, TEACHING), {TEACHING}, digits=_TEXT, old=_TEXT, place=_NUMBER),
    _move("reorder", (*IN_PLAY, TEACHING), first=_NUMBER, second=_NUMBER),
    _move("clock_time", hour=_NUMBER, minute=_NUMBER, card=_CARD),
    _move("code_was_right", code=_TEXT, app=_FLAG),
    _move("code_was_wrong", code=_TEXT, app=_FLAG),
    _move("forget_codes", (*WITH_AN_ADVENTURE, TEACHING), code=_TEXT),
    _question("list_attempts", card=_CARD),
    # Hints
    _move("hint", card=_CARD, letter=_TEXT, latest=_FLAG),
    _move("hint_anyway", (), card=_CARD),
    _move("one_more"),
    _move("no_hints"),
    _move("solution", card=_CARD, letter=_TEXT),
    _move("took_hint", count=_NUMBER),
    _move("hidden_object", card=_CARD),
    _question("review_hints", card=_CARD),
    _question("review_events"),
    # Cards
    _move("reveal", card=_CARD, letter=_TEXT),
    _move("reveal_several", cards=_NUMBERS, letters=_TEXTS),
    _move("not_found", card=_CARD, letter=_TEXT, instead=_NUMBER),
    _move("combine", cards=_NUMBERS, letter=_TEXT, colour=_COLOUR, pronoun=_FLAG),
    _question("discard", IN_PLAY, cards=_NUMBERS),
    _question("still_needed", IN_PLAY, card=_CARD, letter=_TEXT),
    _question("read_card", card=_CARD, letter=_TEXT),
    _question("read_intro", part=_TEXT, whole=_FLAG),
    _question("check_deck"),
    _question("last_cards"),
    _question("list_cards", IN_PLAY),
    _question("list_discards", IN_PLAY),
    _question("recall_number", IN_PLAY, number=_NUMBER),
    _question("progress"),
    # The clock
    _move("penalty", count=_NUMBER),
    _checked("second_penalty"),
    _checked("lose_time", minutes=_NEEDED_NUMBER),
    _move("set_clock", seconds=_NUMBER),
    _move("change_clock", seconds=_NUMBER),
    _move("refund"),
    _move("save_game"),
    _question("thinking", IN_PLAY),
    _question("remind", IN_PLAY, seconds=_NEEDED_NUMBER),
    _question("time", IN_PLAY),
    _question("clock_state"),
    _question(
        "tally", about=Slot(required=True, values=("penalties", "hints", "wrong_codes", "time"))
    ),
    # Machines
    _move("machine", card=_CARD, letter=_TEXT, recipient=_NUMBER),
    IntentType(
        "describe_machine",
        {
            "sound": _NUMBER,
            "slowly": _FLAG,
            "lines": _TEXT,
            "numbers": _NUMBERS,
            "part": Slot((int, str)),
        },
        IN_PLAY,
        AT_A_MACHINE,
        changes_game=False,
    ),
    _question("list_choices", AT_A_MACHINE),
    _move(
        "operate",
        IN_PLAY,
        AT_A_MACHINE,
        card=_CARD,
        letter=_TEXT,
        parts=_NAMES,
        left=_NAMES,
        backwards=_FLAG,
        everything=_FLAG,
        first=_NUMBER,
        last=_NUMBER,
        middle=_NUMBER,
        places=_NUMBERS,
        more=_FLAG,
        afresh=_FLAG,
    ),
    _move("call_word", word=Slot(required=True)),
    _move(
        "set_dials", IN_PLAY, AT_A_MACHINE, card=_CARD, letter=_TEXT, dials=_NAMES, positions=_NAMES
    ),
    _move("try_dials", AT_A_MACHINE, AT_A_MACHINE),
    # The end
    _checked("finish"),
    _checked("give_up"),
    _question("score"),
    _question("list_endings"),
    IntentType("share_result", {}, {OVER}, {OVER}, changes_game=False),
    # An owner teaches a box
    _taught("teach_code", code=_TEXT, card=_NUMBER, discards=_NUMBERS, ends=_FLAG, **_GAINS),
    _taught("redo_code", code=Slot(required=True), **_GAINS),
    _taught("teach_hidden", hidden=_NEEDED_NUMBER, card=_NUMBER),
    _taught("teach_machine", card=_NEEDED_NUMBER, parts=_NAMES, answer=_TEXT, **_GAINS),
    _taught("codes_complete", complete=Slot(bool, required=True)),
    _taught("record_hint", card=_NUMBER),
    _taught("erase_hints", card=_NUMBER, last=_FLAG),
    _taught("unteach", hidden=_NUMBER, card=_NUMBER),
    _taught("end_lesson"),
    _question("review_lesson", [TEACHING]),
    _move("name_box", {NAMING}, {NAMING}, name=Slot(required=True)),
)

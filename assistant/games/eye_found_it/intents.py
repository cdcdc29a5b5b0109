"""All that players can mean in Eye Found It, and when."""

from assistant.dialogue.intents import common
from assistant.language.declarations import IntentType, Slot

# The host's phases are the rules' own, and also `card` (a swap is owed) and `paused` (a search).
SETTING_UP = frozenset({"same_players", "variant", "players", "youngest", "layout"})
ROLLING = frozenset({"roll", "card"})
TURN = ROLLING | {"fly"}
SEARCHING = frozenset({"search", "paused"})
COUNTING = frozenset({"count", "read_back"})
PLAYING = TURN | SEARCHING | COUNTING | {"draw"}
SEATED = PLAYING | {"youngest", "layout"}

_CAN_ROLL = TURN | {"same_players", "youngest", "layout", "read_back", "draw"}
_CAN_FLY = _CAN_ROLL - ROLLING
_SCORED = PLAYING | {"over"}
_COUNTED = _SCORED - SEARCHING
_ROLL_IS_NEXT = TURN | {"read_back", "draw"}
_FLIGHT_IS_NEXT = {"fly", "read_back"}

_PLAYER, _PLAYERS = Slot(), Slot(many=True)
_COUNT = Slot(int, required=True)
_COUNTS = Slot(int, required=True, many=True)
_PLACE = Slot((int, str), required=True)
_NAMES = Slot(required=True, many=True)
_VARIANT = Slot(values=("beginner", "expert", "room"), line="setup.{}")
_FACE = Slot(values=("flip", "asteroid", "new_card", "search"), line="face.{}")
_SIDE = Slot(required=True, values=("sun", "moon"))
_WHOSE_SCENE = {"player": _PLAYER, "planet": Slot((int, str)), "side": Slot(values=_SIDE.values)}
_ROLLED = {"face": _FACE, "slot": Slot(int)}
_RETOLD = {**_ROLLED, "before": Slot(many=True), "longer": Slot(bool), "seconds": Slot(int)}
_WANTED = {"wanted": Slot(bool)}
_OWN_START = {"player": _PLAYER, "seconds": Slot(int), "more": Slot(bool), **_WANTED}


def _question(name: str, phases: frozenset[str] | None = None, /, **slots: Slot) -> IntentType:
    return IntentType(name, slots, phases, changes_game=False)


_YES = {"same_players", "layout", "read_back", "over"}
_NO = {"same_players", "players", "youngest", "read_back", "over"}
_UNSURE = {"variant", "youngest"}
_READY = {"same_players", "players", "layout", "count", "paused"}

INTENTS = (
    common("start_game", variant=_VARIANT, planet_set=Slot(int), together=Slot(bool)),
    common("quit_game"),
    common("new_game", without_wake_word={"over"}),
    common("yes", _YES, _YES),
    common("no", _NO | {"layout", "draw"}, _NO),
    common("dont_know", _UNSURE | {"count"}, _UNSURE),
    common("cancel"),
    common("chat"),
    common("stop"),
    common("pause", without_wake_word={"search"}),
    common("resume", without_wake_word={"paused"}),
    # Setting up
    IntentType("set_variant", {"variant": _VARIANT}, None, {"variant"}),
    IntentType("set_players", {"names": _NAMES}, None, {"players"}),
    IntentType("other_names", {"names": _NAMES}, {"players"}),
    IntentType("player_total", {"count": _COUNT}, SETTING_UP, {"players"}),
    IntentType("use_colours", {}, {"players"}, {"players"}),
    IntentType(
        "youngest", {"player": _PLAYER}, {"players", "youngest", "layout", "fly"}, {"youngest"}
    ),
    IntentType(
        "name_player", {"player": _PLAYER}, {"youngest", "read_back"}, {"youngest", "read_back"}
    ),
    IntentType("ages", {"players": _PLAYERS, "counts": _COUNTS}, SEATED, {"youngest"}),
    IntentType("oldest", {"player": Slot(required=True)}, {"youngest"}, {"youngest"}),
    IntentType(
        "ready", {"everything": Slot(bool)}, SETTING_UP | COUNTING | ROLLING | {"paused"}, _READY
    ),
    IntentType("skip_lessons", {}, None, {"layout"}),
    # A turn
    IntentType("roll", {}, _CAN_ROLL, _ROLL_IS_NEXT),
    IntentType("rolled", _RETOLD, _CAN_ROLL, _ROLL_IS_NEXT),
    IntentType(
        "fly",
        {"planet": Slot((int, str)), "label": Slot(), "then_roll": Slot(bool), **_ROLLED},
        _CAN_FLY,
        _FLIGHT_IS_NEXT,
    ),
    IntentType("fix_roll", _RETOLD, TURN | SEARCHING, ROLLING),
    IntentType("stay", {}, _CAN_FLY, _FLIGHT_IS_NEXT),
    IntentType("place_ship", {"player": _PLAYER, "planet": _PLACE, "label": Slot()}, SEATED),
    IntentType("replace_card", {"slot": Slot(int), "label": Slot()}, {"card"}, {"card"}),
    IntentType("number", {"count": _COUNT}, {"fly", "roll"}),
    # A search and its counts
    IntentType("search_done", {}, SEARCHING | {"layout", "count"}, {"layout", "search"}),
    IntentType("other_card", {}, SEARCHING),
    IntentType("more_time", {"seconds": Slot(int)}, SEARCHING | {"count"}, {"count"}),
    IntentType("rings", {"player": _PLAYER, "count": _COUNT}, _COUNTED, COUNTING),
    IntentType(
        "swap_counts",
        {"players": Slot(required=True, many=True)},
        {"count", "read_back"},
        {"read_back"},
    ),
    IntentType("same_roll", {}, _CAN_ROLL, _ROLL_IS_NEXT),
    IntentType("move_count", {"player": Slot(required=True)}, {"count"}, {"count"}),
    IntentType("fix_count", {"count": _COUNT}, COUNTING, COUNTING),
    IntentType(
        "adjust_rings",
        {"player": _PLAYER, "like": _PLAYER, "count": Slot(int), "fewer": Slot(bool)},
        _COUNTED,
        COUNTING,
    ),
    IntentType(
        "ring_counts",
        {"players": _PLAYERS, "counts": _COUNTS},
        _COUNTED,
        COUNTING,
    ),
    IntentType(
        "rings_each", {"players": _PLAYERS, "count": _COUNT, "rest": Slot(bool)}, _COUNTED, COUNTING
    ),
    IntentType("named_finds", {"finds": _NAMES}, {"count"}),
    IntentType("team_rings", {"count": _COUNT}, COUNTING, COUNTING),
    IntentType("most_rings", {"players": _PLAYERS}, _COUNTED, COUNTING),
    IntentType("same_rings", {"player": _PLAYER, "like": _PLAYER}, COUNTING, COUNTING),
    IntentType("all_rings", {"player": _PLAYER, "everyone": Slot(bool)}, {"count"}, {"count"}),
    IntentType(
        "chip_drawn",
        {"player": _PLAYER, "chip": Slot(required=True, values=("point", "r2d2"))},
        {"draw"},
        {"draw"},
    ),
    # Options
    IntentType(
        "set_timer",
        {
            "seconds": Slot(int),
            "minutes": Slot(int),
            "direction": Slot(values=("up", "down")),
            "any_timer": Slot(bool),
        },
    ),
    IntentType("head_start", _OWN_START),
    IntentType("handicap", _OWN_START),
    IntentType("fair_play", {"player": _PLAYER, **_WANTED}),
    IntentType("together", _WANTED),
    IntentType("real_chips", _WANTED),
    IntentType("late_droid", _WANTED),
    IntentType("auto_roll", _WANTED),
    IntentType("last_round", _WANTED, PLAYING),
    IntentType("finish", {}, PLAYING, read_back=True),
    # People
    IntentType("add_player", {"player": _PLAYER}),
    IntentType("remove_player", {"player": _PLAYER}),
    IntentType("rename_player", {"player": _PLAYER, "name": Slot(), "doubtful": Slot(bool)}),
    IntentType("names_again", {}),
    IntentType("team_up", {"players": _PLAYERS, "newcomer": _PLAYER}),
    IntentType("skip_turn", {"player": _PLAYER}, PLAYING),
    IntentType("set_turn", {"player": Slot(required=True)}, TURN),
    # Chips put right
    IntentType("give_chip", {"player": _PLAYER, "giver": _PLAYER, "latest": Slot(bool)}, _SCORED),
    IntentType("take_chip", {"player": _PLAYER}, _SCORED),
    IntentType("set_points", {"player": _PLAYER, "count": _COUNT}, _SCORED),
    # What is on the table
    IntentType("label_card", {"slot": Slot(int), "label": Slot(required=True)}),
    IntentType("label_cards", {"labels": Slot(required=True, many=True)}),
    IntentType("label_planet", {"planet": Slot(int), "label": Slot(required=True)}),
    IntentType("planet_set", {"number": Slot(int), **_WANTED}),
    IntentType("side", {"side": _SIDE}, ()),
    # Questions and remarks
    _question("clue", **_WHOSE_SCENE),
    _question("missed", **_WHOSE_SCENE),
    _question("how_many"),
    _question("what_if", player=_PLAYER, count=Slot(int)),
    _question("pick_ship", player=_PLAYER),
    _question("counts", player=_PLAYER),
    common("help", newcomer=Slot(), player=_PLAYER),
    _question("describe", label=Slot()),
    _question("player_done", SEARCHING, player=_PLAYER),
    _question("ships", player=_PLAYER, planet=Slot((int, str))),
    _question("damage", player=_PLAYER),
    _question("can_fly", player=_PLAYER),
    _question("which_card", slot=Slot(int)),
    *map(_question, ("real_die", "found_it", "score", "time_left", "chips_left")),
    *map(_question, ("whose_turn", "players", "last_roll", "which_flip", "ring_share")),
    *map(_question, ("dispute", "which_timer", "which_options", "target")),
)

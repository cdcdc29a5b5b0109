"""Codes: gathered, read back, then judged."""

from assistant.dialogue.host import Response
from assistant.games.unlock.adventures.graph import code_node
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.dialogue.outcomes import reach
from assistant.language.digits import CODE_LENGTH
from assistant.reply import Reply, Sound

_VERDICT = "verdict"
_DIGITS = "digits"
_CARD_DIGITS = 2


class CodeDesk:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._say = game.words.say
        self._unchecked = ""  # the latest code that the file could not judge
        self.handlers: Handlers = {
            "code": self._code,
            "clock_time": lambda _: self._ask_for_digits(self._say("code.time")),
            "code_was_right": self._reported_right,
            "code_was_wrong": self._reported_wrong,
        }

    def _code(self, request: Request) -> Response:
        game, digits = self._game, _whole_code(request)
        self._unchecked = ""
        if len(digits) != CODE_LENGTH:
            return self._ask_for_four(digits)
        if request.confirmed:
            return self._judge(digits)
        # Right codes are read back too, or the question itself would give the answer away.
        game.ask(self._say("code.say_again"), None, "code")
        spoken = game.words.digits(digits)
        return request.confirm(self._say("code.read_back", digits=spoken), code=digits)

    def _ask_for_four(self, digits: str) -> Reply:
        if not digits:
            line = self._say("code.ask")
        elif len(digits) < CODE_LENGTH:
            key = "code.or_card" if _may_be_a_card(digits) else "code.short"
            line = self._say(key, digits=self._game.words.digits(digits), card=digits)
        else:
            line = self._say("code.long", count=len(digits))
        return self._ask_for_digits(line, digits)

    def _ask_for_digits(self, line: str, so_far: str = "") -> Reply:
        answers = ("code", "reveal") if _may_be_a_card(so_far) else ("code",)
        return self._game.ask(line, _DIGITS, *answers, digits=so_far, again=self._say("code.ask"))

    def _judge(self, digits: str) -> Reply:
        game, adventure = self._game, self._game.adventure
        if code_node(digits) in game.graph.outcomes:
            outcome = reach(game, "code", digits, code_node(digits))
            return Reply(Sound("right"), self._say("code.right"), outcome)
        foreseen = next((wrong for wrong in adventure.wrong_codes if wrong.code == digits), None)
        if foreseen:
            return self._wrong(digits, game.perform(foreseen.say), foreseen.minutes)
        if not adventure.companion or digits in (c.label for c in game.state.losses("code")):
            return self._wrong(digits)
        self._unchecked = digits
        line, again = self._say("code.cannot_check"), self._say("code.ask_verdict")
        return game.ask(line, _VERDICT, "code_was_right", "code_was_wrong", again=again)

    def _wrong(
        self, digits: str, story: Reply | None = None, minutes: float | None = None
    ) -> Reply:
        game = self._game
        # Only the players can call a code wrong that the file has no word on.
        theirs = game.adventure.companion and story is None
        verdict = self._say("code.reported_wrong" if theirs else "code.wrong")
        minutes = game.adventure.wrong_code_minutes if minutes is None else minutes
        return Reply(Sound("wrong"), verdict, story, game.charge("code", minutes, digits, digits))

    def _reported_right(self, request: Request) -> Reply:
        if not self._game.adventure.companion:
            return self._game.ask(self._say("code.i_judge"), None, "code")
        self._game.note("code", request.slots.get("code", self._unchecked))
        self._unchecked = ""
        return Reply(Sound("right"), self._say("code.reported_right"))

    def _reported_wrong(self, request: Request) -> Response:
        if not self._game.adventure.companion:
            return self._game.ask(self._say("code.i_judge"), None, "code")
        digits = request.slots.get("code", self._unchecked)
        if not (request.confirmed or (digits and digits == self._unchecked)):
            return request.confirm(self._say("code.confirm_wrong"))
        self._unchecked = ""
        return self._wrong(digits)


def _may_be_a_card(digits: str) -> bool:
    """Goes by its form alone, so that the reply tells nothing of the deck."""
    return len(digits) == _CARD_DIGITS and not digits.startswith("0")


def _whole_code(request: Request) -> str:
    """The digits said, joined to those said before a pause unless that makes too many."""
    digits = str(request.slots.get("code", ""))
    before = request.answering.digits if request.answering else ""
    if "front" in request.slots:
        return digits or f"{request.slots['front']}{before}"
    return before + digits if len(before + digits) <= CODE_LENGTH else digits

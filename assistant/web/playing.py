"""The requests that pair a device, and that play."""

import re
import threading
from http import HTTPStatus
from typing import Any

from assistant.language.text import MAX_UTTERANCE_CHARACTERS
from assistant.runtime.inbox import Meant, Typed
from assistant.web.desk import Asked, Desk
from assistant.web.game_page import GamePage
from assistant.web.snapshot import Snapshot
from assistant.web.values import bad_value
from assistant.web.wire import COOKIE, Answer, RefusedError, as_json

_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_DEVICE_KINDS = ("iPhone", "iPad", "Android", "CrOS", "Windows", "Macintosh", "Linux")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}

_one_tap_at_a_time = threading.Lock()


def pair(desk: Desk, asked: Asked) -> Answer:
    if not isinstance(given := asked.data.get("code"), str | int):
        raise bad_value("code")
    code, browser = re.sub(r"[\s,.-]", "", str(given)), asked.get("browser", str, "")
    kind = next((kind for kind in _DEVICE_KINDS if kind in browser), "other").lower()
    # With no code to guess at, a stranger's requests never reach the loop.
    if desk.pairing.open_invite:
        if token := desk.change(lambda: desk.pairing.admit(code, kind)):
            rules = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Strict"
            paired = as_json({"paired": True})
            return Answer(
                paired.body, {**paired.headers, "set-cookie": f"{COOKIE}={token}; {rules}"}
            )
        raise RefusedError(HTTPStatus.UNAUTHORIZED, "wrong_code")
    if desk.pairing.is_locked:
        raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too_many_guesses")
    raise RefusedError(HTTPStatus.UNAUTHORIZED, "no_code")


def state(desk: Desk, _: Asked) -> Answer:
    return as_json(desk.on_loop(desk.session.state))


def say(desk: Desk, asked: Asked) -> Answer:
    if len(line := asked.get("text", str)) > MAX_UTTERANCE_CHARACTERS:
        limit = MAX_UTTERANCE_CHARACTERS
        raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "line_too_long", limit=limit)
    return as_json(desk.utter(Typed(line)).as_json())


def tap(desk: Desk, asked: Asked) -> Answer:
    """With `turn`, only if nothing has been said since: two players may both tap yes."""
    key = asked.get("key", str)

    def meant() -> Meant:
        button = Snapshot(desk.session, desk.pages).offered.get(key)
        if button is None or asked.data.get("turn", desk.broadcast.turn) != desk.broadcast.turn:
            raise RefusedError(HTTPStatus.CONFLICT, "too_late")
        return button.meant

    with _one_tap_at_a_time:
        return as_json(desk.utter(desk.on_loop(meant)).as_json())


def do(desk: Desk, asked: Asked) -> Answer:
    action = asked.get("action", str)
    with _one_tap_at_a_time:
        done = desk.change(lambda: _on_table(desk).do(action, asked.data))
        return as_json(desk.utter(done).as_json() if isinstance(done, Meant) else done or {})


def picture(desk: Desk, asked: Asked) -> Answer:
    name = asked.get("name", str)
    if (draw := desk.on_loop(lambda: _on_table(desk).picture(name))) is None:
        raise RefusedError(HTTPStatus.NOT_FOUND, "not_found")
    drawn = draw()
    return Answer(drawn.content, {"content-type": drawn.media_type})


def words(desk: Desk, _: Asked) -> Answer:
    def gather() -> dict[str, Any]:
        session = desk.session
        games = [
            {"name": game, "title": session.shelf.title(game), "page": bool(desk.pages.of(game))}
            for game in session.games
        ]
        return {"lines": desk.pages.words.under("page."), "games": games}

    return as_json(desk.on_loop(gather))


def view_file(desk: Desk, asked: Asked) -> Answer:
    game, name = asked.get("game", str), asked.get("name", str)
    page = desk.on_loop(lambda: desk.pages.of(game))
    file = (
        next((each for each in page.folder.iterdir() if each.name == name), None) if page else None
    )
    if file is None or file.suffix not in _MEDIA_TYPES:
        raise RefusedError(HTTPStatus.NOT_FOUND, "not_found")
    return Answer(
        file.read_bytes(), {"content-type": f"{_MEDIA_TYPES[file.suffix]}; charset=utf-8"}
    )


def _on_table(desk: Desk) -> GamePage[Any]:
    if (page := desk.pages.on_table()) is None:
        raise RefusedError(HTTPStatus.NOT_FOUND, "not_found")
    return page

"""The page's routes. All but the page itself and its files are answered by the game."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from assistant.messages import message
from assistant.web.server.guards import Guards, refused
from assistant.web.server.relay import Relay
from assistant.web.wire import MAX_JSON_BYTES, RefusedError

STATIC = Path(__file__).parent.parent / "static"
ROUTES = (
    ("POST", "/api/pair", "pair"),
    ("GET", "/api/state", "state"),
    ("POST", "/api/say", "say"),
    ("POST", "/api/tap", "tap"),
    ("POST", "/api/do/{action}", "do"),
    ("GET", "/api/events", "watch"),
    ("GET", "/api/words", "words"),
    ("GET", "/api/picture/{name}", "picture"),
    ("GET", "/api/care", "overview"),
    ("POST", "/api/forget", "forget"),
    ("POST", "/api/doctor", "doctor"),
    ("POST", "/api/speaker", "sound_speaker"),
    ("GET", "/api/print/{name}", "printout"),
    ("GET", "/api/result/{name}", "result_card"),
    ("PUT", "/api/upload/{kind}", "upload"),
    ("GET", "/games/{game}/{name}", "view_file"),
)


def make_app(bridge: str, host: str | None = None) -> Starlette:
    relay = Relay(bridge)

    def relayed(op: str) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            return await relay.ask(op, request, await _data(request))

        return endpoint

    page, policy = _page()

    async def home(_: Request) -> Response:
        return HTMLResponse(page, headers={"content-security-policy": policy})

    routes = [Route(path, relayed(op), methods=[method]) for method, path, op in ROUTES]
    return Starlette(
        routes=[Route("/", home), *routes, Mount("/static", StaticFiles(directory=STATIC))],
        middleware=[Middleware(Guards, relay, host)],
        exception_handlers={RefusedError: refused},
    )


def _page() -> tuple[str, str]:
    """All that pairing needs, in one document; and the policy that lets only that run."""
    parts = {name: (STATIC / name).read_text("utf-8") for name in ("base.css", "pair.js")}

    def filled(found: re.Match[str]) -> str:
        return parts.get(found[1]) or html.escape(message(f"page.{found[1]}"))

    def digest(name: str) -> str:
        return base64.b64encode(hashlib.sha256(parts[name].encode()).digest()).decode()

    policy = (
        f"default-src 'self'; script-src 'self' 'sha256-{digest('pair.js')}'; "
        f"style-src 'self' 'sha256-{digest('base.css')}'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return re.sub(r"\{\{(.+?)\}\}", filled, (STATIC / "index.html").read_text("utf-8")), policy


async def _data(request: Request) -> dict[str, Any]:
    data: dict[str, Any] = dict(request.query_params)
    if request.method == "POST":
        data = await _json_object(request)
    elif request.method == "PUT":
        if not (size := request.headers.get("content-length", "")).isdecimal():
            raise RefusedError(HTTPStatus.LENGTH_REQUIRED, "no_length")
        data["size"] = int(size)
    return {**data, **request.path_params, "browser": request.headers.get("user-agent", "")[:300]}


async def _json_object(request: Request) -> dict[str, Any]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_JSON_BYTES:
            limit = MAX_JSON_BYTES
            raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "body_too_large", limit=limit)
    try:
        data = json.loads(body or "{}")
        json.dumps([[data]])  # it must not be nested too deeply to be passed on
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise RefusedError(HTTPStatus.BAD_REQUEST, "not_json")
    return data

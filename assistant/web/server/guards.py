"""Turns away other sites, rebound host names and unpaired devices, before any route."""

import ipaddress
import re
import socket
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.web.server.relay import Relay
from assistant.web.wire import RefusedError

OPEN_ROUTES = {("GET", "/"), ("HEAD", "/"), ("POST", "/api/pair")}

# Nobody can register a name under these, so no other site can be rebound to one.
_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?")
_HEADERS = {
    # Authors' pictures and result cards may be opened by themselves, and must run nothing.
    "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; "
    "img-src data:; frame-ancestors 'none'",
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Guards:
    """`host` is a further name to answer to."""

    def __init__(self, app: ASGIApp, relay: Relay, host: str | None) -> None:
        self._app = app
        self._relay = relay
        own = socket.gethostname().partition(".")[0].lower()
        self._names = {"localhost", (host or own).lower(), *(own + end for end in _HOME_DOMAINS)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(event)

        try:
            app = await self._unpaired(Request(scope)) or self._app
        except RefusedError as refusal:
            app = refused(Request(scope), refusal)
        await app(scope, receive, send_with_headers)

    async def _unpaired(self, request: Request) -> Response | None:
        headers, is_open = request.headers, (request.method, request.scope["path"]) in OPEN_ROUTES
        host = headers.get("host", "").lower()
        if not self._is_ours(host, request.scope["server"][0]):
            raise RefusedError(HTTPStatus.FORBIDDEN, "foreign_host")
        is_foreign = headers.get("origin", f"http://{host}").lower() != f"http://{host}"
        is_linked = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if is_foreign or (is_linked and request.scope["path"] != "/"):
            raise RefusedError(HTTPStatus.FORBIDDEN, "foreign_origin")
        checked = None if is_open else await self._relay.ask("check", request, {})
        return checked if checked and checked.status_code != HTTPStatus.OK else None

    def _is_ours(self, host: str, reached_at: str) -> bool:
        if not (found := _HOST.fullmatch(host)):
            return False
        name = found[1] or found[2]
        try:
            address = ipaddress.ip_address(name)
        except ValueError:
            return name in self._names
        ours = (str(address), f"::ffff:{address}")
        return address.is_loopback or reached_at in ours or name in self._names


def refused(_: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, RefusedError)
    return Response(refusal.answer.body, refusal.answer.status, refusal.answer.headers)

"""What the page's process and the game's say to each other, over a Unix socket.

A connection carries one request: a JSON line with `op`, `token` and `data`. The answer is a JSON
line with `status` and `headers`, and then the body until the connection closes. An upload's bytes
follow a first answer with the status 100.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

from assistant.messages import message

SOCKET_VARIABLE = "TABLETOP_PAGE_SOCKET"
COOKIE = "tabletop"
MAX_JSON_BYTES = 8192
CHUNK_BYTES = 65536


@dataclass(frozen=True)
class Answer:
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)
    status: int = HTTPStatus.OK


class RefusedError(Exception):
    """A request that cannot be met. The line `page.KEY` of the messages says why."""

    def __init__(self, status: HTTPStatus, key: str, /, **values: object) -> None:
        super().__init__(message(f"page.{key}", **values))
        self.answer = as_json({"error": str(self)}, status)


def as_json(value: object, status: int = HTTPStatus.OK) -> Answer:
    return Answer(json.dumps(value).encode(), {"content-type": "application/json"}, status)


def as_line(**values: object) -> bytes:
    return json.dumps(values).encode() + b"\n"

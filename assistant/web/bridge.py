"""The game's end of the Unix socket. It alone decides who is paired, so the page holds no key."""

import json
import logging
import socketserver
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from assistant.messages import UserError, message
from assistant.web import caring, playing, uploads
from assistant.web.desk import Asked, Desk
from assistant.web.wire import CHUNK_BYTES, MAX_JSON_BYTES, Answer, RefusedError, as_json, as_line

PING_SECONDS = 10

_STALLED_SECONDS = 30
_MAX_REQUEST_BYTES = 16 * MAX_JSON_BYTES  # with every character escaped, and the headers
_OPS: Mapping[str, Callable[[Desk, Asked], Answer]] = {
    "check": lambda *_: Answer(),
    **{
        op.__name__: op
        for op in (
            *(playing.pair, playing.state, playing.say, playing.tap, playing.do),
            *(playing.picture, playing.words, playing.view_file, uploads.upload),
            *(caring.overview, caring.forget, caring.printout, caring.result_card, caring.doctor),
            caring.sound_speaker,
        )
    },
}

_log = logging.getLogger(__name__)


class Bridge(socketserver.ThreadingUnixStreamServer):
    daemon_threads = True
    request_queue_size = 256

    def __init__(self, path: Path, desk: Desk) -> None:
        path.unlink(missing_ok=True)
        super().__init__(str(path), _Connection)
        path.chmod(0o666)  # the page is another user, and every request needs a token anyway
        self.desk = desk
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        """`serve_forever` would wake twice a second, and take that long to stop."""
        with suppress(OSError, ValueError):
            while True:
                self.handle_request()


class _Connection(socketserver.StreamRequestHandler):
    server: Bridge
    timeout = _STALLED_SECONDS

    def handle(self) -> None:
        with suppress(OSError):  # the page has gone, or a device has stopped reading
            try:
                self._serve(json.loads(self.rfile.readline(_MAX_REQUEST_BYTES) or "null"))
            except RefusedError as refusal:
                self._send(refusal.answer)
            except UserError as error:
                self._send(as_json({"error": str(error)}, HTTPStatus.UNPROCESSABLE_ENTITY))
            except (ConnectionError, TimeoutError):
                raise
            except Exception as error:
                fault = message("page.fault", kind=type(error).__name__, error=str(error)[:200])
                _log.error(fault)
                self._send(as_json({"error": fault}, HTTPStatus.INTERNAL_SERVER_ERROR))

    def _serve(self, request: object) -> None:
        desk = self.server.desk
        match request:
            case {"op": str(op), "token": str(token), "data": dict(data)}:
                if op != "pair" and not desk.pairing.knows(token):
                    raise RefusedError(HTTPStatus.UNAUTHORIZED, "unpaired")
                if op == "watch":
                    self._watch(token)
                else:
                    self._send(_OPS[op](desk, Asked(token, data, self._receive)))

    def _send(self, answer: Answer) -> None:
        self.wfile.write(as_line(status=answer.status, headers=answer.headers) + answer.body)

    def _receive(self, size: int, write: Callable[[bytes], object]) -> None:
        self._send(Answer(status=HTTPStatus.CONTINUE))
        while size > 0:
            if not (chunk := self.rfile.read(min(size, CHUNK_BYTES))):
                raise RefusedError(HTTPStatus.BAD_REQUEST, "cut_short")
            write(chunk)
            size -= len(chunk)

    def _watch(self, token: str) -> None:
        """Server-sent events, until the device leaves or is forgotten."""
        desk, seen = self.server.desk, b""
        with desk.broadcast.watching():
            desk.on_loop(desk.broadcast.refresh)
            self._send(Answer(headers={"content-type": "text/event-stream"}))
            while True:
                newer = desk.broadcast.newer_than(seen, PING_SECONDS)
                if not desk.pairing.knows(token):
                    return
                seen = newer or seen
                self.wfile.write(b"data: %b\n\n" % (newer or b"null"))

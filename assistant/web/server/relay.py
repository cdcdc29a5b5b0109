"""The page's end of the Unix socket."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import closing, suppress
from http import HTTPStatus

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from assistant.web.wire import CHUNK_BYTES, COOKIE, RefusedError, as_line


class Relay:
    def __init__(self, path: str) -> None:
        self._path = path

    async def ask(self, op: str, request: Request, data: Mapping[str, object]) -> Response:
        """The game's answer. Only that to `watch` is passed on as it comes."""
        try:
            reader, writer = await asyncio.open_unix_connection(self._path)
        except OSError:
            raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "game_away") from None
        try:
            writer.write(as_line(op=op, token=request.cookies.get(COOKIE, ""), data=data))
            head = json.loads(await reader.readline())
            if head["status"] == HTTPStatus.CONTINUE:
                async for chunk in request.stream():
                    writer.write(chunk)
                    await writer.drain()
                head = json.loads(await reader.readline())
            if op == "watch":
                return StreamingResponse(_rest(reader, writer), head["status"], head["headers"])
            with closing(writer):
                return Response(await reader.read(), head["status"], head["headers"])
        except (OSError, ValueError, ClientDisconnect):
            writer.close()
            raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "game_away") from None


async def _rest(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> AsyncIterator[bytes]:
    with closing(writer), suppress(OSError):
        while chunk := await reader.read(CHUNK_BYTES):
            yield chunk

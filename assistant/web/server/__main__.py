"""Serves the page on a socket that is already listening: `DESCRIPTOR [HOST]`.

HOST is given by `--web`, whose game holds the other end of standard input.
"""

import asyncio
import os
import socket
import sys
import threading

import uvicorn

from assistant.web.server.app import make_app
from assistant.web.wire import SOCKET_VARIABLE

IDLE_SECONDS = 600
MOST_CONNECTIONS = 200


async def serve(listening: socket.socket, host: str | None) -> None:
    config = uvicorn.Config(
        make_app(os.environ[SOCKET_VARIABLE], host),
        http="h11",
        ws="none",
        lifespan="off",
        log_level="critical",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=MOST_CONNECTIONS,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    leaving = asyncio.create_task(_leave_when_idle(server))
    await server.serve([listening])
    leaving.cancel()


async def _leave_when_idle(server: uvicorn.Server) -> None:
    """The memory is given back, and the next visitor starts the page again."""
    state, served = server.server_state, -1
    while state.tasks or state.total_requests != served:
        served = state.total_requests
        await asyncio.sleep(IDLE_SECONDS)
    server.should_exit = True


def _leave_with_the_game() -> None:
    os.read(0, 1)
    os._exit(0)


def main(descriptor: str, host: str | None = None) -> None:
    if host:
        threading.Thread(target=_leave_with_the_game, daemon=True).start()
    asyncio.run(serve(socket.socket(fileno=int(descriptor)), host))


if __name__ == "__main__":
    main(*sys.argv[1:])

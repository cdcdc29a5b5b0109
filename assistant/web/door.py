"""Holds the page's port, and becomes the page when somebody first connects.

It does for `--web` what a socket unit does on a Pi, so that the listening process has no network
socket. It is run as a bare script, to stay small, and ends when its standard input does.
"""

import os
import select
import socket
import sys


def main(host: str, port: str) -> None:
    try:
        family, *_, address = socket.getaddrinfo(host, int(port), type=socket.SOCK_STREAM)[0]
        door = socket.create_server((str(address[0]), int(port)), family=family)
    except (OSError, UnicodeError) as error:
        print(getattr(error, "strerror", error), flush=True)
        return
    print(door.getsockname()[1], flush=True)
    if sys.stdin not in select.select([door, sys.stdin], [], [])[0]:
        door.set_inheritable(True)
        page = ("-P", "-m", "assistant.web.server", str(door.fileno()), host)
        os.execv(sys.executable, [sys.executable, *page])


if __name__ == "__main__":
    main(*sys.argv[1:])

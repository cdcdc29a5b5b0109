"""A table with its page on a free loopback port, and a device without a browser."""

import http.client
import json
import os
import subprocess
import threading
import time
from argparse import Namespace
from contextlib import ExitStack, closing, contextmanager, suppress
from queue import Queue
from types import SimpleNamespace

from assistant.runtime.inbox import Inbox, TimePassed, Typed
from assistant.runtime.typed import play_typed
from assistant.web.opening import serve_page
from tests.support.table import TABLETOP, Player

PATIENCE_SECONDS = 180  # only ever reached by a failure


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        with suppress(OSError):
            if found := condition():
                return found
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Device:
    def __init__(self, address):
        self.address = address
        self.cookie = None

    def open(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.address, timeout=PATIENCE_SECONDS)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.cookie:
            headers.setdefault("cookie", self.cookie)
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        connection.request(method, path, data, headers)
        return connection

    def call(self, method, path, body=None, **headers):
        with closing(self.open(method, path, body, **headers)) as connection:
            answer = connection.getresponse()
            content = answer.read()
        is_json = answer.getheader("content-type") == "application/json" and content
        return SimpleNamespace(
            status=answer.status,
            headers=answer.headers,
            body=content,
            json=json.loads(content) if is_json else None,
        )

    def get(self, path, **headers):
        return self.call("GET", path, **headers)

    def post(self, path, **body):
        return self.call("POST", path, body)

    def pair(self, code):
        answer = self.post("/api/pair", code=code)
        if answer.status == 200:
            self.cookie = answer.headers["set-cookie"].partition(";")[0]
        return answer

    def say(self, *lines):
        return [self.post("/api/say", text=line).json for line in lines][-1]

    def snapshots(self):
        """Each as it comes. They end when the game or the page lets go."""
        with closing(self.open("GET", "/api/events")) as connection:
            for line in connection.getresponse():
                if line.startswith(b"data: {"):
                    yield json.loads(line[5:])

    def look(self):
        with closing(self.snapshots()) as snapshots:
            return next(snapshots)


@contextmanager
def served(game=None, folder=None, web=("127.0.0.1", 0), **options):
    """In this process, which is quicker. `table.say` is the voice, and `+N` lets time pass."""
    player, inbox = Player(game, folder=folder, **options), Inbox()
    keyboard, typing = os.pipe()
    with ExitStack() as parts:
        arguments = Namespace(web=web, settings=None)
        page = serve_page(parts, arguments, player.conversation, inbox)
        player.conversation.observers.append(page.exchange)
        loop = threading.Thread(
            target=play_typed,
            args=(player.conversation, keyboard, page.heartbeat),
            kwargs={"simulate_time": True, "inbox": inbox},
        )
        loop.start()
        for step in (lambda: os.close(keyboard), loop.join, lambda: os.close(typing)):
            parts.callback(step)
        yield Table(player, inbox)


class Table:
    def __init__(self, player, inbox):
        self.session, self.lines, self.inbox = player.session, player.lines, inbox
        self.address = self.session.carer.pairing.address()

    def say(self, *lines):
        for line in lines:
            answered = Queue()
            self.inbox.post(Typed(line, answered.put))
            exchange = answered.get(timeout=PATIENCE_SECONDS)
        return exchange.as_json()

    def wait(self, seconds):
        self.inbox.post(TimePassed(seconds))

    def device(self):
        device = Device(self.address)
        assert device.pair(self.say("connect a phone")["pairing_code"]).status == 200
        return device


class Command:
    """The real `tabletop play --text --web`."""

    def __init__(self, state_dir, *flags, port=0):
        command = [*TABLETOP, "play", "--text", "--json", "--state-dir", state_dir, *flags]
        self.process = subprocess.Popen(
            [*command, "--web", f"127.0.0.1:{port}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._lines = Queue()
        threading.Thread(target=self._read, daemon=True).start()
        told = self.process.stderr.readline()
        assert "http://127.0.0.1:" in told, told + self.process.stderr.read()
        self.port = int(told.split("http://127.0.0.1:")[1].split("/")[0])

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(json.loads(line) | {"printed_at": time.monotonic()})

    def type(self, text):
        print(text, file=self.process.stdin, flush=True)

    def say(self, *lines):
        for text in lines:
            self.type(text)
            while (line := self._lines.get(timeout=PATIENCE_SECONDS))["heard"] != text:
                pass
        return line

    def close(self):
        """Gives what it wrote on standard error."""
        if self.process.returncode is not None:
            return ""
        self.process.stdin.close()
        self.process.wait(PATIENCE_SECONDS)
        return self.process.stderr.read()

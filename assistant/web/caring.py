"""The requests that look after the table: devices, print-outs, history and the doctor."""

import json
import tempfile
from collections.abc import Iterator
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import quote

from assistant.dialogue.care.pairing import device_id
from assistant.dialogue.names import spoken
from assistant.doctor.finding import Finding, failed, note, ok
from assistant.runtime.watcher import Activity
from assistant.web import uploads
from assistant.web.chores import one_at_a_time, run_tabletop
from assistant.web.desk import Asked, Desk
from assistant.web.game_page import Printout, Record
from assistant.web.wire import Answer, RefusedError, as_json

_RESULTS_OF_A_GAME = 20


def overview(desk: Desk, asked: Asked) -> Answer:
    def gather() -> dict[str, Any]:
        return {
            "devices": [
                {"id": each.id, "kind": each.kind, "is_this": each.id == device_id(asked.token)}
                for each in desk.pairing.devices
            ],
            "printouts": [{"id": each.id, "label": each.label} for each in _printouts(desk)],
            "history": [
                {"title": each.title, "text": each.text, "card": each.card and each.card.name}
                for each in _history(desk)
            ],
            "uploads": [
                {"id": each.id, "suffixes": each.suffixes, "megabytes": each.most_megabytes}
                for each in uploads.kinds(desk).values()
            ],
        }

    for page in desk.on_loop(desk.pages.all).values():
        page.read_files()
    return as_json(desk.on_loop(gather))


def forget(desk: Desk, asked: Asked) -> Answer:
    device = asked.get("device", str)
    desk.change(lambda: desk.pairing.forget(device))
    return as_json({})


def sound_speaker(desk: Desk, _: Asked) -> Answer:
    key = "care.phone.speaker_test" if desk.session.carer.hardware else "care.speaker.no_sound"
    desk.on_loop(lambda: desk.conversation.publish(desk.session.announce(key)))
    return as_json({})


def printout(desk: Desk, asked: Asked) -> Answer:
    name, paper = asked.get("name", str), asked.get("paper", str, "a4")
    wanted = desk.on_loop(lambda: next((p for p in _printouts(desk) if p.id == name), None))
    if wanted is None or paper not in ("a4", "letter"):
        raise RefusedError(HTTPStatus.NOT_FOUND, "not_found")
    with one_at_a_time(), tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "printout.pdf")
        done = run_tabletop(*wanted.command, "--out", file, "--paper", paper)
        if done.returncode:
            raise RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, "cannot_print", cause=done.stderr)
        saved_as = f"attachment; filename*=UTF-8''{quote(wanted.id)}.pdf"
        headers = {"content-type": "application/pdf", "content-disposition": saved_as}
        return Answer(file.read_bytes(), headers)


def result_card(desk: Desk, asked: Asked) -> Answer:
    cards = {
        each.card.name: each.card for each in desk.on_loop(lambda: _history(desk)) if each.card
    }
    if (card := cards.get(asked.get("name", str))) is None:
        raise RefusedError(HTTPStatus.NOT_FOUND, "not_found")
    return Answer(card.read_bytes(), {"content-type": "text/html; charset=utf-8"})


def doctor(desk: Desk, _: Asked) -> Answer:
    with one_at_a_time():
        flags = (*desk.settings_flags, f"--state-dir={desk.session.shelf.state_dir}")
        done = run_tabletop("doctor", "--no-devices", "--json", *flags)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    if not found:
        raise RefusedError(HTTPStatus.INTERNAL_SERVER_ERROR, "no_doctor", cause=done.stderr[-300:])
    return as_json(found + desk.on_loop(lambda: [each.as_json() for each in _devices(desk)]))


def _devices(desk: Desk) -> Iterator[Finding]:
    """The game holds them, so only it can say how they are."""
    if (hardware := desk.session.carer.hardware) is None:
        yield note("speaker.typed")
        return
    speakers, voices = hardware.speakers(), hardware.voices()
    yield ok("voice.fine", name=voices[0]) if voices else failed("voice.none")
    if speakers:
        yield ok("speaker.opened", name=speakers[0], known=", ".join(speakers))
    else:
        yield failed("speaker.absent", reason="")
    is_deaf = desk.broadcast.doing is Activity.DEAF
    yield failed("microphone.absent", reason="") if is_deaf else ok("microphone.listening")


def _printouts(desk: Desk) -> list[Printout]:
    label = desk.pages.words.say("page.print.phrases")
    own = (each for page in desk.pages.all().values() for each in page.printouts())
    command = ("phrases", f"--wake-word={desk.session.wake_word}", *desk.settings_flags)
    return [Printout("what-to-say", label, command), *own]


def _history(desk: Desk) -> list[Record]:
    shelf, words, pages = desk.session.shelf, desk.pages.words, desk.pages.all()
    records: list[Record] = []
    for game in desk.session.games:
        if game in pages and (own := pages[game].history()) is not None:
            records += own
            continue
        for result in reversed(shelf.family.results(game=game)[-_RESULTS_OF_A_GAME:]):
            players, winners = (
                words.listing(map(spoken, n)) for n in (result.players, result.winners)
            )
            count = len(result.winners)
            text = words.say("page.history.result", count=count, players=players, winners=winners)
            records.append(Record(shelf.title(game), text))
    return records

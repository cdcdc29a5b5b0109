"""Who is answered, and what a bad request gets."""

import pytest

from assistant.dialogue.care.pairing import CODE_SECONDS, MOST_GUESSES
from assistant.web.server.app import ROUTES
from tests.support.table import Player
from tests.web.serving import Device, served

OTHER_PATHS = ("/static/app.js", "/games/unlock/view.js", "/api/", "/nothing", "//api/state")


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


def test_only_the_page_and_pairing_answer_a_stranger():
    with served("eye_found_it", players=["zebedee", "maya"]) as table:
        table.device()
        stranger, forger = Device(table.address), Device(table.address)
        forger.cookie = "tabletop=" + table.session.carer.pairing.devices[0].id
        page = stranger.get("/")
        assert page.status == 200 and b"zebedee" not in page.body.lower()
        assert b"://" not in page.body.replace(b"http://www.w3.org/2000/svg", b"")
        assert "default-src 'self'" in page.headers["content-security-policy"]
        calls = [
            (method, path.format(action="a", name="a", kind="music", game="a"))
            for method, path, _ in ROUTES
        ]
        calls += [("GET", path) for path in OTHER_PATHS] + [("DELETE", "/"), ("GET", "/api/pair")]
        said = len(table.lines)
        for device in (stranger, forger):
            answered = [
                call for call in calls if device.call(*call, {"text": "roll"}).status != 401
            ]
            assert answered == [("POST", "/api/pair")]
        assert len(table.lines) == said


def test_the_contracts_routes_and_the_guards_on_them():
    with served("guess_who") as table:
        device, port = table.device(), table.address.partition(":")[2]
        line = device.say("is it a jedi")
        assert line == table.lines[-1] and line["intent"] == "ask" and "pairing_code" not in line
        assert device.get("/api/state").json == line["state"]

        foreign = [
            *({"origin": each} for each in ("http://example.test", "null", "http://127.0.0.1:1")),
            *({"host": each} for each in ("example.test", f"localhost.example.test:{port}")),
            {"host": f"example.test:{port}", "origin": f"http://example.test:{port}"},
        ]
        for path in ("/", "/api/pair", "/api/state", "/api/say"):
            method, body = (
                ("GET", None) if path in ("/", "/api/state") else ("POST", {"text": "no"})
            )
            assert {device.call(method, path, body, **each).status for each in foreign} == {403}
        assert device.get("/api/state", sec_fetch_site="cross-site").status == 403
        assert device.get("/api/state", origin=f"http://{table.address}").status == 200
        assert device.get("/api/state", host=f"localhost:{port}").status == 200

        bad = [
            (b"{", 400),
            (b"[]", 400),
            (b"[" * 5000, 400),
            (b"\xff\xfe{", 400),
            ({"text": 7}, 400),
            ({}, 400),
            ({"text": "a" * 501}, 413),
            ({"text": "a" * 9000}, 413),
        ]
        for body, status in bad:
            answer = device.call("POST", "/api/say", body)
            assert (answer.status, bool(answer.json["error"])) == (status, True), body
        for path in ("/static/../wire.py", "/static/%2e%2e/wire.py", "/games/guess_who/page.py"):
            assert device.get(path).status == 404
        assert table.lines[-1] == line
        assert device.say("\x1b[2J\ud800")["intent"] is None


def test_a_tap_counts_once_and_only_if_it_was_offered():
    with served("guess_who") as table:
        device = table.device()
        device.say("is it a jedi")
        now = device.look()
        yes = next(each for each in now["buttons"] if each["label"] == "Yes")
        taps = [device.post("/api/tap", key=yes["key"], turn=now["turn"]) for _ in range(2)]
        assert [tap.status for tap in taps] == [200, 409]
        assert (taps[0].json["heard"], taps[0].json["intent"]) == ("Yes", "yes")
        made_up = 'start_game {"adventure": "a.yaml", "game": "unlock"}'
        assert device.post("/api/tap", key=made_up).status == 409


def test_a_code_runs_out_and_guesses_are_limited():
    with served() as table:
        device = Device(table.address)
        assert device.pair("000000").status == 401
        line = table.say("connect a phone")
        code = line["pairing_code"]
        assert (
            table.address in line["say"] and table.session.shelf.words.digits(code) in line["say"]
        )
        assert {device.pair(wrong(code)).status for _ in range(MOST_GUESSES)} == {401}
        assert device.pair(code).status == 429

        code = table.say("connect a phone")["pairing_code"]
        table.wait(CODE_SECONDS + 1)
        table.say("hello")
        assert device.pair(code).status == 401

        code = table.say("connect a phone")["pairing_code"]
        paired = device.pair(f"{code[:3]} {code[3:]}")
        assert paired.status == 200 and "HttpOnly; SameSite=Strict" in paired.headers["set-cookie"]


def test_devices_last_through_a_restart_until_they_are_forgotten(tmp_path):
    with served(folder=tmp_path) as table:
        device = table.device()
        table.say("forget us", "yes")
    table.session.close()
    assert device.cookie.partition("=")[2] not in (tmp_path / "journal.jsonl").read_text()
    with served(folder=tmp_path) as table:
        device.address = table.address
        snapshots = device.snapshots()
        assert next(snapshots)["settings"]["devices"] == 1
        code = table.say("connect a phone")["pairing_code"]
        table.say("forget all the phones", "yes")
        assert all(each["settings"]["devices"] for each in snapshots)  # and they end
        assert device.get("/api/state").status == device.pair(code).status == 401


@pytest.mark.parametrize("game", [None, "unlock"])
def test_without_the_page_there_is_no_code(game):
    line = Player(game).say("connect a phone")
    assert line["intent"] == "connect_phone" and "pairing_code" not in line
    assert "switched off" in line["say"]

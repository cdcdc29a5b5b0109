"""Uploads, print-outs and the doctor."""

from contextlib import closing
from io import BytesIO
from urllib.parse import quote

import numpy as np
import soundfile

from assistant import paths
from assistant.audio.music import playlist
from assistant.web.uploads import MUSIC_MEGABYTES
from tests.web.serving import served, until


def tune(seconds=1):
    soundfile.write(file := BytesIO(), np.sin(np.arange(8000 * seconds)), 8000, format="WAV")
    return file.getvalue()


def test_an_upload_is_checked_and_stays_in_its_folder(own_folders):
    def put(name, content, **headers):
        return device.call("PUT", f"/api/upload/music?name={quote(name)}", content, **headers)

    def kept():
        return sorted(
            file.name for file in own_folders.rglob("*") if "tabletop/music" in str(file.parent)
        )

    with served() as table:
        device = table.device()
        for name in (
            "../a.wav",
            "a/../../b.wav",
            "..\\a.wav",
            ".a.wav",
            "-a.wav",
            "a\0.wav",
            "a" * 200 + ".wav",
        ):
            assert put(name, tune()).status == 400, name
        assert put("a.py", tune()).status == 415
        too_large = put("a.wav", None, content_length=str(MUSIC_MEGABYTES * 10**6 + 1))
        assert too_large.status == 413 and f"{MUSIC_MEGABYTES} MB" in too_large.json["error"]
        damaged = put("a.mp3", b"no music")
        assert damaged.status == 422 and "a.mp3" in damaged.json["report"][0]
        with closing(
            device.open("PUT", "/api/upload/music?name=cut.wav", tune(), content_length="900000")
        ):
            until(kept)
        until(lambda: not kept())

        until(lambda: put("Café (1).WAV", tune()).status == 200)
        assert put("Café (1).WAV", tune(2)).status == 200
        assert kept() == ["Café (1).WAV", "Café (1).WAV.1.bak"]
        assert (paths.data_dir() / "music" / "Café (1).WAV").read_bytes() == tune(2)
        assert next(playlist(None, None, 8000)).any()  # with no ambience to fall back on


def test_the_doctor_names_a_broken_file(tmp_path):
    (folder := paths.data_dir() / "adventures").mkdir(parents=True)
    (folder / "cellar.yaml").write_text("format: 1\n")
    with served(folder=tmp_path) as table:
        device = table.device()
        findings = device.post("/api/doctor").json
        assert [
            each
            for each in findings
            if each["status"] == "failed" and "cellar.yaml" in each["text"]
        ]
        assert "Settings" in [each["topic"] for each in findings]
        assert device.post("/api/speaker").status == 200 and table.lines[-1]["heard"] is None


def test_only_a_service_can_be_shut_down_and_it_asks_first():
    class Hardware:
        can_power_off, is_off = True, False

        def power_off(self):
            self.is_off = True
            return True

    with served() as table:
        device = table.device()
        assert device.look()["settings"]["shut_down"] is None
        table.session.carer.hardware = hardware = Hardware()
        device.post("/api/tap", key=device.look()["settings"]["shut_down"]["key"])
        table.wait(1)
        now = device.look()
        assert [each["label"] for each in now["buttons"]] == ["Yes", "No"] and not hardware.is_off
        device.post("/api/tap", key=now["buttons"][0]["key"])
        table.wait(1)
        until(lambda: hardware.is_off)

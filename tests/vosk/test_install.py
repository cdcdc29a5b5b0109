"""`tabletop install`, against a server on the loopback address."""

import hashlib
import io
import ssl
import stat
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest.mock import Mock
from urllib.error import URLError

import pytest

from assistant import downloads
from assistant.cli import install
from assistant.cli.main import main
from assistant.downloads import Download
from assistant.speech.voices.choice import piper_models
from assistant.speech.vosk import model
from assistant.speech.vosk.model import REQUIRED_FILES, installed_model, model_folder


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path not in self.server.files:
            return self.send_error(404)
        body, length = self.server.files[self.path]
        self.send_response(200)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def offer(monkeypatch):
    """Serves `body`, and gives the `Download` that pins `pinned` at that address."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = HTTPServer(("127.0.0.1", 0), Files)
    server.files = {}
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def serve(name, body, pinned=None, **sent):
        if body is not None:
            server.files[f"/{name}"] = (body, sent.get("length", len(body)))
        digest = hashlib.sha256(pinned or body).hexdigest()
        return Download(f"http://127.0.0.1:{server.server_port}/{name}", digest, 100_000)

    yield serve
    server.shutdown()
    server.server_close()


@pytest.fixture(autouse=True)
def no_real_addresses_or_signal_handlers(monkeypatch):
    monkeypatch.setattr(install, "VOSK_MODEL", None)
    monkeypatch.setattr(install, "PIPER_VOICE", None)
    monkeypatch.setattr("signal.signal", lambda *_: None)


@pytest.fixture
def any_model_loads(monkeypatch):
    monkeypatch.setattr(model, "_TRIAL", "pass")


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def model_zip(content="new", top="vosk-model-small/", separator="/"):
    return zipped({(top + name).replace("/", separator): content for name in REQUIRED_FILES})


def install_zip(tmp_path, content):
    (tmp_path / "model.zip").write_bytes(content)
    return main(["install", "vosk", str(tmp_path / "model.zip")])


def installed_content():
    assert [path.name for path in model_folder().parent.iterdir()] == ["vosk"]
    return {(installed_model() / name).read_text() for name in REQUIRED_FILES}


def test_the_download_replaces_an_older_model(offer, any_model_loads, tmp_path, capsys):
    assert installed_model() is None
    assert install_zip(tmp_path, model_zip("old")) == 0
    install.VOSK_MODEL = offer("small.zip", model_zip())
    assert main(["install", "vosk"]) == 0
    assert installed_content() == {"new"}
    size = len(model_zip())
    assert f"{size}/{size} bytes" in capsys.readouterr().err
    assert (installed_model() / "am").stat().st_mode & stat.S_IXOTH


@pytest.mark.parametrize(
    ("body", "sent", "cause"),
    [
        (None, {}, "Not Found"),
        (b"<html>Log in to the hotel's network</html>", {}, "not the expected file"),
        (b"PK", {"length": 500}, "cut short"),
        (b"PK", {"length": 10**9}, "too large"),
        (bytes(100_001), {"length": None}, "too large"),
    ],
    ids=["absent", "other file", "cut", "declared too large", "too large"],
)
def test_a_bad_download_keeps_the_old_model(
    offer, any_model_loads, tmp_path, capsys, body, sent, cause
):
    install_zip(tmp_path, model_zip("old"))
    install.VOSK_MODEL = offer("small.zip", body, pinned=model_zip(), **sent)
    assert main(["install", "vosk"]) == 2
    assert cause in capsys.readouterr().err
    assert installed_content() == {"old"}


@pytest.mark.parametrize(
    "shape", [{"top": ""}, {"top": "Downloads/my model/"}, {"separator": "\\"}], ids=str
)
def test_a_zip_of_any_usual_shape_installs(any_model_loads, tmp_path, shape):
    assert install_zip(tmp_path, model_zip(**shape)) == 0
    assert installed_content() == {"new"}


def test_a_folder_is_copied_even_onto_itself(any_model_loads, tmp_path):
    zipfile.ZipFile(io.BytesIO(model_zip())).extractall(tmp_path / "unpacked")
    assert main(["install", "vosk", str(tmp_path / "unpacked")]) == 0
    assert main(["install", "vosk", str(model_folder())]) == 0
    assert installed_content() == {"new"}
    assert (tmp_path / "unpacked/vosk-model-small/am/final.mdl").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a zip"),
        (model_zip()[:-30], "not a zip"),
        (zipped({"photo.jpg": "x"}), "no Vosk model"),
        (zipped({"am/final.mdl": "x"}), "conf/mfcc.conf is missing"),
        (zipped({"../../../escaped": "x"}), "outside its folder"),
        (zipped({"zeros": bytes(20_000)}), "too large"),
        (zipped({str(number): "" for number in range(1001)}), "too many files"),
        (model_zip(), "is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_explained_and_leaves_nothing(tmp_path, capsys, monkeypatch, content, cause):
    monkeypatch.setattr(downloads, "MAX_UNPACKED_BYTES", 10_000)
    assert install_zip(tmp_path, content) == 2
    error = capsys.readouterr().err
    assert cause in error
    assert "model.zip" in error
    assert not list(model_folder().parent.iterdir())


def test_the_piper_voice_lands_whole_where_the_voices_look(offer, capsys, monkeypatch):
    config = offer("en_US-test.onnx.json", b"{}")
    install.PIPER_VOICE = (config, offer("en_US-test.onnx", b"tampered", pinned=b"voice"))
    assert main(["install", "piper"]) == 2
    assert not piper_models()

    monkeypatch.setattr(install, "find_spec", lambda _: None)
    install.PIPER_VOICE = (config, offer("en_US-test.onnx", b"voice"))
    assert main(["install", "piper"]) == 0
    (voice,) = piper_models()
    assert (voice.read_bytes(), voice.with_suffix(".onnx.json").read_bytes()) == (b"voice", b"{}")
    assert "./play install piper" in capsys.readouterr().out


def test_an_interrupted_download_is_a_failure_and_a_killed_ones_leavings_go(offer, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (model_folder().parent / ".installing-killed/am").mkdir(parents=True)
    install.VOSK_MODEL = offer("small.zip", model_zip())
    monkeypatch.setattr(install, "unzip", interrupt)
    assert main(["install", "vosk"]) == 2
    assert not list(model_folder().parent.iterdir())


def test_one_installation_leaves_anothers_work_alone():
    with downloads.workspace(model_folder()) as first, downloads.workspace(model_folder()):
        assert first.exists()


def test_a_lapsed_certificate_is_not_blamed_on_the_network(offer, monkeypatch, capsys):
    lapsed = ssl.SSLCertVerificationError()
    lapsed.verify_message = "certificate has expired"
    monkeypatch.setattr("urllib.request.urlopen", Mock(side_effect=URLError(lapsed)))
    install.VOSK_MODEL = offer("small.zip", model_zip())
    assert main(["install", "vosk"]) == 2
    error = capsys.readouterr().err
    assert "has expired" in error and "install vosk FILE.zip" in error and "network" not in error


def test_the_words_that_a_model_lacks_are_listed(any_model_loads, tmp_path, capsys, monkeypatch):
    model = Mock(vosk_model_find_word=lambda word: -1 if word in ("dooku", "droid") else 1)
    monkeypatch.setattr("vosk.Model", lambda _: model)
    assert install_zip(tmp_path, model_zip()) == 0
    assert "cannot hear these words: droid." in capsys.readouterr().out  # Dooku has a spelling

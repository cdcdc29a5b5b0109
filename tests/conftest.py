import fcntl
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

import assistant  # noqa: F401  (turns off onnxruntime's telemetry before anything imports it)

# Neither a deadline nor the check for slow data may fail a test on a busy machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's settings, models or games."""
    home = tmp_path_factory.mktemp("home")
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    return home


@pytest.fixture(autouse=True)
def recovered_faults(caplog):
    """The session survives our bugs, which must not hide them from the tests.

    A test that causes one on purpose asks for this fixture, and sets `expected`.
    """
    faults = SimpleNamespace(expected=False)
    yield faults
    records = caplog.get_records("call")
    found = [each.getMessage() for each in records if each.name == "assistant.dialogue.session"]
    assert faults.expected or found == []


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("alone") is not None)


@pytest.fixture(autouse=True)
def turn(request, tmp_path_factory):
    """A test marked `alone` waits until no other worker is in a test."""
    is_alone = request.node.get_closest_marker("alone")
    with (tmp_path_factory.getbasetemp().parent / "turn.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX if is_alone else fcntl.LOCK_SH)
        yield
        fcntl.flock(lock, fcntl.LOCK_UN)

"""Says aloud that the service cannot start. It loads no model, so a broken one cannot stop it.

systemd runs this module after every stop, for the crashes that leave no time to speak.
"""

import contextlib
import os
import time
from pathlib import Path

from assistant import paths
from assistant.audio.pair import DevicePair
from assistant.dialogue.care.speakers import SPEAKER
from assistant.dialogue.preferences import Preferences
from assistant.journal import Journal
from assistant.messages import UserError
from assistant.reply import Reply
from assistant.settings import Settings, load_configuration
from assistant.speech.voices.renderer import Renderer
from assistant.store import Store
from assistant.wording import Wording

# The service is restarted every few seconds, but a family need not hear that so often.
AGAIN_SECONDS = 1800.0
CRASH_LOOP_SECONDS = 600.0


def say_last_words(key: str, settings: Settings, state_dir: Path) -> None:
    """A line of `devices.yaml`, unless it was said a short while ago."""
    if _happened_within(key, AGAIN_SECONDS):
        return
    with contextlib.ExitStack() as parts, contextlib.suppress(UserError):
        pair = DevicePair(settings, saved_speaker(settings, state_dir))
        parts.enter_context(contextlib.closing(pair)).start()
        renderer = parts.enter_context(contextlib.closing(Renderer("espeak", settings.language)))
        speech = renderer.render(Reply(Wording("devices", settings.language).say(key)))
        pair.settle(expect_late_cards=False)
        pair.speaker.mixer.volume = settings.volume
        pair.speaker.play(speech)
        if pair.speaker.wait_until_quiet():
            _note(key)


def after_a_stop(result: str, exit_status: str) -> None:
    """One crash is mended by the restart, and status 2 has been said already."""
    if result == "success" or exit_status == "2":
        return
    is_repeated = _happened_within("crash", CRASH_LOOP_SECONDS)
    _note("crash")
    if is_repeated:
        try:
            settings = load_configuration().settings
        except UserError:
            settings = Settings()
        say_last_words("keeps_stopping", settings, paths.state_dir())


def saved_speaker(settings: Settings, state_dir: Path) -> str | None:
    """The one that was chosen by voice, unless another Tabletop has the saved games."""
    with contextlib.suppress(UserError, OSError), contextlib.closing(Journal(state_dir)) as journal:
        return chosen_speaker(settings, Store(journal))
    return None


def chosen_speaker(settings: Settings, store: Store) -> str | None:
    chosen = Preferences(store).get(SPEAKER, settings.speaker)
    return None if chosen == settings.speaker else chosen


def _mark(event: str) -> Path | None:
    """In systemd's folder, which outlives a restart but not a boot."""
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder, event) if folder else None


def _note(event: str) -> None:
    if mark := _mark(event):
        with contextlib.suppress(OSError):
            mark.write_text(str(time.monotonic()))


def _happened_within(event: str, seconds: float) -> bool:
    with contextlib.suppress(OSError, ValueError):
        mark = _mark(event)
        return mark is not None and time.monotonic() - float(mark.read_text()) < seconds
    return False


if __name__ == "__main__":
    after_a_stop(os.environ.get("SERVICE_RESULT", ""), os.environ.get("EXIT_STATUS", ""))

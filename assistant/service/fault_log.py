"""The service's log, kept with the saved games: Raspberry Pi OS keeps its own only in memory."""

import contextlib
import faulthandler
import logging
import os
from collections.abc import Iterator
from logging.handlers import RotatingFileHandler
from pathlib import Path

from assistant import paths
from assistant.messages import UserError

FILE_NAME = paths.FAULT_LOG
MAX_BYTES = 200_000


class _SyncedHandler(RotatingFileHandler):
    def flush(self) -> None:
        if self.stream:
            with contextlib.suppress(OSError):
                self.stream.flush()
                os.fsync(self.stream.fileno())

    def doRollover(self) -> None:
        super().doRollover()
        self.catch_crashes()

    def catch_crashes(self) -> None:
        if self.stream:
            faulthandler.enable(self.stream)

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk is reported by the saved games, once."""


@contextlib.contextmanager
def fault_log(folder: Path) -> Iterator[None]:
    """Copies the log there, with any error that ends the block and any library's crash."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = _SyncedHandler(folder / FILE_NAME, maxBytes=MAX_BYTES, backupCount=1)
    except OSError:
        yield
        return
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.getLogger().addHandler(handler)
    handler.catch_crashes()
    try:
        yield
    except Exception as error:
        trace = None if isinstance(error, UserError) else (type(error), error, error.__traceback__)
        handler.handle(logging.LogRecord(__name__, logging.ERROR, "", 0, error, (), trace))
        raise
    finally:
        faulthandler.disable()
        logging.getLogger().removeHandler(handler)
        with contextlib.suppress(OSError):
            handler.close()

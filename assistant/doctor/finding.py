"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import Enum

from assistant.messages import message


class Status(Enum):
    OK = "ok"
    NOTE = "note"
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    status: Status
    topic: str
    text: str  # what was found; for a failure, the fix follows on a line of its own

    def as_json(self) -> dict[str, str]:
        return {"status": self.status.value, "topic": self.topic, "text": self.text}


def ok(key: str, /, **values: object) -> Finding:
    return _finding(Status.OK, key, values)


def note(key: str, /, **values: object) -> Finding:
    return _finding(Status.NOTE, key, values)


def failed(key: str, /, **values: object) -> Finding:
    return _finding(Status.FAILED, key, values)


def _finding(status: Status, key: str, values: dict[str, object]) -> Finding:
    """A key is `topic.case`."""
    topic = message(f"doctor.{key.partition('.')[0]}")
    return Finding(status, topic, message(f"doctor.{key}", **values))

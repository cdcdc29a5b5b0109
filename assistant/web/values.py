"""Reads what a device has sent."""

import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, TypeVar

from assistant.web.wire import RefusedError

Value = TypeVar("Value")


def needed(
    data: Mapping[str, Any], key: str, kind: type[Value], default: Value | None = None
) -> Value:
    if not isinstance(value := data.get(key, default), kind):
        raise bad_value(key)
    return value


def matching(data: Mapping[str, Any], key: str, pattern: str) -> str:
    """A form's field, which is blank if it was left out."""
    if not re.fullmatch(pattern, text := " ".join(needed(data, key, str, "").split())):
        raise bad_value(key)
    return text


def bad_value(key: str) -> RefusedError:
    return RefusedError(HTTPStatus.BAD_REQUEST, "bad_value", name=key)


def not_now() -> RefusedError:
    return RefusedError(HTTPStatus.CONFLICT, "not_now")

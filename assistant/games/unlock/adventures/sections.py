"""Walks through an adventure's file."""

from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from assistant.yamlfile import Fault, Location


def sections_of(value: object, at: Location = ()) -> Iterator[tuple[Location, BaseModel]]:
    """Every section of the file, with where it is."""
    if isinstance(value, BaseModel):
        yield at, value
        for key, field in type(value).model_fields.items():
            yield from sections_of(getattr(value, key), (*at, field.alias or key))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from sections_of(item, (*at, index))


def in_order(*groups: Iterable[Fault]) -> list[Fault]:
    faults = dict.fromkeys(fault for group in groups for fault in group)
    return sorted(faults, key=lambda fault: fault.line)

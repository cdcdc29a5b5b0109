"""Checks a YAML document against a pydantic model, with a line for each fault."""

import difflib
import logging
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from assistant.messages import message
from assistant.yamlfile import Document, Fault, FileFaultsError, Location, fold_key

MAX_FAULTS_SHOWN = 50

# The end of a message's key, and the kinds of pydantic error that it explains.
_REASONS = {
    "keys": "model_type model_attributes_type dataclass_type dict_type mapping_type",
    "list": "tuple_type list_type set_type frozen_set_type",
    "text": "string_type path_type",
    "yes_or_no": "bool_type bool_parsing",
    "whole_number": "int_type int_parsing int_parsing_size int_from_float",
    "number": "float_type float_parsing finite_number",
    "at_least": "greater_than_equal",
    "above": "greater_than",
    "at_most": "less_than_equal",
    "below": "less_than",
    "more_text": "string_too_short",
    "less_text": "string_too_long",
    "more_items": "too_short",
    "fewer_items": "too_long",
    "another_item": "missing",
}

Model = TypeVar("Model", bound=BaseModel)


class FileModel(BaseModel):
    """Part of a file that users write: keys in any letter case, a blank value as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        known = _keys_of(cls)
        folded = {fold_key(str(key)): value for key, value in data.items()}
        return {key: v for key, v in folded.items() if v is not None or key not in known}


def validate(model: type[Model], document: Document, at: Location = ()) -> Model:
    """The document, or its section `at`, as a `model`."""
    warn_once(document.doubts)
    data = document.data
    for step in at:
        data = next((v for key, v in (data or {}).items() if fold_key(key) == step), None)
    try:
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        problems = error.errors()[:MAX_FAULTS_SHOWN]
        faults = {
            document.fault((*at, *problem["loc"]), _cause(model, problem, document)): None
            for problem in problems
            if not _follows_from_another(problem, problems)
        }
        raise FileFaultsError(sorted(faults, key=lambda fault: fault.line)) from None


def warn_once(doubts: Iterable[Fault]) -> None:
    """A file may be read many times in a run."""
    for doubt in islice(doubts, MAX_FAULTS_SHOWN):
        _warn(str(doubt))


@cache
def _warn(text: str) -> None:
    logging.getLogger(__name__).warning("%s", text)


def reason_for(problem: Mapping[str, Any]) -> str:
    """One of pydantic's findings in our words, which are a validator's own if it gave any."""
    kind, context, given = problem["type"], problem.get("ctx", {}), problem.get("input")
    if kind in ("value_error", "assertion_error"):
        return str(context["error"])
    if kind == "string_type" and isinstance(given, Mapping | list):
        is_pair = isinstance(given, Mapping) and len(given) == 1 and None not in given.values()
        return message("file.colon_in_text" if is_pair else "file.needs_one_text")
    if kind in ("literal_error", "enum"):
        return message("file.needs_choice", choices=context["expected"].replace("'", ""))
    limits = {
        k: int(v) if isinstance(v, float) and v.is_integer() else v for k, v in context.items()
    }
    key = next((key for key, kinds in _REASONS.items() if kind in kinds.split()), "other")
    return message(f"file.needs_{key}", **limits)


def _follows_from_another(
    problem: Mapping[str, Any], problems: Sequence[Mapping[str, Any]]
) -> bool:
    """A list is also called too short when its items were refused."""
    at = problem["loc"]
    inner = (other for other in problems if other["loc"] != at and other["loc"][: len(at)] == at)
    return problem["type"] == "too_short" and any(inner)


def _cause(model: type[BaseModel], problem: Mapping[str, Any], document: Document) -> str:
    steps = [step for step in problem["loc"] if isinstance(step, str)]
    if problem["type"] == "extra_forbidden":
        return _unknown_key(model, steps[-1], problem["input"])
    if problem["type"] == "missing" and isinstance(problem["loc"][-1], str):
        return message("file.missing_key", key=steps[-1])
    # Other steps are pydantic's names for the types that it tried.
    written = {location[-1] for location in document.lines if location}
    key = next((step for step in reversed(steps) if {step, fold_key(step)} & written), None)
    reason = reason_for(problem)
    if key is None:
        return reason
    if isinstance(problem["input"], str):
        return message("file.bad_value", key=key, value=problem["input"][:40], reason=reason)
    return message("file.bad_section", key=key, reason=reason)


def _unknown_key(model: type[BaseModel], key: str, value: Any) -> str:
    keys = _keys_within(model, set())
    if key in keys:
        return message("file.misplaced_key", key=key)
    if near := difflib.get_close_matches(key, sorted(keys), n=1):
        return message("file.misspelt_key", key=key, near=near[0])
    if value is None and "_" in key:
        return message("file.comma_in_braces", words=key.replace("_", " ")[:40])
    return message("file.unknown_key", key=key)


def _keys_of(model: type[BaseModel]) -> set[str]:
    return {field.alias or name for name, field in model.model_fields.items()}


def _keys_within(annotation: Any, seen: set[Any]) -> set[str]:
    parts = get_args(annotation)
    keys: set[str] = set()
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        if annotation in seen:
            return keys
        seen.add(annotation)
        keys = _keys_of(annotation)
        parts = tuple(field.annotation for field in annotation.model_fields.values())
    return keys.union(*(_keys_within(part, seen) for part in parts))

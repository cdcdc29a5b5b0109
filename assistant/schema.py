"""Checks a YAML document against a pydantic model, with a line for each fault."""

import difflib
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from assistant.messages import message
from assistant.yamlfile import Document, FileFaultsError, Location, fold_key

MAX_FAULTS_SHOWN = 50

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
    data = document.data
    for step in at:
        data = next((v for key, v in (data or {}).items() if fold_key(key) == step), None)
    try:
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        faults = {
            document.fault((*at, *problem["loc"]), _cause(model, problem)): None
            for problem in error.errors()[:MAX_FAULTS_SHOWN]
        }
        raise FileFaultsError(sorted(faults, key=lambda fault: fault.line)) from None


def reason_for(problem: Mapping[str, Any]) -> str:
    """A validator's own words, without the prefix that pydantic gives them."""
    return str(problem.get("ctx", {}).get("error", problem["msg"]))


def _cause(model: type[BaseModel], problem: Mapping[str, Any]) -> str:
    key = next((step for step in reversed(problem["loc"]) if isinstance(step, str)), None)
    if problem["type"] == "extra_forbidden":
        keys = sorted(_keys_within(model, set()) - {str(key)})
        if near := difflib.get_close_matches(str(key), keys, n=1):
            return message("file.misspelt_key", key=key, near=near[0])
        return message("file.unknown_key", key=key)
    if problem["type"] == "missing":
        return message("file.missing_key", key=key)
    if problem["type"] in ("model_type", "dict_type"):
        reason = message("file.needs_keys")
    elif problem["type"] in ("tuple_type", "list_type", "frozen_set_type"):
        reason = message("file.needs_list")
    else:
        reason = reason_for(problem)
    if key is None:
        return reason
    if isinstance(problem["input"], str):
        return message("file.bad_value", key=key, value=problem["input"][:40], reason=reason)
    return message("file.bad_section", key=key, reason=reason)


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

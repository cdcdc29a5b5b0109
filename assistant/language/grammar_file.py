"""The shape of a hassil intents file, so that a wrong one is refused with its line."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from hassil.util import is_template
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from assistant.messages import message
from assistant.schema import validate
from assistant.yamlfile import Document

MAX_NUMBERS_IN_WORDS = 10_000  # hassil spells out every one of them


def _as_text(value: Any) -> Any:
    """YAML takes an unquoted `12` or `true` for something other than the words said."""
    return str(value).lower() if isinstance(value, int | float) else value


Text = Annotated[str, BeforeValidator(_as_text)]


def _as_language_code(code: str) -> str:
    return code[:2].lower() + code[2:]


class _Section(BaseModel):
    """Keys that we do not know are left for hassil, and a blank value counts as left out."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class _Value(_Section):
    said: Text = Field(alias="in")
    context: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None


def _as_value(value: Any) -> Any:
    if not isinstance(value, str | int | float):
        return value
    return {"in": value} if is_template(str(value)) else {"in": value, "out": value}


class _Range(_Section):
    start: int = Field(alias="from")
    stop: int = Field(alias="to")
    step: int = Field(1, gt=0)
    type: Literal["number", "percentage", "temperature"] = "number"
    fractions: Literal["halves", "tenths"] | None = None
    multiplier: float | None = None
    digits: bool = True
    words: bool = True
    words_language: str | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.start > self.stop:
            raise ValueError(message("grammar.backward_range"))
        if not (self.digits or self.words):
            raise ValueError(message("grammar.unsayable_range"))
        if self.words and (self.stop - self.start) // self.step > MAX_NUMBERS_IN_WORDS:
            raise ValueError(message("grammar.range_too_large", limit=MAX_NUMBERS_IN_WORDS))
        return self


class SlotListSection(_Section):
    values: list[Annotated[_Value, BeforeValidator(_as_value)]] | None = None
    range: _Range | None = None
    wildcard: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.values is None and self.range is None and not self.wildcard:
            raise ValueError(message("grammar.list_kind"))
        return self


class _Scope(_Section):
    lists: dict[str, SlotListSection] = {}
    expansion_rules: dict[str, Text] = {}
    settings: dict[str, bool] = {}


class _Block(_Scope):
    sentences: list[Text]
    slots: dict[str, Any] = {}
    requires_context: dict[str, Any] = {}
    excludes_context: dict[str, Any] = {}
    metadata: dict[str, Any] | None = None
    required_keywords: list[Text] = []
    name_domains: list[Text] = []


class _Intent(_Section):
    data: list[_Block]
    examples: list[Text] = []


class _File(_Scope):
    language: Annotated[str, AfterValidator(_as_language_code)] | None = None
    intents: dict[str, _Intent] = {}
    skip_words: list[Text] = []
    language_names: list[Text] = []
    names: list[Text] = []
    start: list[_Block] = []
    list_slots: list[str] = []
    sorted_slots: list[str] = []
    repeating_slots: list[str] = []
    code_lengths: list[Annotated[int, Field(ge=2, le=12)]] = []


def well_formed(document: Document) -> Document:
    """The same document in the shapes that hassil takes, or else a `UserError`."""
    data = validate(_File, document).model_dump(by_alias=True, exclude_unset=True)
    return replace(document, data=data)

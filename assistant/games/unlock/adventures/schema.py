"""The adventure file format. `docs/adventures.md` describes it for authors."""

from difflib import get_close_matches
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator

from assistant.games.unlock.adventures.values import (
    MAX_CARD_NUMBER,
    USUAL_CODE_LENGTH,
    CardId,
    CardIds,
    Digits,
    Letter,
    Many,
    Minutes,
    Modifiers,
    Name,
    Names,
    PrintedText,
    Sums,
    Text,
    TimeLimit,
    lower,
)
from assistant.games.unlock.score import MAX_LIGHTS
from assistant.messages import message
from assistant.schema import FileModel
from assistant.yamlfile import fold_key

FORMAT = 1
MAX_CARDS = 500
MAX_CODES = 200
MAX_OPTIONS = 40
MAX_ANSWER_LENGTH = 12
MAX_TONES = 200

# `object` is a red or blue card whose colour is not known. The last three are grey.
CardKind = Literal["red", "blue", "object", "machine", "code", "place", "result", "penalty"]
MachineKind = Literal["set", "sequence", "dials", "word", "sound"]
SoundName = Literal[
    "right", "wrong", "penalty", "warning", "time_up", "tick", "win", "lose", "machine", "alarm"
]
Tone = tuple[Annotated[float, Field(ge=0, le=6000)], Annotated[float, Field(gt=0, le=5)]]

_KIND_OF_COLOUR = {"green": "machine", "yellow": "code", "grey": "place", "gray": "place"}


def _card_kind(value: Any) -> Any:
    return _KIND_OF_COLOUR.get(lower(value), lower(value)) if isinstance(value, str) else value


class Line(FileModel):
    """One step of a script: words, a built-in sound, a sound file, or tones."""

    text: Text = ""
    sound: Annotated[SoundName, BeforeValidator(lower)] | None = None
    file: Text = ""
    tones: Many[Tone] = Field(default=(), max_length=MAX_TONES)  # [hertz, seconds]; 0 Hz rests
    caption: Text = ""  # shown in place of the sound in typed play

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(map(bool, (self.text, self.sound, self.file, self.tones))) > 1:
            raise ValueError(message("adventure.mixed_line"))
        return self


def _line(value: Any) -> Any:
    if isinstance(value, dict) and len(value) == 1:
        # `Remember: the lid is stuck` reads as a key. A misspelt key has its own message.
        (key,) = value
        if not get_close_matches(fold_key(key), Line.model_fields, cutoff=0.75):
            raise ValueError(message("file.colon_in_text"))
    return {"text": value} if isinstance(value, str) else value


Script = Many[Annotated[Line, BeforeValidator(_line)]]


class Outcome(FileModel):
    """What follows from a card, a right code or a machine's right answer."""

    say: Script = ()
    reveals: CardIds = ()
    discards: CardIds = ()
    modifiers: Modifiers = ()
    modifier_names: Names = ()  # what its first modifier stands for, such as "water"
    ending: Name | None = None
    bonus_minutes: Minutes = 0  # added to the clock, once


class Event(Outcome):
    """Happens by itself, once, after some minutes of play."""

    after_minutes: Minutes
    after_card: CardId | None = None  # counted from when this is found, or else from the start
    unless: CardIds = ()  # finding any of these in time calls it off
    penalty_minutes: Minutes = 0


class Code(Outcome):
    code: Digits | None = None  # blank in a template that is not filled in yet
    card: CardId | None = None  # the yellow card that it opens
    tied: bool = False  # it is right only when tried on `card`
    needs: CardIds = ()

    @model_validator(mode="after")
    def _is_tied_to_something(self) -> Self:
        if self.tied and self.card is None:
            raise ValueError(message("adventure.tied_to_nothing"))
        return self

    @property
    def tied_to(self) -> str | None:
        return self.card if self.tied else None


class WrongCode(FileModel):
    code: Digits | None = None
    say: Script = ()
    minutes: Minutes | None = None


class WrongSum(FileModel):
    """A sum that leads to no card and costs nothing, but has a reply of its own."""

    sums: Sums
    say: Text


class Answer(Outcome):
    """Options in order (any order for a set), one position for each dial, or accepted words."""

    answer: Names = Field(default=(), max_length=MAX_ANSWER_LENGTH)


class WrongAnswer(FileModel):
    answer: Names = Field(max_length=MAX_ANSWER_LENGTH)
    say: Script = ()
    minutes: Minutes | None = None


# The name of something to choose, then any other names for it.
Option = Annotated[Many[Name], Field(min_length=1)]
Options = Annotated[Many[Option], Field(max_length=MAX_OPTIONS)]


class Dial(FileModel):
    name: Option
    positions: Options = Field(min_length=2)  # it starts at the first


class Machine(FileModel):
    kind: Annotated[MachineKind, BeforeValidator(lower)]
    describe: Script = ()
    options: Options = ()
    dials: Many[Dial] = Field(default=(), max_length=MAX_ANSWER_LENGTH)
    answers: Many[Answer] = Field(min_length=1, max_length=MAX_OPTIONS)
    wrong_answers: Many[WrongAnswer] = Field(default=(), max_length=MAX_OPTIONS)
    wrong: Script = ()  # for any other answer
    minutes: Minutes = 0  # the cost of misuse
    needs: CardIds = ()
    not_yet: Script = ()

    @property
    def listen_only(self) -> bool:
        return self.kind == "sound" and not self.options


class Hidden(FileModel):
    card: CardId
    hint: Text = ""  # where to look
    after_minutes: Minutes = 5  # unfound for this long, it is offered when that help is on


class Card(Outcome):
    model_config = ConfigDict(populate_by_name=True)

    number: int | None = Field(default=None, ge=0, le=MAX_CARD_NUMBER)
    letter: Letter | None = None  # with one, `number` is the small number under it
    kind: Annotated[CardKind, BeforeValidator(_card_kind)] | None = None
    title: Text = ""
    names: Names = ()  # what players may call it, besides its title
    text: PrintedText = ""
    picture: Text = ""
    hidden: Many[Hidden] = ()
    sums: Sums = ()  # the red-and-blue sums that are meant to lead here
    tiers: Script = Field(default=(), alias="hints")  # each is words or a sound
    solution: Text = ""
    penalty_minutes: Minutes | None = None  # for a penalty card, in place of the adventure's
    machine: Machine | None = None
    # In a guided adventure: short pieces to write down, and the question that they lead to.
    lines: Script = Field(default=(), max_length=MAX_ANSWER_LENGTH)
    ask: Text = ""

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        if self.number is None and self.letter is None:
            raise ValueError(message("adventure.unnamed_card"))
        return self

    @property
    def id(self) -> str:
        return self.letter or str(self.number)

    @property
    def is_puzzle(self) -> bool:
        return self.kind == "code" or self.machine is not None

    @property
    def hints(self) -> tuple[str, ...]:
        """The tiers as text. A sound gives its caption."""
        return tuple(tier.text or tier.caption for tier in self.tiers)

    def lists_sum(self, first: int, second: int) -> bool:
        return (first, second) in self.sums or (second, first) in self.sums


class Ending(FileModel):
    id: Name
    title: Text = ""
    say: Script = ()
    won: bool = True
    lights: int = Field(default=MAX_LIGHTS, ge=0, le=MAX_LIGHTS)  # the most that it can earn
    in_overtime: Name | None = None  # the ending to use instead once time has run out


class Adventure(FileModel):
    format: int
    title: Text = Field(min_length=1)
    names: Names = ()  # what players may call it, besides its title
    author: Text = ""
    about: Text = ""  # a sentence or two for those who ask, which gives nothing away
    difficulty: int | None = Field(default=None, ge=1, le=3)
    youngest: int | None = Field(default=None, ge=1, le=99)  # the age that it suits, and older
    # The file holds only part of the adventure, so what it lacks is never called wrong.
    companion: bool = False
    codes_complete: bool = False  # a companion file lists every code, so any other is wrong
    printed: bool = True  # if not, there is no deck, and each card is read aloud
    guided: bool = False  # the assistant tells the story, and sets one puzzle at a time
    gentle: bool = False  # guided, for small children: no clock, no score and no cost
    minutes: TimeLimit = 60
    clock: Annotated[Literal["countdown", "elapsed"], BeforeValidator(lower)] = "countdown"
    penalty_minutes: Minutes = 3
    wrong_code_minutes: Minutes = 3
    intro: Script = ()
    start: CardIds = ()
    hidden: Many[Hidden] = ()  # on a card that a companion file does not know
    cards: Many[Card] = Field(default=(), max_length=MAX_CARDS)
    codes: Many[Code] = Field(default=(), max_length=MAX_CODES)
    wrong_codes: Many[WrongCode] = Field(default=(), max_length=MAX_CODES)
    wrong_sums: Many[WrongSum] = Field(default=(), max_length=MAX_CODES)
    events: Many[Event] = Field(default=(), max_length=MAX_CODES)
    endings: Many[Ending] = ()
    drawn: dict[str, dict[str, Any]] = Field(default_factory=dict)  # of the file's variations

    @field_validator("format")
    @classmethod
    def _is_known_format(cls, version: int) -> int:
        if version != FORMAT:
            raise ValueError(message("adventure.unknown_format", known=FORMAT))
        return version

    @cached_property
    def deck(self) -> dict[str, Card]:
        """The cards by id."""
        return {card.id: card for card in self.cards}

    @property
    def has_deck(self) -> bool:
        """Whether players turn over cards. A guided adventure prints only sheets of pictures."""
        return self.printed and not self.guided

    @property
    def judges_codes(self) -> bool:
        """Whether a code that is not listed is wrong."""
        return self.codes_complete or not self.companion

    @cached_property
    def code_lengths(self) -> tuple[int, ...]:
        """How many digits a code may have, fewest first."""
        listed: tuple[Code | WrongCode, ...] = (*self.codes, *self.wrong_codes)
        lengths = {len(each.code) for each in listed if each.code}
        if not (lengths and self.judges_codes):
            lengths.add(USUAL_CODE_LENGTH)
        return tuple(sorted(lengths))

    def code(self, digits: str, card: str | None = None) -> Code | None:
        """The right code with these digits, when tried on `card` or on no card in particular."""
        fitting = (c for c in self.codes if c.code == digits and c.tied_to in (None, card))
        return next(fitting, None)

    def penalty_for(self, card: str = "") -> float:
        """The minutes that a penalty card costs."""
        own = self.deck[card].penalty_minutes if card in self.deck else None
        return self.penalty_minutes if own is None else own

    def snapshot(self) -> dict[str, Any]:
        """Plain data that `model_validate` turns back into this adventure."""
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True)

    def card(self, name: int | str) -> Card | None:
        """By number, by letter, or by the number under a letter."""
        numbered = (card for card in self.cards if card.number == name)
        return self.deck.get(str(name).upper()) or next(numbered, None)

    def hidden_numbers(self) -> list[tuple[str | None, Hidden]]:
        """Each with the card that it is on, if known."""
        on_cards = [(card.id, hidden) for card in self.cards for hidden in card.hidden]
        return [*((None, hidden) for hidden in self.hidden), *on_cards]

    def ending(self, name: str | None) -> Ending | None:
        return next((ending for ending in self.endings if ending.id == name), None)

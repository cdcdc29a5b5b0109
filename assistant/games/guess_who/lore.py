"""Families, friends and sizes: who is what to whom."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

Relations = Mapping[str, Mapping[str, frozenset[str]]]  # "father", then Luke, gives Luke's fathers

# Those that the films keep as a surprise.
SECRET_RELATIONS = frozenset(
    {"father", "mother", "son", "daughter", "child", "brother", "sister", "twin", "family"}
)
FAMILY = SECRET_RELATIONS | {"partner"}

_Ties = Mapping[str, Sequence[str]]
_Circles = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Lore:
    parents: _Ties
    teachers: _Ties
    droids: _Ties
    couples: _Circles
    same_person: _Circles
    friends: _Circles
    best_friends: _Circles
    centimetres: Mapping[str, int]
    colours: _Ties
    other_colours: Sequence[str]

    def relations(self, traits: Mapping[str, frozenset[str]]) -> Relations:
        """Each test says whether `a` is that relation of `b`."""
        male, light, size = traits["male"], traits["light_side"], self.centimetres

        def parent(a: str, b: str) -> bool:
            return a in self.parents.get(b, ())

        def twin(a: str, b: str) -> bool:
            return a in self.parents and self.parents[a] == self.parents.get(b)

        def together(circles: _Circles) -> Callable[[str, str], bool]:
            return lambda a, b: any(a in circle and b in circle for circle in circles)

        partner = together(self.couples)
        tests: dict[str, Callable[[str, str], bool]] = {
            "father": lambda a, b: parent(a, b) and a in male,
            "mother": lambda a, b: parent(a, b) and a not in male,
            "child": lambda a, b: parent(b, a),
            "son": lambda a, b: parent(b, a) and a in male,
            "daughter": lambda a, b: parent(b, a) and a not in male,
            "twin": twin,
            "brother": lambda a, b: twin(a, b) and a in male,
            "sister": lambda a, b: twin(a, b) and a not in male,
            "partner": partner,
            "family": lambda a, b: parent(a, b) or parent(b, a) or twin(a, b) or partner(a, b),
            "teacher": lambda a, b: a in self.teachers.get(b, ()),
            "pupil": lambda a, b: b in self.teachers.get(a, ()),
            "droid": lambda a, b: a in self.droids.get(b, ()),
            "friend": together(self.friends),
            "best_friend": together(self.best_friends),
            "same": together(self.same_person),
            "enemy": lambda a, b: (a in light) != (b in light),
            "bigger": lambda a, b: size[a] > size[b],
            "smaller": lambda a, b: size[a] < size[b],
        }
        found = {
            name: {b: frozenset(a for a in size if a != b and test(a, b)) for b in size}
            for name, test in tests.items()
        }
        # Unlike the others, these are true of Luke himself.
        return found | {
            "side": {b: frozenset(size) - found["enemy"][b] for b in size},
            "same": {b: found["same"][b] | {b} for b in size},
        }

    def is_a_surprise(self, relation: str | None, *of: str) -> bool:
        """Whether asking about it could spoil a film, whatever the answer would be."""
        if relation == "same":
            return any(who in circle for circle in self.same_person for who in of)
        families = [self.parents, *self.parents.values(), *self.couples]
        return relation in FAMILY and any(who in family for family in families for who in of)

    def answer_by_colour(self, asked: str, told: str) -> bool | None:
        """What "it's brown" says to "is the hair blond?"; None if it is no such exchange."""
        is_colour = told in self.other_colours or any(told in c for c in self.colours.values())
        return told in self.colours[asked] if is_colour and asked in self.colours else None

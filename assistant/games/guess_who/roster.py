"""The characters and their traits, and the questions that can be put about them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from assistant.games.guess_who.lore import Relations
from assistant.games.guess_who.question import Form, Quantifier, SecretQuestion


@dataclass(frozen=True, eq=False)
class Roster:
    characters: tuple[str, ...]
    names: Mapping[str, str]  # as printed, in plain lower case
    # Whoever is not listed lacks the trait, so each is answerable for everybody.
    traits: Mapping[str, frozenset[str]]
    plain_traits: tuple[str, ...]  # those that a child can answer, which the assistant asks
    relations: Relations = field(default_factory=dict)

    @property
    def initials(self) -> dict[str, str]:
        return {who: name[0] for who, name in self.names.items()}

    def question(
        self,
        form: Form,
        terms: Sequence[str],
        quantifier: Quantifier | None = None,
        negated: bool = False,
    ) -> SecretQuestion:
        holds = self._test(form, terms)
        true_of = tuple(who for who in self.characters if holds(who) != negated)
        return SecretQuestion(form, tuple(terms), true_of, quantifier, negated)

    def _test(self, form: Form, terms: Sequence[str]) -> Callable[[str], bool]:
        match form:
            case "trait" | "and":
                return frozenset.intersection(*(self.traits[t] for t in terms)).__contains__
            case "or":
                return frozenset.union(*(self.traits[t] for t in terms)).__contains__
            case "letter":
                return lambda who: self.names[who][0] in terms
            case "last_letter":
                return lambda who: self.names[who][-1] in terms
            case "contains":
                return lambda who: any(letter in self.names[who] for letter in terms)
            case "before":
                return lambda who: self.names[who][0] < terms[0]
            case "after":
                return lambda who: self.names[who][0] > terms[0]
            case "list":
                return terms.__contains__
            case "relation":
                return self.relations[terms[0]][terms[1]].__contains__

"""Players' names: picked out of a sentence, and given a colour where needed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile, pairwise, takewhile

from assistant.language.intent import SlotValues
from assistant.language.text import normalise
from assistant.wording import Wording

MAX_NAME_CHARACTERS = 24
GROWN_UP_AGE = 18
_MOST_TURNS = 5  # such as "no wait" or "because": each one multiplies the work

# Marks that stand in a sentence beside its words. No normalised word looks like one.
_COMMA, _HYPHEN, _YOUNGEST, _FILLER = ",", "-", "<", "_"


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]
    speaker_unnamed: bool = False  # as in "me and Sam", or "Sam and my sister"
    youngest: str | None = None  # if the sentence says so, or gives the ages
    ages: Mapping[str, int] = field(default_factory=dict, hash=False)


@dataclass
class _Person:
    words: list[str] = field(default_factory=list)
    age: int | None = None
    is_youngest: bool = False

    @property
    def is_described(self) -> bool:
        """If so, a name that comes twice is one player: "Sam and Jo, Jo is four"."""
        return self.is_youngest or self.age is not None

    @property
    def name(self) -> str:
        return " ".join(self.words).replace(_HYPHEN, " ")


def spoken(player: str) -> str:
    return " ".join(word.capitalize() for word in player.split())


class Names:
    def __init__(self, words: Wording, can_hear_word: Callable[[str], bool]) -> None:
        self._words = words
        self._can_hear_word = can_hear_word
        self.colours = tuple(self._list("colours"))
        self.unheard = self._list("unheard")
        self._joiners = {*self._list("joiners"), _COMMA}
        self._nicknames = [group.split() for group in self._list("nicknames")]
        self._family = {word for group in self._nicknames for word in group}
        self._titles = {*self._list("titles"), *self._list("ranks"), *self._list("family_titles")}
        self._unnamed = {*self._list("selves"), *self._list("relations")}
        self._skipped = {*self._unnamed, *self._joiners, *self._list("fillers"), _FILLER, _YOUNGEST}
        self._never = {word for line in self._list("never") for word in line.split()}

    def pick_out(self, sentence: str, written: str = "") -> Roster:
        """No names at all if the sentence is about something else.

        written: the whole utterance with its commas, which tell "Mary Jane" from "Mary, Jane".
        """
        text = normalise(sentence)
        turns = (
            ("conclusions", self._concluded),
            ("reasons", self._explained),
            ("afterthoughts", self._added_to),
            ("exclusions", self._excluded),
            ("corrections", self._corrected),
            ("onlookers", self._watched),
            ("slips", self._slipped),
        )
        spaced = f" {text.replace(' ', '  ')} "  # so that neighbours share no space
        phrases = (phrase.replace(" ", "  ") for kind, _ in turns for phrase in self._list(kind))
        is_simple = sum(spaced.count(f" {phrase} ") for phrase in phrases) <= _MOST_TURNS
        for kind, read in turns if is_simple else ():
            for phrase in self._list(kind):
                before, found, after = f" {text} ".rpartition(f" {phrase} ")
                if found and before.strip():
                    if roster := read(before.strip(), after.strip(), written):
                        return roster
                    break
        return self._roster(self._marked(sentence, written))

    def _concluded(self, before: str, after: str, written: str) -> Roster | None:
        """As in "Kayla has homework, so it's Ben and Lily"."""
        if not after or after.split()[0] in self._list("echoes"):
            return None
        roster = self._roster(self._marked(after, written))
        is_about_us = after.split()[0] in self._skipped or any(
            self.is_grown_up(name) or name in before.split() for name in roster.names
        )
        has_more = len(self._roster(self._marked(before, written)).names) > 0
        is_whole = not has_more or any(name in before.split() for name in roster.names)
        return roster if len(roster.names) > 1 and is_about_us and is_whole else None

    def _explained(self, before: str, _: str, written: str) -> Roster | None:
        roster = self.pick_out(before, written)
        return roster if len(roster.names) > 1 else None

    def _added_to(self, before: str, after: str, written: str) -> Roster | None:
        """As in "Sam and Jo, sorry, I forgot Evie"."""
        first, second = self._up_to(before, written), self.pick_out(after, written)
        names = tuple(dict.fromkeys((*first.names, *second.names)))
        return replace(first, names=names) if first.names else None

    def _excluded(self, before: str, after: str, written: str) -> Roster | None:
        """In "Ben and Kayla, not Kayla, Mum", Mum has Kayla's seat."""
        first = self._up_to(before, written)
        gone = next((name for name in first.names if f"{after} ".startswith(f"{name} ")), "")
        if not gone:  # "Ben and Mum, but not Kayla"
            is_a_name = len(self._roster(self._marked(after, written)).names) == 1
            return first if is_a_name and len(first.names) > 1 else None
        new = self.pick_out(after.removeprefix(gone), written)
        if len(new.names) > 1 and not set(new.names).isdisjoint(first.names):
            return new
        seat = first.names.index(gone)
        names = (*first.names[:seat], *new.names, *first.names[seat + 1 :])
        return replace(first, names=tuple(dict.fromkeys(names)))

    def _corrected(self, before: str, after: str, written: str) -> Roster | None:
        if not after:
            return None
        first, second = self.pick_out(before, written), self.pick_out(after, written)
        if after.split()[0] in self._joiners:  # "no wait, and Dad"
            return replace(first, names=tuple(dict.fromkeys((*first.names, *second.names))))
        kept = first.names[:-1] if len(second.names) == 1 else ()
        return replace(second, names=(*kept, *second.names))

    def _slipped(self, before: str, after: str, written: str) -> Roster | None:
        """A bare "no" is a correction only between names."""
        sides = (self._roster(self._marked(each, written)).names for each in (before, after))
        return self._corrected(before, after, written) if all(sides) else None

    def _watched(self, before: str, _: str, written: str) -> Roster:
        """As in "Sam and Jo, Dad is just watching"."""
        words = before.split()
        if not set(words[-2:]).isdisjoint(self._list("speakers")):
            return self._up_to(before, written)
        while words and words[-1] in self._skipped:
            words.pop()
        whole = self._roster(self._marked(before, written))
        if whole.names or not words:
            gone = whole.names[-1:]
        else:
            gone = tuple(self._marked(words[-1], written)[:1])
            whole = self._up_to(" ".join(words[:-1]), written)
        return replace(whole, names=tuple(name for name in whole.names if name not in gone))

    def _up_to(self, before: str, written: str) -> Roster:
        """The names before a turn in the sentence, less the words that lead into it."""
        words = before.split()
        while words and words[-1] in self._list("lead_ins"):
            words.pop()
        return self.pick_out(" ".join(words), written)

    def _roster(self, words: list[str]) -> Roster:
        if any(map(self._rules_out, words, ["", *words])):
            return Roster(())
        # With a comma or an "and" between every two players, words side by side are one name.
        is_parted = _COMMA in words or sum(word in self._joiners for word in words) > 1
        people: list[_Person] = []
        between: list[str] = []
        for word in words:
            if word.isdecimal() and people:
                people[-1].age = int(word)
            elif word == _YOUNGEST and people and self._joiners.isdisjoint(between[-2:]):
                people[-1].is_youngest = True
            elif word.isdecimal() or word in self._skipped:
                between.append(word)
            elif people and not between and self._goes_on(people[-1], word, is_parted=is_parted):
                people[-1].words.append(word)
            elif people and between and not people[-1].age and self._joiners.isdisjoint(between):
                # "Sam is blue" names a ship, and "pass the crisps" nobody.
                if word not in self.colours and set(self._list("introducers")).isdisjoint(between):
                    return Roster(())
                people += [_Person([word])] * (word not in self.colours)
                between = []
            else:
                people.append(_Person([word], is_youngest=_YOUNGEST in between))
                between = []
        titles = self._list("titles")
        if any(len(each.name) > MAX_NAME_CHARACTERS or each.name in titles for each in people):
            return Roster(())
        names = tuple(
            person.name
            for index, person in enumerate(people)
            if not (person.is_described and person.words in (each.words for each in people[:index]))
        )
        ages = {person.name: person.age for person in people if person.age is not None}
        said = next((person.name for person in people if person.is_youngest), None)
        by_age = len(names) > 1 and all(name in ages or self.is_grown_up(name) for name in names)
        youngest = said or (self.youngest(ages) if by_age else None)
        return Roster(names, self._leaves_someone_unnamed(words), youngest, ages)

    def subject(self, sentence: str) -> str | None:
        """The name that a sentence seems to be about: "Niamh just got home and wants a go"."""
        words = self._marked(sentence, sentence)
        ends = {*self._skipped, *self._never}
        run = takewhile(lambda word: word not in ends, dropwhile(self._skipped.__contains__, words))
        names = self.pick_out(" ".join(run)).names
        return names[0] if len(names) == 1 else None

    def youngest(self, ages: Mapping[str, int]) -> str | None:
        """None if only grown-ups' ages are known. Of twins, the one who was named first."""
        children = {name: age for name, age in ages.items() if age < GROWN_UP_AGE or len(ages) > 1}
        return min(children, key=children.__getitem__, default=None)

    def is_grown_up(self, name: str) -> bool:
        return name.split()[0] in {*self._family, *self._list("family_titles")}

    def usable(self, names: Sequence[str]) -> tuple[str, ...]:
        """The names, with a spare colour for each that cannot be heard or is taken."""
        spare = (colour for colour in self.colours if colour not in names)
        chosen: list[str] = []
        for name in names:
            heard = all(w.isdecimal() or self._can_hear_word(w) for w in normalise(name).split())
            fits = heard and name not in (*chosen, *self.unheard)
            chosen.append(name if fits else next(spare, name))
        return tuple(chosen)

    def as_said(self, players: Sequence[str]) -> SlotValues:
        """Each name, and its parts and nicknames unless another player could be meant."""
        others = [(said, player) for player in players for said in self._other_names(player)]
        uses = Counter([*map(normalise, players), *(said for said, _ in others)])
        clear = ((said, player) for said, player in others if uses[said] == 1)
        return (*((player, player) for player in players), *clear)

    def as_owners(self, players: Sequence[str]) -> SlotValues:
        """The same as in "Maya's turn"."""
        form = self._list("possessive")[0]
        return tuple((form.format(name=said), player) for said, player in self.as_said(players))

    def _other_names(self, player: str) -> Iterable[str]:
        """Grandpa Joe is also Grandad Joe, Grandpa, Grandad and Joe."""
        first, *rest = normalise(player).split() or [player]
        firsts = next((group for group in self._nicknames if first in group), [first])
        whole = (" ".join([each, *rest]) for each in firsts if each != first)
        parts = [*firsts, *rest] if rest else []
        unfit = {*self._list("titles"), *self._never, *self._skipped}
        return dict.fromkeys([*whole, *(p for p in parts if p not in unfit and not p.isdecimal())])

    def _marked(self, sentence: str, written: str) -> list[str]:
        """The words, with the commas put back and each set phrase as one mark."""
        text = f" {normalise(sentence)} "
        pieces = (normalise(piece).split() for piece in re.split(r"[,;&+/]", written))
        for before, after in pairwise(filter(None, pieces)):
            if after[0] not in self._joiners:
                text = text.replace(f" {before[-1]} {after[0]} ", f" {before[-1]} , {after[0]} ")
        for joined in re.findall(r"[^\W\d]+(?:-[^\W\d]+)+", written):
            text = text.replace(
                f" {normalise(joined)} ", f" {normalise(joined).replace(' ', _HYPHEN)} "
            )
        marks = dict.fromkeys(self._list("phrases"), _FILLER)
        marks |= dict.fromkeys(self._list("youngest"), _YOUNGEST)
        for phrase in sorted(marks, key=len, reverse=True):
            text = text.replace(f" {phrase} ", f" {marks[phrase]} ")
        ending = self._list("possessive")[0].format(name="")
        words: list[str] = []
        for word in text.split():
            if word in self._unnamed and words and words[-1] in self._list("titles"):
                words.pop()  # "my little sister"
            is_owner = word.endswith(ending) and word not in {*self._skipped, *self._never}
            words += [word.removesuffix(ending), _FILLER] if is_owner else [word]
        return words

    def _rules_out(self, word: str, before: str) -> bool:
        """Children give their age with their name, but any other number is about something else."""
        if word.isdecimal():
            return len(word) > 2 or before not in {*self._list("before_age"), _FILLER, _COMMA}
        return word in self._never

    def _goes_on(self, person: _Person, word: str, *, is_parted: bool) -> bool:
        """Whether a word is part of the name before it: "grandma jo" is, "grandma dad" is not."""
        last = person.words[-1]
        if last in self._list("titles"):
            return word not in self.colours
        if word in {*self._family, *self._titles, *self.colours, *self.unheard}:
            return False
        if (
            last in self._titles
            or f"{last} {word}" in self._list("doubles")
            or len(word) == 1 < len(last)
        ):
            return True
        return is_parted and last not in {*self._family, *self.colours, *self.unheard}

    def _leaves_someone_unnamed(self, words: list[str]) -> bool:
        """Whether a "me" or a "my sister" has no name beside it."""
        parts: list[list[str]] = [[]]
        for word in words:
            if word in self._joiners and not (word == _COMMA and self._is_relation(parts[-1])):
                parts.append([])
            else:
                parts[-1].append(word)
        unnamed = 0
        for part in parts:
            names = [w for w in part if w not in self._skipped and not w.isdecimal()]
            unnamed += not self._unnamed.isdisjoint(part)
            explained = any(w in self._unnamed or w in self._list("explainers") for w in part)
            unnamed = max(0, unnamed - (len(names) if explained else 0))
        return unnamed > 0

    def _is_relation(self, part: list[str]) -> bool:
        return bool(part) and part[-1] in self._list("relations")

    def _list(self, name: str) -> list[str]:
        return self._words.variants(f"names.{name}")

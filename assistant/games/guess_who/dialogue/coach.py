"""Advice for the player, worked out from what has been said aloud."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from assistant.dialogue.host import Table
from assistant.games.guess_who.dialogue.phrasing import Sentences
from assistant.games.guess_who.opponent import View, good_question
from assistant.games.guess_who.question import Clue, Hand, SecretQuestion
from assistant.games.guess_who.repertoire import Repertoire
from assistant.games.guess_who.rules import State, disagreeing
from assistant.reply import Reply, silence

MAX_PAIRS_NAMED = 3
MAX_NAMES_CHECKED = 3
MAX_FLIPS_NAMED = 12  # above it, naming who stays up is shorter
MAX_KEPT_IN_MIND = 5  # names, for a child who flips everyone else
NAMES_IN_A_BREATH = 4
SECONDS_TO_FLIP_ONE = 0.8


class Coach:
    def __init__(self, table: Table, repertoire: Repertoire) -> None:
        words = table.words
        self._vary = table.remarks.vary
        self._say = words.say
        self._words = words
        self._sentences = Sentences(words)
        self._repertoire = repertoire
        self._variety = Random(0)
        self._suggested: SecretQuestion | None = None

    def remaining(self, state: State, *, with_looks: bool = False) -> Reply:
        standing = state.hands.standing(state.player.possible)
        if len(standing) == len(state.hands.characters):
            return Reply(self._say("remaining.all", count=len(standing)))
        if state.hands.size > 1 and 1 < state.player.count <= MAX_PAIRS_NAMED:
            pairs = map(self._sentences.names, state.hands.listed(state.player.possible))
            return Reply(self._say("remaining.pairs", pairs=self._say("pair_joiner").join(pairs)))
        is_described = with_looks and len(standing) <= MAX_NAMES_CHECKED
        names = (self._sentences.described if is_described else self._sentences.names)(standing)
        return Reply(self._say("remaining.some", count=len(standing), names=names))

    def my_remaining(self, state: State) -> Reply:
        standing = state.hands.standing(state.assistant.possible)
        count = len(standing)
        if state.winner and count <= MAX_NAMES_CHECKED:
            return Reply(self._say("review.my_last_few", names=self._sentences.names(standing)))
        return Reply(self._say("review.my_last" if state.winner else "remaining.mine", count=count))

    def flip(self, state: State, *, explains: bool = False) -> Reply:
        if not state.player.clues:
            return Reply(self._say("flip.too_soon"))
        standing = state.hands.standing(state.player.possible)
        out = [who for who in state.hands.standing(state.player.before) if who not in standing]
        if explains and not out and state.hands.size == 1:
            return Reply(self._say("flip.why_nobody"))
        if len(out) > MAX_FLIPS_NAMED:
            return Reply(self._say("flip.all_but", names=self._sentences.names(standing)))
        return Reply(self._say("flip.these", count=len(out), names=self._sentences.names(out)))

    def flip_along(self, state: State) -> Reply:
        """For a child who flips as it speaks: short names, a few at a time, with pauses."""
        up = state.hands.standing(state.player.possible)
        out = [who for who in state.hands.standing(state.player.before) if who not in up]
        if not out:
            return Reply(self._vary("flip_along.nobody"))
        if len(up) <= MAX_KEPT_IN_MIND < len(out):
            return self._breath("keep", up)
        if len(out) <= MAX_KEPT_IN_MIND:
            return self._breath("down", out)
        # A long list starts with the rule, which is enough for a board with picture signs.
        those = Sentences(self._words, everyday=True).ruled_out(state.player.clues[-1])
        if not those:
            return self._breaths("down", "more", out)
        rule = self._vary("flip_along.rule", those=those)
        if len(up) < len(out):
            return Reply(rule, self._breaths("kept", "kept_more", up))
        return Reply(rule, self._breaths("thats", "more", out))

    def _breaths(self, first: str, later: str, names: Sequence[str]) -> Reply:
        count = math.ceil(len(names) / NAMES_IN_A_BREATH)
        ends = pairwise(n * len(names) // count for n in range(count + 1))
        return Reply(*(self._breath(later if a else first, names[a:b]) for a, b in ends))

    def _breath(self, key: str, characters: Sequence[str]) -> Reply:
        names = self._words.listing(self._say(f"short_name.{who}") for who in characters)
        pause = silence(len(characters) * SECONDS_TO_FLIP_ONE)
        return Reply(self._vary(f"flip_along.{key}", names=names), pause)

    def up_or_down(self, state: State, characters: Sequence[str]) -> Reply:
        standing = state.hands.standing(state.player.possible)
        up = [who for who in characters if who in standing]
        down = [who for who in characters if who not in standing]
        if len(characters) > MAX_NAMES_CHECKED and not (up and down):
            return Reply(self._say("flip.keep_all" if up else "flip.them_all"))
        return Reply(
            self._say("flip.these", count=1, names=self._sentences.names(down)) if down else None,
            self._say("flip.keep", names=self._sentences.names(up)) if up else None,
        )

    def why(self, state: State, who: str) -> Reply:
        """Names the answer that ruled a character out."""
        sentences, name, possible = self._sentences, self._sentences.name(who), state.hands.all
        for clue in state.player.clues:
            possible = state.hands.narrowed(possible, clue)
            if who not in state.hands.standing(possible):
                truth = sentences.about(name, clue.question, who in clue.question.true_of)
                said = sentences.stating(clue, "my")
                return Reply(self._say("flip.why_down", name=name, said=said, truth=truth))
        return Reply(self._say("flip.why_up", name=name))

    def recap(self, state: State, trait: str | None = None) -> Reply:
        clues = [c for c in state.player.clues if trait is None or trait in c.question.terms]
        if not clues:
            return Reply(self._say("recap.not_that" if trait else "recap.none"))
        return Reply(self._say("recap.some", facts=self._facts(clues, "my")))

    def answers_given(self, state: State) -> Reply:
        if not state.assistant.clues:
            return Reply(self._say("recap.no_answers"))
        return Reply(self._say("recap.answers", facts=self._facts(state.assistant.clues, "your")))

    def _facts(self, clues: Sequence[Clue], owner: str) -> str:
        first, *others = dict.fromkeys(clues)
        later = (
            self._sentences.stating(clue, owner if clue.question.quantifier else "again")
            for clue in others
        )
        return self._words.listing([self._sentences.stating(first, owner), *later])

    def suggest(self, state: State) -> Reply:
        if state.player.count == 1:
            return Reply(self._vary("suggest.guess"))
        view = View(state.player.possible, state.assistant.count)
        self._suggested = question = good_question(view, self._repertoire, self._variety)
        return Reply(self._say("suggest.ask", question=self._sentences.asking(question)))

    def take_suggestion(self) -> SecretQuestion | None:
        """The question that it has suggested since this was last called."""
        question, self._suggested = self._suggested, None
        return question

    def whether_to_guess(self, state: State) -> Reply:
        left = state.player.count
        if left == 1:
            return Reply(self._vary("suggest.guess"))
        key = "now_or_never" if state.assistant.count == 1 else "not_yet"
        return Reply(self._vary(f"should_guess.{key}", left=left))

    def slip(self, state: State, hand: Hand) -> Reply:
        """Names the first answer that disagrees with the player's secret."""
        slips = disagreeing(state.assistant, hand)
        if not slips:
            return Reply(self._vary("slip.none", names=self._sentences.names(hand)))
        clue = slips[0]
        question, sentences = clue.question, self._sentences
        # "Both are" and "neither is" are each undone by one character; the others take two.
        one_is_enough = (question.quantifier == "both") == clue.answer
        facts = [
            sentences.about(sentences.name(who), question, who in question.true_of)
            for who in hand
            if not one_is_enough or len(hand) == 1 or (who in question.true_of) != clue.answer
        ]
        said, truth = sentences.stating(clue, "your"), self._words.listing(facts)
        return Reply(
            self._vary("slip.found", said=said, truth=truth),
            self._vary("slip.more", count=len(slips) - 1),
        )

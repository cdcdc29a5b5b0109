"""A seeded family that plays whole games from the JSON `state` alone, never from the wording.

So the same evening can be played on an older checkout: `benchmarks/patter.py` does that.
"""

from random import Random

from tests.support.table import Player

QUESTIONS = (
    "is it a jedi", "is it human", "is it a girl", "is it a droid", "is it a baddie",
    "does it have a lightsaber", "is it green", "does it wear a helmet", "is it furry",
    "is it bald", "does it have a beard", "is it an alien", "does it have hair",
)  # fmt: skip
COUNTS = ("none", "one", "two", "three", "four", "five")
DERELICT = (
    "we found card twenty three", "combine twenty four and twenty three",
    "code one eight zero six", "machine twenty two", "star and moon",
    "combine twenty seven and seven", "machine sixty three", "cheese, toast, fish, chicken",
    "combine fifty two and six", "machine fifty five",
    "five snails, three spiders and four butterflies", "combine fifty eight and forty one",
    "code eight two six three", "code five nine four seven", "machine eighty five",
    "stuck, hungry, mother", "code zero eight one five", "combine twenty five and twenty one",
    "machine sixty seven", "her name is pebble",
)  # fmt: skip
MOST_UTTERANCES = 400


class Evening:
    """`exchanges` holds all that was said. `chat` is the chance of small talk before a move."""

    def __init__(self, seed, *, brief=False, chat=0.0):
        self.player = Player(seed=seed)
        self.exchanges = []
        self._seed, self._games, self._chat = seed, 0, chat
        if brief:
            self.player.say("be brief")
        self.player.conversation.observers.append(self.exchanges.append)

    def play(self, game):
        """Plays one game to its end, and gives its exchanges."""
        self._games += 1
        self._luck = Random(f"{self._seed} {self._games}")
        first = len(self.exchanges)
        for count, words in enumerate(getattr(self, f"_{game}")()):
            assert count < MOST_UTTERANCES, self.player.lines[-1]
            self.player.say(words) if isinstance(words, str) else self.player.wait(words)
        assert self.state["over"], self.player.lines[-1]
        return self.exchanges[first:]

    @property
    def state(self):
        return self.exchanges[-1].state

    def _small_talk(self, *choices):
        if self._luck.random() < self._chat:
            yield self._luck.choice(choices)

    def _easy_guess_who(self):
        return self._guess_who("let's play guess who on easy")

    def _guess_who(self, opening="let's play guess who"):
        yield opening
        if self.state["awaiting"] == "cards":
            yield "yes"
        mine = self._luck.choice(self.state["candidates"])
        questions = self._luck.sample(QUESTIONS, len(QUESTIONS))
        while not self.state["over"]:
            state, left = self.state, self.state["candidates"]
            if state["awaiting"] == "answer":
                yield "yes" if mine in (state["guess"] or state["question"]) else "no"
            elif state["awaiting"] == "reveal":
                yield f"it was {mine.replace('_', ' ')}"
            elif state["awaiting"]:
                yield "yes"
            elif len(left) > 2 and questions:
                yield from self._small_talk("this is hard", "who's left", "um the wibbly thing")
                yield questions.pop()
            else:
                yield f"my guess is {self._luck.choice(left).replace('_', ' ')}"
        yield from self._small_talk("tell me a joke", "that was fun")

    def _mind_reader(self):
        yield "let's play mind reader"
        mine = self._luck.choice(self.state["assistant_candidates"])
        while not (state := self.state)["over"]:
            asked = state["guess"] or state["question"]
            yield "yes" if not asked or mine in asked else "no"

    def _eye_found_it(self, opening="let's play eye found it"):
        yield opening
        answers = {"variant": "beginner", "players": "sam and maya", "youngest": "maya"}
        answers |= {"layout": "ready", "same_players": "yes", "confirmation": "yes", "slot": "one"}
        while not (state := self.state)["over"]:
            if state["awaiting"] == "search":
                yield from self._luck.choice([[12, "done"], [10, 10, 10, 5]])
            elif state["awaiting"] == "rings":
                yield self._luck.choice(COUNTS)
            elif state["awaiting"] in answers:
                yield answers[state["awaiting"]]
            else:
                yield from self._small_talk("what's the score", "it's not fair", "whose turn is it")
                yield "roll"
        yield from self._small_talk("i never win", "make a funny noise")

    def _room_hunt(self):
        return self._eye_found_it("let's play the room hunt")

    def _unlock(self):
        yield "let's play the derelict"
        yield "start the clock"
        for step in DERELICT:
            yield self._luck.randint(40, 130)
            if self._luck.random() < 0.15:
                yield "give us a hint"
                if self.state["awaiting"] in ("hint_card", "confirmation"):
                    yield "never mind"
            if step.startswith("code") and self._luck.random() < 0.3:
                yield from (f"code {self._luck.randint(1000, 1799)}", "yes")
            yield from self._small_talk("how much time is left", "this is hard")
            yield step
            if self.state["awaiting"] == "confirmation":
                yield "yes"

"""Starts games of Guess Who, and handles what is the same for opponent and referee."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from assistant.dialogue.host import Confirm, Host, Response, Start, Table
from assistant.dialogue.match import Match
from assistant.games.chance import chance
from assistant.games.guess_who import referee, rules
from assistant.games.guess_who.dialogue import course, refereeing
from assistant.games.guess_who.dialogue.content import GAME, load_roster
from assistant.games.guess_who.dialogue.duel import Duel
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.dialogue.options import (
    LEVELS,
    Choices,
    HouseRules,
    Series,
    check_options,
)
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.dialogue.role import QUESTION_INTENTS, Role, Unfinished
from assistant.language.intent import Expectation, Intent
from assistant.reply import Reply

THINKING_SECONDS = 20.0  # time to flip characters down and think

_ADVICE = {"flip", "remaining", "suggest", "repeat"}
_ANSWERS = {"yes", "no", "dont_know", "just_one", "tell_trait", "answer_and_go", "explain"}
_TURN = {*QUESTION_INTENTS, *_ADVICE, "guess", "unclear_name", "deal", "choose_starter"}
_FOLLOW_UPS = {
    "cards": {*_TURN, "yes", "no", "dont_know", "skip_setup"},
    "ask": _TURN,
    "ask_challenge": _TURN,
    "answer": {*_ADVICE, *_ANSWERS},
    "quantifier": {*QUESTION_INTENTS, "quantify", "cancel"},
    "name": {*QUESTION_INTENTS, "guess", "unclear_name", "cancel"},
    "reveal": {"tell_secret", "guess", "unclear_name", "dont_know"},
    "over": {"yes", "no", "new_game"},
    "turn": {"next_turn", "won", "lost"},
    "side": {"name_side", "cancel"},
}
_NOTHING_AWAITED = ("ask", "ask_challenge", "over")
_ASIDES = ("repeat", "help", "status", "volume", "thanks", "stop")
_STEPS = {"easier": -1, "harder": 1}
_STATE_KEYS = (
    *("candidates", "question", "quantifier", "guess", "winner"),
    *("variant", "level", "assistant_candidates", "revealed"),
)


class GuessWhoHost(Host):
    house_rules_model = HouseRules
    _role: Role

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._choices = Choices(table)
        self._facts = Facts(load_roster(table.words), table.words)
        self._duels = Series(table, self._choices, "opponent", course.SIDES)
        self._refereed = Series(table, self._choices, "referee", referee.SIDES)
        self._unfinished: Unfinished | None = None
        self._handlers: dict[str, Callable[[Intent], Response | Unfinished | None]] = {
            "fact": self._aside(self._facts.fact),
            "describe": self._aside(self._facts.describe),
            "who_has": self._aside(self._facts.who_has),
            "explain": self._aside(self._explain),
            "unclear_name": self._which_one,
            "set_level": self._set_level,
            "set_championship": self._set_championship,
            "set_variant": self._start_afresh,
            "set_referee": self._start_afresh,
            "new_game": self._start_afresh,
        }

    def start(self, start: Start) -> Reply:
        check_options(start.options)
        return self._begin(start.options, "at_once" if start.at_once else "asked")

    def restore(self) -> Reply:
        if self.table.store.games[GAME].setup["role"] == "referee":
            self._role = Refereeing(self.table, self._facts, self._refereed)
        else:
            self._role = Duel(self.table, self._facts, self._duels)
        return self.status()

    def handle(self, intent: Intent) -> Response | None:
        if self._unfinished and intent.name not in _ASIDES:
            unfinished, self._unfinished = self._unfinished, None
            if intent.name == "undo":
                return Reply(self.words.say("okay"), self.prompt())
            intent = unfinished.completed_by(intent) or intent
        if intent.name == "yes" and self._role.moment == "over":
            intent = Intent("new_game")
        if intent.name == "start_game" and not self._role.under_way:
            options = dict(intent.slots)
            return self.start(Start(options)) if options.pop("game", GAME) == GAME else None
        response = self._handlers.get(intent.name, self._role.handle)(intent)
        if isinstance(response, Unfinished):
            self._unfinished = response
            return response.question
        return response

    def confirmed(self, intent: Intent) -> Reply:
        if intent.name in self._handlers or not isinstance(self._role, Duel):
            return self._rematch(intent.slots)
        return self._role.confirmed(intent)

    def prompt(self) -> Reply:
        return self._unfinished.question if self._unfinished else self._role.prompt()

    def status(self) -> Reply:
        return self.prompt() if self._unfinished else self._role.status()

    def help(self, topic: str | None) -> Reply:
        if topic == "rules":
            state = self._role.public_state()
            return Reply(self.words.say(f"rules.{state.get('variant', 'referee')}"), self.prompt())
        again = self.prompt() if self._moment in ("answer", "cards") else None
        key = f"help_on.{topic}" if topic else f"help_now.{self._moment}"
        return Reply(self.words.say(key), again)

    def example(self) -> str:
        again = self.prompt() if self._moment == "answer" else None
        return Reply(self.words.say(f"example_now.{self._moment}"), again).text

    def undo(self) -> Reply | None:
        return self._role.undo()

    def expectation(self) -> Expectation:
        moment = self._moment
        return Expectation(
            GAME,
            None if moment in _NOTHING_AWAITED else moment,
            self._role.lists,
            follow_ups=frozenset(_FOLLOW_UPS[moment]),
            follow_up_seconds=THINKING_SECONDS,
        )

    def public_state(self) -> dict[str, Any]:
        return {
            "answer": self._facts.answer,
            **dict.fromkeys(_STATE_KEYS),
            **self._role.public_state(),
            "championship": self._choices.championship,
        }

    def before_utterance(self) -> None:
        self._facts.answer = None

    @property
    def over(self) -> bool:
        return self._role.over

    @property
    def _moment(self) -> str:
        return self._unfinished.missing if self._unfinished else self._role.moment

    def _begin(self, options: Mapping[str, Any], how: str) -> Reply:
        """`how` is `at_once`, `asked`, `again` or `again_dealt`."""
        self._unfinished = None
        against_me = "level" in options or "variant" in options
        refereed = options.get("referee", self._choices.rules.referee and not against_me)
        series = self._refereed if refereed else self._duels
        announced = None
        if options.get("championship"):
            self._choices.keep("championship", True)
            series.reset()
            announced = self.words.say("championship.begun")
        score, loser = series.next_game()
        if not refereed:
            first = cast(rules.Side, loser) if loser and how != "at_once" else "player"
            return Reply(announced, self._begin_duel(options, how, first, score))
        setup = referee.Setup(loser or referee.SIDES[0], score)
        Match.begin(refereeing.RULES, self.table.store, GAME, setup)
        self._role = umpire = Refereeing(self.table, self._facts, series)
        welcome = None if how == "again" else umpire.welcome()
        return Reply(announced, welcome, self.status() if any(score.values()) else self.prompt())

    def _begin_duel(
        self, options: Mapping[str, Any], how: str, first: rules.Side, score: dict[str, int]
    ) -> Reply:
        variant = options.get("variant", self._choices.rules.variant)
        level = options.get("level", self._choices.level)
        if how == "asked" and "level" in options:
            self._choices.keep("level", level)
        seed, characters = self.table.new_seed(), self._facts.roster.characters
        secret = chance(seed, "secret").sample(characters, rules.HAND_SIZES[variant])
        setup = rules.Setup(seed, characters, tuple(secret), level, first, score)
        Match.begin(course.RULES, self.table.store, GAME, setup)
        self._role = game = Duel(self.table, self._facts, self._duels)
        welcome = self.words.say(f"welcome_to.{variant}")
        if how == "asked":
            return Reply(welcome, game.prompt())
        return Reply(welcome, game.settle_cards(deal=how == "again_dealt"))

    def _rematch(self, changes: Mapping[str, Any]) -> Reply:
        """A new game like the last one, but for `changes`."""
        if isinstance(self._role, Refereeing):
            return self._begin({"referee": "variant" not in changes, **changes}, "again")
        state = cast(Duel, self._role).state
        options = {"variant": rules.variant_of(state), "level": state.level, **changes}
        if options.get("referee") or state.dealt is None:
            return self._begin(options, "asked")
        return self._begin(options, "again_dealt" if state.dealt else "again")

    def _start_afresh(self, intent: Intent) -> Response | None:
        changes = {key: v for key, v in intent.slots.items() if key in HouseRules.model_fields}
        if intent.slots.get("game", GAME) != GAME:
            return None
        if not self._role.under_way:
            return self._rematch(changes)
        question = self.words.say("restart.ask", game=self.words.say("title"))
        # The session would restart `new_game` itself, and forget the variant and level.
        return Confirm(Reply(question), Intent("set_variant", changes))

    def _set_level(self, intent: Intent) -> Reply:
        game = self._role if isinstance(self._role, Duel) else None
        level = intent.slots["level"]
        if level in _STEPS:
            index = LEVELS.index(game.state.level if game else self._choices.level) + _STEPS[level]
            level = LEVELS[max(0, min(index, len(LEVELS) - 1))]
        self._choices.keep("level", level)
        if game:
            game.set_level(level)
        return Reply(self.words.say(f"level.{level}"), self.prompt())

    def _set_championship(self, intent: Intent) -> Response | None:
        if not intent.slots.get("championship", True):
            self._choices.keep("championship", False)
            return Reply(self.words.say("championship.ended"), self.prompt())
        begin = Intent(intent.name, {"championship": True})
        state = self._role.public_state()
        if any(state["score"].values()) and not state["champion"]:
            return Confirm(Reply(self.words.say("championship.reset")), begin)
        return self._start_afresh(begin)

    def _explain(self, intent: Intent) -> Reply:
        """With no trait named, it is the assistant's own question that is unclear."""
        if "trait" in intent.slots:
            return self._facts.explain(self._facts.question(intent))
        question = self._role.open_question
        return self._facts.explain(question) if question else Reply()

    def _which_one(self, intent: Intent) -> Response | Unfinished | None:
        slots = dict(intent.slots)
        if self._moment == "answer" and slots.get("meant", "guess") in ("guess", "ask_list"):
            return self._role.handle(Intent("guess"))  # out of turn, whichever was meant
        choices = self._facts.sharing(slots.pop("shared_name"))
        question = self.words.say("which_one", names=self._facts.phrasing.names(choices, "or"))
        return Unfinished(
            Reply(question), Intent(slots.pop("meant", "guess"), slots), "name", choices
        )

    def _aside(self, answer: Callable[[Intent], Reply]) -> Callable[[Intent], Reply]:
        return lambda intent: Reply(
            answer(intent), self.prompt() if self._moment in ("answer", "cards") else None
        )

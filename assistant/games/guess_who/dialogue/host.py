"""Hosts Guess Who, as opponent or as referee."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from assistant.dialogue.host import Start, Table
from assistant.dialogue.question import Response
from assistant.dialogue.routed_host import Phase, RoutedHost
from assistant.dialogue.router import Request
from assistant.games.guess_who import intents
from assistant.games.guess_who.dialogue import (  # noqa: F401  (they register the handlers)
    advising,
    answering,
    asking,
    bedtime,
    catching_up,
    championships,
    chatter,
    dealing,
    describing,
    implied,
    joining,
    levels,
    naming,
    pointing,
    reports,
    revealing,
    reviewing,
    scorekeeping,
    starting,
    storytelling,
)
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.course import Duel
from assistant.games.guess_who.dialogue.options import HouseRules, check_options
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.mind_reader import handlers as mind_reader
from assistant.games.guess_who.mind_reader.course import MindReading
from assistant.games.guess_who.mind_reader.intents import MIND_ANSWER, MIND_OVER, MIND_REVEAL
from assistant.games.guess_who.question import Clue
from assistant.language.intent import Expectation, Intent, SlotValues
from assistant.reply import Reply

THINKING_SECONDS = 20.0  # time to flip characters down and think

_STATE_KEYS = (
    *("candidates", "question", "quantifier", "guess", "winner"),
    *("variant", "level", "assistant_candidates", "revealed"),
)


class GuessWhoHost(RoutedHost[Play]):
    game = GAME
    house_rules_model = HouseRules
    router = router
    phases: ClassVar[Mapping[str, Phase]] = {
        intents.CARDS: Phase("cards", THINKING_SECONDS, reminds=True),
        intents.ASK: Phase(None, THINKING_SECONDS),
        intents.ASK_CHALLENGE: Phase(None, THINKING_SECONDS),
        intents.ANSWER: Phase("answer", THINKING_SECONDS, reminds=True),
        intents.REVEAL: Phase("reveal", THINKING_SECONDS, reminds=True),
        intents.OVER: Phase(None, THINKING_SECONDS),
        intents.TURN: Phase("turn", THINKING_SECONDS),
        intents.MATCH_OVER: Phase(None, THINKING_SECONDS),
        MIND_ANSWER: Phase("answer", THINKING_SECONDS, reminds=True),
        MIND_REVEAL: Phase("reveal", THINKING_SECONDS, reminds=True),
        MIND_OVER: Phase(None, THINKING_SECONDS),
    }

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.play = Play(table)

    def start(self, start: Start) -> Reply:
        check_options(start.options)
        if "players" in start.options:
            naming.check_flag(self.table, start.options["players"])
        return starting.begin(self.play, start.options, "at_once" if start.at_once else "asked")

    def restore(self) -> Reply:
        self.play.take_up_saved_game()
        return self.status()

    @property
    def phase(self) -> str:
        return self.play.current.phase

    @property
    def over(self) -> bool:
        return self.play.current.over

    def next_step(self) -> Reply:
        return self.play.current.prompt()

    def route(self, request: Request) -> Response | None:
        if again := catching_up.list_again(self.play, request):
            return again
        return mind_reader.router.route(self.play, request, self.phase) or super().route(request)

    def pick_out(self) -> Intent | None:
        return self._found_in_the_words(None)

    def _found_in_the_words(self, said: Intent | None) -> Intent | None:
        if isinstance(self.play.current, MindReading) and (
            aside := mind_reader.about_the_trick(self.play, said)
        ):
            return aside
        finders = (pointing.meant, reports.meant, catching_up.meant, chatter.meant)
        return next(filter(None, (find(self.play, said) for find in finders)), None)

    def resolve(self, intent: Intent) -> Intent:
        intent = self._found_in_the_words(intent) or intent
        intent = storytelling.resolve(self.play, intent)
        if isinstance(self.play.current, MindReading):
            intent = mind_reader.resolve(self.play, intent)
        return implied.resolve(self.play, intent)

    def after_a_miss(self) -> Reply | None:
        """Words that hold a question about the secret were heard, but cannot be answered."""
        is_their_turn = self.phase in intents.PLAYERS_TURN and not self.table.dialogue.question
        if not (is_their_turn and implied.heard_any(self.play, "question_openings")):
            return None
        duel = self.play.duel
        return Reply(self.words.say("cannot_answer"), duel.coach.suggest(duel.state))

    def did_you_mean(self, intent: Intent) -> Reply:
        is_about_a_secret = intent.name in implied.ABOUT_A_SECRET
        question = self.play.facts.question(intent) if is_about_a_secret else None
        if question is None:
            return super().did_you_mean(intent)
        has_two = self.play.current.public_state()["variant"] == "challenge"
        if has_two and (quantifier := intent.slots.get("quantifier")) in intents.QUANTIFIERS:
            question = replace(question, quantifier=quantifier)
        owner, key = (
            ("your", "are_you_saying") if intent.name == "tell_trait" else ("my", "are_you_asking")
        )
        fact = self.play.sentences.stating(Clue(question, True), owner)
        return Reply(self.words.say(key, fact=fact))

    def status(self) -> Reply:
        return self.prompt() if self.table.dialogue.question else self.play.current.status()

    def help(self, topic: str | None) -> Reply:
        if topic == "rules":
            game = self.play.current
            if isinstance(game, Refereeing):
                return Reply(game.rules(), self.prompt())
            return Reply(self.words.say(f"rules.{game.public_state()['variant']}"), self.prompt())
        key = f"help_on.{topic}" if self.words.has(f"help_on.{topic}") else self._now("help")
        target = self.play.duels.target() if topic == "championship" else None
        return self.play.aside(self.words.say(key), target)

    def wind_up(self, seconds: float | None) -> Reply | None:
        game = self.play.current
        if isinstance(game, MindReading):
            return None  # its welcome says when there is time for only one
        refereed = isinstance(game, Refereeing)
        under_way = not game.over if refereed else game.under_way
        return bedtime.plan(self.table, game.variant, refereed=refereed, under_way=under_way)

    def end_for_bedtime(self) -> Reply | None:
        game = self.play.current
        return game.end_for_bedtime() if isinstance(game, MindReading) else None

    def example(self) -> str:
        game = self.play.current
        is_idle = self.phase == intents.ASK and not self.table.dialogue.question
        if is_idle and isinstance(game, Duel) and game.state.player.clues:
            return Reply(self.words.say("still_your_turn"), game.coach.suggest(game.state)).text
        again = self.prompt() if self.phase in (intents.ANSWER, MIND_ANSWER) else None
        return Reply(self.words.say(self._now("example")), again).text

    def undo(self) -> Reply | None:
        return self.play.current.undo()

    def slot_lists(self) -> tuple[tuple[str, SlotValues], ...]:
        sides = self.play.current.lists if isinstance(self.play.current, Refereeing) else ()
        return (*sides, *naming.slot_lists(self.table))

    def expectation(self) -> Expectation:
        return replace(super().expectation(), fits_wildcard=self._holds_names)

    def _holds_names(self, intent: Intent) -> bool:
        """Whether what a template took for players' names could be names."""
        game, parts = self.play.current, intent.slots.get("names")
        if said := intent.slots.get("who"):
            return bool(naming.names_in(self.table, [said]))
        asked = self.table.dialogue.question
        if parts and isinstance(game, Refereeing) and not (asked and asked.awaiting == "players"):
            return game.could_be_names(parts)
        return not parts or naming.could_be_names(self.table, parts, intent.name)

    def public_state(self) -> dict[str, Any]:
        return {
            "answer": self.play.answer,
            **dict.fromkeys(_STATE_KEYS),
            **self.play.current.public_state(),
            "championship": self.play.choices.championship,
            "first_to": self.play.choices.first_to,
        }

    def before_utterance(self) -> None:
        game = self.play.current
        self.play.answer = None
        self.play.suggested = game.coach.take_suggestion() if isinstance(game, Duel) else None

    def _now(self, kind: str) -> str:
        """The key of the help or the example that fits the open question, or else the phase."""
        asked = self.table.dialogue.question
        if asked and self.words.has(key := f"{kind}_now.{asked.awaiting}"):
            return key
        if isinstance(self.play.current, RefereedTournament) and not self.over:
            return f"{kind}_now.tournament"
        return f"{kind}_now.{intents.OVER if self.phase in intents.FINISHED else self.phase}"

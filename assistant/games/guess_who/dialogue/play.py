"""What every handler is given: the game in play, the characters and the wording."""

from assistant.dialogue.host import Table
from assistant.dialogue.match import DamagedGameError
from assistant.dialogue.router import Router
from assistant.games.guess_who import referee
from assistant.games.guess_who.dialogue.content import GAME, load_roster
from assistant.games.guess_who.dialogue.course import SIDES, Duel
from assistant.games.guess_who.dialogue.ending import Ending
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.dialogue.lineup import Lineup
from assistant.games.guess_who.dialogue.options import Choices, Series
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.intents import ANSWER, CARDS, INTENTS, REVEAL
from assistant.games.guess_who.mind_reader.course import MindReading
from assistant.games.guess_who.mind_reader.intents import MIND_ANSWER, MIND_REVEAL
from assistant.games.guess_who.question import SecretQuestion
from assistant.reply import Reply


class Play:
    current: Duel | Refereeing | MindReading

    def __init__(self, table: Table) -> None:
        self.table = table
        self.say = table.words.say
        self.vary = table.remarks.vary
        self.choices = Choices(table)
        self.lineup = Lineup(table, self.choices)
        self.facts = Facts(load_roster(table.words), table.words)
        self.sentences = self.facts.sentences
        self.duels = Series(table, self.choices, "opponent", SIDES)
        self.refereed_games = Series(table, self.choices, "referee", referee.SIDES)
        self.answer: bool | None = None  # given to the latest utterance
        self.suggested: SecretQuestion | None = None  # in the reply before it

    def take_up_saved_game(self) -> None:
        match self.table.store.games[GAME].setup:
            case {"role": "referee", "entrants": entrants} if entrants:
                self.current = RefereedTournament(self.table, self.facts, self.refereed_games)
            case {"role": "referee"}:
                self.current = Refereeing(self.table, self.facts, self.refereed_games)
            case {"role": "opponent"}:
                self.current = Duel(self.table, self.facts, self.duels, self.lineup)
            case {"role": "mind_reader"}:
                self.current = MindReading(self.table, self.facts)
            case _:
                raise DamagedGameError(GAME)

    @property
    def duel(self) -> Duel:
        """For the handlers of a duel's phases."""
        assert isinstance(self.current, Duel)
        return self.current

    @property
    def refereeing(self) -> Refereeing:
        """For the handlers of the referee's phases."""
        assert isinstance(self.current, Refereeing)
        return self.current

    def ending(self, how: str) -> Reply:
        return Ending(self.table, self.duel).reply(how)

    def prompt(self) -> Reply:
        asked = self.table.dialogue.question
        return asked.reply() if asked else self.current.prompt()

    def aside(self, *parts: str | Reply | None) -> Reply:
        """An answer that costs no turn, and then the game's own question if it has one."""
        is_waiting = self.current.phase in (ANSWER, CARDS, REVEAL, MIND_ANSWER, MIND_REVEAL)
        is_due = is_waiting and not self.table.dialogue.question
        return Reply(*parts, self.current.prompt() if is_due else None)


router = Router[Play](INTENTS)

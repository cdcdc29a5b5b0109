import pytest

from assistant.games.guess_who.dialogue.content import GAME, load_roster
from assistant.wording import Wording


@pytest.fixture(scope="session")
def words():
    return Wording(GAME)


@pytest.fixture
def roster(words):
    return load_roster(words)

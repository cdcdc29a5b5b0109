import pytest

from assistant.dialogue.guess_who.content import GAME, load_roster
from assistant.wording import Wording


@pytest.fixture(scope="session")
def words():
    return Wording(GAME)


@pytest.fixture
def roster(words):
    return load_roster(words)

"""What is worth a remark. It goes by the two boards, which the whole table can work out."""

from collections.abc import Iterator, Sequence

from assistant.games.guess_who.rules import Board

CLOSING_IN = 3  # candidates
LUCKY_SHARE = 4  # a lucky answer leaves one candidate in so many, or fewer
ENOUGH_TO_SPLIT = 8  # candidates, below which any question is lucky or halves them
STREAK = 3  # wins
QUICK = 3  # questions


def on_a_question(theirs: Board, mine: Board) -> Iterator[str]:
    """The remarks that fit the answer that the player has just had, the best first."""
    before, left = theirs.before.bit_count(), theirs.count
    if left == before:
        yield "nothing_new"
        return
    if left * LUCKY_SHARE <= before >= ENOUGH_TO_SPLIT:
        yield "lucky"
    if left == 1:
        yield "cornered"
    elif left <= CLOSING_IN < before:
        yield "neck_and_neck" if mine.count <= CLOSING_IN else "warm"
    elif abs(2 * left - before) <= 1 and before >= ENOUGH_TO_SPLIT:
        yield "halved"


def on_an_answer(mine: Board, theirs: Board) -> Iterator[str]:
    """The same for the answer that the assistant has just had."""
    before, left = mine.before.bit_count(), mine.count
    if left == 1 < before:
        yield "remark.last_chance"
    elif theirs.count <= CLOSING_IN:
        return  # their own closeness has had its remark
    elif left <= CLOSING_IN < before:
        yield "heard.close"
    elif left * LUCKY_SHARE <= before >= ENOUGH_TO_SPLIT:
        yield "remark.my_luck"


def on_a_win(theirs: Board, mine: Board, *, wins: int, streak: int, guessed: bool) -> Iterator[str]:
    """For the player's win, which `wins` and `streak` include. `guessed`: by their own guess."""
    if wins == 1:
        yield "first_win"
    if streak >= STREAK:
        yield "streak"
    if guessed and theirs.count > 1:
        yield "brave"
    if guessed and mine.count == 1:
        yield "just_in_time"
    if guessed and len(theirs.clues) <= QUICK:
        yield "quick"


def on_a_loss(theirs: Board, *, losses: int, guessed: bool) -> Iterator[str]:
    """For the player's loss, the last of so many in a row. There is always some comfort."""
    if theirs.count == 1 and not guessed:
        yield "my_escape"
    if losses >= STREAK:
        yield "keep_going"
    if theirs.count <= CLOSING_IN:
        yield "so_close"
    yield "brave_try" if guessed else "comfort"


def on_a_refereed_win(winners: int, losers: int, record: Sequence[bool]) -> Iterator[str]:
    """By the two players' points, and whether the winner won each game that they have played."""
    if sum(record) == 1 < len(record):
        yield "first_win"
    if sum(record[-STREAK:]) == STREAK:
        yield "streak"
    if winners == losers > 0:
        yield "caught_up"
    yield "comfort"

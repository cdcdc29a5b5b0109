"""A player who knows only what the JSON lines say."""

from tests.support.table import Player

GAME = "guess_who"
IDLE = {1: "does the name start with z", 2: "does either name start with z"}
QUESTIONS = {
    **{trait: trait for trait in ("human", "female", "old", "green", "furry", "bald", "tall")},
    **{trait: f"a {trait}" for trait in ("jedi", "sith", "droid", "leader")},
    "dark_side": "a baddie",
    "rebel_alliance": "a rebel",
    "helmet": "wearing a helmet",
}


def secret_of(player):
    return player.session.shelf.store.games[GAME].setup["secret"]


def spoken(*characters):
    return " and ".join(who.replace("_", " ") for who in characters)


def truth(state, hand):
    if state["guess"]:
        return set(state["guess"]) == set(hand)
    fits = [who in state["question"] for who in hand]
    return any(fits) if state["quantifier"] == "either" else all(fits)


def answer(player, hand, *, lie=False):
    return player.say("yes" if truth(player.state, hand) != lie else "no")


def until_guessed(player, hand, lie_at=None):
    """Asks nothing useful and answers, until the assistant guesses."""
    for turn in range(60):
        player.say(IDLE[len(hand)])
        if player.state["guess"]:
            return player.state["guess"]
        answer(player, hand, lie=turn == lie_at)
    raise AssertionError(player.lines[-1])


def win(player):
    if player.state["awaiting"] == "answer":
        player.say("yes")
    return player.say(f"my guess is {spoken(*secret_of(player))}", "yes")


def new_player(**options):
    return Player(GAME, **options)


def holding(*secret, **options):
    """A player whose opponent holds `secret`."""
    player = new_player(variant="standard" if len(secret) == 1 else "challenge", **options)
    shelf = player.session.shelf
    shelf.store.games[GAME].setup["secret"] = list(secret)
    shelf.resume(GAME)
    return player


def lose(player):
    return player.say("i give up", "yes")


def play_out(player, hand, rng):
    """One game by plain questions and true answers. Gives its lines."""
    roster = player.session.shelf.host.play.facts.roster
    either, start = "either of them" if len(hand) > 1 else "it", len(player.lines)
    unasked = rng.sample(list(QUESTIONS), len(QUESTIONS))
    while not player.state["over"]:
        up = set(player.state["candidates"])
        useful = [trait for trait in unasked if up - roster.traits[trait] not in (up, set())]
        if player.state["awaiting"] == "answer":
            answer(player, hand)
        elif useful and len(up) > len(hand):
            unasked.remove(useful[0])
            player.say(f"is {either} {QUESTIONS[useful[0]]}")
        else:
            player.say(f"my guess is {spoken(*rng.sample(sorted(up), len(hand)))}", "yes")
    return player.lines[start:]

"""Before the first question: who has cards, and who starts."""

from assistant.dialogue.router import Request
from assistant.games.guess_who import rules
from assistant.games.guess_who.dialogue.course import SIDES
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import CARDS, DUEL, OVER, PLAYERS_TURN, PLAYING
from assistant.reply import Reply


@router.on("deal", during=PLAYING)
@router.on("no", "dont_know", during={CARDS})
def _deal(play: Play, _: Request) -> Reply:
    return play.duel.settle_cards(deal=True)


@router.on("skip_setup")
@router.on("yes", during={CARDS})
def _use_own_cards(play: Play, _: Request) -> Reply:
    return play.duel.prompt() if play.duel.state.begun else play.duel.settle_cards(deal=False)


@router.on("my_cards")
def _say_cards(play: Play, _: Request) -> Reply:
    return play.aside(play.duel.tell.cards(play.duel.state))


@router.on("describe_cards")
def _describe_cards(play: Play, _: Request) -> Reply:
    """Someone without the box has no picture of the characters that they were dealt."""
    if not (dealt := play.duel.state.dealt):
        return play.aside(play.say("help_on.characters"))
    return play.aside(*map(play.facts.about, dealt))


@router.on("tell_secret", "choose", during=PLAYERS_TURN)
def hush(play: Play, _: Request) -> Reply:
    """Whoever blurts out a character has one, so needs no cards."""
    duel, hushed = play.duel, play.vary("keep_it_secret")
    return Reply(hushed, duel.settle_cards(deal=False) if duel.phase == CARDS else duel.prompt())


@router.on("who_starts_next", during=DUEL)
def _who_starts_next(play: Play, _: Request) -> Reply:
    duel, lineup = play.duel, play.lineup
    if len(lineup.names) > 1 and not lineup.team:
        coming = lineup.spoken(lineup.next if duel.over else lineup.after_this_game)
        return Reply(play.say("players.next", name=coming), duel.prompt())
    side = play.duels.promised_start or (play.duels.next_game()[1] if duel.over else None)
    return Reply(play.say(f"next_start.{side}" if side else "help_on.next_game"), duel.prompt())


@router.on("choose_starter", during=PLAYING | {OVER})
def _choose_starter(play: Play, request: Request) -> Reply | None:
    duel, side = play.duel, request.slots["starter"]
    if side not in SIDES:
        return None
    if duel.over or request.slots.get("next_game"):
        play.duels.promise_start(side)
        return Reply(play.say(f"next_start.{side}"), duel.prompt())
    if duel.state.begun:
        return Reply(play.say("already_begun"), duel.prompt())
    duel.play(rules.ChooseFirst(side))
    if duel.state.dealt is None:
        return Reply(play.say("okay"), duel.prompt())
    duel.take_turn()
    return Reply(play.say("okay"), duel.opening())

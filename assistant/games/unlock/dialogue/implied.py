"""Things that are pointed at and not named: "the two in the middle", "wind the robot up"."""

from assistant.games.unlock.adventures.sums import ADDABLE
from assistant.games.unlock.dialogue import heard, last_turn, names
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import IN_PLAY
from assistant.language.intent import Intent
from assistant.language.text import normalise

_SHORTEST_TELLING_WORD = 4


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """None unless something is pointed at."""
    if play.phase not in IN_PLAY or play.adventure.guided:
        return None
    if play.panels.open:
        is_set = play.panels.open.machine.kind == "set"
        may_choose = intent is None or (intent.name == "operate" and not intent.exact)
        found = _in_the_middle(play) if is_set and may_choose else None
    elif intent is None:
        found = _used_on(play)
    elif intent.name == "machine":
        found = _used_alone(play, intent)
    else:
        cards = intent.slots.get("cards", [])
        found = _with_tool(play, cards) if intent.name == "combine" and len(cards) == 1 else None
    return None if found and heard.find(play, "<denials>") else found


def _in_the_middle(play: Play) -> Intent | None:
    """In "the two in the middle", two is a count and not a part's name."""
    pattern = r"<articles> (\d) (?:\D+ )?<middle>|<middle> (\d)\b"
    found = heard.find(play, pattern, heard.in_digits(play))
    if not found or len(heard.numbers(play)) != 1:
        return None
    return Intent("operate", {"middle": int(found[1] or found[2])}, exact=False)


def _used_on(play: Play) -> Intent | None:
    pieces = dict(dict(names.spoken_names(play))["piece_name"])
    found = heard.find(play, rf"<using_it> \w+ (?:<articles> )?({heard.any_of(pieces)})")
    if not (found and pieces):
        return None
    return Intent("combine", {"cards": [pieces[found[1]]], "pronoun": True}, exact=False)


def _used_alone(play: Play, intent: Intent) -> Intent | None:
    """To use a red or blue card is to add it to something."""
    card = play.adventure.card(intent.slots.get("card", ""))
    is_piece = card in play.progress.cards_in_play and card and card.kind in ADDABLE
    if not (card and is_piece) or card.machine or intent.unsure or heard.find(play, "<machine>"):
        return None
    return Intent("combine", {"cards": [card.number]}, exact=False) if card.number else None


def _with_tool(play: Play, named: list[int]) -> Intent | None:
    """The other card is named by what it does, as a wind-up key is by "wind"."""
    said = {word for word in heard.text(play).split() if len(word) >= _SHORTEST_TELLING_WORD}
    pair = last_turn.pair(play, named)
    titles = {n: set(normalise(c.title).split()) for n in pair if (c := play.adventure.card(n))}
    own = titles.pop(named[0], set())
    is_told = any(said & (words - own) for words in titles.values())
    return Intent("combine", {"cards": pair}, exact=False) if is_told else None

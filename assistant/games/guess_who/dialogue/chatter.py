"""Tells a family's chatter from the answer that may lie in it."""

import re

from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.mentions import named_in
from assistant.games.guess_who.dialogue.play import Play
from assistant.games.guess_who.intents import ANSWER, FINISHED, PLAYING
from assistant.language.intent import Intent
from assistant.language.text import any_phrase, normalise

_SMALL_TALK = ("chat", "protest", "thanks")
_REMARK = Intent("chat", {"topic": "remark"})
_MAY_BE_HOUSEHOLD = ("flip", "remaining", "deal", "suggest", "ask_unknown")


def meant(play: Play, said: Intent | None) -> Intent | None:
    """`said` is None for words that were not understood."""
    phase, asked = play.current.phase, play.table.dialogue.question
    if asked:
        is_leaving = phase in PLAYING and asked.about and asked.about.name == "quit_game"
        return Intent("give_up") if is_leaving and _wants_the_secret(play, said) else None
    is_in_doubt, name = said is None or said.unsure or said == _REMARK, said.name if said else None
    if phase == ANSWER and (said is None or name in _SMALL_TALK) and (answer := _answer(play)):
        return answer
    is_open = said is None or name in (*_SMALL_TALK, "yes", "no") or said == Intent("new_game")
    if phase in FINISHED and is_open and _has_had_enough(play):
        return Intent("no")
    return _household(play) if is_in_doubt or name in _MAY_BE_HOUSEHOLD else None


def _wants_the_secret(play: Play, said: Intent | None) -> bool:
    if said is None or said.name in ("yes", "last_secret"):
        return heard_any(play, "chatter.your_secret") and not heard_any(play, "chatter.not_now")
    return False


def _has_had_enough(play: Play) -> bool:
    return heard_any(play, "chatter.enough") and not heard_any(play, "chatter.not_enough")


def _answer(play: Play) -> Intent | None:
    """As in "aww, yes it's Chewie, that's not fair". A yes that nothing bears out is checked."""
    heard = normalise(play.table.dialogue.heard)

    def any_of(key: str) -> str:
        return any_phrase(play.table.words.variants(key))

    if heard_any(play, "chatter.no_answer"):
        return None
    heard = re.sub(any_of("chatter.not_a_no"), "", heard)
    yes, no = re.search(any_of("chatter.yes"), heard), re.search(any_of("no_words"), heard)
    if not (word := yes or no) or (yes and no):
        return None
    rest, guess = heard[word.end() :].strip(), play.duel.state.guess
    is_borne_out = bool(re.match(any_of("chatter.subjects"), rest))
    if guess and (named := named_in(play, rest)):
        is_borne_out = bool(yes) == ({*named} == {*guess})
    if is_borne_out or (
        yes and re.match(rf"(?:{any_of('chatter.sighs')} )*$", heard[: yes.start()])
    ):
        return Intent("yes" if yes else "no", unsure=not is_borne_out)
    return None


def _household(play: Play) -> Intent | None:
    """As in "Sam, get down off the table" and "can I have some juice?"."""
    is_of_the_game = heard_any(play, "chatter.game_words") or heard_any(play, "question_openings")
    if is_of_the_game or named_in(play, play.table.dialogue.heard):
        return None
    if heard_any(play, "chatter.wishes") and heard_any(play, "chatter.treats"):
        return Intent("chat", {"topic": "treat"})
    return Intent("chat", {"topic": "household"}) if heard_any(play, "chatter.orders") else None

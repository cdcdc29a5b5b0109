"""What words stand for, given the open question and the talk before them."""

from dataclasses import replace

from assistant.dialogue.question import CONFIRMATION, Question
from assistant.games.guess_who.dialogue.content import load_lore
from assistant.games.guess_who.dialogue.play import Play
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.hands import HandSet
from assistant.games.guess_who.intents import (
    ANSWER,
    CARDS,
    FINISHED,
    OVER,
    PLAYERS_TURN,
    PLAYING,
    QUESTIONS,
)
from assistant.games.guess_who.question import SecretQuestion
from assistant.language.intent import Intent
from assistant.language.text import normalise

_LISTS_OF_NAMES = ("flip", "remaining", "who_has")
ABOUT_A_SECRET = (*QUESTIONS, "tell_trait")

_WHY_NO_POINT = Intent("help", {"topic": "no_point"})
_BOAST = Intent("chat", {"topic": "boast"})
_LOST_PLACE = Intent("help", {"topic": "lost_place"})
_WHY_NO_FLIP = Intent("help", {"topic": "either_yes"})
_FINAL = ("guess", "give_up", "quit_game")
_TWO_TRAITS = ("trait", "other_trait")


def resolve(play: Play, said: Intent) -> Intent:
    dialogue, phase = play.table.dialogue, play.current.phase
    asked, last = dialogue.question, dialogue.last_turn.intent
    if said.name == "ask_like":  # no trait was named, so only the classifier vouches for it
        return Intent("ask", said.slots, unsure=phase in PLAYERS_TURN)
    if said.unsure and said.name in ABOUT_A_SECRET and play.facts.question(said) is None:
        said = replace(said, unsure=False)  # it will be declined, which needs no check
    if said.name == "my_cards" and last and last.name in _LISTS_OF_NAMES:
        return last  # "which cards did you say?"
    if said.name == "set_championship" and heard_any(play, "checking_words"):
        return Intent("which_variant")  # "is it best of three?"
    if said.name == "who_won" and asked and asked.about and asked.about.name == "quit_game":
        return Intent("help", {"topic": "quitting"})  # "does that mean I lose?"
    if said.name == "score" and _is_about_the_family(play):
        return Intent("scoreboard")
    if isinstance(play.current, RefereedTournament) and (meant := _in_a_tournament(said)):
        return meant
    said = _with_side_named(play, said)
    if phase == CARDS and not asked and _is_about_the_cards(play, said):
        return Intent("help", {"topic": "cards"})
    if phase == CARDS and said.name in (*QUESTIONS, "guess") and _is_a_bet(play):
        return _BOAST
    if phase in FINISHED and (meant := _after_a_game(play, said)):
        return meant
    if asked:
        return _to_a_read_back(asked, said) if asked.awaiting == CONFIRMATION else said
    return _in_play(play, said) if phase in PLAYING else said


def _to_a_read_back(asked: Question, said: Intent) -> Intent:
    named, about = said.slots.get("characters"), asked.about
    if about and about.name in _FINAL and said.name == "no":
        return replace(said, unsure=False)  # playing on does no harm, so needs no check
    if about and named and said.name == "yes":
        is_another = {*named} != {*about.slots.get("characters", named)}
        return Intent("guess", {"characters": named}) if is_another else said
    return said


def _with_side_named(play: Play, said: Intent) -> Intent:
    """A result is about the one player in its sentence: "Ben made a guess and missed"."""
    if said.name not in ("won", "lost") or said.slots:
        return said
    heard = f" {normalise(play.table.dialogue.heard)} "
    lists = play.current.lists if isinstance(play.current, Refereeing) else ()
    sides = {side for _, values in lists for name, side in values if f" {name} " in heard}
    return replace(said, slots={"side": sides.pop()}) if len(sides) == 1 else said


def _after_a_game(play: Play, said: Intent) -> Intent | None:
    after_a_duel = play.current.phase == OVER
    if said == _WHY_NO_POINT and after_a_duel and play.duel.state.scorer:
        return Intent("who_won")
    if said == _LOST_PLACE and not heard_any(play, "rule_questions"):
        return Intent("chat", {"topic": "mishap"})  # there is no board left to mend
    if said == Intent("new_game") and after_a_duel and _asks_for_mercy(play):
        return replace(said, slots={"level": "easy"})
    if said == _BOAST:
        return Intent("new_game")  # "I'll beat you this time"
    if said.name in ("whose_turn", "chat") and after_a_duel and heard_any(play, "own_turn"):
        return Intent("new_game")  # the next child says "my turn!"
    if said.name == "no" and after_a_duel and heard_any(play, "protests"):
        return Intent("protest")  # "no fair!" does not decline another game
    heard, again = normalise(play.table.dialogue.heard), play.table.words.variants("again_words")
    return Intent("new_game") if said.name == "repeat" and heard in again else None


def _in_play(play: Play, said: Intent) -> Intent:
    state, phase = play.duel.state, play.duel.phase
    if said.name == "undo" and play.duel.has_just_answered and state.assistant.clues:
        # "I got the last one wrong" is about an answer, and undo would take back a question.
        return Intent("change_answer") if heard_any(play, "wrong_answers") else said
    if said.name in ("correct", "yes") and state.dealt and not state.begun:
        return Intent("skip_setup") if heard_any(play, "own_cards_words") else said
    if said.name == "guess" and not state.begun and heard_any(play, "picking_words"):
        return Intent("tell_secret", said.slots)
    if _wants_the_board_read(play, said):
        return Intent("remaining")
    if said == _WHY_NO_FLIP and state.hands.size == 1 and not heard_any(play, "challenge_words"):
        return Intent("flip")
    if said.name == "tell_secret" and phase != ANSWER and _is_a_hunch(play):
        return Intent("guess", said.slots)
    if said.name == "ask" and _is_a_look_back(play, said):
        return Intent("recap", {"trait": said.slots["trait"]})
    if phase == ANSWER:
        return _as_an_answer(play, said)
    if said.name == "tell_trait" and _may_be_a_question(play, said):
        question = {key: said.slots[key] for key in ("trait", "negated") if key in said.slots}
        return Intent("ask", question, unsure=play.facts.question(said) is not None)
    return said


def _as_an_answer(play: Play, said: Intent) -> Intent:
    if said.name in ("ask", "tell_trait") and heard_any(play, "suppositions"):
        return Intent("explain")  # "does a clone count?"
    if said.name == "ask" and _is_a_statement(play):
        said = Intent("tell_trait", said.slots)  # "I think she's an alien"
    if said.name == "ask":
        return replace(said, unsure=False)  # it must wait, whatever it was
    if said.name == "tell_trait" and _mends_an_answer(play, said):
        return said
    word = said.slots.get("last_answer", said.slots.get("answer"))
    if said.name == "tell_trait" and word:
        return Intent(word)  # the player's own yes or no beats our labels
    if (answer := _answer_in(play, said)) is None:
        opening = normalise(play.table.dialogue.heard).partition(" ")[0]
        is_no = said.name == "tell_trait" and opening in play.table.words.variants("no_words")
        return Intent("no") if is_no else replace(said, unsure=False)  # "no, just buns"
    named = {"characters": said.slots["characters"]} if said.name == "tell_secret" else {}
    return Intent("yes" if answer else "no", named, unsure=said.unsure)


def answer_gainsaid(play: Play, said: Intent) -> int | None:
    """Which of the player's answers cannot be true beside these words: about that trait, if any."""
    state, told = play.duel.state, _secrets_that_fit(play, said)
    wrong = [
        (said.slots["trait"] in clue.question.terms, index)
        for index, clue in enumerate(state.assistant.clues)
        if told and not state.hands.narrowed(told, clue)
    ]
    return max(wrong)[1] if wrong else None


def was_asked(play: Play, said: Intent) -> bool:
    clues = play.duel.state.assistant.clues
    return any(said.slots["trait"] in clue.question.terms for clue in clues)


def heard_any(play: Play, phrases: str) -> bool:
    """Whether the utterance holds any phrase of that list in the wording."""
    heard = f" {normalise(play.table.dialogue.heard)} "
    return any(f" {phrase} " in heard for phrase in play.table.words.variants(phrases))


def _in_a_tournament(said: Intent) -> Intent | None:
    if said == Intent("set_championship", {"championship": False}):
        return Intent("quit_game")
    return Intent("who_starts_next") if said.name == "remaining" else None  # "how many are left?"


def _is_about_the_cards(play: Play, said: Intent) -> bool:
    """As in "are they the little ones?", just after "do you have the cards?"."""
    if said.name == "ask_unknown":
        return not heard_any(play, "question_openings")
    is_mistaken = said.name in (*ABOUT_A_SECRET, "remaining")
    return (
        is_mistaken and heard_any(play, "several_things") and not heard_any(play, "one_of_several")
    )


def _is_a_bet(play: Play) -> bool:
    """As in "I bet you've picked a baddie", before the game is set up."""
    return heard_any(play, "bets") and not heard_any(play, "question_openings")


def _is_a_hunch(play: Play) -> bool:
    """As in "I reckon it's Leia, because she's my favourite"."""
    return heard_any(play, "hunches") and not heard_any(play, "own_secret_words")


def _asks_for_mercy(play: Play) -> bool:
    return heard_any(play, "mercy_words") and not heard_any(play, "pointing.refusals")


def _wants_the_board_read(play: Play, said: Intent) -> bool:
    """As in "I knocked Han down, tell me all four again"."""
    if said == _LOST_PLACE:
        return not heard_any(play, "rule_questions")
    return said.name in ("is_up", "my_cards") and heard_any(play, "whole_board_words")


def _is_about_the_family(play: Play) -> bool:
    """As in "who has won the most?", once there are wins with names to them."""
    return heard_any(play, "family_score_words") and bool(play.table.family.scoreboard())


def _is_a_look_back(play: Play, said: Intent) -> bool:
    """As in "was yours a Jedi again?"."""
    asked_before = (said.slots["trait"] in c.question.terms for c in play.duel.state.player.clues)
    return heard_any(play, "looking_back") and any(asked_before)


def _is_a_statement(play: Play) -> bool:
    return heard_any(play, "statement_openings") and not heard_any(play, "question_openings")


def _mends_an_answer(play: Play, said: Intent) -> bool:
    question = play.duel.state.question
    is_open = question is not None and said.slots["trait"] in question.terms
    return not is_open and was_asked(play, said) and answer_gainsaid(play, said) is not None


def _may_be_a_question(play: Play, said: Intent) -> bool:
    """On the player's turn, "he's a Jedi" may be about either secret."""
    return not (said.slots.get("own") or was_asked(play, said))


def _answer_in(play: Play, said: Intent) -> bool | None:
    """The yes or no that a description gives to the assistant's question or guess."""
    state = play.duel.state
    question = state.question
    if said.name == "just_one" and state.hands.size > 1:
        return question is not None and question.quantifier == "either"
    if said.name not in ("tell_trait", "tell_secret"):
        return None
    if question and question.form == "trait" and state.hands.size == 1 and _is_plain(said):
        by_colour = load_lore().answer_by_colour(question.terms[0], said.slots["trait"])
        if by_colour is not None:
            return by_colour
    guessed = SecretQuestion("list", (), state.guess or (), "both")
    told, yes = _secrets_that_fit(play, said), state.hands.saying_yes(question or guessed)
    return None if not told or 0 != told & yes != told else bool(told & yes)


def _is_plain(said: Intent) -> bool:
    return "trait" in said.slots and {"negated", "other_trait"}.isdisjoint(said.slots)


def _secrets_that_fit(play: Play, said: Intent) -> HandSet:
    if "other_trait" in said.slots:  # "one's good and one's bad"
        first, second = (Intent(said.name, {"trait": said.slots[key]}) for key in _TWO_TRAITS)
        return _secrets_that_fit(play, first) & _secrets_that_fit(play, second)
    hands, question = play.duel.state.hands, play.facts.question(said)
    if question is None:
        return 0
    names_two = question.form == "list" and len(question.terms) > 1
    is_of_both = names_two or said.slots.get("quantifier") == "both"
    return hands.saying_yes(replace(question, quantifier="both" if is_of_both else "either"))

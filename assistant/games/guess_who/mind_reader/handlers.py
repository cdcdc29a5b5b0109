"""What players say during a mind reading."""

from dataclasses import replace

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request, Router
from assistant.games.guess_who.dialogue.content import GAME, load_lore
from assistant.games.guess_who.dialogue.gaps import ask_for_name
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play
from assistant.games.guess_who.intents import INTENTS, QUESTIONS
from assistant.games.guess_who.mind_reader.course import VARIANT, MindReading
from assistant.games.guess_who.mind_reader.intents import (
    MIND_ANSWER,
    MIND_OVER,
    MIND_REVEAL,
    PHASES,
)
from assistant.games.guess_who.rules import Answer, ChangeAnswer, Reveal
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

_ANSWERS = {"yes": True, "no": False, "dont_know": None}
_FOR_A_DUEL = (*QUESTIONS, "ask_unknown", "open_question", "suggest", "flip", "is_up", "recap")
_VAGUE = ("chat", "help", "my_cards")
_READ_MY_MIND = Intent("start_game", {"game": GAME, "variant": VARIANT})
_NOT_HERE = {
    "deal": "mind.help_on.cards",
    "describe_cards": "mind.help_on.choices",
    "my_cards": "mind.forgotten",
    "give_up": "mind.no_giving_up",
    "set_level": "mind.no_levels",
    "which_level": "mind.no_levels",
}

# Tried before the handlers of the other ways to play.
router = Router[Play](INTENTS)


def _reading(play: Play) -> MindReading:
    assert isinstance(play.current, MindReading)
    return play.current


def about_the_trick(play: Play, said: Intent | None) -> Intent | None:
    """Talk of getting ready, or of how it is done. `said` is None if it was not understood."""
    reading = _reading(play)
    if play.table.dialogue.question or reading.phase != MIND_ANSWER:
        return None
    is_vague = said is None or said.unsure or said.name in _VAGUE
    if is_vague and heard_any(play, "mind.inside_words"):
        return Intent("help", {"topic": "peeking"})
    if is_vague and heard_any(play, "mind.everyone_words") and heard_any(play, "mind.who_words"):
        return Intent("list_characters")
    if said and said.name == "help" and heard_any(play, "mind.supposing_words"):
        return Intent("explain")  # "what do I say if they're wearing a helmet?"
    is_ready = heard_any(play, "mind.ready_words") and not heard_any(play, "mind.unready_words")
    is_no_answer = is_vague or said == Intent("yes")  # "okay, I've got one"
    return Intent("whose_turn") if is_no_answer and is_ready and not reading.under_way else None


def resolve(play: Play, said: Intent) -> Intent:
    """Words that settle the open question are its yes or no, however they were put."""
    reading = _reading(play)
    if play.table.dialogue.question:
        return said
    if reading.phase == MIND_OVER:
        wants_another = said.name == "whose_turn" or said == _READ_MY_MIND  # "my turn!"
        return Intent("new_game") if wants_another else said
    if said.name == "guess":  # the assistant has no secret, so a name is the player's own
        said = Intent("tell_secret", {"characters": said.slots["characters"]})
    if reading.phase == MIND_REVEAL:
        return said
    if said.name == "answer_and_go":
        return Intent(said.slots["answer"])
    if said.name in ("ask", "tell_trait") and heard_any(play, "suppositions"):
        return Intent("explain")
    if said.name == "ask" and not heard_any(play, "question_openings"):
        said = Intent("tell_trait", said.slots, unsure=said.unsure)
    if said.name not in ("tell_trait", "tell_secret") or _gainsaid(play, said) is not None:
        return replace(said, unsure=False) if said.name in _FOR_A_DUEL else said
    if word := said.slots.get("last_answer", said.slots.get("answer")):
        return Intent(word)
    if (answer := _answer_in(play, said)) is None:
        return replace(said, unsure=False)
    named = {key: said.slots[key] for key in ("characters",) if key in said.slots}
    return Intent("yes" if answer else "no", named, unsure=said.unsure)


def _answer_in(play: Play, said: Intent) -> bool | None:
    state, told = _reading(play).state, play.facts.question(said)
    if told is None or not told.true_of:
        return None
    if state.question and told.form == "trait" and not told.negated:
        by_colour = load_lore().answer_by_colour(state.question.terms[0], told.terms[0])
        if by_colour is not None:
            return by_colour
    yes = state.question.true_of if state.question else (state.guess,)
    fits = {who in yes for who in told.true_of}
    return fits.pop() if len(fits) == 1 else None


def _gainsaid(play: Play, said: Intent) -> int | None:
    """The earlier answer that "oh wait, he does have a beard" turns round."""
    holds, clues = not said.slots.get("negated"), _reading(play).state.clues
    about = (said.slots.get("trait"),)
    wrong = (n for n, c in enumerate(clues) if c.question.terms == about and c.answer != holds)
    return next(wrong, None)


@router.on(*_ANSWERS, during={MIND_ANSWER})
def _hear_answer(play: Play, request: Request) -> Reply:
    reading, answer = _reading(play), _ANSWERS[request.name]
    before, named = reading.state, request.slots.get("characters", ())
    if before.guess and answer is None and not _was_just_described(play, before.guess):
        return Reply(play.facts.about(before.guess), reading.prompt())
    is_another = len(named) == 1 and named[0] != before.guess
    reading.play(Answer(False if before.guess and is_another else answer))
    if before.guess and is_another:  # "no, it's Yoda!" leaves nothing to find out
        reading.play(Reveal(tuple(named)))
        return Reply(
            Sound("win"), play.table.remarks.vary("mind.beaten"), reading.tell.told(reading.state)
        )
    if reading.state.winner == "assistant":
        return reading.tell.found(reading.state, reading.score)
    if reading.over:
        return reading.tell.beaten(reading.state)
    if named:
        return Reply(play.table.remarks.vary("mind.blurted"), reading.prompt())
    return reading.tell.after_answer(before, reading.state)


def _was_just_described(play: Play, who: str) -> bool:
    return play.facts.about(who) in play.table.dialogue.last_turn.reply.text


@router.on("tell_trait", "tell_secret", "guess", "just_one", "unclear_name", during={MIND_ANSWER})
def _hear_a_clue(play: Play, request: Request) -> Reply:
    if (index := _gainsaid(play, request.intent)) is not None:
        return _change_answer(play, index)
    return Reply(play.table.remarks.vary("mind.no_clues"), play.prompt())


@router.on("change_answer", during={MIND_ANSWER})
def _change_answer_about(play: Play, request: Request) -> Reply:
    """With no trait named, it is the latest answer."""
    clues, trait = _reading(play).state.clues, request.slots.get("trait")
    asked = [n for n, clue in enumerate(clues) if trait is None or trait in clue.question.terms]
    if not asked:
        return Reply(play.say("mind.not_asked"), play.prompt())
    return _change_answer(play, asked[-1])


def _change_answer(play: Play, index: int) -> Reply:
    reading = _reading(play)
    reading.play(ChangeAnswer(index))
    fact = play.sentences.stating(reading.state.clues[index], "your")
    return Reply(play.table.remarks.vary("mind.changed", fact=fact), reading.prompt())


@router.on("explain", during={MIND_ANSWER})
def _explain(play: Play, request: Request) -> Reply:
    state = _reading(play).state
    if "trait" in request.slots:
        return play.aside(play.facts.explain(play.facts.question(request.intent)))
    return play.aside(
        play.facts.about(state.guess) if state.guess else play.facts.explain(state.question)
    )


@router.on("tell_secret", "guess", during={MIND_REVEAL})
def _hear_who_it_was(play: Play, request: Request) -> Reply:
    reading, named = _reading(play), tuple(dict.fromkeys(request.slots["characters"]))
    if len(named) != 1:
        return reading.prompt()
    reading.play(Reveal(named))
    return reading.tell.told(reading.state)


@router.on("unclear_name", during={MIND_REVEAL})
def _which_one(play: Play, request: Request) -> Response:
    choices = play.facts.sharing(request.slots["shared_name"])
    words = play.say("which_one", names=play.sentences.names(choices, "or"))
    return ask_for_name(play, words, Intent("tell_secret"), choices)


@router.on("no", "dont_know", "outsider", during={MIND_REVEAL})
def _nobody_on_the_board(play: Play, request: Request) -> Reply:
    reading = _reading(play)
    reading.play(Reveal(()))
    if request.name == "outsider":
        return Reply(
            play.table.remarks.vary("mind.was_outsider", name=request.slots["who"]),
            reading.prompt(),
        )
    return reading.tell.told(reading.state)


@router.on("outsider", during={MIND_ANSWER})
def _not_one_of_mine(play: Play, request: Request) -> Reply:
    key = "mind.outsider_late" if _reading(play).under_way else "mind.outsider"
    return Reply(play.say(key, name=request.slots["who"]), play.prompt())


@router.on(*_FOR_A_DUEL, *_NOT_HERE, during={MIND_ANSWER})
@router.on("last_secret", during=PHASES)
def _not_in_this_game(play: Play, request: Request) -> Reply:
    return Reply(play.say(_NOT_HERE.get(request.name, "mind.i_ask")), play.prompt())


@router.on("whose_turn", "choose_starter", "skip_setup", during={MIND_ANSWER})
@router.on("yes", during={MIND_REVEAL})
@router.on("tell_secret", "guess", "dont_know", during={MIND_OVER})
def _ask_again(play: Play, _: Request) -> Reply:
    return play.prompt()


@router.on("remaining", "my_remaining", "how_close", during={MIND_ANSWER, MIND_REVEAL})
def _suspects(play: Play, _: Request) -> Reply:
    return play.aside(_reading(play).tell.suspects(_reading(play).state))


@router.on("count_questions", during=PHASES)
def _count_questions(play: Play, _: Request) -> Reply:
    return play.aside(_reading(play).tell.progress(_reading(play).state))


@router.on("my_answers", during=PHASES)
def _my_answers(play: Play, _: Request) -> Reply:
    return play.aside(_reading(play).tell.answers(_reading(play).state.clues))


@router.on("score", "who_won", during=PHASES)
def _score(play: Play, _: Request) -> Reply:
    return play.aside(_reading(play).tell.score(_reading(play).score))


@router.on("list_characters", during=PHASES)
def _whom_to_think_of(play: Play, _: Request) -> Reply | None:
    """A small child who asks whom to pick would lose track of 24 names."""
    wants_all = heard_any(play, "mind.everyone_words")
    is_choosing = heard_any(play, "mind.choosing_words") and not wants_all
    return play.aside(play.say("mind.help_on.choices")) if is_choosing else None


@router.on("protest", during=PHASES)
def _how_it_is_done(play: Play, _: Request) -> Reply:
    return play.aside(play.say("mind.help_on.peeking"))


@router.on("help", "which_variant", during=PHASES)
def _help(play: Play, request: Request) -> Reply | None:
    """The rules of the other ways to play would only mislead here."""
    words, topic = play.table.words, request.slots.get("topic")
    if words.has(key := f"mind.help_on.{topic}"):
        return play.aside(play.say(key))
    if request.name == "help" and (topic is None or not words.has(f"help_on.{topic}")):
        return play.aside(play.say("rules.mind_reader")) if topic == "rules" else None
    is_about_characters = topic in words.variants("mind.shared_topics")
    return None if is_about_characters else play.aside(play.say("rules.mind_reader"))

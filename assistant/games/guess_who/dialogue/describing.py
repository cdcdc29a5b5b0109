"""Questions about the characters. None costs a turn or gives away a secret."""

from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import ANSWER
from assistant.reply import Reply


@router.on("fact")
def _fact(play: Play, request: Request) -> Reply:
    question, who = play.facts.question(request.intent), request.slots["character"]
    if question is None:
        return play.aside(play.say("fact.unknown"))
    play.answer = question.answer_for([who])
    return play.aside(play.facts.fact(who, question))


@router.on("describe")
def _describe(play: Play, request: Request) -> Reply:
    return play.aside(play.facts.about(request.slots["character"]))


@router.on("who_has")
def _who_has(play: Play, request: Request) -> Reply:
    return play.aside(play.facts.who_has(request.intent))


@router.on("explain")
def _explain(play: Play, request: Request) -> Reply:
    """With no trait named, it is the assistant's own question that is unclear."""
    if "trait" in request.slots:
        return play.aside(play.facts.explain(play.facts.question(request.intent)))
    asked = play.duel.state.question if play.current.phase == ANSWER else None
    return play.aside(play.facts.explain(asked)) if asked else play.prompt()

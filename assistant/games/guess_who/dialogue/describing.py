"""Questions about the characters. None costs a turn or gives away a secret."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.content import load_lore
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.dialogue.storytelling import tell
from assistant.games.guess_who.intents import ANSWER
from assistant.games.guess_who.lore import FAMILY
from assistant.reply import Reply


@router.on("fact")
def _fact(play: Play, request: Request) -> Response:
    question, who = play.facts.question(request.intent), request.slots["character"]
    if request.slots.get("trait") == "story":  # "does Yoda die?"
        return tell(play, request, who, "fate")
    if request.slots.get("relation") == "older":
        return play.aside(*(play.say(f"age.{each}") for each in (who, request.slots["of"])))
    if question is None:
        return play.aside(play.say("fact.unknown"), play.facts.about(who))
    if _would_spoil(request):
        return request.confirm(play.say("spoiler"))
    if question.form == "and" and heard_any(play, "alternatives"):
        return play.aside(play.facts.which_of(who, question.terms))
    play.answer = question.answer_for([who])
    return play.aside(play.facts.fact(who, question))


@router.on("compare_traits")
def _compare_traits(play: Play, request: Request) -> Reply:
    """Answers "does a Wookiee count as human?" from those on the board."""
    roster, trait, other = play.facts.roster, request.slots["trait"], request.slots["other_trait"]
    if not roster.traits.get(trait) or other not in roster.traits:
        return play.aside(play.say("fact.unknown"))
    fitting = roster.question("and", [trait, other]).true_of
    if 0 < len(fitting) < len(roster.traits[trait]):
        return play.aside(play.say("fact.only_some", names=play.sentences.names(fitting)))
    play.answer = bool(fitting)
    fact = play.say("secret.everyone" if fitting else "secret.nobody")
    for each in (trait, other):  # "nobody here who" "is a Wookiee" "is human"
        fact = play.sentences.about(fact, roster.question("trait", [each]), holds=True)
    return play.aside(play.say("answer.yes" if fitting else "answer.no", fact=fact))


@router.on("describe")
def _describe(play: Play, request: Request) -> Reply:
    return play.aside(play.facts.about(request.slots["character"]))


@router.on("who_has")
def _who_has(play: Play, request: Request) -> Response:
    if _would_spoil(request):
        return request.confirm(play.say("spoiler"))
    relation, of = request.slots.get("relation"), request.slots.get("of", "")
    if relation == "family":
        return tell(play, request, of, "family")
    question = play.facts.question(request.intent)
    if relation and question and not question.true_of:
        is_known = relation in FAMILY and play.table.words.has(f"family.{of}")
        family = play.say(f"family.{of}") if is_known else None
        return play.aside(play.say("fact.no_relation"), family)
    found = set(question.true_of if question and relation in FAMILY else ())
    are_one = any(found == set(circle) for circle in load_lore().same_person)
    remark = play.say("fact.same_person") if are_one else None
    return play.aside(play.facts.who_has(request.intent), remark)


def _would_spoil(request: Request) -> bool:
    named = [request.slots[slot] for slot in ("character", "of") if slot in request.slots]
    relation = request.slots.get("relation")
    return not request.confirmed and load_lore().is_a_surprise(relation, *named)


@router.on("list_characters")
def _list_characters(play: Play, _: Request) -> Reply:
    everyone = play.facts.roster.characters
    names = play.sentences.names(everyone)
    return play.aside(play.say("everyone", count=len(everyone), names=names))


@router.on("explain")
def _explain(play: Play, request: Request) -> Reply:
    """With no trait named, it is the assistant's own question that is unclear."""
    if "trait" in request.slots:
        return play.aside(play.facts.explain(play.facts.question(request.intent)))
    asked = play.duel.state.question if play.current.phase == ANSWER else None
    return play.aside(play.facts.explain(asked)) if asked else play.prompt()

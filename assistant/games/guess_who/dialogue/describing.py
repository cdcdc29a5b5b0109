"""Questions about the characters. None costs a turn or gives away a secret."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.content import load_lore
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import ANSWER
from assistant.games.guess_who.lore import SECRET_RELATIONS
from assistant.reply import Reply


@router.on("fact")
def _fact(play: Play, request: Request) -> Reply:
    question, who = play.facts.question(request.intent), request.slots["character"]
    if question is None:
        return play.aside(play.say("fact.unknown"), play.facts.about(who))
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
    return play.aside(play.facts.who_has(request.intent))


def _would_spoil(request: Request) -> bool:
    if request.confirmed or request.slots.get("relation") not in SECRET_RELATIONS:
        return False
    parents = load_lore().parents
    return any(request.slots["of"] in (child, *parents[child]) for child in parents)


@router.on("tell_more")
def _tell_more(play: Play, request: Request) -> Reply:
    who, about, words = (
        request.slots.get("character", "yoda"),
        request.slots.get("about"),
        play.table.words,
    )
    name = play.sentences.name(who)
    if about == "size":
        key = f"size.{who}" if words.has(f"size.{who}") else "size.any"
        return play.aside(play.say(key, name=name, count=load_lore().centimetres[who]))
    if about is None:
        return play.aside(play.say(f"trivia.{who}"))
    if words.has(key := f"{about}.{who}"):
        return play.aside(play.say(key))
    return play.aside(play.say("fact.not_known"), play.say(f"trivia.{who}"))


@router.on("list_characters")
def _list_characters(play: Play, _: Request) -> Reply:
    everyone = play.facts.roster.characters
    names = play.sentences.names(everyone)
    return play.aside(play.say("everyone", count=len(everyone), names=names))


@router.on("outsider")
def _outsider(play: Play, request: Request) -> Reply:
    return Reply(play.say("outsider", name=request.slots["who"]), play.prompt())


@router.on("explain")
def _explain(play: Play, request: Request) -> Reply:
    """With no trait named, it is the assistant's own question that is unclear."""
    if "trait" in request.slots:
        return play.aside(play.facts.explain(play.facts.question(request.intent)))
    asked = play.duel.state.question if play.current.phase == ANSWER else None
    return play.aside(play.facts.explain(asked)) if asked else play.prompt()

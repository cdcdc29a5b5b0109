"""What the cards do not show: facts, ages, homes and stories. It asks before it spoils a film."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.character_intents import TOPICS
from assistant.games.guess_who.dialogue.content import load_characters, load_lore
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.language.intent import Intent
from assistant.reply import Reply
from assistant.yamlfile import fold_key

_LIGHTSABERS = ("blue_lightsaber", "green_lightsaber", "red_lightsaber", "purple_lightsaber")
_OTHER_WEAPONS = ("crossbow", "blaster", "stick")
_TALLEST = {"baby": 75, "toddler": 110, "teenager": 162, "adult": 199}  # centimetres
_ANY_FACT = Intent("chat", {"topic": "fact"})


def resolve(play: Play, said: Intent) -> Intent:
    """Just after talk of one character, "tell me more" and "how old is he?" are about that one."""
    who = _just_talked_of(play)
    if who is None:
        return said
    if said == _ANY_FACT or (said.name == "tell_more" and "character" not in said.slots):
        about = {} if said == _ANY_FACT else said.slots
        return Intent("tell_more", {**about, "character": who})
    if said.name == "open_question" and not heard_any(play, "about_the_secret"):
        for topic in TOPICS:
            if play.table.words.has(key := f"following_up.{topic}") and heard_any(play, key):
                return Intent("tell_more", {"character": who, "about": topic})
    return said


def _just_talked_of(play: Play) -> str | None:
    last = play.table.dialogue.last_turn.intent
    if last and last.name in ("describe", "tell_more", "fact"):
        return last.slots.get("character")
    if last and last.name == "who_has" and "relation" not in last.slots:
        question = play.facts.question(last)
        return question.true_of[0] if question and len(question.true_of) == 1 else None
    is_about_them = play.current.over and heard_any(play, "about_them")
    revealed = play.current.public_state().get("revealed") if is_about_them else None
    return revealed[0] if revealed else None


@router.on("tell_more")
def _tell_more(play: Play, request: Request) -> Response:
    who = request.slots.get("character") or play.say("favourites")
    return tell(play, request, who, request.slots.get("about", "trivia"))


def tell(play: Play, request: Request, who: str, topic: str) -> Response:
    words, name = play.table.words, play.sentences.name(who)
    if words.has(surprise := f"surprise.{topic}.{who}"):
        if not request.confirmed:
            return request.confirm(play.say("spoiler_of_the_end" if topic == "fate" else "spoiler"))
        return play.aside(play.say(surprise))
    if topic == "size":
        return play.aside(_size(play, who))
    if topic == "weapon":
        return play.aside(_weapon(play, who))
    side = load_characters().characters[who].side
    for key in (f"{topic}.{who}", f"{topic}.{side}", f"{topic}.any"):
        if words.has(key):
            return play.aside(play.table.remarks.vary(key, name=name))
    return play.aside(play.say("fact.not_known"), play.table.remarks.vary(f"trivia.{who}"))


def _size(play: Play, who: str) -> str:
    height = load_lore().centimetres[who]
    like = next((kind for kind, tallest in _TALLEST.items() if height <= tallest), "giant")
    key = f"size.{who}" if play.table.words.has(f"size.{who}") else "size.line"
    name = play.sentences.name(who)
    return play.say(key, name=name, count=height, like=play.say(f"size.like.{like}"))


def _weapon(play: Play, who: str) -> str:
    def held(weapons: tuple[str, ...]) -> list[str]:
        return [each for each in weapons if who in play.facts.roster.traits.get(each, ())]

    weapons = [play.say(f"trait.{w}.have") for w in held(_LIGHTSABERS) or held(_OTHER_WEAPONS)[:1]]
    name, listed = play.sentences.name(who), play.table.words.listing(weapons)
    return play.say("weapon", name=name, count=len(weapons), weapons=listed)


@router.on("who_is_most")
def _who_is_most(play: Play, request: Request) -> Reply:
    most, named = request.slots["most"], list(dict.fromkeys(request.slots.get("characters", ())))
    heights = load_lore().centimetres
    if most == "best":
        return play.aside(play.table.remarks.vary("most.best_of" if named[1:] else "most.best"))
    if most in ("oldest", "youngest"):
        return play.aside(*[play.say(f"age.{who}") for who in named] or [play.say(f"most.{most}")])
    if named[1:] and len({heights[who] for who in named}) == 1:
        return play.aside(play.say("most.same_size"))
    who = (max if most == "biggest" else min)(named or heights, key=heights.__getitem__)
    return play.aside(play.say(f"most.{most}", name=play.sentences.name(who)))


@router.on("outsider")
def _outsider(play: Play, request: Request) -> Reply:
    name, remarks = request.slots["who"], play.table.remarks
    absent = remarks.vary("outsider", name=name)
    if play.table.words.has(key := f"outsider_is.{fold_key(name)}"):
        who = play.say(key)
    else:
        who = remarks.say("outsider_is.any")
    return Reply(absent[0].upper() + absent[1:], who, play.prompt())

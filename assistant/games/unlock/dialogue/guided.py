"""Handlers that come first in a guided adventure, where players never need a card's number."""

from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request, Router
from assistant.games.unlock import intents
from assistant.games.unlock.adventures.graph import code_node
from assistant.games.unlock.adventures.judging import MachineTry
from assistant.games.unlock.adventures.machines import setting
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.dialogue import hints, machines, outcomes, telling
from assistant.games.unlock.dialogue.panel import Panel
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import AT_A_MACHINE, DIALS, PLAYING, READY
from assistant.games.unlock.rules import SOLUTION
from assistant.language.intent import Intent, SlotValues
from assistant.language.text import normalise
from assistant.reply import Reply, Sound

MISSES_BEFORE_A_HINT = 2

_UNDER_WAY = (PLAYING, *AT_A_MACHINE)
_ASKS_FOR_A_HINT = ("hint", "one_more", "hint_anyway", "hidden_object")
_ASKS_FOR_THE_PUZZLE = (
    *("machine", "reveal", "reveal_several", "not_found", "combine", "read_card"),
    *("last_cards", "list_cards", "list_choices", "recall_number", "still_needed"),
)

router = Router[Play](intents.INTENTS)


def slot_lists(play: Play) -> tuple[tuple[str, SlotValues], ...]:
    """Empty in other adventures, which turns the sentences that use them off."""
    adventure, panel = play.adventure, play.panels.open

    def words(key: str) -> SlotValues:
        return tuple((word, word) for word in play.words.variants(key)) if adventure.guided else ()

    return (
        ("line_word", words("guided.words_for_a_line")),
        ("line_words", words("guided.words_for_lines")),
        ("story_word", words("guided.words_for_the_story")),
        ("thing", machines.spoken_choices(panel) if panel and adventure.gentle else ()),
    )


def prompt(play: Play) -> Reply:
    card = telling.puzzle(play)
    return Reply(telling.question(play, card) if card else play.say("prompt"))


def how_to(play: Play) -> str:
    return play.say("guided.how_gentle" if play.adventure.gentle else "guided.how")


def after_a_miss(play: Play) -> Reply:
    """After words with no answer in them. A small child may be pointing."""
    if not play.adventure.gentle:
        return Reply(Sound("not_understood"), play.say("not_understood"), play.say("guided.ways"))
    key = "guided.name_it" if play.table.dialogue.misses <= 1 else "guided.name_it_or_help"
    return Reply(play.vary(key), prompt(play))


def where_we_were(play: Play) -> Reply:
    card = telling.puzzle(play)
    return telling.whole(play, card) if card else Reply()


@router.on("resume", "yes", *_ASKS_FOR_A_HINT, *_ASKS_FOR_THE_PUZZLE, during=[READY])
@router.on("solution", "describe_machine", "operate", "call_word", "code", during=[READY])
def _begin(play: Play, _: Request) -> Reply:
    play.watch.run()
    clock = play.say("clock.started") if play.timed else None
    return Reply(clock, telling.arrival(play, play.progress.cards_in_play))


@router.on("resume", during=_UNDER_WAY)
def _resume(play: Play, _: Request) -> Reply:
    was_paused = play.watch.paused
    play.watch.run()
    clock = Reply(play.say("clock.resumed"), play.time_left()) if play.timed else None
    return Reply(clock, where_we_were(play)) if was_paused else prompt(play)


@router.on(*_ASKS_FOR_THE_PUZZLE, during=_UNDER_WAY)
def _tell_again(play: Play, _: Request) -> Reply | None:
    return where_we_were(play) or None


@router.on("describe_machine", during=_UNDER_WAY)
def _read_again(play: Play, request: Request) -> Reply | None:
    if (card := telling.puzzle(play)) is None:
        return None
    slots, count = request.slots, len(card.lines)
    slowly, number = "slowly" in slots, slots.get("sound")
    if count and number is not None:
        if not 0 < abs(number) <= count:
            return Reply(play.say("guided.lines", count=count), telling.question(play, card))
        only = [number if number > 0 else count + 1 + number]
        return telling.lines(play, card, only, slowly=slowly)
    if some := slots.get("numbers") or _lines_about(card, str(slots.get("part", ""))):
        return telling.lines(play, card, some, slowly=slowly)
    if count and (slowly or "lines" in slots):
        return telling.lines(play, card, slowly=slowly)
    return telling.whole(play, card, slowly=slowly)


def _lines_about(card: Card, name: str) -> list[int]:
    said = f" {normalise(name)} "
    texts = (f" {normalise(line.text)} " for line in card.lines)
    return [number for number, text in enumerate(texts, start=1) if name and said in text]


@router.on("repeat", during=_UNDER_WAY)
def _repeat(play: Play, _: Request) -> Reply | None:
    """After a try at the answer, a small child means the puzzle."""
    last, card = play.table.dialogue.last_turn, telling.puzzle(play)
    is_after_a_try = last.intent and last.intent.name == "operate" and last.reply
    if not (play.adventure.gentle and card and is_after_a_try):
        return None
    whole = telling.whole(play, card)
    return None if last.reply and whole.text in last.reply.text else whole


@router.on("read_intro", during=_UNDER_WAY)
def _story_again(play: Play, request: Request) -> Reply | None:
    if "part" not in request.slots:
        return None
    passages = telling.story_so_far(play)
    return Reply(*(passages if "whole" in request.slots else passages[-1:]), prompt(play))


@router.on("code", "clock_time", "mend_code", during=_UNDER_WAY)
def _needless_code(play: Play, request: Request) -> Reply | None:
    """Numbers that cannot be the answer cost nothing."""
    card, code = telling.puzzle(play), play.adventure.code(request.slots.get("code", ""))
    if card and card.machine:
        key = "guided.not_there" if play.adventure.gentle else "guided.no_code"
        return Reply(play.say(key), prompt(play))
    if code and code_node(code.code or "", code.tied_to) in play.progress.known:
        return Reply(play.say("guided.old_code"), prompt(play))
    return None


@router.on("review_hints", during=_UNDER_WAY)
def _hints_again(play: Play, _: Request) -> Reply | None:
    """To most players, "the clues" are the puzzle itself."""
    if (card := telling.puzzle(play)) is None:
        return None
    heard = sorted(play.state.tiers_heard(card.id) - {SOLUTION})
    again = Reply(*(play.perform(card.tiers[tier - 1 : tier]) for tier in heard))
    return Reply(again, telling.question(play, card)) if again else telling.whole(play, card)


@router.on(*_ASKS_FOR_A_HINT, during=_UNDER_WAY)
def _hint(play: Play, request: Request) -> Response | None:
    if (card := telling.puzzle(play)) is None:
        return None
    # A yes to a hint is no yes to the answer.
    return _next_hint(play, card) or _solution(play, Request(request.intent))


@router.on("help", "dont_know", during=_UNDER_WAY)
def _help(play: Play, request: Request) -> Response | None:
    """A small child who asks for help wants a hint, and not a list of things to say."""
    topic = request.slots.get("topic")
    if topic == "next":
        return where_we_were(play)
    if topic or "game" in request.slots:
        return None
    if play.adventure.gentle:
        return _hint(play, request)
    if request.intent.exact:
        return Reply(how_to(play), prompt(play))
    return Confirm(Reply(play.say("guided.want_a_hint")), Intent("hint"))


@router.on("solution", during=_UNDER_WAY)
def _solution(play: Play, request: Request) -> Response | None:
    if (card := telling.puzzle(play)) is None:
        return None
    if not card.solution:
        return _next_hint(play, card) or Reply(play.perform(card.tiers[-1:]), prompt(play))
    is_wanted = request.confirmed or SOLUTION in play.state.tiers_heard(card.id)
    if not (is_wanted or play.adventure.gentle):
        key = "guided.confirm_solution" if request.name == "solution" else "guided.only_solution"
        return Confirm(Reply(play.say(key)), Intent("solution"))
    hints.count(play, card, SOLUTION)
    return Reply(card.solution, telling.question(play, card))


@router.on("chat", during=AT_A_MACHINE)
def _remark(play: Play, request: Request) -> Reply | None:
    is_answering = play.adventure.gentle and request.slots["topic"] in ("remark", "story", "sight")
    return after_a_miss(play) if is_answering else None


@router.on("yes", "try_dials", during=[DIALS])
def _not_yet_set(play: Play, _: Request) -> Reply:
    """Its dials are tried as soon as all are given, so there is nothing to try before then."""
    return prompt(play)


@router.on("cancel", during=AT_A_MACHINE)
def _stay(play: Play, request: Request) -> Reply | None:
    return None if request.intent.same_breath else Reply(play.say("okay"), prompt(play))


@router.on("operate", during=AT_A_MACHINE)
def _answer(play: Play, request: Request) -> Response | None:
    """A gentle adventure takes a set one thing at a time, and helps after a second miss."""
    panel, card = play.panels.open, telling.puzzle(play)
    if not (play.adventure.gentle and panel and card):
        return None
    if not (tried := setting(panel.machine, machines.chosen(panel.machine, request))):
        return Reply(play.say("guided.not_there"), telling.question(play, card))
    found = None
    if panel.machine.kind == "set":
        tried, found = _gathered(play, panel, tried)
        if not tried:
            return Reply(Sound("right"), found, play.say("guided.what_else"))
    verdict = play.judge(MachineTry(panel.card, tried))
    if verdict.result == "right":
        panel.gathered.clear()
        praise = None if verdict.ending else play.vary("guided.well_done")
        return Reply(Sound("right"), praise, outcomes.reward(play, verdict))
    play.make(*verdict.moves)
    misses = sum(loss.label == card.id for loss in play.state.losses("machine"))
    is_stuck = misses >= MISSES_BEFORE_A_HINT and play.recent.wants_hints
    hint = _next_hint(play, card) if is_stuck else None
    story = play.perform(verdict.story)
    if panel.machine.kind == "set":
        story = Reply(play.vary("guided.not_it", thing=tried[0]), story)
    question = play.say("guided.what_else") if panel.gathered else telling.question(play, card)
    return Reply(found, story or play.vary("guided.not_quite"), hint or question)


def _gathered(
    play: Play, panel: Panel, said: tuple[str, ...]
) -> tuple[tuple[str, ...], str | None]:
    """What is left to judge, if anything, and a word for the things that were right."""
    wanted = setting(panel.machine, panel.machine.answers[0].answer) or ()
    right = [name for name in said if name in wanted] if len(said) <= len(wanted) else []
    wrong = tuple(name for name in said if name not in wanted)
    new = [name for name in right if name not in panel.gathered]
    panel.gathered.update(right)
    if panel.gathered == set(wanted):
        return wanted, None
    key = "guided.found" if new else "guided.found_already"
    found = play.vary(key, things=play.words.listing(new or right)) if right else None
    return wrong[:1], found


def _next_hint(play: Play, card: Card) -> Reply | None:
    if not (tier := hints.next_tier(play, card)):
        return None
    hints.count(play, card, tier)
    question = telling.question(play, card) if play.adventure.gentle else None
    return Reply(play.perform(card.tiers[tier - 1 : tier]), question)

"""Hints in the reader's own voice. They are kept beside the adventure, and never transcribed."""

import io
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING

from assistant.dialogue.question import Question, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.dialogue.lesson import Lesson, card_entry
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.durable import replace_file
from assistant.messages import UserError
from assistant.reply import Reply, Sound

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

MAX_SECONDS = 30
MAX_HINTS_PER_CARD = 5
FOLDER = "recordings"


def erase_unused(lesson: Lesson) -> None:
    """The file is saved first, since it cannot be played while it names a missing sound."""
    used = {tier.file for card in lesson.adventure.cards for tier in card.tiers}
    for path in (lesson.path.parent / FOLDER).glob(f"{lesson.id}.hint-*.flac"):
        if f"{FOLDER}/{path.name}" not in used:
            with suppress(OSError):
                path.unlink()


@router.on("record_hint")
def _record(play: Play, request: Request) -> Response:
    lesson, number = play.lesson, request.slots.get("card")
    assert lesson
    if not play.table.dialogue.can_record:
        return Reply(play.say("record.no_microphone"))
    if number is None:
        return play.ask(play.say("hint.which"), "record_card", "record_hint", "cancel")
    card = lesson.adventure.card(number)
    tier = len(card.tiers) + 1 if card else 1
    if tier > MAX_HINTS_PER_CARD:
        return Reply(play.say("record.too_many", card=number, most=MAX_HINTS_PER_CARD))
    cue = Reply(play.say("record.cue", tier=tier, card=number, most=MAX_SECONDS), Sound("machine"))
    return Question(
        cue,
        "recording",
        reminds=False,
        record=lambda samples: _keep(play, lesson, request, tier, samples),
        record_seconds=MAX_SECONDS,
    )


@router.on("erase_hints")
def _erase(play: Play, request: Request) -> Response:
    lesson, number = play.lesson, request.slots.get("card")
    assert lesson
    recorded = [
        (card, tier)
        for card in lesson.adventure.cards
        for tier in card.tiers
        if tier.file and number in (None, card.number)
    ]
    if request.slots.get("last"):
        latest = lesson.steps[-1].taught if lesson.steps else None
        if number is None and latest and latest.name == "record_hint":
            number = latest.slots["card"]
        recorded = [each for each in recorded if each[0].number == number][-1:]
    if not recorded:
        return Reply(play.say("record.none"))
    if number is None and not request.confirmed:
        return request.confirm(play.say("record.confirm_erase", count=len(recorded)))
    files = {tier.file for _, tier in recorded}
    with lesson.changing() as data:
        for entry in data["cards"]:
            entry["hints"] = [t for t in entry.get("hints", ()) if t.get("file") not in files]
    lesson.steps.clear()  # an earlier version would name sounds that are gone
    erase_unused(lesson)
    return Reply(play.say("record.erased", count=len(recorded)))


def _keep(play: Play, lesson: Lesson, request: Request, tier: int, samples: "Samples") -> Reply:
    if not len(samples):
        return Reply(play.say("record.silence"))
    number, folder = request.slots["card"], lesson.path.parent
    names = (f"{FOLDER}/{lesson.id}.hint-{number}-{take}.flac" for take in count(tier))
    name = next(each for each in names if not (folder / each).exists())
    caption = play.say("record.caption", tier=tier, card=number)
    try:
        replace_file(folder / name, _as_flac(samples))
        with lesson.changing(request.intent) as data:
            card_entry(data, number).setdefault("hints", []).append(
                {"file": name, "caption": caption}
            )
    except (OSError, UserError):
        erase_unused(lesson)
        return Reply(play.say("record.failed"))
    played = Sound(file=folder / name, caption=caption)
    return Reply(play.say("record.saved"), played, play.say("record.if_wrong"))


def _as_flac(samples: "Samples") -> bytes:
    import soundfile  # typed play starts sooner without it

    from assistant.audio.samples import HEARING_RATE

    data = io.BytesIO()
    soundfile.write(data, samples.clip(-1, 1), HEARING_RATE, format="FLAC")
    return data.getvalue()

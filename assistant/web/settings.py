"""The settings that the page shows. It changes them by the same intents as the voice does."""

import math
from typing import Any

from assistant import paths
from assistant.dialogue.session import Session
from assistant.settings import MAX_VOLUME
from assistant.web.game_page import Button
from assistant.wording import Wording

_BEDTIME_MINUTES = (10, 20, 30, 45)


def minutes_to_bedtime(session: Session) -> int | None:
    seconds = session.shelf.dialogue.seconds_to_bedtime
    return None if seconds is None else math.ceil(seconds / 60)


def current(session: Session, words: Wording) -> dict[str, Any]:
    carer, hardware = session.carer, session.carer.hardware

    def button(key: str, intent: str = "", /, **slots: Any) -> Button:
        return Button(words.say(f"page.button.{key}", **slots), intent or key, slots)

    def bedtime(minutes: int) -> Button:
        label = words.say("page.button.bedtime", count=minutes)
        return Button(label, "bedtime", {"seconds": 60 * minutes})

    is_brief, minutes = session.shelf.brief, minutes_to_bedtime(session)
    return {
        "is_brief": is_brief,
        "brief": button("chatty" if is_brief else "brief", "set_brief", wanted=not is_brief),
        "minutes_to_bedtime": minutes,
        "bedtimes": [(each, bedtime(each)) for each in _BEDTIME_MINUTES],
        "cancel_bedtime": None if minutes is None else button("cancel_bedtime"),
        "forget_us": button("forget_us"),
        "volume": session.volume,
        "volumes": [button("volume", level=level) for level in range(1, MAX_VOLUME + 1)],
        "speed": session.speed,
        "speeds": [button(f"speed_{way}", "speed", direction=way) for way in ("down", "up")],
        "language": session.language,
        "languages": [button("set_language", language=each) for each in paths.languages()],
        "wake_word": session.wake_word.capitalize(),
        "usual_wake_word": button("usual_wake_word") if carer.is_renamed else None,
        "sound": [button(name) for name in ("test_microphone", "next_speaker", "change_voice")],
        "connect": button("connect_phone"),
        "devices": len(carer.pairing.devices),
        "shut_down": button("shut_down") if hardware and hardware.can_power_off else None,
    }

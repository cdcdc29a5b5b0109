"""The games. Hosts are imported when first played, which keeps start-up short."""

import pkgutil
from collections.abc import Mapping

from assistant.dialogue.host import Host

GAMES: Mapping[str, str] = {
    "guess_who": "assistant.dialogue.guess_who.host:GuessWhoHost",
    "eye_found_it": "assistant.dialogue.eye_found_it.host:EyeFoundItHost",
    "unlock": "assistant.dialogue.unlock.host:UnlockHost",
}


def host_class(reference: str) -> type[Host]:
    found: type[Host] = pkgutil.resolve_name(reference)
    return found

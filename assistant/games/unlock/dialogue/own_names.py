"""What the user's own adventures are called, by their files' names alone, which is quick."""

from assistant import paths
from assistant.language.intent import SlotValues
from assistant.language.text import normalise


def own_names() -> SlotValues:
    folder = paths.data_dir() / "adventures"
    if not folder.is_dir():
        return ()
    from assistant.games.unlock.adventures import finding  # most tables start without it

    ids = sorted({finding.adventure_id(path) for path in finding.adventures_in(folder)})
    return tuple((said, name) for name in ids if (said := normalise(name)))


def start_lists() -> tuple[tuple[str, SlotValues], ...]:
    return (("own_adventure", names),) if (names := own_names()) else ()

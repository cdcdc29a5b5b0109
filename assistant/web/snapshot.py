"""All that a paired device is shown of the table at one moment."""

from typing import Any

from assistant.dialogue.names import spoken
from assistant.dialogue.session import Session
from assistant.web import buttons, settings
from assistant.web.game_page import Button
from assistant.web.pages import Pages


class Snapshot:
    """`data` is plain JSON, and `offered` has each of its buttons by key."""

    def __init__(self, session: Session, pages: Pages) -> None:
        self.offered: dict[str, Button] = {}
        self._session = session
        self._drawn_from = state, _ = self._changing()
        page, wins = pages.on_table(), session.shelf.family.scoreboard()
        self.data: dict[str, Any] = self._plain(
            {
                "state": state,
                "view": page.view(state) if page else None,
                "buttons": buttons.buttons(session, pages, state),
                "common": buttons.common_buttons(pages, state),
                "starts": buttons.starts(session, pages),
                "suggestions": buttons.suggestions(session, state),
                "settings": settings.current(session, pages.words),
                "wins": [(spoken(name), count) for name, count in wins.most_common()],
            }
        )

    @property
    def is_stale(self) -> bool:
        """Whether the passing of time has changed it."""
        return self._changing() != self._drawn_from

    def _changing(self) -> tuple[dict[str, Any], int | None]:
        return self._session.state(), settings.minutes_to_bedtime(self._session)

    def _plain(self, value: Any) -> Any:
        match value:
            case Button():
                self.offered.setdefault(value.key, value)
                return {"label": value.label, "key": value.key, "main": value.main}
            case dict():
                return {key: self._plain(inner) for key, inner in value.items()}
            case list() | tuple():
                return [self._plain(inner) for inner in value]
        return value

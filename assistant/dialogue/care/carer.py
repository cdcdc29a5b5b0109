"""The handlers for looking after the device."""

from assistant.dialogue.care.intents import CARE_INTENTS
from assistant.dialogue.question import Response
from assistant.dialogue.router import Router
from assistant.dialogue.shelf import Shelf


class Carer:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf

    def tick(self, seconds: float) -> list[Response]:
        """Time has passed in silence; gives anything to say or ask unprompted."""
        return []


router = Router[Carer](CARE_INTENTS)

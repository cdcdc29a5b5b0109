"""What can be asked of the device itself."""

from assistant.language.declarations import IntentType

CARE_INTENTS: tuple[IntentType, ...] = ()

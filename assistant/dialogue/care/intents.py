"""What can be asked of the device itself."""

from assistant.language.declarations import IntentType, Slot

NATURAL, PLAIN = "natural", "plain"

CARE_INTENTS: tuple[IntentType, ...] = (
    IntentType("next_speaker", changes_game=False),
    IntentType("test_microphone", changes_game=False),
    IntentType("change_voice", {"voice": Slot(values=(NATURAL, PLAIN))}, changes_game=False),
    IntentType("set_wake_word", {"word": Slot()}, changes_game=False),
    IntentType("usual_wake_word", changes_game=False),
    IntentType("connect_phone", changes_game=False),
    IntentType("forget_phones", changes_game=False, read_back=True),
    IntentType("shut_down", changes_game=False, read_back=True),
)

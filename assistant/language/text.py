"""Text as the grammars spell it."""

import re
import unicodedata

MAX_UTTERANCE_CHARACTERS = 500


def normalise(text: str) -> str:
    """Lower-case words with single spaces: no accents, and no punctuation but apostrophes."""
    text = unicodedata.normalize("NFKD", text.casefold()).replace("\u2019", "'")
    text = "".join(character for character in text if not unicodedata.combining(character))
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    return " ".join(re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*|[0-9]+", text))


def without_wake_word(text: str, wake_word: str) -> str:
    """Normalised text, less a wake word at its start."""
    return re.sub(rf"^{re.escape(normalise(wake_word))}\b ?", "", normalise(text))

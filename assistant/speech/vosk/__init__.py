"""The Vosk recogniser, its grammars and its model."""

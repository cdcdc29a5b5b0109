"""Finds the characters that a sentence names."""

import re

from assistant.games.guess_who.dialogue.play import Play
from assistant.language.text import any_phrase, normalise


def named_in(play: Play, text: str) -> list[str]:
    """In the order said."""
    words, text = play.table.words, normalise(text)
    places = {}
    for who in play.facts.roster.characters:
        others = words.variants(key) if words.has(key := f"also_called.{who}") else ()
        names = (play.sentences.name(who), words.say(f"short_name.{who}"), *others)
        if found := re.search(any_phrase(map(normalise, names)), text):
            places[who] = found.start()
    return sorted(places, key=places.__getitem__)

"""The sentences that a player might say which sound most like what a recogniser wrote."""

from functools import cached_property

from assistant.language.phrasing import LanguageModel
from assistant.speech.phonetics.ctc import PhoneCosts
from assistant.speech.phonetics.lexicon import Lexicon
from assistant.speech.phonetics.phones import Phones
from assistant.speech.phonetics.prefix_search import PrefixSearch
from assistant.speech.phonetics.pronouncer import Pronouncer


class Respeller:
    def __init__(self, phrasing: LanguageModel, pronouncer: Pronouncer) -> None:
        self.phrasing = phrasing
        self.pronouncer = pronouncer

    @cached_property
    def search(self) -> PrefixSearch:
        return PrefixSearch(self.phrasing, Lexicon.of(self.pronouncer.language))

    def respell(self, heard: Phones) -> list[str]:
        """Likeliest first."""
        return self.search.sentences(PhoneCosts.of_spelling(heard))

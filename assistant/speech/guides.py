"""Turns what the dialogue expects into a recogniser's guide, and searches by sound."""

from functools import lru_cache

from assistant.language.intent import Expectation, SlotValues
from assistant.language.interpreter import Interpreter
from assistant.language.phrasing import GameLanguageModel, LanguageModel
from assistant.language.wordgraph import GraphBuilder, WordGraph
from assistant.speech.habits import SpeechHabits
from assistant.speech.phonetics.prefix_search import PrefixSearch
from assistant.speech.phonetics.pronouncer import Pronouncer
from assistant.speech.phonetics.respeller import Respeller
from assistant.speech.recogniser import Guide


def command_guide(
    interpreter: Interpreter,
    expectation: Expectation,
    wake_word: str,
    follow_ups: frozenset[str] = frozenset(),
    *,
    awake: bool = False,
) -> Guide:
    builder = _builder(interpreter, expectation.game, expectation.lists)
    return Guide(
        builder.graph(expectation.awaiting),
        interpreter.vocabulary(expectation),
        wake_word,
        needs_wake_word=not awake and not follow_ups,
        follow_ups=builder.graph(expectation.awaiting, follow_ups)
        if follow_ups and not awake
        else None,
    )


@lru_cache(maxsize=2)
def interruption_guide(language: str, wake_word: str) -> Guide:
    phrases = SpeechHabits.load(language).interruptions
    words = frozenset(word for phrase in phrases for word in phrase.split())
    return Guide(WordGraph.of_phrases(phrases), words, wake_word, needs_wake_word=True)


def respeller(interpreter: Interpreter, expectation: Expectation) -> Respeller:
    return _respeller(interpreter, Expectation(expectation.game, lists=expectation.lists))


def prefix_search(interpreter: Interpreter, expectation: Expectation) -> PrefixSearch:
    return respeller(interpreter, expectation).search


def one_word_answers(interpreter: Interpreter, expectation: Expectation) -> frozenset[str]:
    builder = _builder(interpreter, expectation.game, expectation.lists)
    return _one_word_sentences(builder.graph(expectation.awaiting, expectation.follow_ups))


@lru_cache(maxsize=16)
def _one_word_sentences(graph: WordGraph) -> frozenset[str]:
    words = (edge for node in graph.silently_from(0) for edge in graph.edges[node])
    return frozenset(w for w, to in words if w.isalpha() and graph.end in graph.silently_from(to))


@lru_cache(maxsize=3)
def _respeller(interpreter: Interpreter, moment: Expectation) -> Respeller:
    game = _game_phrasing(interpreter, moment.game)
    in_play = interpreter.grammar(moment.game).lists_for(moment)
    terms = game.terms(interpreter.vocabulary(moment), in_play)
    return Respeller(LanguageModel(game.trigrams, terms), Pronouncer.of(interpreter.language))


@lru_cache(maxsize=3)
def _game_phrasing(interpreter: Interpreter, game: str | None) -> GameLanguageModel:
    return GameLanguageModel(
        interpreter.grammar(game),
        interpreter.numbers,
        [*interpreter.sayings(game), *SpeechHabits.load(interpreter.language, game).often_said],
        SpeechHabits.load(interpreter.language, game).kinds,
        len(interpreter.vocabulary(Expectation(game))),
    )


@lru_cache(maxsize=4)
def _builder(
    interpreter: Interpreter, game: str | None, lists: tuple[tuple[str, SlotValues], ...]
) -> GraphBuilder:
    grammar = interpreter.grammar(game)
    in_play = grammar.lists_for(Expectation(game, lists=lists))
    return GraphBuilder(grammar.intents, in_play, interpreter.numbers)

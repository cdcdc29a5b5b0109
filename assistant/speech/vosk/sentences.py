"""A word graph as Vosk's "grammar", from which it only counts which word follows which."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise

from assistant.language.wordgraph import ANY_WORD, NO_WORD, WordGraph

START, END = "<s>", "</s>"

Followers = dict[str, set[str]]
# A word as the model writes it, or None if the model lacks it.
Spell = Callable[[str], str | None]


def grammar_sentences(
    graph: WordGraph, vocabulary: Iterable[str], wake_words: Sequence[str], spell: Spell
) -> list[str]:
    """Never empty. `wake_words` are spelt already, and `ANY_WORD` spells as the unknown token."""
    followers = word_pairs(graph, spell)
    unknown = spell(ANY_WORD)
    # Looser wording gets through by Vosk's back-off, as long as each word occurs somewhere.
    for word in filter(None, map(spell, vocabulary)):
        if word not in followers:
            followers[wake_words[-1]].add(word)
            followers[word].add(END)
    openings = followers[START] - {END}
    followers[wake_words[-1]] |= openings | {END}
    for word, following in pairwise([START, *wake_words]):
        followers[word].add(following)
    towards_end = _towards_end(followers)
    sentences = _cover(followers, towards_end)

    # Covering favours whatever leads to long lists. Repeats even out how an utterance begins.
    share = len(sentences) // 4
    for word in sorted(openings & towards_end.keys()):
        sentences += [" ".join(_path(word, towards_end)[:-1])] * (share // len(openings))
    wake = " ".join(wake_words)
    others = [wake]
    if unknown:  # "none of these"
        others += [unknown, f"{unknown} {unknown}", f"{unknown} {wake} {unknown}"]
    return sentences + others * (1 + share // 8)


def word_pairs(graph: WordGraph, spell: Spell) -> Followers:
    """For each word, and `START`, the words that may come next."""

    @cache
    def words_from(node: int) -> frozenset[str]:
        words = {END} if node == graph.end else set()
        for word, following in graph.edges[node]:
            if word == NO_WORD:
                words |= words_from(following)
            elif spelt := spell(word):
                words.add(spelt)
        return frozenset(words)

    followers: Followers = defaultdict(set, {START: set(words_from(0))})
    for word, following in {edge for edges in graph.edges for edge in edges}:
        if word != NO_WORD and (spelt := spell(word)):
            followers[spelt] |= words_from(following)
    return followers


def _cover(followers: Followers, towards_end: Mapping[str, str]) -> list[str]:
    """Sentences that hold every pair on a way from `START` to `END`, and no other pair."""
    usable = {word: sorted(w for w in followers[word] if w in towards_end) for word in towards_end}
    towards_start = _search(START, usable)
    sentences = []
    for first in towards_start:
        while usable[first]:
            words = _path(first, towards_start)[::-1]
            while words[-1] != END:
                uncovered = usable[words[-1]]
                words.append(uncovered.pop() if uncovered else towards_end[words[-1]])
            sentences.append(" ".join(words[1:-1]))
    return [sentence for sentence in sentences if sentence]


def _towards_end(followers: Followers) -> dict[str, str]:
    leaders = defaultdict(list)
    for word in sorted(followers):
        for following in followers[word]:
            leaders[following].append(word)
    return _search(END, leaders)


def _search(origin: str, neighbours: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """For each word within reach, its next step on a shortest way back to `origin`."""
    steps = {origin: origin}
    queue = [origin]
    for word in queue:
        for neighbour in neighbours.get(word, ()):
            if neighbour not in steps:
                steps[neighbour] = word
                queue.append(neighbour)
    return steps


def _path(word: str, steps: Mapping[str, str]) -> list[str]:
    path = [word]
    while steps[path[-1]] != path[-1]:
        path.append(steps[path[-1]])
    return path

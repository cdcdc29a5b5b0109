from hassil.intents import Intents
from hassil.sample import sample_intents

from assistant.language.numbers import NumberWords
from assistant.language.wordgraph import NO_WORD, GraphBuilder


def sentences(graph, node=0, words=()):
    if node == graph.end:
        yield " ".join(words)
    for word, following in graph.edges[node]:
        yield from sentences(graph, following, words if word == NO_WORD else (*words, word))


def build(blocks, awaiting=None):
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {"test": {"data": blocks}},
            "expansion_rules": {"ask": "(is|was) (it|[s]he)"},
            "lists": {"kind": {"values": ["droid", "bounty hunter", "wookie[e]"]}},
        }
    )
    return intents, GraphBuilder(intents, {}, NumberWords()).graph(awaiting)


def test_the_graph_spells_exactly_the_sentences_that_hassil_does():
    templates = [
        "<ask> [a[n]] {kind}",
        "[two ]{kind}s [now]",
        "go (up;left;[very] fast)",
        "it('s| is)",
    ]
    intents, graph = build([{"sentences": templates}])
    expected = {" ".join(text.split()) for _, text in sample_intents(intents)}
    assert set(sentences(graph)) == expected


def test_a_template_counts_only_in_its_context():
    blocks = [{"sentences": ["a"]}, {"sentences": ["b"], "requires_context": {"awaiting": "x"}}]
    assert set(sentences(build(blocks)[1])) == {"a"}
    assert set(sentences(build(blocks, "x")[1])) == {"a", "b"}

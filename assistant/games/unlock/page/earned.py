"""The cards that may be shown.

By voice, a team is believed when it names a card, since nobody can see its deck. A screen is the
deck, so it asks more: every step on the way to the card must have been taken.
"""

from assistant.games.unlock.adventures.graph import Link
from assistant.games.unlock.adventures.progress import Progress
from assistant.games.unlock.rules import Advanced

_SEEN = ("hidden", "sum")  # the links that players follow by turning a card over


def earned(progress: Progress) -> frozenset[str]:
    """The nodes of the puzzle graph."""
    graph = progress.graph
    if not graph.adventure.has_deck:  # then nothing is taken on trust
        return frozenset(progress.known)
    moves = [move for move in progress.state.all(Advanced) if move.way != "hint"]
    named = {node for move in moves for node in move.nodes}
    sums = {node for move in moves if move.way == "sum" for node in move.nodes}
    spotted = {need for link in graph.links if link.gives in sums for need in link.needs}

    def is_taken(link: Link) -> bool:
        is_spotted = link.kind == "hidden" and link.gives in spotted
        return link.kind == "given" or link.gives in named or is_spotted

    # A right code proves all that comes before it.
    proved = [node for move in moves if move.way == "code" for node in move.nodes]
    found = set(graph.implied_by(proved)) | (named if graph.adventure.companion else set())
    links = [link for link in graph.links if link.gives in progress.known and is_taken(link)]
    while more := {link.gives for link in links if link.needs <= found} - found:
        found |= more
    return frozenset(found & progress.known.keys())


def within_reach(progress: Progress, have: frozenset[str], card: str) -> bool:
    """Whether its number can be seen on a card that the team has, or be added up from two."""
    ways = (link for link in progress.graph.links if link.gives == card and link.kind in _SEEN)
    return card in have or any(link.needs <= have for link in ways)

from xml.etree import ElementTree

from assistant.games.unlock.adventures.loader import load
from assistant.games.unlock.printing.graph_rows import Arrow, arrange
from tests.printing.support import adventure_command, text_of, write_adventure


def test_arrows_follow_the_puzzles_and_point_down():
    graph = arrange(load("derelict").adventure)
    assert graph.routes.keys() >= {
        Arrow("1", "36", "given"),
        Arrow("36", "23", "hidden"),
        Arrow("22", "blue +7", "solved"),
        Arrow("blue +7", "34", "sum"),
        Arrow("46", "67", "needs"),
        Arrow("39", "ending:lifeboat", "solved"),
    }
    depth = {stop: index for index, row in enumerate(graph.rows) for stop in row}
    assert all(depth[arrow.source] < depth[arrow.target] for arrow in graph.routes)


def test_a_draft_with_loops_and_loose_ends_is_drawn(tmp_path):
    folder = write_adventure(
        tmp_path,
        {"number": 1, "title": "<b>R&D", "reveals": [2, 404]},
        {"number": 2, "title": "Back again", "reveals": [1]},
        codes=[{"code": "0451", "reveals": [2]}],
    )
    for name in ("graph.svg", "graph.pdf"):
        assert adventure_command("graph", folder, "--out", tmp_path / name) == 0
    labels = set(ElementTree.parse(tmp_path / "graph.svg").getroot().itertext())
    assert labels >= {"<b>R&D", "Back again", "0451"}
    assert ".ttf" not in (tmp_path / "graph.svg").read_text()
    assert "<b>R&D" in text_of(tmp_path / "graph.pdf")

import pytest

from giza_widget import Deal, GizaError, solve, watch
from giza_widget.board.export import search_page
from giza_widget.board.panels import tree_maps
from tests.board.export.test_pages import HOSTILE, recording_in, saved
from tests.player import Player, cards_in
from tests.searches import SMALL, a_star, breadth_first, cards_left, depth_first

DEAL = Deal.numbered(2)


def test_a_short_search_is_saved_whole(tmp_path):
    trace = watch(depth_first, DEAL, name=HOSTILE)
    page = saved(trace, tmp_path)
    recording, tree = recording_in(page), trace.recording.tree
    (views,), (drawn,) = recording["variants"], recording["shared"]["search_trees"]
    left = [52 - trace.recording.position(node).cleared for node in tree.at]
    assert [len(cards_in(view)) for view in views] == left
    assert sorted(drawn["overview"]["nodes"]) == drawn["picks"] == [*range(len(tree.parent))]
    assert recording["stops"] == [list(tree.backtracks)]
    assert len(recording["shared"]["search_marks"][0]["lost"]) == len(tree.parent)
    assert page.count("<script") == page.count("</script") == 1
    assert "thinned" not in str(views)


def test_a_long_search_is_thinned_says_so_and_keeps_its_win(tmp_path, monkeypatch):
    monkeypatch.setattr(search_page, "MOST_STEPS", 100)
    monkeypatch.setattr(tree_maps, "MOST_NODES", 300)
    wide, deep = watch(breadth_first, DEAL, max_events=4000), watch(depth_first, DEAL)
    recording = recording_in(saved(wide.beside(deep), tmp_path, title="Two ways"))
    steps, tree = recording["steps"], deep.recording.tree
    assert (steps[0], steps[-1], len(steps) <= 101) == (0, 4000, True)
    assert {tree.created[node] for node in tree.path(tree.win)} <= {*steps}
    for index, views in enumerate(recording["variants"]):
        panels = [view["search_viewer"] for view in views]
        assert [(it["step"], it["followed"], it["title"]) for it in panels] == [
            (step, index, "Two ways") for step in steps
        ]
        assert f"thinned to {len(steps) - 1} of 4,000 steps and" in panels[0]["remarks"][-1]["text"]
    assert recording["variants"][1][-1]["table"]["status"] == "won"


def test_a_page_has_the_costs_and_offers_nothing_that_needs_python(tmp_path):
    (views,) = recording_in(saved(watch(a_star, SMALL, heuristic=cards_left), tmp_path))["variants"]
    for panel in (view["search_viewer"] for view in views):
        assert "…" not in str(panel["costs"])
        assert [offer["label"] for offer in panel["actions"]] == ["Next backtrack"]
        assert not any(remark["offers"] for remark in panel["remarks"])


def test_the_board_saves_the_solvers_search():
    player = Player(trace=watch(solve, DEAL))
    player.ask("save_page")
    file = player.view["download"]
    assert file["name"] == "giza-deal-2-search.html"
    assert recording_in(file["text"])["variants"][0][-1]["search_viewer"]["grids"]


def test_a_page_that_cannot_be_made_is_refused_and_writes_nothing(tmp_path):
    with pytest.raises(GizaError, match="web page"):
        watch(solve, DEAL).save(tmp_path / "search.py")
    with pytest.raises(GizaError, match="same position"):
        watch(solve, DEAL).beside(watch(solve, SMALL)).save(tmp_path / "search.html")
    assert not [*tmp_path.iterdir()]

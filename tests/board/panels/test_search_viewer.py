from itertools import pairwise

import pytest

from giza_widget import Deal, GizaError, GizaWidget, solve, watch
from giza_widget.board.panels.tree_window import COLUMNS
from tests.player import Player
from tests.searches import SMALL, breadth_first, depth_first

DEAL = Deal.numbered(2)


@pytest.fixture
def player():
    return Player(trace=watch(depth_first, DEAL))


def shown(player):
    player.wait()
    return player.view["search_viewer"]


def test_stepping_shows_each_position_and_leaves_the_game_alone(player):
    widget, recording = player.widget, player.widget.trace.recording
    player.send("step_by", steps=2)
    assert (widget.step, player.said) == (2, "Plays K♥, and generates a new position.")
    widget.step = 70
    assert widget.position == recording.position(recording.tree.at[70])
    player.send("undo")
    assert shown(player)["step"] == 69
    player.send("step_to", step=10**9)
    assert (widget.status, player.moves) == ("won", "")
    assert shown(player)["outcome"] == "It reached a win in 28 moves."
    assert "ending" not in player.view


def test_lost_ground_is_where_the_solver_says(player):
    recording, marks = player.widget.trace.recording, set()
    for player.widget.step in (45, 70, 100):
        for node, *_, is_lost in shown(player)["tree"]["nodes"]:
            if node >= 0:
                assert is_lost == (solve(recording.position(node)).verdict == "unwinnable")
                marks.add(is_lost)
    assert marks == {is_lost for _, is_lost in shown(player)["timeline"]} == {True, False}


def test_why_explains_the_move_that_lost_and_comes_back(player):
    player.widget.step = 70
    move = shown(player)["lost"].removeprefix("Lost since ").split(" (")[0]
    player.accept("Why?")
    player.wait()
    assert player.view["reason"]["title"] == f"Why {move} loses"
    player.send("close_reason")
    assert shown(player)["step"] == 70


def test_next_backtrack_stops_wherever_the_search_turns_back(player):
    stops = []
    while not stops or "backtracks" not in stops[-1]:
        player.send("next_backtrack")
        stops.append(player.said)
    assert len(stops) > 5
    assert all(said.startswith("Goes back") for said in stops[:-1])
    assert stops[-1] == "The search no longer backtracks."


def test_a_node_can_be_looked_at_while_the_tree_stays(player):
    widget = player.widget
    widget.step = 80
    depth = widget.position.cleared
    player.send("look", way="up")
    assert (widget.step, widget.position.cleared < depth) == (80, True)
    player.send("look_at", node=1)
    assert player.said.startswith("Step 2: Plays K♥")
    player.accept("Go to step 2")
    assert widget.step == 2
    player.send("look_at", node=10**6)
    assert "no such node" in player.said


def test_the_tree_fits_its_window_however_large_it_grows():
    player = Player(trace=watch(breadth_first, DEAL, max_events=6000))
    for player.widget.step in (0, 30, 900, 6000):
        tree = player.view["search_viewer"]["tree"]
        assert tree["nodes"][tree["path"][-1]][0] == player.widget._table.track.at
        for (_, left, row, *_), (_, right, next_row, *_) in pairwise(tree["nodes"]):
            assert 0 <= right <= COLUMNS - 1
            assert next_row > row or right - left > 0.89
    assert sum(tree["widths"]) == len(player.widget.trace.recording.tree.parent)
    assert "limit of 6,000 events" in player.view["search_viewer"]["outcome"]


def test_playing_on_and_dealing_again_keep_the_way_back(player):
    player.widget.step = 6
    position = player.widget.position
    player.accept("Play from here")
    assert (player.widget.game.position, "search_viewer" in player.view) == (position, False)
    player.send("new_game")
    player.accept("Back to the search")
    assert (player.widget.step, player.widget.position) == (6, position)
    player.widget.mode = "learn"
    assert player.widget.step == 0


def test_the_solvers_grids_end_with_its_pairing():
    player = Player(trace=watch(solve, DEAL))
    player.send("step_to", step=999)
    taken = {
        f"{high}+{low}"
        for grid in shown(player)["grids"]
        for high, cells in zip(grid["rows"], grid["cells"], strict=True)
        for low, (state, _) in zip(grid["columns"], cells, strict=True)
        if state == "taken"
    }
    assert taken == {str(move) for move in solve(DEAL).moves if move.cards[1:]}


def test_the_trace_can_be_changed_and_two_boards_can_share_one(player):
    trace = player.widget.trace = watch(depth_first, SMALL)
    other = GizaWidget(trace=trace)
    other.step = 3
    assert (player.widget.deal, player.widget.step) == (SMALL, 0)
    player.widget.trace = None
    assert not {"search_viewer", "way_to_search"} & player.view.keys()


def test_a_trace_opens_on_its_own_deal_whatever_was_autosaved(tmp_path):
    trace, path = watch(depth_first, SMALL), tmp_path / "game.json"
    first = GizaWidget(trace=trace, autosave=path)
    first.new_game("giza", deal=2)
    first.play("KH")
    assert GizaWidget(trace=trace, autosave=path).position == SMALL.start()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"deal": 2}, "leave deal= out"),
        ({"rules": "pyramid"}, "carries its rules"),
        ({"mode": "learn"}, "in learn mode"),
        ({"trace": solve}, "what watch"),
    ],
)
def test_arguments_that_disagree_with_a_trace_are_refused(arguments, cause):
    with pytest.raises(GizaError, match=cause):
        GizaWidget(**{"trace": watch(depth_first, SMALL)} | arguments)

import pytest

from giza_widget import Deal, GizaError, GizaWidget, solve, watch
from giza_widget.board.panels import tree_maps
from giza_widget.support.lock import locked
from tests.player import Player
from tests.searches import (
    SMALL,
    SMALL_PYRAMID,
    a_star,
    breadth_first,
    cards_left,
    depth_first,
    half_the_cards,
)

DEAL = Deal.numbered(2)


@pytest.fixture
def player():
    return Player(trace=watch(depth_first, DEAL))


def shown(player):
    player.wait()
    return player.view["search_viewer"]


def remarks(player):
    return [remark["text"] for remark in shown(player)["remarks"]]


def marks_of(player, tree_map):
    player.wait()
    return next(it for it in player.view["search_marks"] if it["serial"] == tree_map["serial"])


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
    assert (
        shown(player)["places"][0]["outcome"] == "Its line of 28 moves wins, and no win is shorter."
    )
    assert "ending" not in player.view


@pytest.mark.parametrize(("deal", "most"), [(DEAL, 6000), (DEAL, 60), (SMALL_PYRAMID, 200)])
def test_lost_ground_is_where_the_solver_says(deal, most, monkeypatch):
    monkeypatch.setattr(tree_maps, "MOST_NODES", most)
    player = Player(trace=watch(depth_first if deal is DEAL else breadth_first, deal))
    recording, overview = player.widget.trace.recording, player.view["search_trees"][0]["overview"]
    verdicts = [solve(recording.position(node)).verdict for node in overview["nodes"]]
    assert {*verdicts} == {"winnable", "unwinnable"}
    assert marks_of(player, overview)["lost"] == "".join(
        "01"[it == "unwinnable"] for it in verdicts
    )


def test_why_explains_the_move_that_lost_and_comes_back(player):
    player.widget.step = 70
    move = remarks(player)[0].removeprefix("Lost since ").split(" (")[0]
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
    player.send("look_at", search=0, node=1)
    assert player.said.startswith("Step 2: Plays K♥")
    player.accept("Go to step 2")
    assert widget.step == 2
    player.send("look_at", search=0, node=10**6)
    assert "no such node" in player.said


def test_the_arrow_keys_go_along_a_row_and_never_to_a_node_that_is_yet_to_come():
    player = Player(trace=watch(breadth_first, SMALL))
    player.widget.step = 3
    visited = []
    for way in ("right", "left", "left", "down", "up", "up", "down"):
        player.send("look", way=way)
        visited.append(shown(player)["places"][0]["node"])
    assert visited == [2, 1, 1, 1, 0, 0, 2]


def test_a_large_tree_is_thinned_and_zooming_leads_to_every_node(monkeypatch):
    monkeypatch.setattr(tree_maps, "MOST_NODES", 200)
    player = Player(trace=watch(breadth_first, DEAL, max_events=3000))
    (tree,) = player.view["search_trees"]
    _, width, _, depth = tree["overview"]["area"]
    assert 100 < len(tree["overview"]["nodes"]) <= 200 < tree["size"]
    assert {*tree["overview"]["depths"]} == {*range(depth + 1)}
    found = set()
    for left in range(0, width, 40):
        player.ask("zoom_to", search=0, left=left, right=min(left + 40, width), top=0, bottom=depth)
        found.update(player.view["search_details"][0]["nodes"])
    assert found == {*range(tree["size"])}
    assert "limit of 3,000 events" in shown(player)["places"][0]["outcome"]
    player.send("zoom_to", search=0, left=0, right=width + 1, top=0, bottom=0)
    assert "no such part" in player.said


def test_zooming_does_not_cancel_a_page_that_is_being_saved(player):
    with locked():
        player.post("save_page")
        player.post("zoom_to", search=0, left=0, right=10, top=0, bottom=5)
    player.wait()
    assert player.view["download"]["name"].endswith("search.html")


def test_a_step_sends_no_map_again(player):
    player.wait()
    sent = []
    player.widget._send = lambda message, buffers: sent.extend(message["state"])
    player.ask("step_by", steps=5)
    assert [name for name in sent if "search_" in name] == ["_slice_search_viewer"]


def test_last_ends_on_the_win_though_the_search_went_on():
    trace = watch(breadth_first, SMALL_PYRAMID)
    assert not trace.recording.position(trace.recording.tree.at[-1]).is_won
    player = Player(trace=trace)
    player.send("step_to", step=trace.steps)
    assert (player.widget.status, player.widget.step) == ("won", trace.steps)
    assert player.said.endswith("and wins.")


def test_two_searches_play_on_one_clock():
    cut_short, deep = watch(breadth_first, DEAL, max_events=5000), watch(depth_first, DEAL)
    player = Player(trace=cut_short.beside(deep))
    player.widget.step = 50
    nodes = [place["node"] for place in shown(player)["places"]]
    assert nodes == [trace.recording.tree.at[50] for trace in (cut_short, deep)]
    player.send("follow", search=1)
    assert player.widget.position == deep.recording.position(nodes[1])
    player.send("close_line")
    player.accept("Back to the search")
    assert (shown(player)["followed"], player.widget.step) == (1, 50)
    player.widget.step = deep.steps + 1
    assert (player.widget.status, shown(player)["places"][1]["outcome"]) == ("won", deep.outcome)
    player.send("follow", search=0)
    player.widget.step = 5000
    assert (player.widget.status, player.widget.trace) == ("won", (cut_short, deep))
    player.send("follow", search=2)
    assert "no such search" in player.said


def test_each_node_has_its_costs_beside_the_true_one():
    player = Player(trace=watch(a_star, SMALL_PYRAMID, heuristic=half_the_cards))
    recording, truths = player.widget.trace.recording, set()
    for step in range(0, player.widget.trace.steps, 23):
        player.widget.step = step
        position, g = (
            player.widget.position,
            recording.tree.depth[shown(player)["places"][0]["node"]],
        )
        h, win = half_the_cards(position), solve(position, shortest=True)
        truths.add(truth := str(len(win.moves)) if win.verdict == "winnable" else "∞")
        figures = [figure for figure, _ in shown(player)["costs"]["figures"]]
        assert figures == [str(g), str(h), str(g + h), truth]
    assert len(truths) > 3
    overview = player.view["search_trees"][0]["overview"]
    sums = (
        recording.tree.depth[n] + half_the_cards(recording.position(n)) for n in overview["nodes"]
    )
    assert marks_of(player, overview)["sums"] == list(map(str, sums))
    assert remarks(player)[0] == "No overestimate was found."


def test_one_click_puts_an_overestimate_on_the_table_with_the_win_that_proves_it():
    player = Player(trace=(trace := watch(a_star, DEAL, heuristic=cards_left)))
    assert shown(player)["costs"]["is_too_high"]
    player.accept("Show it")
    assert player.widget.position == trace.overestimate
    assert len(player.widget.line) - player.widget.step < cards_left(trace.overestimate)
    player.accept("Back to the search")
    assert player.widget.position == DEAL.start()


def test_a_heuristic_that_fails_is_named_and_the_search_still_plays():
    player = Player(trace=watch(depth_first, DEAL, heuristic=lambda position: position.size))
    player.widget.step = 5
    assert "The heuristic raised AttributeError" in remarks(player)[0]
    assert shown(player)["costs"] is None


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
        ({"trace": []}, "what watch"),
        ({"trace": [watch(solve, SMALL)] * 4}, "Up to 3"),
        ({"trace": [watch(solve, SMALL), watch(solve, DEAL)]}, "same position"),
    ],
)
def test_arguments_that_disagree_with_a_trace_are_refused(arguments, cause):
    with pytest.raises(GizaError, match=cause):
        GizaWidget(**{"trace": watch(depth_first, SMALL)} | arguments)

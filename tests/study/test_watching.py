import copy
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle

import pytest

from giza_widget import (
    Deal,
    GizaError,
    Position,
    Rules,
    Table,
    best_line,
    solve,
    strategies,
    watch,
)
from giza_widget.support.sampling import evenly
from tests.searches import SMALL, breadth_first, deepening, depth_first, first_moves_of_a_game

WITH_A_STOCK = Deal.numbered(5, Rules.named("pyramid", rows=3, facts=[(4, 9), (6, 7)], passes=None))


def calls_made_by(search, start, monkeypatch):
    """The position of each call of legal_moves, and the result of each call of after."""
    calls, legal_moves, after = [], Position.legal_moves, Position.after
    with monkeypatch.context() as patch:
        patch.setattr(Position, "legal_moves", lambda p: calls.append((False, p)) or legal_moves(p))
        patch.setattr(Position, "after", lambda *a: calls.append((True, after(*a))) or calls[-1][1])
        return search(start), calls


@pytest.mark.parametrize("deal", [SMALL, WITH_A_STOCK], ids=["giza", "pyramid"])
@pytest.mark.parametrize("search", [depth_first, breadth_first, deepening, first_moves_of_a_game])
def test_a_trace_has_every_call_in_order(search, deal, monkeypatch):
    if search is first_moves_of_a_game and deal is WITH_A_STOCK:
        deal = Deal.numbered(5, "pyramid")
    result, calls = calls_made_by(search, deal.start(), monkeypatch)
    trace = watch(search, deal)
    generated = [position for is_generated, position in calls if is_generated]
    assert (trace.result, trace.cause) == (result, "")
    assert (trace.expanded, trace.generated) == (len(calls) - len(generated), len(generated))
    assert trace.repeats == len(generated) + 1 - len({deal.start(), *generated})
    recording, tree = trace.recording, trace.recording.tree
    assert [recording.position(node) for node in tree.at[1:]] == [position for _, position in calls]
    for node in range(1, len(tree.parent)):
        assert recording.position(tree.parent[node]).after(
            recording.move(node)
        ) == recording.position(node)


def test_nodes_are_told_apart_as_the_search_goes():
    recording = watch(breadth_first, SMALL).recording
    tree = recording.tree
    for step in evenly(range(tree.last + 1), 40):
        expanded = {recording.position(tree.at[at]) for at in tree.expansions if at <= step}
        nodes, met = [node for node, created in enumerate(tree.created) if created <= step], set()
        for node in nodes:
            position = recording.position(node)
            is_first = position not in met
            assert (node in tree.won) == position.is_won
            assert (tree.opened[node] <= step) == (is_first and position in expanded)
            assert (tree.repeated[node] > step) == (is_first and position not in expanded)
            met.add(position)
        untried = sum(len(position.legal_moves()) for position in expanded) - len(nodes) + 1
        assert recording.counts(step)["in the frontier"] == len(met - expanded) + untried


def test_playing_the_same_moves_again_comes_back_to_the_same_nodes():
    once = watch(lambda start: deepening(start, 2), SMALL).recording.tree
    twice = watch(lambda start: [deepening(start, 2), deepening(start, 2)], SMALL).recording.tree
    assert (twice.parent, twice.last) == (once.parent, 2 * once.last)


def test_a_search_may_copy_pickle_and_hand_round_its_positions():
    def search(start):
        assert isinstance(start, Position)
        assert {SMALL.start(): 1}[start] == 1
        assert type(pickle.loads(pickle.dumps(start))) is Position
        with ThreadPoolExecutor(2) as pool:
            return list(pool.map(copy.deepcopy(start).after, start.legal_moves()))

    trace = watch(search, SMALL)
    assert trace.error is None
    assert trace.generated == len(trace.result) > 1
    assert type(trace.result[0].after(trace.result[0].legal_moves()[0])) is Position
    assert pickle.loads(pickle.dumps(trace)).generated == trace.generated


def test_a_search_may_use_the_rest_of_the_package():
    def guided(position):
        while not position.is_won:
            Table(position).sample(), strategies.random(Table(position))
            position = position.after(solve(position).moves[0])

    trace = watch(guided, Deal.numbered(4, Rules.named("pyramid", rows=5)))
    assert trace.outcome.startswith("It came to a won position")


def test_a_generator_is_run():
    def children(start):
        yield from map(start.after, start.legal_moves())

    assert len(watch(children, SMALL).result) == len(SMALL.start().legal_moves())


def test_a_search_that_passes_the_limit_is_stopped_even_if_it_catches_errors():
    def stubborn(start):
        while True:
            try:  # noqa: SIM105
                start.legal_moves()
            except Exception:
                pass

    trace = watch(stubborn, SMALL, max_events=50)
    assert (trace.steps, trace.result, trace.error) == (50, None, None)
    assert "limit of 50 events" in trace.cause


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (KeyboardInterrupt(), "It was interrupted."),
        (KeyError("x"), "KeyError in failing, line"),
        (SystemExit(), "raised SystemExit"),
    ],
)
def test_a_search_that_fails_gives_its_trace_so_far(fault, cause):
    def failing(start):
        start.after(start.legal_moves()[0])
        raise fault

    trace = watch(failing, SMALL)
    assert (trace.expanded, trace.generated) == (1, 1)
    assert cause in trace.cause
    assert cause in repr(trace)
    assert trace.error is (None if isinstance(fault, KeyboardInterrupt) else fault)


def spins(_):
    while True:
        pass


def spins_in_the_engine(start):
    while True:
        start.legal_moves()


def spins_on_a_thread(start):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(spins_in_the_engine, start).result()


def ignores_the_first_stop(start):
    with suppress(BaseException):
        spins(start)
    spins(start)


@pytest.mark.parametrize("time_limit", [0, 0.05])
@pytest.mark.parametrize(
    "search",
    [spins, spins_in_the_engine, spins_on_a_thread, ignores_the_first_stop, lambda _: cycle([0])],
)
def test_a_search_that_runs_too_long_is_stopped_on_any_thread(search, time_limit):
    threads = threading.active_count()
    watching = partial(watch, search, SMALL, time_limit=time_limit, max_events=10**9)
    with ThreadPoolExecutor(1) as pool:
        traces = pool.submit(watching).result(), watching()
    for trace in traces:
        assert f"time limit of {time_limit} seconds" in trace.outcome
        assert (trace.wins, trace.error) == (None, None)
    assert threading.active_count() <= threads


@pytest.mark.parametrize(
    ("search", "limit"), [(spins, {"time_limit": 0.05}), (breadth_first, {"max_events": 5})]
)
def test_a_search_that_catches_the_stop_and_returns_was_still_cut_short(search, limit):
    def gives_up(start):
        with suppress(BaseException):
            search(start)
        return []

    trace = watch(gives_up, SMALL, **limit)
    assert (trace.cause.endswith(f"({next(iter(limit))})."), trace.wins) == (True, None)


def test_without_threads_a_search_is_stopped_when_it_calls_the_engine(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    trace = watch(spins_in_the_engine, SMALL, time_limit=0.05, max_events=10**9)
    assert "time limit" in trace.cause
    assert trace.expanded > 0


def test_a_search_that_ends_as_its_time_is_up_leaves_no_stop_behind():
    def just_in_time(start):
        while time.perf_counter() < end:
            pass

    for late in range(-10, 30):
        end = time.perf_counter() + 0.02 + late / 4000
        assert watch(just_in_time, SMALL, time_limit=0.02).error is None


def test_errors_speak_of_positions_and_of_the_searchs_own_code():
    def endless(position):
        endless(position.after(position.legal_moves()[-1]))

    assert "'Position' and 'int'" in watch(lambda start: start < 1, SMALL).cause
    assert "RecursionError in endless" in watch(endless, WITH_A_STOCK).cause


def test_a_pair_that_a_batch_leaves_out_is_not_called_given_up():
    trace = watch(solve, Deal.numbered(617, "pyramid"))
    scenes = [trace.recording.scene(step) for step in range(trace.steps + 1)]
    sifted = [scene for scene in scenes if scene.text.startswith("Tries each")][-1]
    assert scenes[-1].pairs.given_up == sifted.pairs.given_up
    assert not {card for card, _ in scenes[-1].marked.tags} & {*trace.start.stock}


def test_an_illegal_move_is_blamed_on_the_search_and_not_the_engine():
    assert "IllegalMove in <lambda>" in watch(lambda start: start.after("draw"), SMALL).cause


def test_a_search_that_ignores_its_position_is_told_so():
    assert "that it was given" in watch(lambda _: depth_first(SMALL.start()), SMALL).outcome


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ((SMALL, solve), {}, "takes the search itself"),
        ((solve, 4), {}, "Expected a deal or a position"),
        ((lambda start, seen: None, SMALL), {}, "missing a required argument: 'seen'"),
        ((solve, SMALL), {"max_events": 0}, "1 or more"),
        ((solve, SMALL), {"time_limit": "10"}, "in seconds"),
        ((solve, SMALL), {"heuristic": 3}, "a function of a position"),
        ((solve, SMALL), {"heuristic": lambda position, goal: 0}, "argument: 'goal'"),
    ],
)
def test_wrong_arguments_are_refused(arguments, options, cause):
    with pytest.raises(GizaError, match=cause):
        watch(*arguments, **options)


def test_traces_show_side_by_side_and_names_stay_text():
    shown = (
        watch(breadth_first, SMALL, name="<i>wide</i>").beside(watch(solve, SMALL))._repr_html_()
    )
    assert "&lt;i&gt;wide" in shown
    assert f">{breadth_first(SMALL.start()):,}<" in shown
    assert ">solve<" in shown
    assert "<img" in watch(lambda _: None, SMALL)._repr_html_()


@pytest.mark.parametrize(
    ("rules", "deals"),
    [
        ("giza", 60),
        ("pyramid", 8),
        ("pyramid-traditional", 6),
        (Rules.named(overlap=True), 20),
        (Rules.named(target=10, rows=5), 20),
        (Rules.named("pyramid", passes=None), 4),
    ],
    ids=str,
)
def test_the_solver_tells_a_true_story(rules, deals):
    for deal in (Deal.numbered(number, rules) for number in range(1, deals + 1)):
        trace, solution = watch(solve, deal), solve(deal)
        assert (trace.result, trace.expanded) == (solution, solution.nodes)
        scenes = [trace.recording.scene(step) for step in range(trace.steps + 1)]
        left = [[*trace.recording.counts(step).values()][-1] for step in range(trace.steps + 1)]
        alive = (scene.pairs for scene, pairings in zip(scenes, left, strict=True) if pairings)
        assert all(pairs.taken <= pairs.possible for pairs in alive)
        assert not any(scene.pairs.given_up & scene.pairs.possible for scene in scenes)
        last = scenes[-1]
        assert left[-1] == (solution.verdict == "winnable")
        assert ("pairing left" in trace.recording.counts(trace.steps)) == (left[-1] == 1)
        assert {deal.slots_of(m.cards) for m in solution.moves if m.cards[1:]} <= last.pairs.taken


def test_the_solver_says_why_it_gives_a_pair_up():
    trace = watch(solve, Deal.numbered(10))
    texts = [trace.recording.scene(step).text for step in range(trace.steps + 1)]
    assert (
        sum(text.startswith("Gives up") for text in texts)
        == len(trace.recording.tree.backtracks)
        > 0
    )
    assert any("covers an unpaired card" in text for text in texts)


@pytest.mark.parametrize(
    ("search", "deal", "words"),
    [
        (best_line, Deal.numbered(1), "This pairing leaves 18 cards"),
        (partial(solve, shortest=True), Deal.numbered(1, "pyramid"), "looks for a shorter win"),
    ],
)
def test_the_solvers_other_questions_can_be_watched(search, deal, words):
    trace = watch(search, deal)
    assert trace.expanded == trace.result.nodes
    assert any(words in trace.recording.scene(step).text for step in range(trace.steps + 1))


def test_the_solver_is_followed_when_one_search_hands_over_to_the_other(monkeypatch):
    monkeypatch.setattr("giza_widget.solver.search.APEX_ALLOWANCE", 5)
    trace = watch(solve, Deal.numbered(10))
    assert trace.expanded == trace.result.nodes
    assert any("takes over" in trace.recording.scene(step).text for step in range(trace.steps + 1))

import math
from collections import deque
from functools import cache, partial, reduce
from itertools import accumulate

import pytest

from giza_widget import Deal, Game, GizaError, Position, best_line, solve, watch
from tests.plain_search import plain_search
from tests.searches import (
    SMALL,
    SMALL_PYRAMID,
    a_star,
    breadth_first,
    cards_left,
    depth_first,
    half_the_cards,
    shortest_first,
)

DEAL, LOST = Deal.numbered(2), Deal.numbered(1)
WIN = list(solve(DEAL).moves)


def returning(result, deal=DEAL):
    return watch(lambda start: (start.legal_moves(), result)[1], deal)


def game_of(moves):
    return Game.parse(f"{DEAL}\nMoves: {' '.join(map(str, moves))}")


@pytest.mark.parametrize(
    "line",
    [
        WIN,
        tuple(WIN),
        deque(WIN),
        list(map(str, WIN)),
        " ".join(map(str, WIN)),
        iter(WIN),
        solve(DEAL),
        game_of(WIN),
        [*accumulate(WIN, Position.after, initial=DEAL.start())],
        [*accumulate(WIN, Position.after, initial=DEAL.start())][1:],
    ],
    ids=lambda line: type(line).__name__,
)
def test_a_line_is_read_however_it_is_returned(line):
    trace = returning(line)
    assert (trace.wins, trace.is_shortest) == (True, True)
    assert trace.outcome == "Its line of 28 moves wins, and no win is shorter."


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (WIN[:-1], "Its line of 27 moves does not win: it clears 5"),
        ([], "Its line of 0 moves does not win"),
        ([WIN[0], *WIN], f"Move 2 of its line, {WIN[0]}, is illegal: K♥ is already gone."),
        ([*WIN, WIN[0]], "Move 29 of its line, KH, is illegal: The game is already won."),
        ([None, *WIN], "Move 1 of its line is illegal: None is not a move."),
        (WIN[::-1], "The line wins if it is played backwards."),
    ],
)
def test_a_line_that_does_not_win_is_told_why(line, words):
    trace = returning(line)
    assert (trace.wins, trace.is_shortest) == (False, False)
    assert words in trace.outcome


def test_reaching_a_win_does_not_excuse_a_line_that_stops_short():
    trace = watch(lambda start: depth_first(start)[:-2], DEAL)
    assert (trace.wins, "does not win" in repr(trace)) == (False, True)


@pytest.mark.parametrize(
    ("result", "deal", "outcome"),
    [
        (None, DEAL, "It returned no line, though there is a win."),
        (None, LOST, "It returned no line, and there is no win."),
        (False, LOST, "It returned False, which is not a list of moves, and there is no win."),
        (
            "no luck",
            LOST,
            "It returned 'no luck', which is not a list of moves, and there is no win.",
        ),
        (
            (28, [1]),
            DEAL,
            "It returned (28, [1]), which is not a list of moves, though there is a win.",
        ),
        (solve(LOST), LOST, "It cannot be won."),
    ],
)
def test_what_is_no_line_is_not_marked(result, deal, outcome):
    trace = returning(result, deal)
    assert (trace.wins, trace.is_shortest, trace.outcome) == (None, None, outcome)


def test_a_line_is_checked_as_it_was_returned():
    trace = returning(line := WIN.copy())
    line.clear()
    assert trace.wins


def test_the_best_line_of_a_lost_deal_does_not_win():
    assert watch(best_line, LOST).wins is False


def test_shortest_agrees_with_a_plain_search():
    verdicts = set()
    for deal in (Deal.numbered(number, SMALL_PYRAMID.rules) for number in range(1, 31)):
        fewest = plain_search(deal.start()).fewest_moves
        for search in (depth_first, shortest_first):
            trace = watch(search, deal)
            assert trace.is_shortest == (fewest and len(trace.result) == fewest)
            verdicts.add(trace.is_shortest)
            if trace.is_shortest is False:
                assert trace.outcome.endswith(f"but {fewest} would do.")
    assert verdicts == {True, False, None}


def looks_ahead(position, _scale=1):
    onward = [position.after(move).legal_moves() for move in position.legal_moves()]
    return half_the_cards(position) + 0 * (len(onward) + position.is_stuck)


class LooksAhead:
    def __call__(self, position):
        return looks_ahead(position)

    def method(self, position):
        return looks_ahead(position)


@pytest.mark.parametrize(
    "h",
    [
        looks_ahead,
        cache(looks_ahead),
        partial(looks_ahead, _scale=1),
        LooksAhead(),
        LooksAhead().method,
    ],
    ids=["function", "cached", "partial", "object", "method"],
)
def test_a_heuristics_own_calls_are_not_counted(h):
    fair = watch(a_star, SMALL_PYRAMID, heuristic=half_the_cards)
    trace = watch(lambda start: a_star(start, h), SMALL_PYRAMID, heuristic=h)
    assert (trace.expanded, trace.generated, trace.steps) == (
        fair.expanded,
        fair.generated,
        fair.steps,
    )
    assert trace.is_shortest


def test_the_heuristic_goes_to_a_parameter_that_is_meant_for_it_and_to_no_other():
    def by_default(start, heuristic=cards_left):
        return heuristic

    assert watch(by_default, DEAL, heuristic=half_the_cards).result is half_the_cards
    assert watch(lambda start, estimate: estimate, DEAL, heuristic=cards_left).result is cards_left
    assert watch(depth_first, DEAL, heuristic=cards_left).wins


def true_cost(position):
    return math.inf if (fewest := plain_search(position).fewest_moves) is None else fewest


@pytest.mark.parametrize("deal", [SMALL_PYRAMID, SMALL])
def test_an_overestimate_is_one_and_a_perfect_heuristic_has_none(deal):
    found = watch(a_star, deal, heuristic=lambda it: 2 * cards_left(it)).overestimate
    assert type(found) is Position
    assert 2 * cards_left(found) > true_cost(found)
    assert watch(a_star, deal, heuristic=half_the_cards).overestimate is None
    assert watch(a_star, deal, heuristic=cache(true_cost)).overestimate is None
    assert watch(depth_first, deal).overestimate is None


def test_an_overestimate_is_found_at_one_position_off_the_shortest_line():
    odd = reduce(Position.after, depth_first(SMALL_PYRAMID.start())[:-3], SMALL_PYRAMID.start())
    shortest = solve(SMALL_PYRAMID, shortest=True).moves
    assert odd not in accumulate(shortest, Position.after, initial=SMALL_PYRAMID.start())
    trace = watch(breadth_first, SMALL_PYRAMID, heuristic=lambda it: 9 * (it == odd))
    assert trace.overestimate == odd


def test_no_estimate_is_too_high_where_there_is_no_win():
    assert watch(a_star, LOST, heuristic=cards_left, max_events=500).overestimate is None


def test_out_of_time_it_still_looks_along_a_shortest_win(monkeypatch):
    monkeypatch.setattr("giza_widget.study.watching.true_costs.MOST_SECONDS", 0)
    asked = []
    assert watch(depth_first, DEAL, heuristic=lambda it: asked.append(it) or 0).overestimate is None
    assert len(asked) == len(WIN) + 1


def never_ends(_):
    while True:
        pass


@pytest.mark.parametrize(
    ("h", "cause"),
    [
        (lambda _: None, "returned None, which is not a number"),
        (lambda _: math.nan, "returned nan"),
        (lambda _: 1 / 0, "raised ZeroDivisionError in <lambda>"),
        (never_ends, "took over 0.05 seconds"),
    ],
)
def test_a_broken_heuristic_does_not_pass_for_one_without_an_overestimate(h, cause, monkeypatch):
    monkeypatch.setattr("giza_widget.study.watching.heuristics.TIME_LIMIT", 0.05)
    with pytest.raises(GizaError, match=cause):
        watch(depth_first, DEAL, heuristic=h).overestimate  # noqa: B018

import os
import threading

import pytest

from giza_widget import Deal, GizaError, Rules, best_line, solve
from giza_widget.engine.cards import read_card
from giza_widget.solver.search import clearing_most, solving
from giza_widget.support import work
from tests.support import after, line_ending, vectors, winning_line

EVERY = 1 if os.environ.get("GIZA_ALL_VECTORS") else 20


@pytest.mark.slow
def test_verdicts_agree_with_an_exhaustive_search():
    for case in vectors("verdicts.jsonl")[::EVERY]:
        rules = Rules.named(case["rules"], overlap=case.get("overlap", False))
        start = Deal.numbered(case["number"], rules).start()
        solution = solve(start)
        assert solution.verdict == ("winnable" if case["winnable"] else "unwinnable"), case
        assert after(start, solution.moves).is_won == case["winnable"]
        if "most_cleared" in case:
            best = best_line(start)
            assert (after(start, best.moves).cleared, best.optimal) == (case["most_cleared"], True)


def test_shortest_lines_agree_with_the_published_ones():
    for case in vectors("microsoft_decks.jsonl")[::EVERY]:
        start = Deal(map(read_card, case["deck"].split()), "pyramid-microsoft").start()
        solution = solve(start, shortest=True)
        assert solution.verdict == ("winnable" if case["winnable"] else "unwinnable"), case
        if case["winnable"]:
            assert after(start, solution.moves).is_won
            assert (len(solution.moves), solution.optimal) == (case["fewest_moves"], True)


def test_finished_games():
    deal = Deal.numbered(2)
    won = solve(after(deal.start(), winning_line(deal)))
    stuck = best_line(after(deal.start(), line_ending(deal, "stuck")))
    assert (won.verdict, won.moves) == ("winnable", ())
    assert (stuck.verdict, stuck.moves, stuck.optimal) == ("unwinnable", (), True)


def test_a_search_without_time_or_cancelled_says_unknown():
    cancel = threading.Event()
    cancel.set()
    deal = Deal.numbered(1, "pyramid")
    for solution in (
        solve(deal, time_limit=0),
        solve(deal, cancel=cancel),
        best_line(deal, time_limit=0),
    ):
        assert (solution.verdict, solution.moves, solution.optimal) == ("unknown", (), False)


def test_the_limit_is_checked_at_every_pause(monkeypatch):
    clock = iter(range(100))
    monkeypatch.setattr(work.time, "perf_counter", lambda: next(clock))
    assert work.best_answer(iter("abcdefg"), time_limit=3) == "c"


def test_a_shortest_search_stopped_anywhere_has_a_win_that_is_not_called_optimal():
    start = Deal.numbered(1, "pyramid").start()
    *earlier, final = (s for s in solving(start, shortest=True) if s.verdict != "unknown")
    assert len(earlier[0].moves) > len(final.moves)
    assert all(after(start, s.moves).is_won and not s.optimal for s in earlier)


def test_a_best_line_stopped_anywhere_is_legal_and_not_called_optimal():
    start = Deal.numbered(1).start()
    *earlier, final = clearing_most(start)
    assert any(solution.moves for solution in earlier)
    assert all(after(start, s.moves).cleared <= final.cleared and not s.optimal for s in earlier)


@pytest.mark.parametrize("limit", [-1, float("nan"), "10", True])
def test_impossible_time_limits(limit):
    with pytest.raises(GizaError, match="time_limit is in seconds"):
        solve(Deal.numbered(1), time_limit=limit)


def test_only_deals_and_positions_are_solved():
    with pytest.raises(GizaError, match=r"Deal\.numbered"):
        solve(617)


def test_a_solution_is_readable_without_the_widget():
    solution = solve(Deal.numbered(2))
    assert repr(solution).startswith("<Solution: Winnable in 28 moves. KH ")
    assert solution._repr_html_().count("<li>") == 28

import random

import pytest
from hypothesis import given

from giza_widget import Deal, best_line, solve
from giza_widget.solver import narrowing, search
from tests.plain_search import plain_search
from tests.support import EXAMPLES, after, positions, random_line, random_rules, sample_of

MOST_CARDS = 18


def small_position(seed):
    """The start or middle of a small board, or the end of a full one, under any options."""
    choose = random.Random(seed)
    while True:
        rules = random_rules(choose, small=choose.random() < 0.6)
        position = Deal.numbered(choose.randrange(1, 10**6), rules).start()
        line = solve(position).moves if choose.random() < 0.5 else ()
        least = choose.choice([0, 0, 3, 9, 20])
        for played, move in enumerate(line or random_line(position, seed)):
            if played >= least and position.remaining.bit_count() <= MOST_CARDS:
                return after(position, random_line(position, seed, choose.randrange(3)))
            position = position.after(move)


def check(position):
    truth = plain_search(position)
    verdict = "unwinnable" if truth.fewest_moves is None else "winnable"
    quick, shortest, best = solve(position), solve(position, shortest=True), best_line(position)
    assert (quick.verdict, shortest.verdict, best.verdict) == (verdict,) * 3
    assert after(position, best.moves).cleared == best.cleared == truth.most_cleared
    assert best.optimal
    if verdict == "winnable":
        assert after(position, quick.moves).is_won
        assert after(position, shortest.moves).is_won
        assert (len(shortest.moves), shortest.optimal) == (truth.fewest_moves, True)
    return verdict


@sample_of(EXAMPLES * 4)
def test_verdicts_shortest_and_best_lines_over_all_options(count):
    verdicts = [check(small_position(seed)) for seed in range(count)]
    assert min(map(verdicts.count, ("winnable", "unwinnable"))) > len(verdicts) / 8


@sample_of(EXAMPLES * 2)
def test_the_general_search_in_small_batches(monkeypatch, count):
    """Small boards would otherwise fit one batch, and never leave a fact open."""
    monkeypatch.setattr(narrowing, "WIDTH", 8)
    monkeypatch.setattr(narrowing, "FIRST_BATCH", 1)
    monkeypatch.setattr(narrowing, "TOO_FEW_TO_PLAY", 2)
    monkeypatch.setattr(narrowing, "FIRST_ALLOWANCE", 50)
    monkeypatch.setattr(search, "APEX_ALLOWANCE", 0)
    for seed in range(count):
        check(small_position(f"batches {seed}"))


@given(positions)
def test_a_position_is_winnable_exactly_when_a_move_keeps_it_so(position):
    onward = [solve(position.after(move)).verdict for move in position.legal_moves()]
    assert (solve(position).verdict == "winnable") == (position.is_won or "winnable" in onward)


@given(positions)
def test_lines_read_naturally(position):
    line = solve(position).moves
    for played, move in enumerate(line):
        legal = position.legal_moves()
        if any(len(other.cards) == 1 for other in legal):
            assert len(move.cards) == 1, "a free king was left"
        if not move.cards:
            assert not any(later.cards and later in legal for later in line[played:]), "idle draw"
        position = position.after(move)


@pytest.mark.parametrize("number", range(1, 25))
def test_a_shortest_line_leaves_a_king_only_to_save_a_move(number):
    position = Deal.numbered(number, "pyramid").start()
    line = solve(position, shortest=True).moves
    for played, move in enumerate(line):
        kings = [other for other in position.legal_moves() if len(other.cards) == 1]
        if kings and len(move.cards) != 1:
            assert kings[0] not in line
            assert (
                1 + len(solve(position.after(kings[0]), shortest=True).moves) > len(line) - played
            )
        position = position.after(move)

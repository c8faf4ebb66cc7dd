import pytest

from giza_widget import Deal, GizaError, Move, Rules, explain, puzzle, solve
from giza_widget.advice.puzzles.finder import puzzle_at, puzzle_from_game
from giza_widget.advice.puzzles.pool import from_row, pool, pool_with_trap, to_row
from giza_widget.advice.traps import KINDS
from giza_widget.support.work import run_to_end
from tests.support import LOST_GAME


def require_sound(found):
    position, moves = found.position, found.position.legal_moves()
    assert [m for m in moves if solve(position.after(m)).verdict == "winnable"] == [*found.answers]
    assert all(len(move.cards) != 1 for move in moves)


@pytest.mark.parametrize("game", ["giza", "pyramid"])
@pytest.mark.parametrize("every", [40, pytest.param(1, marks=pytest.mark.slow)])
def test_shipped_puzzles_have_one_answer_and_nothing_hidden(game, every):
    for found in (from_row(game, row) for row in pool(game, None)[::every]):
        require_sound(found)
        assert len(found.position.legal_moves()) >= 3
        assert not found.position.unseen


@pytest.mark.parametrize(("difficulty", "steps"), [("easy", [1]), ("medium", range(2, 6))])
def test_a_grade_is_the_length_of_the_longest_proof(difficulty, steps):
    for seed in range(4):
        found = puzzle("giza", difficulty=difficulty, seed=seed)
        wrong = set(found.position.legal_moves()) - {found.move}
        assert max(len(explain(found.position, move=m).proof) for m in wrong) in steps
        assert found.reason.verdict == "winnable"


@pytest.mark.parametrize("game", ["giza", "pyramid"])
def test_the_pools_grades_are_todays(game):
    for difficulty in ("easy", "medium", "hard"):
        found = puzzle(game, difficulty=difficulty, seed=1)
        assert (
            run_to_end(puzzle_at(found.position))
            == found
            == puzzle(game, difficulty=difficulty, seed=1)
        )


@pytest.mark.parametrize("trap", KINDS)
def test_each_kind_of_trap_has_puzzles_in_which_a_wrong_move_falls_into_it(trap):
    rows = pool_with_trap("giza", trap)
    assert len(rows) >= 10
    for row in rows[:3]:
        found = from_row("giza", row)
        assert to_row(found) == row
        assert trap in {
            explain(found.position, move=m).pattern for m in found.position.legal_moves()
        }


def test_other_rules_are_searched():
    require_sound(puzzle(Rules.named(overlap=True), seed=1))
    with pytest.raises(GizaError, match="turned up"):
        puzzle("pyramid-traditional", time_limit=0)
    with pytest.raises(GizaError, match="easy, medium or hard"):
        puzzle(difficulty="fiendish")


def test_a_lost_game_becomes_a_puzzle_about_the_move_that_lost():
    moves = list(map(Move.parse, LOST_GAME))
    found = run_to_end(puzzle_from_game(Deal.numbered(7).start(), moves))
    require_sound(found)
    assert found.blunder == moves[4]
    assert found.blunder in set(found.position.legal_moves()) - set(found.answers)
    assert run_to_end(puzzle_from_game(Deal.numbered(1).start(), [Move.parse("draw")])) is None

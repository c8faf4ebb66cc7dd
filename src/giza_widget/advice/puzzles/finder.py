"""Finding puzzles along winning lines and in lost games, and grading them by their proofs."""

from collections.abc import Sequence
from random import Random

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.judge import Judge
from giza_widget.advice.puzzles.puzzle import Puzzle, refutation
from giza_widget.deals.grades import Difficulty
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.support.sampling import one_of
from giza_widget.support.work import Work

FEWEST_MOVES = 3
"""With two, a guess would do as well as thought."""

MOST_STEPS: dict[Difficulty, int] = {"easy": 1, "medium": 5, "hard": 13}
"""In the longest proof against a wrong move. A proof that splits into cases is hard."""

STEPS_FOR_A_STOCK = 3
"""Allowed on top, since few proofs get by without saying when the stock's cards come up."""


def puzzles_along_a_win(position: Position, rng: Random) -> Work[list[Puzzle]]:
    """Safe moves are played at random, and now and then only one is left."""
    judge, found = Judge(), []
    while safe := (yield from judge.safe_moves(position := _without_kings(position))):
        is_fair = not position.unseen and len(position.legal_moves()) >= FEWEST_MOVES
        if is_fair and len(safe) == 1:
            difficulty = yield from _difficulty(position, safe, judge)
            found += [Puzzle(position, safe, difficulty)] if difficulty else []
        # Drawing brings the whole stock to light while the table is still full.
        position = position.after(DRAW if position.unseen and DRAW in safe else one_of(safe, rng))
    return found


def puzzle_at(position: Position, blunder: Move | None = None) -> Work[Puzzle | None]:
    """None unless, once the free kings are gone, some moves keep the win and some lose it."""
    judge, position = Judge(), _without_kings(position)
    safe = yield from judge.safe_moves(position)
    if not 0 < len(safe) < len(position.legal_moves()):
        return None
    difficulty = yield from _difficulty(position, safe, judge)
    return Puzzle(position, safe, difficulty or "hard", blunder)


def puzzle_from_game(position: Position, moves: Sequence[Move]) -> Work[Puzzle | None]:
    """From just before the move that lost, with the pairs that do not bear on it out of the way."""
    judge = Judge()
    for blunder in moves:
        if not (safe := (yield from judge.safe_moves(position))):
            return None
        if blunder not in safe:
            break
        position = position.after(blunder)
    else:
        return None
    onward = [_without_kings(position)]
    closest = None
    while onward:
        position = onward.pop()
        safe = yield from judge.safe_moves(position)
        if safe and blunder in position.legal_moves() and blunder not in safe:
            closest = position
            onward = [_without_kings(position.after(move)) for move in safe if move.cards]
    return (yield from puzzle_at(closest, blunder)) if closest else None


def _without_kings(position: Position) -> Position:
    """A king is always safe, so none may be left to take."""
    while king := next((move for move in position.legal_moves() if len(move.cards) == 1), None):
        position = position.after(king)
    return position


def _difficulty(position: Position, safe: Sequence[Move], judge: Judge) -> Work[Difficulty | None]:
    """None if some wrong move has no proof that is short enough."""
    longest = 0
    for wrong in (move for move in position.legal_moves() if move not in safe):
        reason = yield from refutation(position, wrong, Adviser(judge))
        steps = len(reason.proof) - STEPS_FOR_A_STOCK * position.rules.has_stock
        longest = max(longest, steps, MOST_STEPS["hard"] if reason.cases > 1 else 0)
        if not reason.is_proof or longest > MOST_STEPS["hard"]:
            return None
    return next(difficulty for difficulty, most in MOST_STEPS.items() if longest <= most)

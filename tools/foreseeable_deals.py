"""Choose the foreseeable Giza deals again: `make foreseeable`. The result is the same on every run.

A deal is foreseeable if at least 90% of the losses of careless play have a short proof. The bar
here is higher, so that a deal does not get in on a lucky sample.
"""

from bisect import bisect_left
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import count, islice
from random import Random

from giza_widget.advice.proofs.prover import foreseeable_proof
from giza_widget.deals.checked import FORESEEABLE_GRADES, FORESEEABLE_POOL, POOL_FOLDER
from giza_widget.deals.grades import GAMES, Difficulty, grade_for, ordinary_wins
from giza_widget.engine.deal import Deal
from giza_widget.engine.position import Position
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.support.paths import PACKAGE
from giza_widget.support.sampling import one_of

EACH = 320
"""Deals of each grade."""

FIRST_DEAL = 20_001
"""Past the checked deals and the puzzles."""

LOSSES, MOST_DEEP = 150, 5
"""A deal is kept if no more than `MOST_DEEP` of this many losses lack a short proof."""

MOST_GAMES = 2_000
"""A deal that is hardly ever lost has no trap to teach."""


def is_lost(position: Position) -> bool:
    return solve(position, time_limit=None).verdict is Verdict.UNWINNABLE


def careless_losses(deal: Deal) -> Iterator[Position]:
    """Play kings first and then any pair. Yield the position just after each losing move."""
    rng, is_known_lost = Random(deal.number), cache(is_lost)
    for _ in range(MOST_GAMES):
        path = [deal.start()]
        while moves := path[-1].legal_moves():
            kings = [move for move in moves if len(move.cards) == 1]
            path.append(path[-1].after(one_of(kings or moves, rng)))
        if not path[-1].is_won:
            yield path[bisect_left(path, True, key=is_known_lost)]


def is_foreseeable(deal: Deal) -> bool:
    proof_of, deep = cache(foreseeable_proof), 0
    for seen, lost in enumerate(careless_losses(deal), start=1):
        deep += not proof_of(lost)
        # A deal that starts badly is dropped early, which saves most of the time.
        if deep > min(MOST_DEEP, 1 + seen // 15):
            return False
        if seen == LOSSES:
            return True
    return False


def rows(difficulty: Difficulty) -> Iterator[tuple[int, int]]:
    for number in count(FIRST_DEAL):
        deal = Deal.numbered(number, "giza")
        wins = 0 if is_lost(deal.start()) else ordinary_wins(deal)
        if grade_for(wins) == difficulty and is_foreseeable(deal):
            yield number, wins


def first_rows(difficulty: Difficulty) -> list[tuple[int, int]]:
    return list(islice(rows(difficulty), EACH))


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        chosen = sorted(row for each in workers.map(first_rows, FORESEEABLE_GRADES) for row in each)
    heading = f"# deal number, wins in {GAMES} ordinary games"
    lines = [heading, *(f"{number} {wins}" for number, wins in chosen), ""]
    (PACKAGE / POOL_FOLDER / f"{FORESEEABLE_POOL}.txt").write_bytes("\n".join(lines).encode())

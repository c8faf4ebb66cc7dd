"""The shortest line that gains so many points, or removes so many cards of a rank.

A goal can be met in a few ways, each of which has certain cards that must go. Each way is then
the search for the shortest win, with those cards in place of the pyramid.
"""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from giza_widget.engine.layout import Slots, slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.score import REMOVAL, row_bonuses
from giza_widget.solver.aims import FewestMoves
from giza_widget.solver.challenges import BestScore
from giza_widget.solver.problem import Problem


def ways_to_gain(
    position: Position, aim: str | int, wanted: int
) -> Iterator[tuple[FewestMoves, int]]:
    """Yield each search, with a number of moves that it cannot go below."""
    if isinstance(aim, int):
        of_rank = position.deal.slots_of(c for c in position.cards_in(-1) if c.value == aim)
        for slots in combinations(slots_in(of_rank), wanted):
            yield FewestMoves(_removing(position, sum(1 << slot for slot in slots))), 1
        return
    score = BestScore(Problem(position), can_win=True)
    is_enough = partial(score.at_most, score.cost_of(position) - wanted // REMOVAL)
    for rows, removals in reversed([*_rows_to_clear(position, wanted)]):
        yield FewestMoves(_removing(position, rows), is_enough), removals


def _rows_to_clear(position: Position, wanted: int) -> Iterator[tuple[Slots, int]]:
    """Yield ever more rows from the base up, with the removals that must score the rest."""
    rules = position.rules
    from_removals = REMOVAL * (sum(card.value for card in position.cards_in(-1)) // rules.target)
    left = [(row, bonus) for row, bonus in row_bonuses(rules.layout) if row & position.remaining]
    rows = 0
    for row, bonus in [(0, 0), *reversed(left)]:
        rows, wanted = rows | row, wanted - bonus
        if wanted <= from_removals:
            yield rows, wanted // REMOVAL
        if wanted <= 0:
            return


def _removing(position: Position, slots: Slots) -> Problem:
    for slot in slots_in(slots):
        slots |= position.rules.layout.buried_by[slot]
    return Problem(position, must_go=slots)

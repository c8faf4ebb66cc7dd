"""Which moves are worth choosing while cards are unknown, as far as is clear without the odds."""

from functools import lru_cache

from giza_widget.engine.layout import Slots, slots_in
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.solver.problem import Problem
from giza_widget.solver.trials import Trials


def needs_no_odds(position: Position) -> tuple[Move, str] | None:
    """A move that does as well as any other in every order of the stock, and why."""
    move, *others = shortlist(position)
    if others:
        return None
    if len(position.legal_moves()) == 1:
        return move, "There is no other move."
    if len(move.cards) == 1:
        return move, "Taking it never hurts."
    if move.cards:
        return move, "No other partner would serve these cards better, so they may as well go now."
    return move, "Any pair worth making will still be there once you have seen another card."


@lru_cache(maxsize=256)
def shortlist(position: Position) -> tuple[Move, ...]:
    """In any order of the stock that can be won, one of these moves keeps the win."""
    moves = sorted(position.legal_moves(), key=lambda move: eagerness(move, position), reverse=True)
    if not position.unknown:
        return tuple(moves)
    problem, slots_of = Problem(position), position.deal.slots_of
    choices = list(problem.ways(to_win=True))
    possible = {pair for ways in choices for way in ways for pair in way}
    certain = {pair for ways in choices if ways for pair in frozenset.intersection(*ways)}
    for move in moves:
        if len(move.cards) == 1 or slots_of(move.cards) in certain:
            return (move,)
    # A draw takes away nothing but the waste's top card. Any other pair can wait, and see more.
    pressing = _for_the_waste(problem, possible)
    pairs = ((move, slots_of(move.cards)) for move in moves)
    return *(move for move, pair in pairs if pair in possible and pair & pressing), DRAW


def eagerness(move: Move, position: Position) -> tuple[bool, bool, int]:
    """Rank kings first, then the pair that covers most, and last a draw."""
    buries, slot_of = position.rules.layout.buries, position.deal.slot_of
    covered = sum((buries[slot_of[card]] & position.remaining).bit_count() for card in move.cards)
    return len(move.cards) == 1, bool(move.cards), covered


def _for_the_waste(problem: Problem, possible: set[Slots]) -> Slots:
    """The waste's top card, and every card whose going could help to free a partner for it."""
    position, layout = problem.position, problem.position.rules.layout
    top = position.deal.slots_of(position.waste[-1:])
    kings = (1 << king for king in slots_in(problem.kings))
    on_table = [pair for pair in (*possible, *kings) if not pair & layout.stock_mask]
    gone = Trials(problem, dict.fromkeys(on_table, 1), 1).gone
    can_be_freed = [
        pair
        for pair in possible
        if (pair & top or not pair & layout.stock_mask)
        and all(gone[c] for slot in slots_in(pair) for c in slots_in(layout.covers[slot] & ~pair))
    ]
    pressing, before = top, 0
    while pressing != before:
        before = pressing
        for pair in (pair for pair in can_be_freed if pair & before):
            for slot in slots_in(pair):
                pressing |= layout.buried_by[slot] & position.remaining
    return pressing

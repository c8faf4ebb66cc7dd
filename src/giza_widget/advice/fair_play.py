"""Choosing a move by its odds, with no more sampling than the choice needs."""

import math
from collections.abc import Sequence
from random import Random

from giza_widget.advice.odds import eagerness
from giza_widget.advice.unseen import veiled
from giza_widget.engine.layout import Slots, slots_in
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.solver.portfolio import Portfolio
from giza_widget.solver.problem import Problem
from giza_widget.solver.trials import Trials
from giza_widget.support.sampling import shuffled
from giza_widget.support.work import Work

_ROUND, _MOST_ORDERS = 16, 256

_CLEARLY = 2.5
"""Standard errors behind the leader at which a move is dropped."""

_ALIKE = 40
"""Wins shared with the leader, and none apart, after which a move is dropped as no different."""


def fair_move(position: Position, rng: Random, among: Sequence[Move] = ()) -> Work[Move]:
    """For a position with unseen cards. `among` narrows the legal moves."""
    moves = sorted(among or position.legal_moves(), key=lambda move: eagerness(move, position))
    moves.reverse()
    position = veiled(position)
    moves = _worth_weighing(position, moves)
    wins = dict.fromkeys(moves, 0)
    if len(moves) > 1:
        portfolio = Portfolio(position, rng)
        for order in range(_MOST_ORDERS):
            yield
            for move in wins.keys() & portfolio.safe_moves(shuffled(position.unseen, rng)):
                wins[move] |= 1 << order
            if order % _ROUND == _ROUND - 1 and len(wins := _still_in_the_race(wins)) == 1:
                break
    return max(wins, key=lambda move: wins[move].bit_count())


def _worth_weighing(position: Position, moves: list[Move]) -> list[Move]:
    """Most choices need no sampling."""
    problem, slots_of = Problem(position), position.deal.slots_of
    choices = list(problem.ways(to_win=True))
    possible = {pair for ways in choices for way in ways for pair in way}
    certain = {pair for ways in choices if ways for pair in frozenset.intersection(*ways)}
    for move in moves:
        if len(move.cards) == 1 or slots_of(move.cards) in certain:
            return [move]
    hopeful = [move for move in moves if not move.cards or slots_of(move.cards) in possible]
    if DRAW not in moves:
        return hopeful or moves[:1]
    # A draw takes away nothing but the waste's top card. Any other pair can wait, and see more.
    pressing = _for_the_waste(problem, possible)
    return [move for move in hopeful if not move.cards or slots_of(move.cards) & pressing]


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


def _still_in_the_race(wins: dict[Move, int]) -> dict[Move, int]:
    leader = max(wins, key=lambda move: wins[move].bit_count())

    def has_hope(own: int) -> bool:
        behind, ahead = (wins[leader] & ~own).bit_count(), (own & ~wins[leader]).bit_count()
        if not behind:
            return own.bit_count() < _ALIKE
        return behind - ahead < _CLEARLY * math.sqrt(behind + ahead + 1)

    return {move: own for move, own in wins.items() if move == leader or has_hope(own)}

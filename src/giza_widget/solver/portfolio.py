"""Thousands of whole pairings, tried together on one order of the stock after another.

Which cards could pair does not depend on that order. So one play of the trials tells, for every
move at once, whether some win begins with it.
"""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random

from giza_widget.engine.cards import Card
from giza_widget.engine.layout import Slot, slots_in
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.solver.batches import allowed_by, holding_in
from giza_widget.solver.problem import Problem
from giza_widget.solver.trials import Trials, TrialSet, first_trials

WIDTH = 2048
"""Pairings in each half of the trials."""

LESSONS = 8, 16, 32, 64, 128
"""Orders after which the pairings are chosen afresh."""

CURIOSITY = 0.35
"""What every way is credited with, against the average merit, so that none is forgotten."""


class Portfolio:
    """If there are too many pairings it takes some at random, favouring the ways that have won."""

    def __init__(self, position: Position, rng: Random) -> None:
        self._problem, self._rng = Problem(position), rng
        slot_of = position.deal.slot_of
        self._waste, self._stock = (
            [slot_of[card] for card in pile] for pile in (position.waste, position.stock)
        )
        self._pairs = {
            m: position.deal.slots_of(m.cards) for m in position.legal_moves() if m.cards
        }
        self._choices = list(self._problem.ways(to_win=True))
        self._holdings = list(map(holding_in, self._choices))
        self._merits = [[0.0] * len(choice) for choice in self._choices]
        count = math.prod(map(len, self._choices))
        self.is_complete = count <= WIDTH
        """It has every pairing, so a move that it finds no win for has none."""
        self._width, self._orders = min(count, WIDTH), 0
        self._lay_out()

    def safe_moves(self, unseen: Sequence[Card]) -> list[Move]:
        """Those that it can win after, if the unseen cards come up in this order."""
        if not self._width:
            return []
        trials = self._opening.fork(self._by_arrival(unseen))
        turns = trials.turns()
        trials.turn(next(turns))
        # A trial that has left the waste's top card alone so far might as well have drawn.
        hasty = trials.gone[self._waste[-1]] & ~self._drawing if self._waste else 0
        for slot in turns:
            trials.turn(slot)
        won = trials.won()
        wins = {move: won & self._allowed.get(pair, 0) for move, pair in self._pairs.items()}
        wins[DRAW] = won & ~hasty
        if not self.is_complete and self._orders < LESSONS[-1]:
            self._learn(wins.values())
        return [move for move in wins if wins[move]]

    def _by_arrival(self, unseen: Sequence[Card]) -> list[Slot]:
        """Suits never matter. If the first 7 to come is always the same one, lessons carry over."""
        by_value: dict[int, list[Slot]] = {}
        stock, cards = self._stock, self._problem.position.deal.cards
        for slot in reversed(stock[-len(unseen) :]):
            by_value.setdefault(cards[slot].value, []).append(slot)
        return [*stock[: -len(unseen)], *(by_value[card.value].pop() for card in unseen)]

    def _learn(self, wins_by_move: Iterable[TrialSet]) -> None:
        """Each move that won has an equal say, so that none is starved of pairings."""
        for wins in {*wins_by_move} - {0}:
            count = wins.bit_count()
            for merits, ways in zip(self._merits, self._with_way, strict=True):
                for way, trials in enumerate(ways):
                    merits[way] += (wins & trials).bit_count() / count
        self._orders += 1
        if self._orders in LESSONS:
            self._lay_out()

    def _lay_out(self) -> None:
        """The second half of the trials begin with a draw."""
        self._everyone = first_trials(2 * self._width)
        self._drawing = self._everyone ^ first_trials(self._width)
        self._allowed = {1 << king: self._everyone for king in slots_in(self._problem.kings)}
        self._with_way: list[list[TrialSet]] = []
        run = 1
        for merits, holding in zip(self._merits, self._holdings, strict=True):
            if not self._width:
                return
            if self.is_complete:
                chosen = b"".join(bytes([way]) * run for way in range(len(merits)))
                chosen *= 2 * self._width // len(chosen)
                run *= len(merits)
            else:
                chosen = self._rng.randbytes(2 * self._width).translate(_roulette(merits))
                alone = allowed_by(chosen, {way: 1 << way for way in range(len(merits))})
                self._with_way.append([alone.get(way, 0) for way in range(len(merits))])
            self._allowed |= allowed_by(chosen, holding)
        self._opening = Trials(self._problem, self._allowed, self._everyone, self._drawing)


def _roulette(merits: Sequence[float]) -> bytes:
    """For `bytes.translate`: a way for each of the 256 bytes, in proportion to its merit."""
    even = CURIOSITY * sum(merits) / len(merits) or 1
    bounds = list(accumulate(merit + even for merit in merits))
    return bytes(bisect(bounds, (byte + 0.5) / 256 * bounds[-1]) for byte in range(256))

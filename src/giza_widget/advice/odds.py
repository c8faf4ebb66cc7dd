"""For each move, the share of the unseen cards' orders in which the game can still be won."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import count, islice, permutations
from random import Random

from giza_widget.advice.judge import Judge
from giza_widget.advice.shortlist import eagerness, shortlist
from giza_widget.advice.unseen import as_known, reordered
from giza_widget.drawing.tables import html_table
from giza_widget.engine.cards import DECK, Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import whole_number
from giza_widget.solver.portfolio import Portfolio
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.intervals import Interval, wilson
from giza_widget.support.sampling import shuffled
from giza_widget.support.words import counted, quoted
from giza_widget.support.work import Work, best_answer, work_in_search

ORDERS = 400
"""Enough for an interval of five points either way."""

MEANING = (
    "A move's odds are how often a win is still possible after it, as the unseen cards are "
    "shuffled. They are an upper bound: you cannot see the order, so your chances may be lower."
)

_ALWAYS_ALL = 5
"""With so few unseen cards every order is tried, however few were asked for."""

_MOST_LISTED = 7
"""With so few unseen cards no order is tried twice, and the odds end up exact."""

_CLEARLY = 3
"""Standard errors. Two would be too few, as a review asks again and again."""

_FEWEST, _NEAR = 64, 0.03
"""Advice takes this many orders at least, and more while the best may be this far behind."""


@dataclass(frozen=True, repr=False)
class Odds:
    """Every move is tried on the same orders. Wherever a move is taken, its text will do."""

    position: Position
    """With no trace of the true order."""
    _wins: Mapping[Move, int]
    """For each legal move, a bit for each order."""
    orders: int = 0

    @staticmethod
    def untried(position: Position) -> "Odds":
        return Odds(position, dict.fromkeys(position.legal_moves(), 0))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._wins)

    @property
    def exact(self) -> bool:
        unknown = self.position.unknown
        return unknown <= _MOST_LISTED and self.orders == math.factorial(unknown)

    @property
    def is_final(self) -> bool:
        """Whether it has as many orders as advice ever takes."""
        return self.exact or self.orders >= ORDERS or not self.moves

    @property
    def is_decided(self) -> bool:
        """Whether the best move is safe to advise. Each rival gets two standard errors."""
        if self.is_final or self.orders < _FEWEST or self.position.unknown <= _ALWAYS_ALL:
            return self.is_final
        best = max(self.moves, key=self.share)
        splits = (self._split(move, best) for move in self.moves if move != best)
        leads = (gains - losses + 2 * math.sqrt(gains + losses + 1) for gains, losses in splits)
        return all(lead < _NEAR * self.orders for lead in leads)

    def first(self, orders: int) -> "Odds":
        """The odds as they stood after fewer orders."""
        wins = {move: won & (1 << orders) - 1 for move, won in self._wins.items()}
        return replace(self, _wins=wins, orders=min(orders, self.orders))

    def share(self, move: Move | str) -> float:
        return self._won(move).bit_count() / self.orders if self.orders else math.nan

    def interval(self, move: Move | str) -> Interval:
        """At 95%."""
        if self.exact:
            return self.share(move), self.share(move)
        return wilson(self._won(move).bit_count(), self.orders)

    @property
    def best(self) -> Move | None:
        """None if the game is over, or no order has been tried."""
        if not self.orders or not self.moves:
            return None
        liked = shortlist(self.position)
        return max(
            self.moves,
            key=lambda move: (self.share(move), move in liked, eagerness(move, self.position)),
        )

    def clearly_better(self, move: Move) -> Move | None:
        """The best of the moves that beat it beyond sampling error.

        A king of the pyramid does not count. It only puts the choice off, and will still be there.
        """
        pyramid = self.position.cards_in(self.position.rules.layout.pyramid_mask)
        rivals = (it for it in self.moves if len(it.cards) != 1 or it.cards[0] not in pyramid)
        better = [rival for rival in rivals if self._is_clearly_ahead(rival, move)]
        return self.best if self.best in better else max(better, key=self.share, default=None)

    def _is_clearly_ahead(self, move: Move, other: Move) -> bool:
        gains, losses = self._split(move, other)
        return gains - losses > (0 if self.exact else _CLEARLY * math.sqrt(gains + losses))

    def _split(self, move: Move, other: Move) -> tuple[int, int]:
        """Count the orders that only `move` wins, and those that only `other` does."""
        own, others = self._won(move), self._won(other)
        return (own & ~others).bit_count(), (others & ~own).bit_count()

    @property
    def basis(self) -> str:
        unseen = counted(self.position.unknown, "unseen card")
        if not self.position.unknown or not self.moves:
            return "Nothing is hidden, so each move wins or loses for certain."
        if self.exact:
            return f"From all {self.orders:,} orders of the {unseen}."
        return f"From {counted(self.orders, 'shuffle')} of the {unseen}."

    def _won(self, move: Move | str) -> int:
        if (move := self.position.read_move(move)) not in self._wins:
            self.position.after(move)  # says why it is not legal
        return self._wins.get(move, 0)

    def __repr__(self) -> str:
        name = str if self.position.deal.has_suits else self.position.name_of
        shares = ", ".join(f"{name(move)} {self.share(move):.0%}" for move in self.moves)
        return f"<Odds: {(self.orders and shares) or 'none'}. {self.basis}>"

    def _repr_html_(self) -> str:
        rows = [
            (
                self.position.name_of(move),
                f"{self.share(move):.0%}",
                "{:.0%} to {:.0%}".format(*self.interval(move)),
            )
            for move in self.moves
        ]
        table = html_table(("Move", "Odds", "95% interval"), rows)
        return f"{table}<p>{escape(self.basis)} {escape(MEANING) * bool(self.position.unknown)}</p>"


def odds(
    start: Deal | Position | Game,
    /,
    *,
    seed: int = 0,
    orders: int | None = None,
    time_limit: float | None = None,
) -> Odds:
    """Each legal move's odds, from what the player has seen. They are an upper bound on chances.

    >>> odds(Deal.numbered(4, "pyramid"), orders=20).orders
    20

    It stops after `orders` or `time_limit` seconds; given neither, after 400 orders. With five
    or fewer unseen cards it tries them all.
    """
    if whole_number(seed) is None:
        raise InvalidSetting(f"seed must be a whole number, not {quoted(seed)}.")
    if orders is not None and (whole_number(orders) or 0) < 1:
        raise InvalidSetting(f"orders must be a whole number, 1 or more, not {quoted(orders)}.")
    most = ORDERS if orders is None and time_limit is None else orders
    return best_answer(refining(Odds.untried(as_known(start)), most, int(seed)), time_limit)


def new_portfolio(position: Position) -> Portfolio:
    return Portfolio(position, Random(0))


def refining(
    found: Odds,
    most: int | None,
    seed: int = 0,
    portfolio_for: Callable[[Position], Portfolio] = new_portfolio,
) -> Iterator[Odds]:
    """Go on from the orders that have been tried."""
    yield found
    position = found.position
    if most and position.unknown <= _ALWAYS_ALL:
        most = math.factorial(position.unknown)
    most = most if found.moves else 1
    if found.exact or (most and most <= found.orders):
        return
    unknown = position.deal.cards[position.deal.first_unknown :]
    portfolio = portfolio_for(position) if unknown and found.moves else None
    for order in islice(_orders(unknown, seed, found.orders), most and most - found.orders):
        safe = yield from work_in_search(found, _safe_moves(position, order, portfolio))
        wins = {move: won | (move in safe) << found.orders for move, won in found._wins.items()}
        yield (found := replace(found, _wins=wins, orders=found.orders + 1))


def _orders(unseen: Sequence[Card], seed: int, first: int) -> Iterator[Sequence[Card]]:
    """Each is part of a shuffle of the whole deck, so the odds along a game share their luck."""
    if len(unseen) <= _MOST_LISTED:
        yield from shuffled(permutations(unseen), Random(seed))[first:]
        return
    for index in count(first):
        yield [card for card in shuffled(DECK, Random(f"{seed} {index}")) if card in unseen]


def _safe_moves(
    position: Position, order: Sequence[Card], portfolio: Portfolio | None
) -> Work[Sequence[Move]]:
    """The portfolio finds most wins. The solver settles the rest."""
    safe = portfolio.safe_moves(order) if portfolio else []
    if portfolio and (portfolio.is_complete or {*safe} >= {*position.legal_moves()}):
        return safe
    dealt, judge = reordered(position, order), Judge()
    for won in (dealt, *map(dealt.after, safe)) if safe else ():
        judge.learn(won, Verdict.WINNABLE)
    return (yield from judge.safe_moves(dealt))

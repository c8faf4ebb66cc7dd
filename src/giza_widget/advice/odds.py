"""For each move, the share of the unseen cards' orders in which the game can still be won."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import count, islice, permutations
from random import Random

from giza_widget.advice.hindsight import hides_cards
from giza_widget.advice.judge import Judge
from giza_widget.advice.unseen import reordered, veiled
from giza_widget.drawing.tables import html_table
from giza_widget.engine.cards import DECK, Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import whole_number
from giza_widget.solver.portfolio import Portfolio
from giza_widget.solver.search import position_of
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

_ALWAYS_ALL = math.factorial(5)
_MOST_LISTED = 7
"""With so few unseen cards no order is tried twice, and the odds end up exact."""

_CLEARLY = 3
"""Standard errors. Two would be too few, as a review asks again and again."""


@dataclass(frozen=True, repr=False)
class Odds:
    """Every move is tried on the same orders. Wherever a move is taken, its text will do."""

    _position: Position
    """With no trace of the true order."""
    _wins: Mapping[Move, int]
    """For each legal move, a bit for each order."""
    orders: int = 0

    @staticmethod
    def unknown(position: Position) -> "Odds":
        return Odds(veiled(position), dict.fromkeys(position.legal_moves(), 0))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._wins)

    @property
    def exact(self) -> bool:
        unseen = len(self._position.unseen)
        return unseen <= _MOST_LISTED and self.orders == math.factorial(unseen)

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
        return max(
            self._wins if self.orders else (),
            key=lambda move: (self._wins[move].bit_count(), eagerness(move, self._position)),
            default=None,
        )

    def is_clearly_worse(self, move: Move) -> bool:
        """Than the best, beyond sampling error."""
        best, own = self._won(self.best or move), self._won(move)
        gains, losses = (best & ~own).bit_count(), (own & ~best).bit_count()
        return gains - losses > (0 if self.exact else _CLEARLY * math.sqrt(gains + losses))

    @property
    def basis(self) -> str:
        unseen = counted(len(self._position.unseen), "unseen card")
        if not hides_cards(self._position):
            return "Nothing is hidden, so each move wins or loses for certain."
        if self.exact:
            return f"From all {self.orders:,} orders of the {unseen}."
        return f"From {counted(self.orders, 'shuffle')} of the {unseen}."

    def _won(self, move: Move | str) -> int:
        if (move := Move.parse(move)) not in self._wins:
            self._position.after(move)  # says why it is not legal
        return self._wins.get(move, 0)

    def __repr__(self) -> str:
        name = str if self._position.deal.has_suits else self._position.name_of
        shares = ", ".join(f"{name(move)} {self.share(move):.0%}" for move in self.moves)
        return f"<Odds: {(self.orders and shares) or 'none'}. {self.basis}>"

    def _repr_html_(self) -> str:
        rows = [
            (
                self._position.name_of(move),
                f"{self.share(move):.0%}",
                "{:.0%} to {:.0%}".format(*self.interval(move)),
            )
            for move in self.moves
        ]
        table = html_table(("Move", "Odds", "95% interval"), rows)
        return f"{table}<p>{escape(self.basis)} {escape(MEANING)}</p>"


def eagerness(move: Move, position: Position) -> tuple[bool, bool, int]:
    """Settles ties: kings, then the pair that covers most, then a draw."""
    buries, slot_of = position.rules.layout.buries, position.deal.slot_of
    covered = sum((buries[slot_of[card]] & position.remaining).bit_count() for card in move.cards)
    return len(move.cards) == 1, bool(move.cards), covered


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
    return best_answer(refining(Odds.unknown(position_of(start)), most, int(seed)), time_limit)


def refining(found: Odds, most: int | None, seed: int = 0) -> Iterator[Odds]:
    """Go on from the orders that have been tried."""
    yield found
    position = found._position
    portfolio = Portfolio(position, Random(0)) if hides_cards(position) else None
    if most and math.factorial(len(position.unseen)) <= _ALWAYS_ALL:
        most = _ALWAYS_ALL
    most = most if found.moves else 1
    for order in islice(
        _orders(position.unseen, seed, found.orders), most and max(0, most - found.orders)
    ):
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
    if portfolio and portfolio.is_complete:
        return safe
    dealt, judge = reordered(position, order), Judge()
    for won in (dealt, *map(dealt.after, safe)) if safe else ():
        judge.learn(won, Verdict.WINNABLE)
    return (yield from judge.safe_moves(dealt))

"""Each move's odds, shown in place of its verdict while cards are unseen."""

import time
from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.odds import MEANING, Odds
from giza_widget.board.jobs import Jobs
from giza_widget.board.protocol import Marks, Offer, marks, move_offer, offer
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.work import Work

_FIRST_LOOK, _REFINEMENT = 0.12, 0.4
"""Seconds of sampling before the bars are drawn, and drawn again."""


class WeighedMove(Offer):
    """Its odds and their interval, as percentages, once there are any."""

    odds: tuple[int, int, int] | None
    is_best: bool
    marks: Marks


class ChancesView(TypedDict):
    text: str
    meaning: str
    moves: list[WeighedMove]
    offers: list[Offer]


@dataclass
class Chances:
    table: Table
    jobs: Jobs
    adviser: Adviser

    def refresh(self) -> None:
        known, adviser = self.table.known, self.adviser
        if self._is_shown and not adviser.has_odds(known) and not self.jobs.search:
            self.jobs.search_for("", self._sampling(known), lambda _: None)

    def _sampling(self, known: Position) -> Work[None]:
        """Stop only when an order is done, or one that outlasts a turn would never be finished."""
        orders = self.adviser.odds(known).orders
        until = time.perf_counter() + (_REFINEMENT if orders else _FIRST_LOOK)
        for found in self.adviser.evaluating(known):
            if found.orders > orders and time.perf_counter() >= until:
                return
            orders = max(orders, found.orders)
            yield

    @property
    def _is_shown(self) -> bool:
        table = self.table
        return (
            bool(table.known.unknown)
            and not table.position.is_won
            and not table.position.awaits_card
        )

    def view(self) -> ChancesView | None:
        if not self._is_shown:
            return None
        known = self.table.known
        found, advice = self.adviser.odds(known), self.adviser.advice(known)
        advised = advice.move if advice else None
        return ChancesView(
            text=found.basis if found.orders else "Working out the odds…",
            meaning=MEANING,
            moves=[_weighed_move(move, found, advised) for move in found.moves],
            offers=[offer("Peek at the stock", "peek")] if self.table.can_peek else [],
        )


def _weighed_move(move: Move, found: Odds, advised: Move | None) -> WeighedMove:
    percentages = None
    if found.orders:
        low, high = found.interval(move)
        percentages = round(100 * found.share(move)), round(100 * low), round(100 * high)
    return WeighedMove(
        **move_offer(found.position.name_of(move), move),
        odds=percentages,
        is_best=move == advised,
        marks=marks(move),
    )

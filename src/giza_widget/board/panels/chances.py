"""Each move's odds, shown in place of its verdict while that would give away unseen cards."""

from typing import TypedDict

from giza_widget.advice.odds import MEANING, ORDERS, Odds, refining
from giza_widget.board.jobs import Jobs
from giza_widget.board.panels.spoilers import Spoilers
from giza_widget.board.protocol import Marks, Offer, marks, offer
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.work import search_as_work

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


class Chances:
    def __init__(self, table: Table, jobs: Jobs, spoilers: Spoilers) -> None:
        self.table, self.jobs, self.spoilers = table, jobs, spoilers
        self._found: dict[Position, Odds] = {}

    def final_odds(self, position: Position) -> Odds | None:
        """Return a position's odds, once no more samples will be taken."""
        found = self._found.get(position)
        return (
            found if found and (found.exact or found.orders >= ORDERS or not found.moves) else None
        )

    def refresh(self) -> None:
        jobs = self.jobs
        position = (self.spoilers.retry_from or self.table.node).position
        if (
            self.spoilers.hides_verdict(position)
            and not self.final_odds(position)
            and not jobs.search
        ):
            found = self._found.get(position) or Odds.unknown(position)
            work = search_as_work(
                refining(found, ORDERS), _REFINEMENT if found.orders else _FIRST_LOOK
            )
            jobs.search_for("", work, lambda better: self._found.update({position: better}))

    def view(self) -> ChancesView | None:
        position = self.table.position
        if not self.spoilers.hides_verdict(position):
            return None
        found = self._found.get(position) or Odds.unknown(position)
        return ChancesView(
            text=found.basis if found.orders else "Working out the odds…",
            meaning=MEANING,
            moves=[_weighed_move(position, move, found) for move in found.moves],
        )


def _weighed_move(position: Position, move: Move, found: Odds) -> WeighedMove:
    percentages = None
    if found.orders:
        low, high = found.interval(move)
        percentages = round(100 * found.share(move)), round(100 * low), round(100 * high)
    return WeighedMove(
        **offer(position.name_of(move), move.kind, cards=list(map(str, move.cards))),
        odds=percentages,
        is_best=found.share(move) == found.share(found.best or move) > 0,
        marks=marks(move),
    )

"""Each move's odds, shown in place of its verdict while that would give away unseen cards."""

from typing import TypedDict

from giza_widget.advice.odds import MEANING, ORDERS, Odds, refining
from giza_widget.board.analyse.verdicts import Verdicts
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature
from giza_widget.board.protocol import Marks, Offer, marks, offer
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.work import paced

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


class Chances(Feature):
    slice = "chances"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._found: dict[Position, Odds] = {}

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._found = {}

    def settled(self, position: Position) -> Odds | None:
        """The odds, once they are as good as they will get."""
        found = self._found.get(position)
        return (
            found if found and (found.exact or found.orders >= ORDERS or not found.moves) else None
        )

    def settle(self) -> None:
        verdicts, jobs = self.use(Verdicts), self.board.jobs
        position = (verdicts.hidden_from or self.board.node).position
        if verdicts.is_veiled(position) and not self.settled(position) and not jobs.search:
            found = self._found.get(position) or Odds.unknown(position)
            work = paced(refining(found, ORDERS), _REFINEMENT if found.orders else _FIRST_LOOK)
            jobs.look_for("", work, lambda better: self._found.update({position: better}))

    def view(self) -> ChancesView | None:
        verdicts, position = self.use(Verdicts), self.board.position
        if verdicts.hidden_from or not verdicts.is_veiled(position):
            return None
        found = self._found.get(position) or Odds.unknown(position)
        return ChancesView(
            text=found.basis if found.orders else "Working out the odds…",
            meaning=MEANING,
            moves=[_weighed_move(move, found) for move in found.moves],
        )


def _weighed_move(move: Move, found: Odds) -> WeighedMove:
    percentages = None
    if found.orders:
        low, high = found.interval(move)
        percentages = round(100 * found.share(move)), round(100 * low), round(100 * high)
    return WeighedMove(
        **offer(move.label, move.kind, cards=list(map(str, move.cards))),
        odds=percentages,
        is_best=found.share(move) == found.share(found.best or move) > 0,
        marks=marks(move),
    )

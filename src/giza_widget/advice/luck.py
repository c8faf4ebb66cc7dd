"""Telling a mistake from bad luck: each move is judged on what the player had seen."""

from dataclasses import dataclass

from giza_widget.advice.odds import ORDERS, Odds, refining
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.work import Work, search_as_work

_FIRST_LOOK = 50


@dataclass(frozen=True)
class Weighed:
    """A move that was played, with the odds of the position that it was played in."""

    move: Move
    odds: Odds

    @property
    def is_mistake(self) -> bool:
        """A clearly better move could be known."""
        return self.odds.is_clearly_worse(self.move)

    @property
    def kept(self) -> float:
        return self.odds.share(self.move)

    @property
    def best(self) -> float:
        return self.odds.share(self.odds.best or self.move)

    @property
    def cost(self) -> float:
        return self.best - self.kept if self.is_mistake else 0

    @property
    def text(self) -> str:
        if not self.is_mistake:
            return (
                f"the move was sound, with odds of {self.kept:.0%}, but the stock was against you"
            )
        return f"its odds were {self.kept:.0%}, where another move had {self.best:.0%}"


def weighing(position: Position, move: Move, orders: int = _FIRST_LOOK) -> Work[Weighed]:
    """More orders are tried while the move is behind, so a mistake gets as many as in `odds`."""
    found = Odds.unknown(position)
    while True:
        found = yield from search_as_work(refining(found, orders), None)
        weighed = Weighed(move, found)
        if weighed.kept == weighed.best or found.exact or orders >= ORDERS:
            return weighed
        orders *= 2

"""Verdicts on positions, remembered so that no position is searched twice."""

from collections.abc import Iterable, Iterator

from giza_widget.engine.position import Position
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Verdict

_REMEMBERED = 200_000


class Judge:
    def __init__(self) -> None:
        self._verdicts: dict[Position, Verdict] = {}

    def verdict(self, position: Position) -> Verdict:
        """What is known so far."""
        return self._verdicts.get(position, Verdict.UNKNOWN)

    def judging(self, positions: Iterable[Position]) -> Iterator[None]:
        """Find the verdicts that are not known yet, pausing often."""
        yield
        for position in positions:
            if position in self._verdicts:
                continue
            for solution in solving(position):
                verdict = solution.verdict
                yield
            if len(self._verdicts) >= _REMEMBERED:
                self._verdicts.clear()
            self._verdicts[position] = verdict

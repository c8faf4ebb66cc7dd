"""Verdicts on positions, remembered so that no position is searched twice."""

from collections.abc import Iterable, Iterator

from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work

_REMEMBERED = 200_000


class Judge:
    def __init__(self) -> None:
        self._verdicts: dict[Position, Verdict] = {}

    def verdict(self, position: Position) -> Verdict:
        """What is known so far."""
        return self._verdicts.get(position, Verdict.UNKNOWN)

    def learn(self, position: Position, verdict: Verdict) -> None:
        if verdict is not Verdict.UNKNOWN:
            if len(self._verdicts) >= _REMEMBERED:
                self._verdicts.clear()
            self._verdicts[position] = verdict

    def safe_moves(self, position: Position) -> Work[tuple[Move, ...]]:
        """Those that keep the win."""
        yield from self.judging([position])
        moves = position.legal_moves() if self.verdict(position) is Verdict.WINNABLE else []
        onward = {move: position.after(move) for move in moves}
        yield from self.judging(onward.values() if len(moves) > 1 else ())
        return tuple(m for m in moves if self.verdict(onward[m]) is not Verdict.UNWINNABLE)

    def judging(self, positions: Iterable[Position]) -> Iterator[None]:
        """Find the verdicts that are not known yet, pausing often."""
        yield
        for position in positions:
            if position in self._verdicts:
                continue
            for solution in solving(position):
                verdict = solution.verdict
                yield
            self.learn(position, verdict)

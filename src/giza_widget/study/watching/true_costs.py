"""The fewest moves that win from a position, and finding where a heuristic says more."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Solution, Verdict
from giza_widget.study.watching.heuristics import BATCH, Heuristic, as_text
from giza_widget.study.watching.recording import Recording
from giza_widget.support.sampling import evenly
from giza_widget.support.words import counted
from giza_widget.support.work import TIME_LIMIT, Work, run_to_end, search_as_work

MOST_ESTIMATED = 50_000
MOST_SOLVED, MOST_SOLVED_WITH_A_STOCK = 2000, 200
"""These count positions and not seconds, so that a mark is the same on every computer."""


class TrueCosts:
    def __init__(self) -> None:
        self.known: dict[Position, Solution] = {}
        """A shortest win from each position that has been asked about, or a proof of none."""

    def finding(self, position: Position) -> Work[Solution]:
        if position not in self.known:
            shortest = solving(position, shortest=True)
            self.known[position] = yield from search_as_work(shortest, TIME_LIMIT)
        return self.known[position]

    def of(self, position: Position) -> Solution:
        return run_to_end(self.finding(position))


class Overestimate(NamedTuple):
    position: Position
    estimate: float
    line: tuple[Move, ...]
    """A win from the start of the search, which passes through the position."""
    step: int
    """How many of its moves lead there."""

    @property
    def text(self) -> str:
        left = len(self.line) - self.step
        truth = f"a win takes {counted(left, 'move')}" if left else "the game is won"
        return f"h is {as_text(self.estimate)}, but {truth}"


def find_overestimate(
    recording: Recording, heuristic: Heuristic, costs: TrueCosts
) -> Overestimate | None:
    """Look along a shortest win from the start, and then from the search's own positions.

    A* misses a shortest win only if h is too high somewhere on it, so that is always found.
    """
    if costs.of(recording.start).verdict is Verdict.UNWINNABLE:
        return None
    if found := _on_a_win_from(0, recording, heuristic, costs):
        return found
    for node in _suspects(recording, heuristic):
        if found := _on_a_win_from(node, recording, heuristic, costs):
            return found
    return None


def _on_a_win_from(
    node: int, recording: Recording, heuristic: Heuristic, costs: TrueCosts
) -> Overestimate | None:
    """Prefer the one nearest the win, where the moves are easy to count."""
    if (win := costs.of(recording.position(node))).verdict is not Verdict.WINNABLE:
        return None
    positions = [*accumulate(win.moves, Position.after, initial=win.start)][::-1]
    for left, estimate in enumerate(_estimates(heuristic, positions)):
        if estimate > left:
            line = *filter(None, map(recording.move, recording.tree.path(node)[1:])), *win.moves
            return Overestimate(positions[left], estimate, line, len(line) - left)
    return None


def _suspects(recording: Recording, heuristic: Heuristic) -> list[int]:
    """Choose among the nodes whose estimates pass a sure lower bound: the boldest, and a sample."""
    nodes = evenly(recording.distinct_nodes(), MOST_ESTIMATED)
    positions = list(map(recording.position, nodes))
    bounds = {
        left: _fewest_removals(it) for left, it in {p.remaining: p for p in positions}.items()
    }
    estimated = zip(nodes, positions, _estimates(heuristic, positions), strict=True)
    excess = {node: h - bounds[it.remaining] for node, it, h in estimated}
    suspects = sorted((node for node in nodes if excess[node] > 0), key=lambda node: -excess[node])
    half = (MOST_SOLVED_WITH_A_STOCK if recording.start.rules.has_stock else MOST_SOLVED) // 2
    return suspects[:half] + evenly(suspects[half:], half)


def _estimates(heuristic: Heuristic, positions: Sequence[Position]) -> list[float]:
    batches = (positions[at : at + BATCH] for at in range(0, len(positions), BATCH))
    return [estimate for batch in batches for estimate in heuristic.estimates(batch)]


def _fewest_removals(position: Position) -> int:
    target = position.rules.target
    left = Counter(card.value for card in position.cards_in(position.rules.goal_mask))
    return left[target] + sum(
        (left[low] + 1) // 2 if low == high else max(left[low], left[high])
        for low, high in facts_of(target)
    )

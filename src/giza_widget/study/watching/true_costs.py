"""The fewest moves that win from a position, and finding where a heuristic says more."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, takewhile
from random import Random
from typing import NamedTuple, TypeVar

from giza_widget.engine.layout import Slots
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Solution, Verdict
from giza_widget.study.watching.heuristics import BATCH, Heuristic, as_text
from giza_widget.study.watching.recording import Recording
from giza_widget.support.sampling import evenly, shuffled
from giza_widget.support.words import counted
from giza_widget.support.work import TIME_LIMIT, Work, run_to_end, search_as_work

T = TypeVar("T")

_EASY_TO_COUNT = 4
MOST_ESTIMATED = 50_000
MOST_SOLVED, MOST_SOLVED_WITH_A_STOCK = 2000, 200
"""These count positions and not seconds, so that a mark is the same on every computer."""
MOST_SECONDS = 10.0
"""For the estimates, and again for the solving. Only a very slow heuristic needs this limit."""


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

    If too high an h made A* miss the shortest wins, it is too high somewhere on each of them.
    """
    if costs.of(recording.start).verdict is Verdict.UNWINNABLE:
        return None
    if found := _on_a_win_from(0, recording, heuristic, costs):
        return found
    for node in _in_time(_suspects(recording, heuristic)):
        if found := _on_a_win_from(node, recording, heuristic, costs):
            return found
    return None


def _on_a_win_from(
    node: int, recording: Recording, heuristic: Heuristic, costs: TrueCosts
) -> Overestimate | None:
    """Prefer one a few moves from the win, where they are easy to count."""
    if (win := costs.of(recording.position(node))).verdict is not Verdict.WINNABLE:
        return None
    positions = [*accumulate(win.moves, Position.after, initial=win.start)][::-1]
    estimates = [*chain.from_iterable(map(heuristic.estimates, _batches(positions)))]
    if not (too_high := [left for left, estimate in enumerate(estimates) if estimate > left]):
        return None
    left = min(too_high, key=lambda left: abs(left - _EASY_TO_COUNT))
    line = *filter(None, map(recording.move, recording.tree.path(node)[1:])), *win.moves
    return Overestimate(positions[left], estimates[left], line, len(line) - left)


def _suspects(recording: Recording, heuristic: Heuristic) -> list[int]:
    """Choose among the nodes whose estimates pass a sure lower bound: the boldest, and a sample."""
    nodes = shuffled(evenly(recording.distinct_nodes(), MOST_ESTIMATED), Random(0))
    bounds: dict[Slots, int] = {}
    excess: dict[int, float] = {}
    for batch in _in_time(_batches(nodes)):
        positions = list(map(recording.position, batch))
        for node, it, h in zip(batch, positions, heuristic.estimates(positions), strict=True):
            if it.remaining not in bounds:
                bounds[it.remaining] = _fewest_removals(it)
            excess[node] = h - bounds[it.remaining]
    suspects = sorted((node for node in excess if excess[node] > 0), key=lambda node: -excess[node])
    half = (MOST_SOLVED_WITH_A_STOCK if recording.start.rules.has_stock else MOST_SOLVED) // 2
    return suspects[:half] + evenly(suspects[half:], half)


def _batches(things: Sequence[T]) -> list[Sequence[T]]:
    return [things[at : at + BATCH] for at in range(0, len(things), BATCH)]


def _in_time(things: Iterable[T]) -> Iterator[T]:
    deadline = time.perf_counter() + MOST_SECONDS
    return takewhile(lambda _: time.perf_counter() < deadline, things)


def _fewest_removals(position: Position) -> int:
    target = position.rules.target
    left = Counter(card.value for card in position.cards_in(position.rules.goal_mask))
    return left[target] + sum(
        (left[low] + 1) // 2 if low == high else max(left[low], left[high])
        for low, high in facts_of(target)
    )

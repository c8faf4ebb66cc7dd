"""The part of a search's tree that is drawn: a few rows round the node on show, of a set width.

So a step costs the same however large the tree has grown. Where a row cannot hold everyone's
children, those nearest the path come first, and the other nodes are drawn folded.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from giza_widget.board.playback import Playback
from giza_widget.study.watching.search_tree import NO_NODE, State

COLUMNS = 17


@dataclass(eq=False, slots=True)
class Spot:
    node: int
    """NO_NODE for a move that has not been tried."""
    row: int
    parent: "Spot | None" = None
    column: float = (COLUMNS - 1) / 2
    state: State | Literal["untried"] = "untried"
    brood: list[int] = field(default_factory=list)
    is_folded: bool = False


def scrolled(top: int, rows: int, depth: int) -> int:
    """The depth of the first row. It stays put while the node on show is in the lower half."""
    return top if rows // 2 <= depth - top <= rows - 2 else max(0, depth - rows + 3)


def tree_window(playback: Playback, top: int, rows: int) -> list[Spot]:
    """Row by row, so each spot comes after its parent."""
    tree, step = playback.story.tree, playback.step
    spots: list[Spot] = []
    row = [Spot(playback.on_path(top) or 0, 0)]
    middle = row[0].column
    while row:
        spots += row
        for spot in row:
            if spot.node != NO_NODE:
                children = tree.children(spot.node, step)
                spot.state = tree.state(spot.node, step, len(children))
                spot.brood = children + [NO_NODE] * tree.untried(spot.node, step, len(children))
        level = row[0].row
        on_path, onward = playback.on_path(top + level), playback.on_path(top + level + 1)
        middle = next((spot.column for spot in row if spot.node == on_path), middle)
        room = COLUMNS if level + 1 < rows else 0
        for spot in sorted(row, key=lambda spot: abs(spot.column - middle)):
            if spot.node == on_path and len(spot.brood) > room > 0:
                spot.brood = _around(spot.brood, onward, room)
            spot.is_folded = len(spot.brood) > room
            room -= 0 if spot.is_folded else len(spot.brood)
        row = _next_row([spot for spot in row if not spot.is_folded])
    return spots


def _around(brood: list[int], kept: int | None, room: int) -> list[int]:
    end = max(room, brood.index(kept) + 1) if kept in brood else room
    return brood[end - room : end]


def _next_row(parents: Sequence[Spot]) -> list[Spot]:
    row = [
        Spot(node, parent.row + 1, parent, parent.column + at - (len(parent.brood) - 1) / 2)
        for parent in parents
        for at, node in enumerate(parent.brood)
    ]
    for spot, column in zip(row, _kept_apart([spot.column for spot in row]), strict=True):
        spot.column = column
    return row


def _kept_apart(wanted: Sequence[float]) -> list[float]:
    """The nearest columns that are in order, a column apart and within the window.

    Less its place in the row, each must be no less than the last. Neighbours that clash are
    pooled, and share their mean.
    """
    pools: list[tuple[float, int]] = []
    for at, column in enumerate(wanted):
        total, count = column - at, 1
        while pools and pools[-1][0] / pools[-1][1] > total / count:
            more, others = pools.pop()
            total, count = total + more, count + others
        pools.append((total, count))
    slack = COLUMNS - len(wanted)
    shifts = (min(max(total / count, 0), slack) for total, count in pools for _ in range(count))
    return [round(at + shift, 1) for at, shift in enumerate(shifts)]

"""The part of a search's tree that is drawn: a few rows round the node on show, of a set width.

So a step costs the same however large the tree has grown. Where a row cannot hold everyone's
children, those nearest the path come first, and the other nodes are drawn folded.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from giza_widget.board.tracks import Playback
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
    children: list[int] = field(default_factory=list)
    is_folded: bool = False


def scrolled(top: int, rows: int, depth: int) -> int:
    """Return the first row's depth. It stays put while the node on show is in the lower half."""
    return top if rows // 2 <= depth - top <= rows - 2 else max(0, depth - rows + 3)


def tree_window(playback: Playback, top: int, rows: int) -> list[Spot]:
    """Place the nodes that are drawn, row by row, so each comes after its parent."""
    tree, step = playback.recording.tree, playback.step
    spots: list[Spot] = []
    row = [Spot(playback.on_path(top) or 0, 0)]
    middle = row[0].column
    while row:
        spots += row
        for spot in row:
            if spot.node != NO_NODE:
                children = tree.children(spot.node, step)
                spot.state = tree.state(spot.node, step, len(children))
                spot.children = children + [NO_NODE] * tree.untried(spot.node, step, len(children))
        level = row[0].row
        on_path, onward = playback.on_path(top + level), playback.on_path(top + level + 1)
        middle = next((spot.column for spot in row if spot.node == on_path), middle)
        room = COLUMNS if level + 1 < rows else 0
        for spot in sorted(row, key=lambda spot: abs(spot.column - middle)):
            if spot.node == on_path and len(spot.children) > room > 0:
                spot.children = _around(spot.children, onward, room)
            spot.is_folded = len(spot.children) > room
            room -= 0 if spot.is_folded else len(spot.children)
        row = _next_row([spot for spot in row if not spot.is_folded])
    return spots


def _around(children: list[int], kept: int | None, room: int) -> list[int]:
    end = max(room, children.index(kept) + 1) if kept in children else room
    return children[end - room : end]


def _next_row(parents: Sequence[Spot]) -> list[Spot]:
    row = [
        Spot(node, parent.row + 1, parent, parent.column + at - (len(parent.children) - 1) / 2)
        for parent in parents
        for at, node in enumerate(parent.children)
    ]
    for spot, column in zip(row, _kept_apart([spot.column for spot in row]), strict=True):
        spot.column = column
    return row


def _kept_apart(wanted: Sequence[float]) -> list[float]:
    """Return the nearest columns that are in order, a column apart and within the window.

    This is isotonic regression, by pooling adjacent violators, on each column less its index.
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

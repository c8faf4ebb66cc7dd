"""Where each node of a search's tree is drawn, and which nodes stand for a crowd of them.

The leaves lie side by side in the order of their branches, and a node is centred over its leaves.
So a node never moves as the search goes on, and a branch is as wide as the work that it took.
"""

from array import array
from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

from giza_widget.study.watching.search_tree import SearchTree

MOST_ROWS = 150


class Area(NamedTuple):
    """A part of the layout, with all four of its edges."""

    left: int
    right: int
    top: int
    bottom: int


class TreeLayout:
    def __init__(self, tree: SearchTree) -> None:
        self._tree, parents = tree, tree.parent
        leaves = [0] * len(parents)
        for node in range(len(parents) - 1, 0, -1):
            leaves[parents[node]] += leaves[node] or 1
        self.x = array("i", [leaves[0] or 1])
        """A leaf is 2 wide, so that every middle is a whole number."""
        next_left = [0] * len(parents)
        for node in range(1, len(parents)):
            parent, half = parents[node], leaves[node] or 1
            next_left[node] = left = next_left[parent]
            next_left[parent] = left + 2 * half
            self.x.append(left + half)
        self.whole = Area(0, width := 2 * self.x[0], 0, max(tree.depth))
        places = [depth * width + x for depth, x in zip(tree.depth, self.x, strict=True)]
        self._nodes = array("i", sorted(range(len(places)), key=places.__getitem__))
        """Row by row, from the left."""
        self._places = array("q", map(places.__getitem__, self._nodes))

    def beside(self, node: int, direction: int, step: int) -> int | None:
        """Find the nearest node that exists at a step, to the left (-1) or right (1) in its row."""
        depth = self._tree.depth[node]
        row, index = self._row(depth, self.whole), self._index(depth, self.x[node])
        others = range(index + direction, row.stop if direction > 0 else row.start - 1, direction)
        nodes = map(self._nodes.__getitem__, others)
        return next((other for other in nodes if self._tree.created[other] <= step), None)

    def thinned(self, area: Area, most: int) -> list[int]:
        """Choose at most so many nodes to show an area.

        A crowded row is cut into equal parts, and the oldest node of each stands for the others.
        """
        depths = range(area.top, area.bottom + 1)
        rows = {depth: self._row(depth, area) for depth in depths[:: row_step(area)]}
        room, chosen = most, []
        for done, (depth, row) in enumerate(sorted(rows.items(), key=lambda it: len(it[1]))):
            # The branches that leave the area are drawn too, as far as their next node.
            whole_row = self._row(depth, self.whole)
            row = range(max(row.start - 1, whole_row.start), min(row.stop + 1, whole_row.stop))
            parts = room // (len(rows) - done)
            if len(row) <= parts:
                nodes = list(self._nodes[row.start : row.stop])
            else:
                xs = (area.left + (area.right - area.left) * at // parts for at in range(1, parts))
                cuts = row.start, *(self._index(depth, x) for x in xs), row.stop
                nodes = [min(self._nodes[a:b]) for a, b in pairwise(cuts) if a < b]
            room -= len(nodes)
            chosen += nodes
        return chosen

    def _row(self, depth: int, area: Area) -> range:
        return range(self._index(depth, area.left), self._index(depth, area.right))

    def _index(self, depth: int, x: int) -> int:
        return bisect_left(self._places, depth * self.whole.right + x)


def row_step(area: Area) -> int:
    """Of a very deep tree, only every so many rows are drawn."""
    return (area.bottom - area.top) // MOST_ROWS + 1

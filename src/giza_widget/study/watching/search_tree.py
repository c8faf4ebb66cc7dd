"""The tree that a search grew, as it stood at any step. Nodes are numbers, and the root is 0.

Each node keeps the steps at which things happened to it, so no step is replayed to reach another.
"""

from array import array
from bisect import bisect_right
from typing import Literal

NEVER = 2**31 - 1
NO_NODE = -1

State = Literal["frontier", "expanded", "dead end", "exhausted", "repeat", "won"]
"""A dead end has no move. An exhausted node leads only to dead ends and repeats."""


class SearchTree:
    def __init__(self) -> None:
        self.at = array("i", [0])
        """For each step, the node that it is about."""
        self.parent, self.depth = array("i", [NO_NODE]), array("i", [0])
        self.created, self.opened = array("i", [0]), array("i", [NEVER])
        self.closed = array("i", [NEVER])
        """From this step on, nothing new can come of the node."""
        self.moves = array("i", [0])
        """How many children it could have."""
        self.last_child, self.previous_sibling = array("i", [NO_NODE]), array("i", [NO_NODE])
        self.is_repeat = bytearray(1)
        self._created_by_depth = [array("i", [0])]
        """For each depth, the step at which each of its nodes was created."""
        self.won: set[int] = set()
        self.expansions, self.generations = array("i"), array("i")
        self.repeats, self.backtracks = array("i"), array("i")
        """These four list steps."""

    # Growing

    def add(self, parent: int, step: int, *, is_repeat: bool = False) -> int:
        node, depth = len(self.parent), self.depth[parent] + 1
        if depth == len(self._created_by_depth):
            self._created_by_depth.append(array("i"))
        self._created_by_depth[depth].append(step)
        self.parent.append(parent)
        self.depth.append(depth)
        self.created.append(step)
        self.opened.append(NEVER)
        self.closed.append(NEVER)
        self.moves.append(0)
        self.last_child.append(NO_NODE)
        self.previous_sibling.append(self.last_child[parent])
        self.last_child[parent] = node
        self.is_repeat.append(is_repeat)
        return node

    # Reading

    def width(self, depth: int, step: int) -> int:
        return (
            count_up_to(self._created_by_depth[depth], step)
            if depth < len(self._created_by_depth)
            else 0
        )

    @property
    def last(self) -> int:
        return len(self.at) - 1

    def spread(self, count: int) -> list[int]:
        """Steps at even intervals, from the first to the last."""
        return sorted({self.last * at // (count - 1) for at in range(count)})

    def children(self, node: int, step: int) -> list[int]:
        found, child = [], self.last_child[node]
        while child != NO_NODE:
            if self.created[child] <= step:
                found.append(child)
            child = self.previous_sibling[child]
        return found[::-1]

    def untried(self, node: int, step: int, children: int) -> int:
        """The moves that the search has listed here, and not played."""
        is_open = self.opened[node] <= step < self.closed[node]
        return max(0, self.moves[node] - children) if is_open else 0

    def state(self, node: int, step: int, children: int) -> State:
        if node in self.won:
            return "won"
        if self.is_repeat[node]:
            return "repeat"
        is_closed = self.closed[node] <= step
        if children:
            return "exhausted" if is_closed else "expanded"
        if self.opened[node] <= step:
            return "dead end" if is_closed else "expanded"
        return "repeat" if is_closed else "frontier"  # it was expanded by another route


def count_up_to(steps: "array[int]", step: int) -> int:
    """Count the entries of a sorted list of steps that are no later than `step`."""
    return bisect_right(steps, step)

"""The tree that a search grew. Nodes are numbered as they were made, and the root is 0.

Each node keeps the steps at which things happened to it, so no step is replayed to reach another.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterator

NEVER = 2**31 - 1
NO_NODE = -1


class SearchTree:
    def __init__(self) -> None:
        self.at = array("i", [0])
        """For each step, the node that it is about."""
        self.parent, self.depth = array("i", [NO_NODE]), array("i", [0])
        self.created, self.opened = array("i", [0]), array("i", [NEVER])
        self.repeated = array("i", [NEVER])
        """From this step on, the search has the node's position already, by some moves or other."""
        self.last_child, self.previous_sibling = array("i", [NO_NODE]), array("i", [NO_NODE])
        self.won: set[int] = set()
        self.win: int | None = None
        """The one of those that the search's result rests on."""
        self.expansions, self.generations = array("i"), array("i")
        self.repeats, self.backtracks = array("i"), array("i")
        """These four list steps."""

    def add(self, parent: int, step: int, is_repeat: bool) -> int:
        node = len(self.parent)
        self.parent.append(parent)
        self.depth.append(self.depth[parent] + 1)
        self.created.append(step)
        self.opened.append(NEVER)
        self.repeated.append(step if is_repeat else NEVER)
        self.last_child.append(NO_NODE)
        self.previous_sibling.append(self.last_child[parent])
        self.last_child[parent] = node
        return node

    @property
    def last(self) -> int:
        return len(self.at) - 1

    def children(self, node: int) -> Iterator[int]:
        """The latest first."""
        child = self.last_child[node]
        while child != NO_NODE:
            yield child
            child = self.previous_sibling[child]

    def path(self, node: int) -> list[int]:
        """The nodes from the root to this one."""
        nodes = [node]
        while nodes[-1]:
            nodes.append(self.parent[nodes[-1]])
        return nodes[::-1]


def count_up_to(steps: "array[int]", step: int) -> int:
    """Count the entries of a sorted list of steps that are no later than `step`."""
    return bisect_right(steps, step)

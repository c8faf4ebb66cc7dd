"""The game tree: every line that has been played, and the player's place among them.

It is for the rest of the package, and no part of the public API. Hold the lock to change it.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from giza_widget.engine.deal import Deal
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.errors import IllegalMove


@dataclass(eq=False, slots=True, repr=False)
class Node:
    """A place in the game tree: a position, and the move that led to it."""

    position: Position
    move: Move | None = None
    parent: "Node | None" = None
    index: int = 0
    """Its place in the tree's flat list of nodes."""
    depth: int = 0
    automatic: bool = False
    """The move is undone and redone together with the one before it."""
    by_solver: bool = False
    unseen: int = 0
    """How many stock cards the player had never seen when the move was first played."""
    children: "dict[Move, Node]" = field(default_factory=dict)
    last_played: "Node | None" = None
    """The child that redo follows."""

    def after(self, move: Move) -> "Node":
        """The node that a move leads to. It knows its parent, but is not yet in the tree."""
        return Node(self.position.after(move), move, self, depth=self.depth + 1)

    def path(self) -> "list[Node]":
        """The nodes from the start to this one, both included."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def follows(self, earlier: "Node") -> bool:
        """Whether that node is on the way to this one, or is this one."""
        node = self
        while node.parent and node.depth > earlier.depth:
            node = node.parent
        return node is earlier

    def end(self) -> "Node":
        """As far as redo would go from here."""
        node = self
        while node.last_played:
            node = node.last_played
        return node

    def chosen(self) -> "Node":
        """The last move that the player chose: this one, or the one before its automatic kings."""
        node = self
        while node.automatic and node.parent:
            node = node.parent
        return node


class Tree:
    """A sequence of nodes in the order they were first played. Node 0 is the `root`."""

    def __init__(self, start: Position) -> None:
        self.root = self._here = Node(start)
        self._nodes = [self.root]
        self._listeners: list[Callable[[], None]] = []
        self.unseen = len(start.unseen)
        """How many stock cards the player has never seen, on any branch or by peeking."""

    @property
    def here(self) -> Node:
        return self._here

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, index: int) -> Node:
        return self._nodes[index]

    def __iter__(self) -> Iterator[Node]:
        return iter(self._nodes)

    def grow(
        self, parent: Node, move: Move, *, automatic: bool = False, by_solver: bool = False
    ) -> Node:
        """The child that a move leads to, made the one that redo follows. The player stays put."""
        if move not in parent.children:
            child = parent.children[move] = parent.after(move)
            child.index, child.by_solver = len(self._nodes), by_solver
            child.unseen = min(self.unseen, len(parent.position.face_down))
            self.unseen = min(self.unseen, len(child.position.unseen))
            self._nodes.append(child)
        child = parent.last_played = parent.children[move]
        child.automatic = automatic
        return child

    def change_deal(self, deal: Deal) -> None:
        """Play every line again with other cards in the stock, and drop the moves that now fail."""
        self.root.position = replace(self.root.position, deal=deal)
        kept = {self.root: None}
        for node in self._nodes:
            if (parent := node.parent) and node.move and parent in kept:
                try:
                    node.position, node.index = parent.position.after(node.move), len(kept)
                    kept[node] = None
                except IllegalMove:
                    del parent.children[node.move]
                    if parent.last_played is node:
                        parent.last_played = next(reversed(parent.children.values()), None)
        self._nodes = list(kept)
        self.go(next(node for node in reversed(self._here.path()) if node in kept))

    def way_to(self, node: Node) -> tuple[Node, tuple[Move, ...]]:
        """Where a node that may hang from the tree leaves it, and the moves from there."""
        moves: list[Move] = []
        while self._nodes[node.index] is not node and node.parent and node.move:
            moves.append(node.move)
            node = node.parent
        return node, tuple(reversed(moves))

    def follow(self, node: Node) -> None:
        """Make the line to a node the one that redo follows."""
        for step in node.path():
            if step.parent:
                step.parent.last_played = step

    def go(self, node: Node) -> None:
        """Move the player, and tell the listeners."""
        self._here = node
        with ExitStack() as listeners:  # each is told, even if one before it raises
            for listener in reversed(self._listeners):
                listeners.callback(listener)

    def visit(self, node: Node) -> None:
        """Go to a node on any branch."""
        self.follow(node)
        self.go(node)

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def includes(self, other: "Tree") -> bool:
        """Whether this tree has the other's start and every one of its moves."""
        start, other_start = self.root.position, other.root.position
        if start.unknown < other_start.unknown and start.deal.is_seen:  # More has been named since.
            start = replace(start, deal=start.deal.veiled(other_start.unknown))
        if len(other) > len(self) or start != other_start:
            return False
        twins = {other.root: self.root}
        for node in other:
            if node.parent and node.move:
                if node.move not in twins[node.parent].children:
                    return False
                twins[node] = twins[node.parent].children[node.move]
        return True

"""A game: every line that has been played from a deal, and the player's place among them."""

import textwrap
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Self

from giza_widget.engine.deal import Deal
from giza_widget.engine.display import show
from giza_widget.engine.errors import IllegalLine, IllegalMove, InvalidDeal
from giza_widget.engine.files import FilePath, path_of, read_text, write_atomically
from giza_widget.engine.moves import Move, split_moves
from giza_widget.engine.notation.typed import read_typed
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.saving import SIZE_LIMIT, game_from_json, game_to_json
from giza_widget.engine.words import counted, quoted

LOCK = threading.RLock()
"""Guards every game and board, since clicks can arrive on another thread than cell code.

Boards share games and call each other's listeners, so a lock each could deadlock.
"""


@dataclass(eq=False, slots=True, repr=False)
class Node:
    """A place in the game tree: a position, and the move that led to it."""

    position: Position
    move: Move | None = None
    parent: "Node | None" = None
    index: int = 0
    """Its place in the game's flat list of nodes."""
    depth: int = 0
    automatic: bool = False
    """The move is undone and redone together with the one before it."""
    by_solver: bool = False
    children: "dict[Move, Node]" = field(default_factory=dict)
    last_played: "Node | None" = None

    def after(self, move: Move) -> "Node":
        """The node that a move leads to. It knows its parent, but is not yet in the tree."""
        return Node(self.position.after(move), move, self, depth=self.depth + 1)

    def path(self) -> "list[Node]":
        """The nodes from the start to this one, both included."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]


class Game:
    """A deal being played, with unlimited undo and redo.

    >>> game = Game(Deal.numbered(2, "giza"))
    >>> game.play("5d 8c")
    >>> game.moves
    (<Move 8C+5D>,)

    A different move after an undo starts a branch; the old line stays in the tree.
    """

    def __init__(self, deal: Deal) -> None:
        if not isinstance(deal, Deal):
            raise InvalidDeal(f"A game needs a Deal, like Deal.numbered(617), not {quoted(deal)}.")
        self._node = Node(deal.start())
        self._nodes = [self._node]
        self._changes = 0
        self._listeners: list[Callable[[], None]] = []

    @property
    def deal(self) -> Deal:
        return self._node.position.deal

    @property
    def position(self) -> Position:
        return self._node.position

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led from the start to this position."""
        return tuple(node.move for node in self._node.path() if node.move)

    def play(self, move: Move | str) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        with LOCK:
            self._go(self._grow(self._node, Move.parse(move)))

    def undo(self) -> bool:
        """Take back the last move, with any kings that went automatically. False at the start."""
        with LOCK:
            node = self._node
            while node.automatic and node.parent:
                node = node.parent
            if node.parent:
                self._go(node.parent)
            return node.parent is not None

    def redo(self) -> bool:
        """Play again the move last played from here. False if there is none."""
        with LOCK:
            node = self._node.last_played
            while node and node.last_played and node.last_played.automatic:
                node = node.last_played
            if node:
                self._go(node)
            return node is not None

    def restart(self) -> None:
        """Go back to the start. `redo` then follows the line last played."""
        with LOCK:
            self._go(self._nodes[0])

    def save(self, path: FilePath) -> None:
        """Write the rules, the cards, every branch and the current place, whole or not at all."""
        with LOCK:
            write_atomically(path, game_to_json(self))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Open a saved game, or raise `InvalidFile` with what is wrong."""
        path = path_of(path)
        return game_from_json(read_text(path, SIZE_LIMIT), cls, path)

    @classmethod
    def parse(cls, text: str, rules: Rules | str | None = None) -> Self:
        """Read a typed deal, and play any moves after "Moves:". `str(game)` writes such a text."""
        game = cls(Deal.parse(text, rules))
        moves = split_moves(read_typed(text).moves)
        for step, move in enumerate(moves, start=1):
            try:
                game.play(move)
            except IllegalMove as cause:
                raise IllegalLine(step, move, cause) from None
        return game

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after every change. Returns the function that stops it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def __str__(self) -> str:
        moves = textwrap.fill(" ".join(["Moves:", *map(str, self.moves)]), 80)
        return f"{self.deal}\n{moves}" if self._node.parent else str(self.deal)

    def __reduce__(self) -> tuple[object, ...]:
        # The flat form has no listeners, and is not too deep for pickle.
        return game_from_json, (game_to_json(self), type(self), "The copy")

    def __repr__(self) -> str:
        moves = counted(self._node.depth, "move")
        return f"<Game: {self.deal.title}, {moves}, {self.position.status}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return show(self.position)

    # The tree itself is for the rest of the package, and no part of the public API.

    def _grow(self, parent: Node, move: Move, *, automatic: bool = False) -> Node:
        """The child that a move leads to, made the one that `redo` follows."""
        if move not in parent.children:
            child = parent.children[move] = parent.after(move)
            child.index = len(self._nodes)
            self._nodes.append(child)
        child = parent.last_played = parent.children[move]
        child.automatic = automatic
        return child

    def _visit(self, node: Node, stop_at: Node | None = None) -> None:
        """Make a node's line the one that `redo` follows, and go to it or to a stop on the way."""
        for step in node.path():
            if step.parent:
                step.parent.last_played = step
        self._go(stop_at or node)

    def _go(self, node: Node) -> None:
        self._node = node
        self._changes += 1
        with ExitStack() as listeners:  # each is told, even if one before it raises
            for listener in reversed(self._listeners):
                listeners.callback(listener)

"""A recorded search: its tree, and what to say and show at each step."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.problem import Pair
from giza_widget.study.watching.search_tree import SearchTree


@dataclass(frozen=True)
class Pairs:
    """The state of each pair of cards in the solver's search. Any other pair is ruled out."""

    possible: frozenset[Pair]
    taken: frozenset[Pair] = frozenset()
    given_up: frozenset[Pair] = frozenset()
    in_question: frozenset[Pair] = frozenset()
    """Those that the step is about."""


@dataclass(frozen=True)
class Scene:
    """What to say and show at one step."""

    text: str
    marked: tuple[Card, ...] | Sketch | None = None
    pairs: Pairs | None = None
    """Only our own solver has these, since it chooses pairs of cards rather than moves."""


class Recording(ABC):
    plays_moves: ClassVar[bool]
    """If not, every node has the position of the start."""
    expanded: int
    widest_frontier: int | None = None

    def __init__(self, start: Position) -> None:
        self.start, self.tree = start, SearchTree()

    @abstractmethod
    def scene(self, step: int) -> Scene: ...

    @abstractmethod
    def counts(self, step: int) -> dict[str, int]: ...

    @abstractmethod
    def label(self, node: int) -> str:
        """What led to a node other than the root."""

    def position(self, node: int) -> Position:
        return self.start

    def move(self, node: int) -> Move | None:
        """The move that led to a node, if the search plays moves."""
        return None

    def distinct_nodes(self) -> Sequence[int]:
        """One node for each position."""
        return [0]

    def is_lost(self, node: int) -> bool | None:
        """None if it takes the solver's verdict on the node's position to tell."""
        return None

"""A line to step through. It hangs from the game tree without being part of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from giza_widget.drawing.sketch import Sketch, whole_pairing
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.notation.lines import split_moves
from giza_widget.solver.search import require_known
from giza_widget.solver.solution import Solution
from giza_widget.support.errors import IllegalLine, IllegalMove, UnreadableMove
from giza_widget.support.words import quoted

Moves = Iterable[Move | str] | Solution | str


@dataclass
class Line:
    title: str
    moves: tuple[Move, ...]
    nodes: list[Node]
    """One more than the moves: the first is the node of the game that the line leaves from."""
    step: int = 0
    by_solver: bool = False
    aim: str | int = "cards"
    """That of the solution that it came from."""
    beyond_goal: int | None = None
    """If it is the shortest way to a goal of that aim, how much it gains past the goal."""
    shows_pairing: bool = False
    captions: dict[int, str] = field(default_factory=dict)
    """An author's words for a step, in place of its note."""

    @staticmethod
    def of(start: Node, moves: Iterable[Move | str], title: str) -> "Line":
        nodes = [start]
        for step, move in enumerate(moves, start=1):
            try:
                nodes.append(nodes[-1].after(nodes[-1].position.read_move(move)))
            except IllegalMove as cause:
                raise IllegalLine(step, move, cause) from None
        return Line(title, tuple(node.move for node in nodes[1:] if node.move), nodes)

    @property
    def last(self) -> int:
        return len(self.moves)

    @property
    def node(self) -> Node:
        return self.nodes[self.step]

    @property
    def coming(self) -> Move | None:
        return self.moves[self.step] if self.step < self.last else None

    def step_at(self, position: Position) -> int | None:
        return next((step for step, it in enumerate(self.nodes) if it.position == position), None)

    @property
    def marked(self) -> Move | Sketch | None:
        if self.shows_pairing:
            return whole_pairing(self.moves[self.step :], self.node.depth + 1, self.node.position)
        return self.coming


def given_line(here: Node, given: Moves) -> Line:
    """A line from Python: from the game's position if it fits there, or else from the start."""
    if isinstance(given, Solution):
        return replace(given_line(here, given.moves), aim=given.aim, beyond_goal=given.beyond_goal)
    if not isinstance(given, Iterable):
        raise UnreadableMove(f"A line is a list of moves, not {quoted(given)}.")
    target = here.position.rules.target
    moves = split_moves(given, target) if isinstance(given, str) else list(given)
    if moves:
        require_known(here.position)
    refusals = []
    for start in (here, here.path()[0]):
        try:
            return Line.of(start, moves, "Line")
        except IllegalLine as refusal:
            refusals.append(refusal)
    raise max(refusals, key=lambda refusal: refusal.step)

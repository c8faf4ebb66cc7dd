"""The move list: the line being played, and the branches that leave it."""

from collections.abc import Mapping

from giza_widget.board.board import Board
from giza_widget.board.part import Part
from giza_widget.board.requests import BadRequest, Request
from giza_widget.board.view import View, window
from giza_widget.engine.tree import Node

_BRANCHES_SHOWN = 40


class Branching(Part):
    def on_visit(self, request: Request) -> None:
        self.board.game.tree.visit(self._node(request))

    def on_reopen_line(self, request: Request) -> None:
        if line := self.board.solver_lines.get(self._node(request)):
            line.step = 0
            self.board.show_line(line)

    def _node(self, request: Request) -> Node:
        nodes, index = self.board.game.tree, request.field("node", int)
        if not 0 <= index < len(nodes):
            raise BadRequest("The game has no such move.")
        return nodes[index]


def move_list(board: Board, marks: Mapping[Node, str]) -> View:
    """A window on the line through the game's place. Its cost does not grow with the game."""
    here = board.game.tree.here
    shown = window(here.depth)
    nodes = [here]
    while nodes[0].parent and nodes[0].depth > shown.start:
        nodes.insert(0, nodes[0].parent)
    while nodes[-1].last_played and nodes[-1].depth < shown.stop:
        nodes.append(nodes[-1].last_played)

    def entry(node: Node) -> tuple[int, str, str]:
        """Its index, its move, and a mark or the word that the solver's branch begins here."""
        begins = node.by_solver and not (node.parent and node.parent.by_solver)
        return (
            node.index,
            node.move.label if node.move else "Start",
            marks.get(node, "solver" * begins),
        )

    branches: dict[str, list[tuple[int, str, str]]] = {}
    room = _BRANCHES_SHOWN
    for node in sorted(nodes, key=lambda node: abs(node.depth - here.depth)):
        others = [child for child in node.children.values() if child is not node.last_played][:room]
        if others:
            branches[str(node.index)] = list(map(entry, others))
            room -= len(others)
    return {
        "first": nodes[0].depth,
        "current": here.index,
        "line": list(map(entry, nodes)),
        "branches": branches,
        "solverLines": [node.index for node in nodes if node in board.solver_lines],
    }

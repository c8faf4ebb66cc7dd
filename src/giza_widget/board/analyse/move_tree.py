"""The move list: the line being played, and the branches that leave it."""

from typing import TypedDict

from giza_widget.board.analyse.best_line import BestLine
from giza_widget.board.analyse.game_review import GameReview
from giza_widget.board.analyse.verdicts import Verdicts
from giza_widget.board.feature import Feature, request
from giza_widget.board.protocol import BadRequest, window
from giza_widget.engine.tree import Node

_BRANCHES_SHOWN = 40

TreeMove = tuple[int, str, str]
"""A node's index, its move, and a mark or the word that the solver's branch begins here."""


class MoveTreeView(TypedDict):
    first: int
    current: int
    line: list[TreeMove]
    branches: dict[str, list[TreeMove]]
    solver_lines: list[int]


class MoveTree(Feature):
    slice = "move_tree"

    @request()
    def visit(self, node: int) -> None:
        self.board.game.tree.visit(self._node(node))

    @request()
    def reopen_line(self, node: int) -> None:
        if line := self.use(BestLine).lines.get(self._node(node)):
            line.step = 0
            self.board.show(line)

    def _node(self, index: int) -> Node:
        if not 0 <= index < len(self.board.game.tree):
            raise BadRequest("The game has no such move.")
        return self.board.game.tree[index]

    def view(self) -> MoveTreeView | None:
        if self.use(Verdicts).hidden_from:
            return None
        tree, marks = self.board.game.tree, self.use(GameReview).marks
        here = tree.way_to(self.board.node)[0] if self.board.walkthrough else tree.here
        nodes, solved = _line_around(here), self.use(BestLine).lines

        def entry(node: Node) -> TreeMove:
            begins = node.by_solver and not (node.parent and node.parent.by_solver)
            label = (node.parent or node).position.name_of(node.move) if node.move else "Start"
            return node.index, label, marks.get(node, "solver" if begins else "")

        branches = _nearest_branches(nodes, here).items()
        return MoveTreeView(
            first=nodes[0].depth,
            current=here.index,
            line=list(map(entry, nodes)),
            branches={str(node.index): list(map(entry, others)) for node, others in branches},
            solver_lines=[node.index for node in nodes if node in solved],
        )


def _line_around(here: Node) -> list[Node]:
    """A window on the line, so that the cost of a view does not grow with the game."""
    shown, nodes = window(here.depth), [here]
    while (parent := nodes[-1].parent) and nodes[-1].depth > shown.start:
        nodes.append(parent)
    nodes.reverse()
    while (child := nodes[-1].last_played) and nodes[-1].depth < shown.stop:
        nodes.append(child)
    return nodes


def _nearest_branches(line: list[Node], here: Node) -> dict[Node, list[Node]]:
    branches, room = {}, _BRANCHES_SHOWN
    forks = (node for node in line if len(node.children) > 1)
    for node in sorted(forks, key=lambda node: abs(node.depth - here.depth)):
        others = [child for child in node.children.values() if child is not node.last_played][:room]
        if others:
            branches[node] = others
            room -= len(others)
    return branches

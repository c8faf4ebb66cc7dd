"""The move list: the line being played, and the branches that leave it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TypedDict

from giza_widget.advice.notes import row_label
from giza_widget.board.panels.game_review import GameReview
from giza_widget.board.protocol import BadRequest, window
from giza_widget.board.requests import request
from giza_widget.board.table import Table
from giza_widget.engine.moves import DRAW
from giza_widget.engine.tree import Node

_BRANCHES_SHOWN = 40

TreeMove = tuple[int, str, str]
"""A node's index, its move's name, and the review's mark or "solver" where its branch begins."""


class MoveTreeView(TypedDict):
    """A run of draws is one entry of `line`, with the index of its last node."""

    numbers: list[str]
    current: int
    line: list[TreeMove]
    branches: dict[str, list[TreeMove]]
    solver_lines: list[int]


@dataclass
class MoveTree:
    table: Table
    review: GameReview

    @request()
    def visit(self, node: int) -> None:
        self.table.game.tree.visit(self._node(node))

    @request()
    def reopen_line(self, node: int) -> None:
        if line := self.table.solver_lines.get(self._node(node)):
            line.step = 0
            self.table.show(line)

    def _node(self, index: int) -> Node:
        if not 0 <= index < len(self.table.game.tree):
            raise BadRequest("The game has no such move.")
        return self.table.game.tree[index]

    def view(self) -> MoveTreeView:
        here, marks, solved = self.table.game.tree.here, self.review.marks, self.table.solver_lines
        nodes = _line_around(here)

        def mark(node: Node) -> str:
            begins = node.by_solver and not (node.parent and node.parent.by_solver)
            return marks.get(node, "solver" if begins else "")

        def entry(node: Node, label: str) -> TreeMove:
            return node.index, label, mark(node)

        runs = [nodes[:1]]
        for last, node in pairwise(nodes):
            is_plain = not (mark(last) or mark(node) or last in solved or len(last.children) > 1)
            if is_plain and last.move == node.move == DRAW:
                runs[-1].append(node)
            else:
                runs.append([node])
        numbers, labels = zip(*map(_label, runs), strict=True)
        return MoveTreeView(
            numbers=list(numbers),
            current=next(run[-1].index for run in runs if here in run),
            line=[entry(run[-1], label) for run, label in zip(runs, labels, strict=True)],
            branches={
                str(node.index): [entry(it, _label([it])[1]) for it in others]
                for node, others in _nearest_branches(nodes, here).items()
            },
            solver_lines=[node.index for node in nodes if node in solved],
        )


def _label(run: list[Node]) -> tuple[str, str]:
    first = run[0]
    if not (first.move and first.parent):
        return "", "Start"
    return row_label(first.depth, first.move, first.parent.position, len(run))


def _line_around(here: Node) -> list[Node]:
    """Return a window on the line, so that the cost of a view does not grow with the game."""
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

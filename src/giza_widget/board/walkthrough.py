"""A reason on the board, to step through. Like a line, it leaves the game as it is."""

from dataclasses import dataclass

from giza_widget.advice.reasons import Explanation
from giza_widget.advice.steps import Step
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.tree import Node


@dataclass
class Walkthrough:
    reason: Explanation
    start: Node
    at: int = 0

    @property
    def step(self) -> Step:
        return self.reason.steps[self.at]

    @property
    def node(self) -> Node:
        """The reason for a move has steps both before it and after it."""
        move = self.reason.move
        if not move or self.step.position is self.reason.position:
            return self.start
        return self.start.children.get(move) or self.start.after(move)

    @property
    def marked(self) -> Sketch:
        return self.step.sketch

"""A reason on the board, to step through. Like a line, it leaves the game as it is."""

from dataclasses import dataclass, field

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.reasons import Explanation
from giza_widget.advice.steps import Step
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict


@dataclass
class Walkthrough:
    reason: Explanation
    start: Node
    is_hindsight: bool
    at: int = 0
    own_title: str | None = None
    captions: dict[int, str] = field(default_factory=dict)
    """An author's words for a step, in place of its own."""

    @property
    def title(self) -> str:
        move, is_lost = self.reason.move, self.reason.verdict is Verdict.UNWINNABLE
        if self.own_title is not None:
            return self.own_title
        if not move:
            return "Why it is lost"
        return f"Why {as_noun(move)} {'loses' if is_lost else 'is safe'}"

    @property
    def texts(self) -> list[str]:
        return [self.captions.get(at, step.text) for at, step in enumerate(self.reason.steps)]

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

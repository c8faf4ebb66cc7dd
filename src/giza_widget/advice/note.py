"""A note on one move of a line."""

from dataclasses import dataclass
from typing import Literal

from giza_widget.advice.steps import Step
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.moves import Move

Kind = Literal["forced", "choice", "any order", "mistake", "lost", "unknown"]


@dataclass(frozen=True, repr=False, kw_only=True)
class Note(Step):
    move: Move
    number: int
    """The move's number in the game."""
    kind: Kind
    tempting: Move | None = None
    """The losing move that it warns of."""
    gain: int = 0
    """What the move adds towards a goal, if the line has one."""

    @property
    def sketch(self) -> Sketch:
        """The move's own cards, and then any others that it speaks of."""
        return Sketch.of((*self.move.cards, *super().sketch.cards), self.links)

    @property
    def is_decision(self) -> bool:
        return self.kind in ("choice", "mistake")

    @property
    def has_more(self) -> bool:
        """Whether `explain` would add to it."""
        return bool(self.tempting) or any(link.tie == "cannot" for link in self.links)

    def __repr__(self) -> str:
        return f"<Note on {self.move}: {self.text}>"

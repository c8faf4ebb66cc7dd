"""A game, with what the board knows about it besides its moves."""

import secrets
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from giza_widget.advice.puzzles.puzzle import Puzzle
from giza_widget.engine.game import Game


class Practice(NamedTuple):
    """Which practice deal a game is."""

    lesson: str | None
    level: str
    number: int


@dataclass
class Attempt:
    """What makes a game one row of a history, on however many days and boards it is played."""

    id: str = field(default_factory=lambda: secrets.token_hex(6))
    helps: frozenset[str] = frozenset()
    """Of "hints", "undo" and "solve"."""
    daily: str | None = None
    """The date whose daily deal it is."""


@dataclass(eq=False)
class Kept:
    game: Game
    practice: Practice | None = None
    is_dealt: bool = False
    """The board chose the deal, and the player did not."""
    is_resumed: bool = False
    owner: str | None = None
    """The learner whose game it is; None for an ordinary player."""
    cell: str = ""
    """Stands for the arguments of the widget that it was played on."""
    time: int = field(default_factory=time.time_ns)
    """When it was last on a board."""
    name: str = field(default_factory=lambda: secrets.token_hex(6))
    attempt: Attempt = field(default_factory=Attempt)
    puzzle: Puzzle | None = None

    @property
    def is_begun(self) -> bool:
        """Whether it holds a move of the player's own choosing."""
        return any(node.parent and not node.automatic for node in self.game.tree)

    @property
    def is_worth_keeping(self) -> bool:
        return not self.puzzle and (self.is_begun or not self.game.start.is_as_dealt)

    def holds(self, other: "Kept") -> bool:
        """Whether nothing would be lost with the other."""
        if self.game is other.game:
            return True
        is_theirs = self.owner == other.owner or self.attempt.id == other.attempt.id
        return is_theirs and self.game.tree.includes(other.game.tree)

    def again(self) -> "Kept":
        """To go on with, under a name of its own: another board may be going on with it too."""
        return Kept(self.game, self.practice, self.is_dealt, is_resumed=True, attempt=self.attempt)

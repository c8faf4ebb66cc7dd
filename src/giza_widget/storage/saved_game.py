"""A game, with all that is known of it besides its moves."""

import secrets
from dataclasses import dataclass, field
from typing import NamedTuple

from giza_widget.advice.puzzles.puzzle import Puzzle
from giza_widget.deals.daily import is_daily_game
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict


def new_id() -> str:
    return secrets.token_hex(6)


class Practice(NamedTuple):
    """Says which practice deal a game is."""

    lesson: str | None
    level: str
    number: int


@dataclass(eq=False)
class SavedGame:
    game: Game
    practice: Practice | None = None
    owner: str | None = None
    """The learner's name in lower case, or None for an ordinary player."""
    arguments_hash: str = ""
    """A hash of the arguments of the widget that it was played on."""
    time: int = 0
    """Orders games by when they were last on a board. It only grows, whatever the clock does."""
    attempt: str = field(default_factory=new_id)
    """An id that keeps the game one row of the history, however often it is resumed."""
    helps: frozenset[str] = frozenset()
    """Any of "hints", "undo" and "solve"."""
    daily: str | None = None
    """The date, if it was dealt as a daily deal. It is kept while a rule is changed."""
    is_late: bool = False
    """It was dealt as the daily deal of a day that had passed."""
    played_ms: int | None = 0
    """How long it has been played. None if some of its moves were not timed."""
    verdict: Verdict = Verdict.UNKNOWN
    """Whether it can be won from its start, as far as the player has been told."""
    retry: Node | None = None
    """The move that lost, while the player is trying again from just before it."""

    # The remaining fields are not written to the file.
    name: str = field(default_factory=new_id)
    """Names its file and its entry in the list. It gets a new one each time it is set aside."""
    puzzle: Puzzle | None = None
    is_dealt: bool = False
    """The board chose the deal, and the player did not."""
    is_resumed: bool = False
    first_pair: Move | None = None
    """The pair to point out, if this is the player's first game."""
    guessed_from: str = ""
    """The typed cards that it came from, if they named no game and the board had to guess."""

    @property
    def day(self) -> str | None:
        """The date that a win counts for, which it does only under that day's own rules."""
        return self.daily if self.daily and is_daily_game(self.game.deal) else None

    @property
    def seconds(self) -> int | None:
        return max(1, self.played_ms // 1000) if self.played_ms else None

    @property
    def title(self) -> str:
        deal = self.game.deal
        return f"{deal.rules.title}, daily deal {self.day}" if self.day else deal.title

    @property
    def is_ordinary(self) -> bool:
        return not self.practice and not self.puzzle

    @property
    def is_begun(self) -> bool:
        """Whether it holds a move of the player's own choosing."""
        return any(node.parent and not node.automatic for node in self.game.tree)

    @property
    def is_finished(self) -> bool:
        return self.game.position.status != "playing"

    @property
    def can_be_abandoned(self) -> bool:
        """Whether discarding it counts against the player. A child's game never does."""
        return self.is_ordinary and self.owner is None and self.is_begun and not self.is_finished

    @property
    def is_worth_keeping(self) -> bool:
        """Puzzles and untouched deals are not, since they can be dealt again."""
        is_typed_in = self.game.deal.is_seen or not self.game.start.is_as_dealt
        return not self.puzzle and (self.is_begun or is_typed_in)

    def supersedes(self, other: "SavedGame") -> bool:
        """Whether this game has every move of the other, so that the other can be dropped."""
        if self.game is other.game:
            return True
        is_later_try = (
            (self.owner, self.daily) == (other.owner, other.daily)
            and self.time >= other.time
            and (other.is_finished or not self.is_finished)
        )
        is_same_game = self.attempt == other.attempt or is_later_try
        return is_same_game and self.game.tree.includes(other.game.tree)

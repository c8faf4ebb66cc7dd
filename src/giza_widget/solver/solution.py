"""What a search found."""

from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from html import escape
from itertools import accumulate

from giza_widget.engine.cards import rank_name
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.words import counted


class Verdict(StrEnum):
    """Equal to its text: `verdict == "winnable"`."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"

    def __repr__(self) -> str:
        return repr(self.value)


def gain(before: Position, after: Position, aim: str | int) -> int:
    if isinstance(aim, int):
        return sum(card.value == aim for card in before.cards_in(~after.remaining))
    return after.score - before.score


@dataclass(frozen=True, repr=False)
class Solution:
    """A `verdict` on the position `start`, and a line of `moves` from it."""

    start: Position
    verdict: Verdict = Verdict.UNKNOWN
    moves: tuple[Move, ...] = ()
    optimal: bool = False
    """Proved to be the shortest win, or from `best_line` to be the best for its aim."""
    nodes: int = 0
    """How many positions and pairings were tried."""
    aim: str | int = "cards"
    """What `best_line` was asked for: "cards", "score", or a rank's value."""
    goal: int | None = None
    """How many more points, or cards of that rank, were asked for."""
    gives_up_win: bool = False
    """The way to the goal loses a game that could be won."""

    @property
    def end(self) -> Position:
        return reduce(Position.after, self.moves, self.start)

    @property
    def cleared(self) -> int:
        """How many of the goal's cards are gone at the end of the line."""
        removed = self.start.deal.slots_of(card for move in self.moves for card in move.cards)
        return self.start.cleared + (removed & self.start.rules.goal_mask).bit_count()

    @property
    def gain(self) -> int:
        """The points that the line scores, or for a rank the cards of it that the line removes."""
        return gain(self.start, self.end, self.aim)

    @property
    def beyond_goal(self) -> int | None:
        return None if self.goal is None else max(0, self.gain - self.goal)

    @property
    def text(self) -> str:
        if self.goal and self.verdict is not Verdict.UNKNOWN:
            return self._goal_text(self.goal) + " It gives up the win." * self.gives_up_win
        best = "The best line" if self.optimal else "The best line found so far"
        if self.aim != "cards" and self.verdict is not Verdict.UNKNOWN:
            return f"{best} {self._feat}."
        if self.verdict is Verdict.WINNABLE:
            return f"Winnable in {counted(len(self.moves), 'move')}."
        if self.verdict is Verdict.UNKNOWN:
            return "The search stopped before it found out."
        if not self.moves:
            return "It cannot be won."
        return f"It cannot be won. {best} clears {self.cleared} of {self.start.goal_size}."

    def _goal_text(self, goal: int) -> str:
        noun = rank_name(self.aim) if isinstance(self.aim, int) else "point"
        does = "removes" if isinstance(self.aim, int) else "scores"
        wanted, moves = counted(goal, f"more {noun}"), counted(len(self.moves), "move")
        found = "" if self.optimal else " found so far"
        if self.gain >= goal:
            return f"The shortest line{found} that {does} {wanted} takes {moves}."
        nearest = f" The nearest {does} {self.gain:,}, in {moves}." if self.moves else ""
        return f"No line{found} {does} {wanted}.{nearest}"

    @property
    def _feat(self) -> str:
        end = self.end
        feat = f"scores {end.score:,}"
        if isinstance(self.aim, int):
            there = sum(card.value == self.aim for card in self.start.cards_in(-1))
            feat = f"removes {self.gain} of {counted(there, rank_name(self.aim))}"
        return f"{feat}, and wins" if end.is_won else feat

    def __repr__(self) -> str:
        has_suits = self.start.deal.has_suits
        line = " ".join(map(str, self.moves)) if has_suits else "; ".join(self._labels())
        return f"<Solution: {self.text} {line}".strip() + ">"

    def _labels(self) -> list[str]:
        positions = accumulate(self.moves, Position.after, initial=self.start)
        return [at.name_of(move) for move, at in zip(self.moves, positions, strict=False)]

    def _repr_html_(self) -> str:
        steps = "".join(f"<li>{label}</li>" for label in self._labels())
        width = 8 if self.start.deal.has_suits else 22
        return (
            f"{self.start._repr_mimebundle_()['text/html']}<p><b>{escape(self.text)}</b></p>"
            f'<ol style="column-width:{width}em;max-width:52em">{steps}</ol>'
        )

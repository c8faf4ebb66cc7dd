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

    @property
    def end(self) -> Position:
        return reduce(Position.after, self.moves, self.start)

    @property
    def cleared(self) -> int:
        """How many of the goal's cards are gone at the end of the line."""
        removed = self.start.deal.slots_of(card for move in self.moves for card in move.cards)
        return self.start.cleared + (removed & self.start.rules.goal_mask).bit_count()

    @property
    def text(self) -> str:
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

    @property
    def _feat(self) -> str:
        end = self.end
        feat = f"scores {end.score:,}"
        if isinstance(self.aim, int):
            before, after = ([card.value for card in p.cards_in(-1)] for p in (self.start, end))
            there, left = before.count(self.aim), after.count(self.aim)
            feat = f"removes {there - left} of {counted(there, rank_name(self.aim))}"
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

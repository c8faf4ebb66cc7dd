"""A puzzle, and the proofs that answer its wrong tries."""

from dataclasses import dataclass
from functools import cached_property
from html import escape

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.reasons import explain, explaining
from giza_widget.advice.traps import KINDS, traps_in
from giza_widget.deals.grades import Difficulty
from giza_widget.drawing.picture import picture_bundle
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.words import listed
from giza_widget.support.work import Work, search_as_work


@dataclass(frozen=True, repr=False)
class Puzzle:
    position: Position
    answers: tuple[Move, ...]
    """The moves that keep the win: just one, unless it comes from a player's own game."""
    difficulty: Difficulty
    blunder: Move | None = None
    """The move that the player once lost by here."""

    @property
    def move(self) -> Move:
        return self.answers[0]

    @cached_property
    def reason(self) -> Explanation:
        """Why `move` keeps the win."""
        return explain(self.position, move=self.move, time_limit=None)

    @cached_property
    def traps(self) -> list[str]:
        """The names of the traps that its wrong moves fall into."""
        wrong = (move for move in self.position.legal_moves() if move not in self.answers)
        found = {trap.kind.name for move in wrong for trap in traps_in(self.position.after(move))}
        return [name for name in KINDS if name in found]

    @property
    def task(self) -> str:
        if len(self.answers) == 1:
            return "One of these moves keeps the win. Find it."
        return f"{len(self.answers)} of these moves keep the win. Find one."

    def __repr__(self) -> str:
        return f"<Puzzle: {self.difficulty}, from {self.position.deal.title}>"

    def _repr_html_(self) -> str:
        position = self.position
        lines = [f"{self.task} {listed(map(position.name_of, position.legal_moves()), 'or')}?"]
        piles = ("Waste, top card last", position.waste), ("Stock, next card first", position.stock)
        lines += [f"{name}: {' '.join(c.label for c in pile)}" for name, pile in piles if pile]
        return picture_bundle(position)["text/html"] + "".join(
            f"<p>{escape(line)}</p>" for line in lines
        )


def refutation(position: Position, wrong: Move, adviser: Adviser) -> Work[Explanation]:
    return search_as_work(explaining(position, wrong, adviser, hides_answer=True), None)

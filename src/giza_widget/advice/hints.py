"""A move that keeps the win, with the words to say it."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.anytime import TIME_LIMIT, finish
from giza_widget.solver.search import position_of, solving
from giza_widget.solver.solution import Solution, Verdict


@dataclass(frozen=True)
class Hint:
    verdict: Verdict
    move: Move | None
    """None unless the position can be won and is not won yet."""
    text: str

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)}</p>"


def hint(start: Deal | Position | Game, /, *, time_limit: float | None = TIME_LIMIT) -> Hint:
    """A move that keeps the win. Following hints wins any position that can be won.

    >>> hint(Deal.numbered(2, "giza")).text
    'Take K♥. It goes alone.'
    """
    return finish(hinting(position_of(start)), time_limit)


def hinting(position: Position) -> Iterator[Hint]:
    for solution in solving(position):
        move = solution.moves[0] if solution.moves else None
        yield Hint(solution.verdict, move, as_hindsight(_advice(solution), _peeks(solution)))


def _advice(solution: Solution) -> str:
    if solution.verdict is Verdict.UNKNOWN:
        return "No hint: the search ran out of time."
    if solution.verdict is Verdict.UNWINNABLE:
        return "No move can win from here."
    if not solution.moves:
        return "The game is already won."
    move = solution.moves[0]
    if len(move.cards) == 1:
        return f"Take {move.label}. It goes alone."
    if move.cards:
        return f"Pair {move.cards[0].label} with {move.cards[1].label}."
    passing = len(solution.start.legal_moves()) > 1
    return move.kind.title() + (", and leave the pair for now." if passing else ".")


def _peeks(solution: Solution) -> bool:
    """A king is always safe, and a forced move is no choice, so neither relies on the stock."""
    position = solution.start
    if solution.moves and (len(solution.moves[0].cards) == 1 or len(position.legal_moves()) == 1):
        return False
    return is_hindsight(position, solution.verdict)

"""A move that keeps the win, with the words to say it."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from giza_widget.advice.hindsight import as_hindsight, hides_cards, is_hindsight
from giza_widget.engine.cards import Card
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
        relies = peeks(position, move) if move else is_hindsight(position, solution.verdict)
        yield Hint(solution.verdict, move, as_hindsight(_advice(solution), relies))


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


def peeks(position: Position, move: Move) -> bool:
    """A king is always safe, and a forced move is no choice, so neither relies on the stock."""
    return len(move.cards) != 1 and len(position.legal_moves()) > 1 and hides_cards(position)


def where_to_look(position: Position, move: Move) -> tuple[str, tuple[Card, ...]]:
    """Less than the move: one card of a pair, or the part of the table that it is in."""
    if len(move.cards) == 2:
        return f"Find the right partner for {move.cards[0].label}.", move.cards[:1]
    if not move.cards:
        is_open = len(position.legal_moves()) > 1
        return "Look past the cards that are free now." if is_open else "Look to the stock.", ()
    pyramid = position.cards_in(position.rules.layout.pyramid_mask)
    is_in_pyramid = move.cards[0] in pyramid
    others = "the stock and the waste" if position.rules.has_stock else "the columns"
    near = tuple(card for card in position.free_cards if (card in pyramid) == is_in_pyramid)
    return f"Look at {'the free cards of the pyramid' if is_in_pyramid else others}.", near

"""A move that keeps the win, with the words to say it."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from random import Random

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.fair_play import fair_move
from giza_widget.advice.hindsight import (
    as_hindsight,
    hides_cards,
    is_hindsight,
    is_lost_in_any_order,
)
from giza_widget.advice.judge import Judge
from giza_widget.advice.unseen import veiled
from giza_widget.engine.cards import Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.search import position_of, solving
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted
from giza_widget.support.work import TIME_LIMIT, best_answer, work_in_search

_WITHOUT_A_MOVE = {
    Verdict.UNKNOWN: "No hint: the search ran out of time.",
    Verdict.UNWINNABLE: "No move can win from here.",
    Verdict.WINNABLE: "The game is already won.",
}


@dataclass(frozen=True)
class Hint:
    verdict: Verdict
    move: Move | None
    """None if the game is won, or is known to be lost, or time ran out."""
    text: str

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)}</p>"


def hint(
    start: Deal | Position | Game, /, *, peek: bool = True, time_limit: float | None = TIME_LIMIT
) -> Hint:
    """A move that keeps the win. Following hints wins any position that can be won.

    >>> hint(Deal.numbered(2, "giza")).text
    'Take K♥. It goes alone.'

    With `peek=False` it uses only what the player has seen, and gives the move with the best odds.
    """
    position = position_of(start)
    if not isinstance(peek, bool):
        raise InvalidSetting(f"peek must be True or False, not {quoted(peek)}.")
    return best_answer(hinting(position) if peek else hinting_fairly(position), time_limit)


def hinting(position: Position) -> Iterator[Hint]:
    """Of the moves that keep the win, the one that a fair player would like best."""
    for solution in solving(position):
        move = solution.moves[0] if solution.moves else None
        relies = peeks(position, move) if move else is_hindsight(position, solution.verdict)
        text = _advice(position, move) if move else _WITHOUT_A_MOVE[solution.verdict]
        yield (found := Hint(solution.verdict, move, as_hindsight(text, relies)))
    if move and relies:
        safe = yield from work_in_search(found, Judge().safe_moves(position))
        move = fair = yield from work_in_search(found, fair_move(position, Random(0)))
        if fair not in safe:
            move = yield from work_in_search(found, fair_move(position, Random(0), safe))
        text = _advice(position, move)
        if move != fair:
            text += f" A fair player would choose {as_noun(fair, position)}, which happens to lose."
        yield Hint(solution.verdict, move, as_hindsight(text, True))


def hinting_fairly(position: Position) -> Iterator[Hint]:
    if not hides_cards(position):
        yield from hinting(position)
        return
    yield (found := Hint(Verdict.UNKNOWN, None, _WITHOUT_A_MOVE[Verdict.UNKNOWN]))
    if is_lost_in_any_order(veiled(position)) or position.is_stuck:
        yield Hint(Verdict.UNWINNABLE, None, _WITHOUT_A_MOVE[Verdict.UNWINNABLE])
    else:
        move = yield from work_in_search(found, fair_move(position, Random(0)))
        caveat = " Its odds are about the best, but it may not win." * peeks(position, move)
        yield Hint(Verdict.UNKNOWN, move, _advice(position, move) + caveat)


def _advice(position: Position, move: Move) -> str:
    if len(move.cards) == 1:
        return f"Take {position.name_of(move)}. It goes alone."
    if move.cards:
        return f"Pair {' with '.join(map(position.name_of, move.cards))}."
    passing = len(position.legal_moves()) > 1
    return move.kind.title() + (", and leave the pair for now." if passing else ".")


def peeks(position: Position, move: Move) -> bool:
    """A king is always safe, and a forced move is no choice, so neither relies on the stock."""
    return len(move.cards) != 1 and len(position.legal_moves()) > 1 and hides_cards(position)


def where_to_look(position: Position, move: Move) -> tuple[str, tuple[Card, ...]]:
    """Less than the move: one card of a pair, or the part of the table that it is in."""
    if len(move.cards) == 2:
        return f"Find the right partner for {position.name_of(move.cards[0])}.", move.cards[:1]
    if not move.cards:
        is_open = len(position.legal_moves()) > 1
        return "No pair has to go yet. Look to the stock." if is_open else "Look to the stock.", ()
    pyramid = position.cards_in(position.rules.layout.pyramid_mask)
    is_in_pyramid = move.cards[0] in pyramid
    others = "the stock and the waste" if position.rules.has_stock else "the columns"
    near = tuple(card for card in position.free_cards if (card in pyramid) == is_in_pyramid)
    return f"Look at {'the free cards of the pyramid' if is_in_pyramid else others}.", near

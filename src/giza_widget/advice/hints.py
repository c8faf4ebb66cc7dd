"""The move to play next, with the words to say it."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from giza_widget.advice.adviser import Advice, Adviser
from giza_widget.advice.contrast import as_noun
from giza_widget.advice.shortlist import eagerness
from giza_widget.advice.unseen import HINDSIGHT, as_known, hides_cards, is_hindsight
from giza_widget.engine.cards import Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import TIME_LIMIT, best_answer, search_as_work, work_in_search

_WITHOUT_A_MOVE = {
    Verdict.UNKNOWN: "No hint: the search ran out of time.",
    Verdict.UNWINNABLE: "No move can win from here.",
    Verdict.WINNABLE: "The game is already won.",
}


@dataclass(frozen=True, repr=False)
class Hint:
    verdict: Verdict
    move: Move | None
    """None if the game is won, or is known to be lost, or time ran out."""
    text: str

    def __repr__(self) -> str:
        return f"<Hint: {self.text}>"

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)}</p>"


def hint(
    start: Deal | Position | Game, /, *, peek: bool = True, time_limit: float | None = TIME_LIMIT
) -> Hint:
    """A move that keeps the win. Following hints wins any position that can be won.

    >>> hint(Deal.numbered(2, "giza")).text
    'Take K♥. It goes alone.'

    With `peek=False`, or with unknown cards, it uses only what the player has seen, and gives the
    move with the best odds.
    """
    position, adviser = as_known(start, peek=peek), Adviser()
    if position.unknown or not hides_cards(position):
        return best_answer(_hinting(position, adviser), time_limit)
    return best_answer(_peeking(position, adviser), time_limit)


def _hinting(position: Position, adviser: Adviser) -> Iterator[Hint]:
    caveat = "The stock's face-up card may change this, so name it first." * position.awaits_card
    for advice in adviser.advising(position):
        told = in_words(advice, position), advice.why, caveat
        yield Hint(advice.verdict, advice.move, " ".join(filter(None, told)))


def _peeking(position: Position, adviser: Adviser) -> Iterator[Hint]:
    """Of the moves that keep the win, the one that a fair player would like best."""
    for found in _hinting(position, adviser):
        relies = (
            _peeks(position, found.move) if found.move else is_hindsight(position, found.verdict)
        )
        yield (found := Hint(found.verdict, found.move, found.text + f" {HINDSIGHT}" * relies))
    if not found.move or not relies:
        return
    known, owning_up = position.veiled(), ""
    safe = yield from work_in_search(found, adviser.judge.safe_moves(position))
    fair = yield from work_in_search(found, search_as_work(adviser.advising(known), None))
    if (move := fair.move) and move not in safe:
        owning_up = f" A fair player would choose {as_noun(move, position)}, which happens to lose."
        odds = yield from work_in_search(found, search_as_work(adviser.evaluating(known), None))
        move = max(safe, key=lambda each: (odds.share(each), eagerness(each, position)))
    text = in_words(Advice(move=move), position)
    yield Hint(found.verdict, move, f"{text}{owning_up} {HINDSIGHT}")


def in_words(advice: Advice, position: Position) -> str:
    if not (move := advice.move):
        return _WITHOUT_A_MOVE[advice.verdict]
    if len(move.cards) == 1:
        return f"Take {position.name_of(move)}. It goes alone."
    if move.cards:
        return f"Pair {' with '.join(map(position.name_of, move.cards))}."
    pairs = len(position.legal_moves()) - 1
    return move.kind.title() + (
        f", and leave the pair{'s' * (pairs > 1)} for now." if pairs else "."
    )


def _peeks(position: Position, move: Move) -> bool:
    """A king is always safe, and a forced move is no choice, so neither relies on the stock."""
    return len(move.cards) != 1 and len(position.legal_moves()) > 1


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

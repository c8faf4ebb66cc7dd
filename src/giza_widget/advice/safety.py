"""Why a move is safe."""

from collections.abc import Sequence

from giza_widget.advice.proofs.deductions import Only, size
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.inference import followed_through
from giza_widget.advice.proofs.known import Known
from giza_widget.advice.proofs.narration import told
from giza_widget.advice.proofs.prover import SHORT
from giza_widget.advice.steps import Step
from giza_widget.drawing.sketch import links_of
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.words import listed


def why_safe(position: Position, move: Move, then: Sequence[Move]) -> tuple[Step, tuple[Step, ...]]:
    """Return the summary, and any proof. `then` is a winning line from after the move."""
    name, givens, links = position.name_of, Givens(position), links_of(move)
    if len(move.cards) == 1:
        text = f"{name(move)} goes alone, so taking it costs no card a partner."
    elif not move.cards:
        first = next(each for each in then if each.cards)
        text = f"A {move.kind} is safe: you can still win, with {name(first)} to go next."
    elif (only := forcing(move, givens)) and size(only) < SHORT:
        early = "a pair never loses by going early"
        opening = Step(position, f"{name(move)} is safe: every win has it, and {early}.", links)
        closing = Step(position, f"So every win has {name(move)} in it, and {early}.", links)
        return opening, (*told(only, givens), closing)
    else:
        values = {card.value for card in move.cards}
        rest = [each for each in then if each.cards and each.cards[0].value in values]
        also = f", going on to pair {listed(map(name, rest))}" if rest else ""
        text, links = f"{name(move)} is safe: you can still win{also}.", links_of(move, *rest)
    return Step(position, text, links), ()


def forcing(move: Move, givens: Givens) -> Only | None:
    """The simplest deduction that one of a pair's cards has to go, and has no other partner."""
    one, other = (givens.position.deal.slot_of[card] for card in move.cards)
    known = followed_through(Known(givens))
    found = (
        known.bound(card, 1 << partner)
        for card, partner in ((one, other), (other, one))
        if known.must_go >> card & 1 and known.partners[card] == 1 << partner
    )
    return min(found, key=size, default=None)

"""Setting a move beside the pairings that win: what it took, and who needed that."""

from typing import NamedTuple

from giza_widget.advice.proofs.prover import Proof
from giza_widget.advice.traps import trap_in
from giza_widget.drawing.sketch import Link, Tie
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.lines import natural_line
from giza_widget.solver.problem import Problem
from giza_widget.solver.search import Deciding
from giza_widget.support.words import listed
from giza_widget.support.work import Work


class Uses(NamedTuple):
    """The partners that a card has in one win or another."""

    card: Card
    partners: tuple[Card, ...]
    is_in_every_win: bool


def _uses(card: Card, position: Position) -> Work[Uses]:
    """Find a win, bar the pair that it gives the card, and look again.

    While cards are unknown, any card of the stock may be used at any time.
    """
    partners: list[Card] = []
    facts = facts_of(position.rules.target) if position.unknown else None
    while True:
        barred = frozenset(position.deal.slots_of((card, partner)) for partner in partners)
        deciding = Deciding(Problem(position, facts, barred))
        yield from deciding.steps()
        yield
        if deciding.pairs is None:
            return Uses(card, tuple(partners), is_in_every_win=True)
        if position.unknown:
            made = [position.cards_in(pair) for pair in deciding.pairs]
        else:
            made = [move.cards for move in natural_line(position, deciding.pairs)]
        found = [other for cards in made if card in cards for other in cards]
        if not found:
            return Uses(card, tuple(partners), is_in_every_win=False)
        partners += (other for other in found if other != card)


class Contrast(NamedTuple):
    since: str
    """Why the move loses, as a clause to follow "since"."""
    links: tuple[Link, ...] = ()
    keep: Uses | None = None
    """The card of the move that every win keeps for another."""


def contrast(position: Position, move: Move, proof: Proof | None = None) -> Work[Contrast]:
    """For a move that loses a position which could be won. It leads into `proof`, if it can."""
    name = position.name_of
    if not move.cards:
        # Whatever else can be played before a draw can be played after it.
        return Contrast(f"every win removes {name(position.waste[-1])} first")
    trap = trap_in(proof, position) if proof else None
    subjects = [
        *(trap.cards if trap else ()),
        *(it.cards[0] for it in (proof.steps if proof else ())),
    ]

    def plainness(uses: Uses) -> tuple[bool, bool, int, int]:
        places = (at for at, card in enumerate(subjects) if card in uses.partners)
        soonest = next(places, len(subjects))
        return not uses.is_in_every_win, not uses.partners, soonest, len(uses.partners)

    one, other = move.cards
    uses = min(
        (yield from _uses(one, position)), (yield from _uses(other, position)), key=plainness
    )
    taken, needy = name(uses.card), listed(map(name, uses.partners), "or")
    tie: Tie = "pairs" if len(uses.partners) == 1 else "may"
    links = Link(one, "cannot", other), *(Link(card, tie, uses.card) for card in uses.partners)
    if uses.is_in_every_win:
        return Contrast(f"every win pairs {taken} with {needy}", links, uses)
    example = f", such as {taken} for {needy}" * bool(needy)
    return Contrast(f"every win has another use for one of those{example}", links)


def as_noun(move: Move, position: Position) -> str:
    return position.name_of(move) if move.cards else f"a {move.kind}"

"""Playing on from a loss that is too deep to foresee, until a short proof shows the jam."""

from collections.abc import Iterable
from typing import NamedTuple

from giza_widget.advice.proofs.prover import Proof, foreseeable_proof
from giza_widget.advice.steps import Step
from giza_widget.advice.traps import trap_in
from giza_widget.deals.careless import ordinary
from giza_widget.drawing.sketch import links_of
from giza_widget.engine.cards import a_rank
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.words import listed
from giza_widget.support.work import Work


class Jam(NamedTuple):
    moves: tuple[Move, ...]
    """From the lost position to the jam."""
    pairs: tuple[Step, ...]
    """A step for each of those moves that is a pair."""
    proof: tuple[Step, ...]
    shows: str
    """How the jam shows, such as "when play is stuck"."""
    choice: tuple[Step, ...] = ()
    """The winning move beside the one played, if there is one to show."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return *self.pairs, *self.proof, *self.choice


def playing_on(lost: Position, line: Iterable[Move], on_show: Position) -> Work[Jam]:
    """Follow the player's `line`, and then play as an ordinary player would.

    For the summary, cards without suits are named by where they lie in `on_show`.
    """
    position, own, moves, pairs = lost, iter(line), [], []
    while not position.is_stuck:
        moves.append(move := next(own, None) or _ordinary_move(position))
        before, position = position, position.after(move)
        if len(move.cards) < 2:  # A king changes nothing, and to look after each draw is slow.
            continue
        yield
        pairs.append(Step(before, f"{before.name_of(move)} goes.", links_of(move)))
        if proof := foreseeable_proof(position, on_show):
            return Jam(tuple(moves), tuple(pairs), *_told(proof, position, on_show))
    card = position.free_cards[0]
    needs = f"{position.name_of(card)} needs {a_rank(position.rules.target - card.value)}"
    end = Step(position, f"Now play is stuck: {needs}, and no free card can reach a partner.")
    return Jam(tuple(moves), tuple(pairs), (end,), "when play is stuck")


def _told(proof: Proof, position: Position, on_show: Position) -> tuple[tuple[Step, ...], str]:
    if not (trap := trap_in(proof, position)):
        return proof.steps, f"when {proof.upshot}"
    shows = f"as {trap.kind.noun} for {listed(map(on_show.name_of, trap.cards))}"
    return (Step(position, trap.sentence, trap.links),), shows


def _ordinary_move(position: Position) -> Move:
    deal = position.deal
    return max(
        position.legal_moves(), key=lambda it: ordinary(deal.slots_of(it.cards), deal.rules.layout)
    )

"""Playing on from a loss that is too deep to foresee, until a short proof shows the jam."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from giza_widget.advice.proofs.prover import Proof, foreseeable_proof
from giza_widget.advice.steps import Step
from giza_widget.advice.traps import trap_in, traps_in
from giza_widget.deals.careless import ordinary
from giza_widget.drawing.sketch import links_of
from giza_widget.engine.cards import a_rank
from giza_widget.engine.layout import Slots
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


def playing_on(on_show: Position, mistake: Move | None, line: Iterable[Move]) -> Work[Jam]:
    """Follow the player's `line` from their mistake, and then play as an ordinary player would.

    A move that would lose even without the mistake is passed over, since its jam would show a
    false cause. For the summary, cards without suits are named by where they lie in `on_show`.
    """
    position, own = on_show.after(mistake) if mistake else on_show, iter(line)
    taken = on_show.remaining & ~position.remaining
    moves, pairs = [], []
    while not position.is_stuck:
        choices = [*islice(own, 1), *_ordinary_moves(position)]
        move, proof = yield from _next_move(position, choices, taken, on_show)
        if move != choices[0]:
            own = iter(())
        moves.append(move)
        if len(move.cards) == 2:
            pairs.append(Step(position, f"{position.name_of(move)} goes.", links_of(move)))
        position = position.after(move)
        if proof:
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


def _next_move(
    position: Position, choices: list[Move], taken: Slots, on_show: Position
) -> Work[tuple[Move, Proof | None]]:
    """Choose the first move that makes no jam of its own, with any short proof that follows it."""
    passed_over = []
    for move in dict.fromkeys(choices):
        if len(move.cards) < 2:  # A king changes nothing, and to look after each draw is slow.
            return move, None
        yield
        proof = foreseeable_proof(after := position.after(move), on_show)
        if not (proof and taken and _is_trapped_anyway(after, taken)):
            return move, proof
        passed_over.append((move, proof))
    return passed_over[0]


def _is_trapped_anyway(position: Position, taken: Slots) -> bool:
    """Whether the same cards are trapped with those that the mistake took put back."""
    trapped = {trap.cards for trap in traps_in(position)}
    put_back = replace(position, remaining=position.remaining | taken)
    return bool(trapped) and any(trap.cards in trapped for trap in traps_in(put_back))


def _ordinary_moves(position: Position) -> list[Move]:
    deal = position.deal
    return sorted(
        position.legal_moves(),
        key=lambda it: ordinary(deal.slots_of(it.cards), deal.rules.layout),
        reverse=True,
    )

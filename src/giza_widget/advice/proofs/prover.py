"""Finding a proof that is short enough to follow."""

from typing import NamedTuple

from giza_widget.advice.proofs.cases import CaseSearch
from giza_widget.advice.proofs.deductions import Cases, Deduction, size
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.inference import followed_through, losses
from giza_widget.advice.proofs.known import Known
from giza_widget.advice.proofs.narration import told, upshot
from giza_widget.advice.steps import Step
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.support.work import Work

FORESEEABLE = 5
"""Steps in a proof that a player can hold in mind, and so could have seen coming."""

SHORT = 12
"""Steps in a proof that is not worth trying to better. A longer one says where it is heading."""

LONGEST = 60
"""Nobody would follow one with more steps."""


class Proof(NamedTuple):
    steps: tuple[Step, ...]
    cases: int
    upshot: str
    """What it comes to, as a clause. It names cards by their places on the table on show."""


def proving(position: Position, on_show: Position, *, on_the_stock: bool) -> Work[Proof | None]:
    """For a lost position. A proof that leaves out the order of the stock is the first choice."""
    attempts = [] if on_the_stock else [Givens(position, facts_of(position.rules.target))]
    proofs, is_order_known = [], position.rules.has_stock and not position.unknown
    for givens in attempts + [Givens(position)] * is_order_known:
        yield
        if last := (yield from CaseSearch().refuting(followed_through(Known(givens)))):
            proofs.append(_proof(last, givens, on_show))
            if len(proofs[-1].steps) <= SHORT:
                break
    readable = (proof for proof in proofs if len(proof.steps) <= LONGEST)
    return min(readable, key=lambda proof: len(proof.steps), default=None)


def quick_proof(position: Position, on_show: Position) -> Proof | None:
    """Prove a loss without cases."""
    givens = Givens(position, None if position.rules.has_stock else facts_of(position.rules.target))
    loss = min(losses(followed_through(Known(givens))), key=size, default=None)
    return _proof(loss, givens, on_show) if loss else None


def foreseeable_proof(position: Position, on_show: Position | None = None) -> Proof | None:
    proof = quick_proof(position, on_show or position)
    return proof if proof and len(proof.steps) <= FORESEEABLE else None


def _proof(loss: Deduction, givens: Givens, on_show: Position) -> Proof:
    steps = told(loss, givens)
    if len(steps) > SHORT:
        heading = f"The next {len(steps)} steps show that {upshot(loss, givens)}."
        steps = Step(givens.position, heading), *steps
    splits = (step.suppositions for step in loss.support if isinstance(step, Cases))
    cases = 1 + sum(len(suppositions) - 1 for suppositions in splits)
    return Proof(steps, cases, upshot(loss, givens, on_show))

"""Finding a proof that is short enough to follow."""

from typing import NamedTuple

from giza_widget.advice.proofs.cases import CaseSearch
from giza_widget.advice.proofs.deductions import Cases, Deduction, size
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.inference import followed_through, losses
from giza_widget.advice.proofs.known import Known
from giza_widget.advice.proofs.narration import told, upshot
from giza_widget.advice.steps import Step
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.support.work import Work

SHORT = 12
"""Steps in a proof that is not worth trying to better. A longer one says where it is heading."""

LONGEST = 60
"""Nobody would follow one with more steps."""


class Proof(NamedTuple):
    steps: tuple[Step, ...]
    cases: int
    upshot: str
    """What it comes to, as a clause."""


def proving(position: Position, *, on_the_stock: bool) -> Work[Proof | None]:
    """For a lost position. A proof that leaves out the order of the stock is the first choice."""
    attempts = [] if on_the_stock else [Givens(position, facts_of(position.rules.target))]
    proofs, is_order_known = [], position.rules.has_stock and not position.unknown
    for givens in attempts + [Givens(position)] * is_order_known:
        yield
        if last := (yield from CaseSearch().refuting(followed_through(Known(givens)))):
            proofs.append(_proof(last, givens))
            if len(proofs[-1].steps) <= SHORT:
                break
    readable = (proof for proof in proofs if len(proof.steps) <= LONGEST)
    return min(readable, key=lambda proof: len(proof.steps), default=None)


def quick_proof(position: Position, move: Move) -> Proof | None:
    """Prove without cases that a move loses. The upshot is worded for the table before it."""
    givens = Givens(position.after(move))
    loss = min(losses(followed_through(Known(givens))), key=size, default=None)
    return _proof(loss, givens)._replace(upshot=upshot(loss, givens, position)) if loss else None


def _proof(loss: Deduction, givens: Givens) -> Proof:
    steps, result = told(loss, givens), upshot(loss, givens)
    if len(steps) > SHORT:
        steps = Step(givens.position, f"The next {len(steps)} steps show that {result}."), *steps
    splits = (step.suppositions for step in loss.support if isinstance(step, Cases))
    return Proof(steps, 1 + sum(len(suppositions) - 1 for suppositions in splits), result)

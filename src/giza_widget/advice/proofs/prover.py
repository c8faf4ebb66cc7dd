"""Finding a proof that is short enough to follow."""

from typing import NamedTuple

from giza_widget.advice.proofs.cases import CaseSearch
from giza_widget.advice.proofs.deductions import Cases, size
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.inference import followed_through, losses
from giza_widget.advice.proofs.known import Known
from giza_widget.advice.proofs.narration import told, upshot
from giza_widget.advice.steps import Step
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.anytime import Work

SHORT = 12
"""Steps in a proof that is not worth trying to better. A longer one says where it is heading."""

LONGEST = 60
"""Nobody would follow one with more steps."""


class Proof(NamedTuple):
    steps: tuple[Step, ...]
    cases: int


def proving(position: Position, *, on_the_stock: bool) -> Work[Proof | None]:
    """For a lost position. A proof that leaves out the order of the stock is the first choice."""
    attempts = [] if on_the_stock else [Givens(position, facts_of(position.rules.target))]
    proofs = []
    for givens in attempts + [Givens(position)] * position.rules.has_stock:
        yield
        if last := (yield from CaseSearch().refuting(followed_through(Known(givens)))):
            steps = told(last, givens)
            splits = (step.suppositions for step in last.support if isinstance(step, Cases))
            cases = 1 + sum(len(suppositions) - 1 for suppositions in splits)
            if len(steps) <= SHORT:
                return Proof(steps, cases)
            heading = f"The next {len(steps)} steps show that {upshot(last, givens)}."
            proofs.append(Proof((Step(position, heading), *steps), cases))
    readable = (proof for proof in proofs if len(proof.steps) <= LONGEST)
    return min(readable, key=lambda proof: len(proof.steps), default=None)


def what_goes_wrong(position: Position) -> str | None:
    """The end of a proof that needs no cases, as a clause."""
    givens = Givens(position)
    loss = min(losses(followed_through(Known(givens))), key=size, default=None)
    return upshot(loss, givens) if loss else None

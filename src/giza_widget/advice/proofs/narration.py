"""Telling a proof: the order of its steps, and where it is heading."""

from collections.abc import Iterator

from giza_widget.advice.proofs.deductions import (
    Apart,
    Cases,
    Circle,
    Deduction,
    MustGo,
    Only,
    Shortage,
    Suppose,
    size,
)
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.known import MOST_CARDS
from giza_widget.advice.proofs.merging import merged
from giza_widget.advice.proofs.pen import Pen
from giza_widget.advice.proofs.sentences import in_brackets, sentence
from giza_widget.advice.steps import Step
from giza_widget.engine.position import Position

_SHORT_CHAIN = 3


def told(last: Deduction, givens: Givens) -> tuple[Step, ...]:
    """The steps that lead to `last`, in words."""
    first_cases = {step.suppositions[0] for step in last.support if isinstance(step, Cases)}
    steps: list[Step] = []
    before, depth = None, 0
    for deduction in merged(_in_order(last), givens):
        depth += (deduction in first_cases) - isinstance(deduction, Cases)
        if joined := _joined(before, deduction, givens, depth):
            steps[-1] = joined
        else:
            text = sentence(deduction, pen := Pen(givens))
            if deduction in first_cases:
                text = text.replace("Suppose instead", "Suppose")
            steps.append(Step(givens.position, f"{text}.", tuple(pen.links), depth))
        before = deduction
    return tuple(steps)


def upshot(loss: Deduction, givens: Givens, on_show: Position | None = None) -> str:
    """What a proof comes to, as a clause."""
    pen = Pen(givens, on_show)
    match loss:
        case Only(card=card) if not givens.goal >> card & 1:
            hops = (it.chain[-1] for it in loss.support if isinstance(it, MustGo))
            waiting = [hop.card for hop in hops if hop.to == card]
            way = f"the way of {pen.name(min(waiting))}" if waiting else "the way"
            return f"{pen.name(card)} is in {way}, with no partner to take it off"
        case Only(card=card):
            return f"{pen.name(card)} is left without a partner"
        case Shortage(cards=cards):
            return f"{pen.all(cards)} are left a partner short"
        case Circle(chain=chain):
            waiting = [hop.card for hop in chain if not pen.is_pairing(hop)]
            one, other = waiting[:2] if len(waiting) > 1 else (hop.card for hop in chain[:2])
            return f"{pen.name(one)} and {pen.name(other)} end up waiting for each other"
        case Cases(card=card):
            return f"no partner will do for {pen.name(card)}"
    raise AssertionError(f"{loss} is no loss")


def _joined(apart: Deduction | None, only: Deduction, givens: Givens, depth: int) -> Step | None:
    """A pair that is ruled out, with what that leaves, where one short sentence has room."""
    if not (isinstance(apart, Apart) and isinstance(only, Only) and apart in only.premises):
        return None
    if only.claims or only.alike or not only.partners or len(apart.chain) > _SHORT_CHAIN:
        return None
    pen = Pen(givens)
    leaves = f"that leaves {pen.name(only.card)} only {pen.partners(only)}"
    lying = in_brackets(*pen.lying(only.card, by_name=True))
    step = Step(
        givens.position, f"{sentence(apart, pen)}, and {leaves}{lying}.", tuple(pen.links), depth
    )
    return step if len(step.cards) <= MOST_CARDS else None


def _in_order(last: Deduction, done: frozenset[Deduction] = frozenset()) -> list[Deduction]:
    """Each step after those it rests on. What all the cases may use comes before them."""
    steps = [step for step in dict.fromkeys(_premises_first(last)) if step not in done]
    if not isinstance(last, Cases):
        return steps
    supposed = {step for step in steps if isinstance(step, Suppose)}
    steps = [step for step in steps if not step.support & supposed]
    done = done.union(steps)
    for case, loss in zip(last.suppositions, last.premises[-len(last.suppositions) :], strict=True):
        steps += [case, *_in_order(loss, done | {case})]
    return [*steps, last]


def _premises_first(step: Deduction) -> Iterator[Deduction]:
    """The longest thread first, so that a small step comes just before it is used."""
    for premise in sorted(step.premises, key=size, reverse=True):
        yield from _premises_first(premise)
    yield step

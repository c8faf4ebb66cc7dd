"""Finding a short proof: follow the rules, and where they run out, take the cases in turn."""

from collections.abc import Iterator
from typing import NamedTuple

from giza_widget.advice.proofs.deductions import Cases, Deduction, Suppose, size
from giza_widget.advice.proofs.givens import Givens
from giza_widget.advice.proofs.inference import followed_through, losses
from giza_widget.advice.proofs.known import Known
from giza_widget.advice.proofs.sentences import worded
from giza_widget.advice.steps import Step
from giza_widget.engine.layout import Slot, slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.anytime import Work

_SPLITS_COMPARED = 3
"""Once this many cards lose with each of their partners, the shortest proof of those will do."""


SHORT = 12
"""Steps in a proof that is not worth trying to better."""

LONGEST = 60
"""Nobody would follow one with more steps."""

_ALLOWANCE = 64
"""Cases to try. It is no time limit, so every machine gives the same answer."""


class Proof(NamedTuple):
    steps: tuple[Step, ...]
    cases: int


def proving(position: Position, *, on_the_stock: bool) -> Work[Proof | None]:
    """For a lost position. A proof that leaves out the order of the stock is the first choice."""
    attempts = [] if on_the_stock else [Givens(position, facts_of(position.rules.target))]
    proofs = []
    for givens in attempts + [Givens(position)] * position.rules.has_stock:
        yield
        if last := (yield from _Prover().refuting(followed_through(Known(givens)))):
            deductions = in_order(last)
            splits = (step.suppositions for step in deductions if isinstance(step, Cases))
            proofs.append(Proof(worded(deductions, givens), 1 + sum(len(c) - 1 for c in splits)))
            if len(proofs[-1].steps) <= SHORT:
                break
    readable = (proof for proof in proofs if len(proof.steps) <= LONGEST)
    return min(readable, key=lambda proof: len(proof.steps), default=None)


class _Case(NamedTuple):
    supposition: Suppose
    known: Known
    is_lost: bool


class _Prover:
    def __init__(self) -> None:
        self._allowance = _ALLOWANCE

    def refuting(self, known: Known) -> Work[Deduction | None]:
        """The last step of a proof that the position is lost."""
        if loss := min(losses(known), key=size, default=None):
            return loss
        splits: dict[Slot, list[_Case]] = {}
        settled: list[Slot] = []
        tried: dict[int, _Case] = {}
        for card in _undecided(known):
            if self._allowance <= 0 or len(settled) == _SPLITS_COMPARED:
                break
            if settled and known.partners[card].bit_count() > len(splits[settled[0]]):
                break
            splits[card] = []
            for partner in slots_in(known.partners[card]):
                pair = 1 << card | 1 << partner
                if pair not in tried:
                    yield
                    self._allowance -= 1
                    case = Suppose((), card, 1 << partner)
                    follows = followed_through(known.supposing(case))
                    tried[pair] = _Case(case, follows, any(losses(follows)))
                splits[card].append(tried[pair])
            if all(case.is_lost for case in splits[card]):
                settled.append(card)
        if not settled and splits and self._allowance > 0:
            settled = [min(splits, key=lambda card: _left_open(splits[card]))]
        proofs = []
        for card in settled:
            proofs.append((yield from self._by_cases(known, card, splits[card])))
        return min(filter(None, proofs), key=size, default=None)

    def _by_cases(self, known: Known, card: Slot, cases: list[_Case]) -> Work[Deduction | None]:
        premises = known.limited(card, known.partners[card])
        for case in cases:
            yield
            if not (loss := (yield from self.refuting(case.known))):
                return None
            if case.supposition not in loss.support:
                return loss
            premises += (loss,)
        return Cases(premises, card, tuple(case.supposition for case in cases))


def _undecided(known: Known) -> list[Slot]:
    """Those with fewest partners first, and of those the ones that are most tied to others."""

    def promise(card: Slot) -> tuple[int, int]:
        ties = (known.waits[card] | known.waiters[card]) & known.givens.cards
        return known.partners[card].bit_count(), -ties.bit_count()

    cards = (
        card for card in slots_in(known.must_go) if known.partners.get(card, 0).bit_count() > 1
    )
    return sorted(cards, key=promise)


def _left_open(cases: list[_Case]) -> int:
    """A guess at the work that is left: it doubles with every few pairs that are still possible."""
    pairs = (sum(map(int.bit_count, c.known.partners.values())) for c in cases if not c.is_lost)
    return sum(1 << count // 8 for count in pairs)


def in_order(last: Deduction, told: frozenset[Deduction] = frozenset()) -> list[Deduction]:
    """Each step after those it rests on. What all the cases may use comes before them."""
    steps = [step for step in dict.fromkeys(_premises_first(last)) if step not in told]
    if not isinstance(last, Cases):
        return steps
    supposed = {step for step in steps if isinstance(step, Suppose)}
    steps = [step for step in steps if not step.support & supposed]
    told = told.union(steps)
    for case, loss in zip(last.suppositions, last.premises[-len(last.suppositions) :], strict=True):
        steps += [case, *in_order(loss, told | {case})]
    return [*steps, last]


def _premises_first(step: Deduction) -> Iterator[Deduction]:
    """The longest thread first, so that a small step comes just before it is used."""
    for premise in sorted(step.premises, key=size, reverse=True):
        yield from _premises_first(premise)
    yield step

"""Where the rules run out: taking each partner of one card in turn."""

from typing import NamedTuple

from giza_widget.advice.proofs.deductions import Cases, Deduction, Suppose, size
from giza_widget.advice.proofs.inference import followed_through, losses
from giza_widget.advice.proofs.known import Known
from giza_widget.engine.layout import Slot, slots_in
from giza_widget.support.work import Work

_ALLOWANCE = 64
"""Cases to try. It is no time limit, so every machine gives the same answer."""

_SPLITS_COMPARED = 3
"""Once this many cards lose with each of their partners, the shortest proof of those will do."""


class _Case(NamedTuple):
    supposition: Suppose
    known: Known
    is_lost: bool


class CaseSearch:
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

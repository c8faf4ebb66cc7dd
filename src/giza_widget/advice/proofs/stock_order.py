"""The rules of reasoning about the stock: how soon a pair can be made, and what buries it."""

from collections.abc import Iterator

from giza_widget.advice.proofs.deductions import (
    Buried,
    Deduction,
    Hop,
    Turn,
    size,
    steps_of,
    support_of,
)
from giza_widget.advice.proofs.known import Delayed, Finding, Known, Lazy, Parted, Steps, Waiting
from giza_widget.engine.layout import Slot, slots_in


def delays(known: Known) -> Iterator[Finding]:
    """A card waits for the first of its pairs that can be made, and a buried pair waits longer."""
    givens = known.givens
    if not givens.stock:
        return
    timing = _Timing(known)
    for card, partners in known.partners.items():
        turns = {partner: timing.of_pair(card, partner) for partner in slots_in(partners)}
        soonest = min(turns.values(), default=givens.never)
        if timing.soonest[card] < soonest < givens.never:
            yield Waiting(card, soonest, Lazy(timing.whichever, card, soonest))
        if card in givens.stock:
            for partner, turn in turns.items():
                if turn < givens.never and not givens.stock[0] <= partner < card:
                    yield from timing.burial(partner, card, turn)


class _Timing:
    def __init__(self, known: Known) -> None:
        self._known, self._givens = known, known.givens
        self.soonest = {
            card: max(known.givens.now, known.waits[card].bit_length() - 1)
            for card in known.waiters
        }

    def of_pair(self, one: Slot, other: Slot) -> Turn:
        delays = self._known.delays.get(1 << one | 1 << other)
        turn = max(self.soonest[one], self.soonest[other], delays[-1].until if delays else 0)
        later = max(one, other)
        return max(turn, self._givens.turn_of(later, turn)) if later in self._givens.stock else turn

    def burial(self, card: Slot, under: Slot, turn: Turn) -> Iterator[Finding]:
        """Whether the stock card `under` is out of reach at the first turn that the pair has."""
        givens, waits, pair = self._givens, self._known.waits, 1 << card | 1 << under
        next_pass = givens.start_of_pass(turn) + len(givens.stock)
        again = givens.turn_of(max(card, under), next_pass)
        in_stock = card in givens.stock
        until: dict[Slot | None, Turn] = {}
        if in_stock and turn > givens.turn_of(card, turn):
            until[None] = again
        else:
            last_drawn = turn - givens.position.rules.stock_top
            for drawn in range(givens.turn_of(under, turn) + 1, last_drawn + 1):
                over, _ = givens.coming_up(drawn)
                if waits[over] & pair or self.soonest[over] >= next_pass:
                    until[over] = again
                elif self.soonest[over] > turn:
                    until[over] = again if in_stock else self.soonest[over]
        if until:
            latest = max(until.values())
            overs = [over for over in until if until[over] == latest]
            why = Lazy(self._buried, card, under, turn, overs, latest)
            yield Delayed(pair, latest, why) if latest < givens.never else Parted(card, under, why)

    def _buried(
        self, card: Slot, under: Slot, turn: Turn, overs: list[Slot | None], until: Turn
    ) -> Deduction:
        givens, known = self._givens, self._known
        next_pass = givens.start_of_pass(turn) + len(givens.stock)

        def by(over: Slot | None) -> Buried:
            if over is None:
                since, premises = self._not_before(card, under, givens.turn_of(card, turn) + 1)
                return Buried(premises, card, 1 << under, since, None, until)
            drawn = givens.turn_of(over, turn) + givens.position.rules.stock_top
            since, premises = self._not_before(card, under, drawn)
            awaited = card, under, turn + 1 if card in givens.stock else min(until, next_pass)
            hops = (known.hop(over, to) for to in awaited if known.waits[over] >> to & 1)
            hop = min(hops, key=lambda hop: size(hop.by) if hop.by else 0)
            return Buried((*premises, *steps_of([hop])), card, 1 << under, since, hop, until)

        return min(map(by, overs), key=size)

    def whichever(self, card: Slot, turn: Turn) -> Deduction:
        known, partners = self._known, self._known.partners[card]
        each = (self._not_before(card, partner, turn)[1] for partner in slots_in(partners))
        return known.whichever(known.only(card, partners), card, turn, [], sum(each, ()))

    def _not_before(self, one: Slot, other: Slot, turn: Turn) -> tuple[Turn, Steps]:
        """That a pair must wait for `turn`: the turn that is quickest shown, and its steps."""
        givens, known, later = self._givens, self._known, max(one, other)
        # A stock card does not come up until its own turn, so it may be enough to show the pass.
        own_turn = givens.turn_of(later, turn) if later in givens.stock else 0
        enough = givens.start_of_pass(turn) if own_turn >= turn else turn
        if enough <= max(givens.now, givens.first_turn * (own_turn >= turn)):
            return max(givens.now, own_turn), ()
        hops: list[Hop] = [
            known.hop(card, enough) for card in (one, other) if known.waits[card] >> enough & 1
        ]
        shown = [(hop.to, steps_of([hop])) for hop in hops]
        for delay in known.delays.get(1 << one | 1 << other, ()):
            if delay.until >= enough:
                shown.append((delay.until, (delay.why.value,)))
        since, premises = min(shown, key=lambda way: len(support_of(way[1])))
        return max(since, own_turn), premises

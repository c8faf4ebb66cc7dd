"""What has been worked out so far, and the shortest way to show any part of it.

Most findings never reach a proof, so their steps are put together only when asked for.
"""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, TypeVar, cast

from giza_widget.advice.proofs.deductions import (
    Apart,
    Chain,
    Claim,
    Deduction,
    Hop,
    MustGo,
    Only,
    Suppose,
    Turn,
    Waits,
    Whichever,
    steps_of,
    support_of,
)
from giza_widget.advice.proofs.givens import Givens
from giza_widget.engine.layout import Slot, Slots, slots_in
from giza_widget.solver.problem import Pair

T = TypeVar("T", covariant=True)
D = TypeVar("D", bound=Deduction)
Steps = tuple[Deduction, ...]

MOST_CARDS = 8
"""In one step."""


class Lazy(Generic[T]):
    def __init__(self, make: Callable[..., T], *arguments: object) -> None:
        self._make, self._arguments = make, arguments

    @cached_property
    def value(self) -> T:
        return self._make(*self._arguments)


class Parted(NamedTuple):
    """Two cards cannot pair."""

    one: Slot
    other: Slot
    why: Lazy[Claim | Deduction]


class Waiting(NamedTuple):
    card: Slot
    to: Slot | Turn
    why: Lazy[Deduction]


class Delayed(NamedTuple):
    pair: Pair
    until: Turn
    why: Lazy[Deduction]


Finding = Parted | Waiting | Delayed


class Known:
    """It never changes, so a finding can always be shown from what was known before it."""

    def __init__(self, givens: Givens) -> None:
        self.givens = givens
        self.partners = givens.partners
        self.waits = [mask | 1 << place for place, mask in enumerate(givens.waits)]
        """For each card and turn, what it cannot go before, itself included."""
        self.waiters = dict.fromkeys(slots_in(givens.cards), 0)
        for card in self.waiters:
            for awaited in slots_in(self.waits[card] & givens.cards):
                self.waiters[awaited] |= 1 << card
        self.must_go = givens.goal
        self.waitings: list[Waiting] = []
        self.delays: dict[Pair, tuple[Delayed, ...]] = {}
        self._partings: dict[Pair, tuple[Parted, ...]] = {}
        self._supposed: dict[Slot, Suppose] = {}
        self._said: dict[tuple[object, ...], Deduction] = {}
        """Shared with all that follows from this, so that no proof says a thing twice."""

    def plus(self, findings: Iterable[Finding]) -> "Known":
        more = copy(self)
        more.partners, more.waits, more.waiters = {**self.partners}, self.waits[:], {**self.waiters}
        more.waitings, more.delays = self.waitings[:], {**self.delays}
        more._partings = {**self._partings}
        for finding in findings:
            more._learn(finding)
        return more

    def supposing(self, case: Suppose) -> "Known":
        card, partner = case.card, case.partners.bit_length() - 1
        claim: Lazy[Claim | Deduction] = Lazy(Claim, (case,), 1 << card, case.partners)
        more = self.plus(
            Parted(one, other, claim)
            for one in (card, partner)
            # Even pairs that are ruled out already, since this is the shorter reason.
            for other in slots_in(self.givens.partners[one])
            if other not in (card, partner)
        )
        more._supposed = self._supposed | {card: case}
        return more

    def _learn(self, finding: Finding) -> None:
        match finding:
            case Parted(one, other):
                pair = 1 << one | 1 << other
                self.partners[one] &= ~pair
                self.partners[other] &= ~pair
                self._partings[pair] = (*self._partings.get(pair, ()), finding)
            case Delayed(pair):
                self.delays[pair] = (*self.delays.get(pair, ()), finding)
            case Waiting(card, to):
                self.waitings.append(finding)
                waiters, awaited = self.waiters[card], self.waits[to]
                for each in slots_in(awaited & ~self.waits[card] & self.givens.cards):
                    self.waiters[each] |= waiters
                for each in slots_in(waiters):
                    self.waits[each] |= awaited
                if waiters & self.must_go:
                    self.must_go |= awaited & self.givens.cards

    def only(self, card: Slot, partners: Slots) -> Only:
        """That `card` can pair with none but these."""
        if card in self._supposed and self.partners[card]:
            return self._supposed[card]
        partners &= self.givens.partners[card]
        grounds: dict[Claim | Deduction, None] = {}
        ruled_out = 0
        for other in slots_in(self.givens.partners[card] & ~partners):
            pair = 1 << card | 1 << other
            whys = [why for why in grounds if _parts(why, pair)]
            whys += [parted.why.value for parted in self._partings[pair]]
            why = min(whys, key=lambda why: len(support_of(_steps_behind([*grounds, why]))))
            grounds[why] = None
            ruled_out |= isinstance(why, Deduction) << other
        claims = tuple(why for why in grounds if isinstance(why, Claim))
        only = Only(_steps_behind(grounds), card, partners, claims, ruled_out)
        return self.once(only, card, partners)

    def limited(self, card: Slot, partners: Slots) -> Steps:
        """That `card` has to go, and with one of these. With no others, that is plain."""
        is_plain = partners == self.givens.complements[card] and partners.bit_count() > 1
        return self.needed(card) + (() if is_plain else (self.only(card, partners),))

    def bound(self, card: Slot, partners: Slots) -> Only:
        """As the last step of an argument: that `card` has to go, and with one of these."""
        only = self.only(card, partners)
        return replace(only, premises=(*self.needed(card), *only.premises))

    def needed(self, card: Slot) -> Steps:
        """That `card` has to go."""
        if self.givens.goal >> card & 1:
            return ()
        chain = self.chain(self.waiters[card] & self.givens.goal, card)
        assert chain
        if len(chain) == 1:
            return steps_of(chain)
        return (self.once(MustGo(steps_of(chain), chain), chain),)

    def whichever(
        self, choice: Only, waiter: Slot, awaited: Slot | Turn, hops: list[Hop], more: Steps = ()
    ) -> Whichever:
        """It tells of the choice itself, unless that would take too many cards or words."""
        rivals = sum(claim.cards.bit_count() for claim in choice.claims)
        if isinstance(choice, Suppose) or rivals > 2:
            more += (choice,)
        premises = (*choice.premises, *more, *steps_of(hops))
        return Whichever(premises, choice, waiter, awaited, tuple(hops))

    def hop(self, card: Slot, to: Slot | Turn) -> Hop:
        """That `card` waits for `to`, with a step of its own unless one glance shows it."""
        chain = self.chain(1 << card, to)
        assert chain
        return self._as_one(chain)

    def chain(self, starts: Slots, to: Slot | Turn, *, via_a_third: bool = False) -> Chain | None:
        """The chain of waiting that takes the fewest steps to show.

        It may end at a later turn than `to`, since that says more.
        """
        lying, is_turn = self.givens.waits, to >= self.givens.first_turn
        useful = [each for each in self.waitings if self.waits[each.to] >> to & 1]
        order, reached = count(), 0
        queue: list[tuple[int, int, int, Slot | Turn, Chain]]
        queue = [(0, 0, next(order), start, ()) for start in slots_in(starts)]
        while queue:
            *_, card, chain = heappop(queue)
            if card == to or (is_turn and card > to):
                if len(chain) > via_a_third:
                    return self._shortened(chain)
                continue
            if reached >> card & 1:
                continue
            reached |= 1 << card
            hops = [Hop(card, each.to, each.why.value) for each in useful if each.card == card]
            if not chain or chain[-1].by or lying[card] >> self.givens.first_turn:
                stops = sum({1 << each.card for each in useful}) & lying[card]
                if lying[card] >> to & 1:
                    stops |= 1 << (lying[card].bit_length() - 1 if is_turn else to)
                hops += [Hop(card, stop) for stop in slots_in(stops)]
            for hop in hops:
                longer = (*chain, hop)
                steps = len(support_of(steps_of(longer)))
                heappush(queue, (steps, len(longer), next(order), hop.to, longer))
        return None

    def _shortened(self, chain: Chain) -> Chain:
        """With room for one more card in the step."""
        while len(chain) > MOST_CARDS - 2:
            chain = (self._as_one(chain[:4]), *chain[4:])
        return chain

    def _as_one(self, chain: Chain) -> Hop:
        if len(chain) == 1:
            return chain[0]
        return Hop(chain[0].card, chain[-1].to, self.once(Waits(steps_of(chain), chain), chain))

    def once(self, step: D, *about: object) -> D:
        return cast(D, self._said.setdefault((type(step), step.premises, *about), step))


def _steps_behind(grounds: Iterable[Claim | Deduction]) -> Steps:
    steps = (why.premises if isinstance(why, Claim) else (why,) for why in grounds)
    return tuple(step for each in steps for step in each)


def _parts(why: Claim | Deduction, pair: Pair) -> bool:
    if isinstance(why, Claim):
        return bool(why.partners & pair) and not why.cards & pair
    return isinstance(why, Apart) and bool(why.cards & pair and why.others & pair)

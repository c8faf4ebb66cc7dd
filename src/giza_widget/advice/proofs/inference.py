"""The rules of reasoning about who can pair with whom, and who waits for whom."""

from collections.abc import Iterator
from functools import lru_cache

from giza_widget.advice.proofs.deductions import (
    Apart,
    Circle,
    Claim,
    Deduction,
    Hop,
    Shortage,
    Turn,
    steps_of,
)
from giza_widget.advice.proofs.known import MOST_CARDS, Finding, Known, Lazy, Parted, Steps, Waiting
from giza_widget.advice.proofs.stock_order import delays
from giza_widget.engine.layout import Slot, Slots, slots_in


def followed_through(known: Known) -> Known:
    """All that follows, a round at a time so that the simplest reasons come first.

    It stops at the first round that shows a loss.
    """
    while not any(losses(known)):
        findings = [*_claimed(known), *_kept_apart(known)] or [*_waiting(known), *delays(known)]
        if not findings:
            break
        known = known.plus(findings)
    return known


def losses(known: Known) -> Iterator[Deduction]:
    """Too few partners for some cards, or a card that waits for itself."""
    for cards, partners in _groups(known):
        if partners.bit_count() < cards.bit_count():
            if partners:
                yield Shortage(_sharing(known, cards, partners), cards, partners)
            elif cards.bit_count() == 1:
                alone = known.bound(cards.bit_length() - 1, 0)
                # If others need it, they are short of partners too, and that is plainer.
                if not any(claim.partners & cards for claim in alone.claims):
                    yield alone
    for card, to, why in known.waitings:
        if known.must_go >> card & 1 and known.waits[to] >> card & 1:
            # Two cards that wait for each other can go together, if they pair. Three cannot.
            may_pair = bool(known.givens.partners.get(card, 0) >> to & 1)
            if may_pair and (known.waits[card] & known.waiters[card]).bit_count() == 2:
                continue
            if back := known.chain(1 << to, card, via_a_third=may_pair):
                chain = (Hop(card, to, why.value), *back)
                yield Circle((*known.needed(card), *steps_of(chain)), chain)


def _groups(known: Known) -> Iterator[tuple[Slots, Slots]]:
    """Cards of one rank that have to go and have no partner to spare, with their partners."""
    for rank in known.givens.ranks:
        cards = _each(rank & known.must_go)
        yield from _tight(cards, tuple(map(known.partners.__getitem__, cards)))


@lru_cache(maxsize=4096)
def _tight(cards: tuple[Slot, ...], choices: tuple[Slots, ...]) -> list[tuple[Slots, Slots]]:
    groups = [(0, 0)]
    for card, own in zip(cards, choices, strict=True):
        groups += [(group | 1 << card, partners | own) for group, partners in groups]
    # Where a rank pairs with itself, a group that holds its own partners is hard to tell of.
    return [
        (group, partners)
        for group, partners in groups[1:]
        if partners.bit_count() <= group.bit_count() and not group & partners
    ]


def _sharing(known: Known, cards: Slots, partners: Slots) -> Steps:
    return tuple(step for card in slots_in(cards) for step in known.limited(card, partners))


def _claimed(known: Known) -> Iterator[Finding]:
    """Cards with only as many partners as they need take them all."""

    def claim(cards: Slots, partners: Slots) -> Claim | Deduction:
        return Claim(_sharing(known, cards, partners), cards, partners)

    for cards, partners in _groups(known):
        if partners.bit_count() == cards.bit_count():
            why = Lazy(claim, cards, partners)
            for partner in _each(partners):
                for rival in _each(known.partners[partner] & ~cards):
                    yield Parted(rival, partner, why)


def _kept_apart(known: Known) -> Iterator[Finding]:
    """A card cannot pair with one that it waits for by way of a third, nor if it waits for ever."""

    def apart(card: Slot, other: Slot, awaited: Slot | Turn) -> Claim | Deduction:
        chain = known.chain(1 << card, awaited, via_a_third=awaited == other)
        assert chain
        first, last, lying = chain[0], chain[-1], known.givens.waits
        cards, others = 1 << card, 1 << other
        if awaited == other and not first.by:
            same_rank = _each(known.givens.complements[other])
            cards = sum(1 << each for each in same_rank if lying[each] >> first.to & 1)
        if awaited == other and not last.by:
            others = known.givens.complements[card] & lying[last.card]
        cards = sum(1 << each for each in _each(cards) if known.partners[each] & others)
        others = sum(1 << each for each in _each(others) if known.partners[each] & cards)
        inner = chain[not first.by : len(chain) - (not last.by)]
        on_the_way = sum(1 << hop.to for hop in chain[:-1])
        cards, others = cards & ~on_the_way, others & ~on_the_way
        if (cards | on_the_way | others).bit_count() > MOST_CARDS:
            cards, others = 1 << card, 1 << other
        return known.once(Apart(steps_of(chain), chain, cards, others), inner, cards, others)

    waits, waiters, never = known.waits, known.waiters, known.givens.never
    for card, partners in known.partners.items():
        if waits[card] >> never:
            for other in _each(partners):
                yield Parted(card, other, Lazy(apart, card, other, never))
        for other in _each(partners & waits[card]):
            if waits[card] & waiters[other] & ~waiters[card] & ~waits[other]:
                yield Parted(card, other, Lazy(apart, card, other, other))


def _waiting(known: Known) -> Iterator[Finding]:
    """A card waits for whatever all its partners wait for.

    And if it has to go, whatever waits for all its partners waits for it.
    """

    def whichever(card: Slot, waiter: Slot, awaited: Slot | Turn) -> Deduction:
        choice = known.only(card, known.partners[card])
        if choice.partners.bit_count() < 2:
            return choice
        if card == waiter:
            partners = slots_in(choice.partners & ~(1 << awaited))
            return known.whichever(choice, card, awaited, [known.hop(p, awaited) for p in partners])
        hops = [
            known.hop(waiter, partner) for partner in slots_in(choice.partners & ~(1 << waiter))
        ]
        return known.whichever(choice, waiter, card, hops, known.needed(card))

    waits, waiters, never = known.waits, known.waiters, known.givens.never
    for card, partners in known.partners.items():
        if not partners:
            if not waits[card] >> never:
                yield Waiting(card, never, Lazy(whichever, card, card, never))
            continue
        awaited = known.givens.cards & ~waits[card]
        waiting = known.must_go >> card & 1 and known.givens.cards & ~waiters[card]
        for partner in _each(partners):
            awaited &= waits[partner]
            waiting &= waiters[partner]
        if partners.bit_count() == 1:
            awaited &= partners
            waiting &= partners if known.givens.goal >> card & 1 else 0
        # Only the nearest, since the rest follows from those.
        for each in slots_in(awaited):
            if not awaited & waiters[each] & ~waits[each]:
                yield Waiting(card, each, Lazy(whichever, card, card, each))
        for each in slots_in(waiting):
            if not waiting & waits[each] & ~waiters[each]:
                yield Waiting(each, card, Lazy(whichever, card, each, card))


@lru_cache(maxsize=4096)
def _each(few: Slots) -> tuple[Slot, ...]:
    return tuple(slots_in(few))

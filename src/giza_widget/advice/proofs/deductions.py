"""The kinds of step in a proof. Each holds what its sentence needs, and the steps it rests on."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from giza_widget.engine.layout import Slot, Slots

Turn = int
"""The moment when a stock card comes up. Turns are numbered after the slots, so that a card can
wait for a turn just as it waits for another card."""


@dataclass(frozen=True, eq=False)
class Deduction:
    premises: tuple["Deduction", ...]

    @cached_property
    def support(self) -> frozenset["Deduction"]:
        """This step, and all that it takes to reach it."""
        return support_of(self.premises) | {self}


def support_of(steps: Iterable[Deduction]) -> frozenset[Deduction]:
    return frozenset().union(*(step.support for step in steps))


def size(step: Deduction) -> int:
    return len(step.support)


class Hop(NamedTuple):
    """`card` cannot go before `to`: by an earlier step, or else by how the cards lie."""

    card: Slot
    to: Slot | Turn
    by: Deduction | None = None


Chain = tuple[Hop, ...]


def steps_of(hops: Iterable[Hop]) -> tuple[Deduction, ...]:
    return tuple(hop.by for hop in hops if hop.by)


@dataclass(frozen=True, eq=False)
class Claim:
    """As many `partners` as there are `cards` that need them, so that none is to spare."""

    premises: tuple[Deduction, ...]
    cards: Slots
    partners: Slots


@dataclass(frozen=True, eq=False)
class Only(Deduction):
    """`card` can pair with none but `partners`."""

    card: Slot
    partners: Slots
    claims: tuple[Claim, ...] = ()
    ruled_out: Slots = 0
    """By earlier steps. How the cards lie accounts for the rest."""
    alike: Slots = 0
    """Other cards of which the same is true, for the same reasons."""


@dataclass(frozen=True, eq=False)
class Suppose(Only):
    """One case. It gives `card` a single partner."""


@dataclass(frozen=True, eq=False)
class Shortage(Deduction):
    """More `cards` than they have `partners`."""

    cards: Slots
    partners: Slots


@dataclass(frozen=True, eq=False)
class Waits(Deduction):
    """The chain's first card waits for its last."""

    chain: Chain
    alike: Slots = field(default=0, kw_only=True)
    """Other cards that could end the chain as well."""


@dataclass(frozen=True, eq=False)
class MustGo(Waits):
    """The last card is no part of the goal, but the first is."""


@dataclass(frozen=True, eq=False)
class Circle(Waits):
    """The last card is the first."""


@dataclass(frozen=True, eq=False)
class Apart(Waits):
    """None of `cards` can pair with any of `others`, since they wait for those, or for ever.

    The chain shows it for one of each. Any more lie as those two do.
    """

    cards: Slots
    others: Slots


@dataclass(frozen=True, eq=False)
class Whichever(Deduction):
    """Whichever partner the card of `choice` takes, `waiter` waits for `awaited`.

    That card is one of those two, and `hops` tie each partner to the other.
    """

    choice: Only
    waiter: Slot
    awaited: Slot | Turn
    hops: tuple[Hop, ...]


@dataclass(frozen=True, eq=False)
class Buried(Deduction):
    """`card` cannot pair with the stock cards `unders` before the turn `until`.

    It must wait for the turn `since`, by when they are buried by the card that `held_up` is about.
    Without that, it is a stock card too, and will be in the waste with them.
    """

    card: Slot
    unders: Slots
    since: Turn
    held_up: Hop | None
    until: Turn


@dataclass(frozen=True, eq=False)
class Cases(Deduction):
    """Each partner of `card` leads to a loss. Its premises end with those losses."""

    card: Slot
    suppositions: tuple[Suppose, ...]

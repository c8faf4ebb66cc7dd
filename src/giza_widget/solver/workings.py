"""What the solver does, told to whoever is watching it."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from giza_widget.engine.position import Position
from giza_widget.solver.aims import Aim, Cost
from giza_widget.solver.problem import Choice, Pair


class FromTheApex(NamedTuple):
    """The quick search begins."""


class Crossed(NamedTuple):
    """`pair` is dropped: it would both wait for a `forced` pair and be waited for."""

    pair: Pair
    forced: Pair


class Took(NamedTuple):
    pair: Pair
    is_repeat: bool
    """The cards that it leaves are already known not to pair off."""


class GaveUpOn(NamedTuple):
    pair: Pair


class FactByFact(NamedTuple):
    """The general search begins."""

    aim: Aim
    choices: Sequence[Choice]


class Sifted(NamedTuple):
    choices: Sequence[Choice]


class Tried(NamedTuple):
    """A batch of partial pairings, which each settle the first few choices."""

    trials: int
    kept: int
    choices: Sequence[Choice]
    kept_ways: Sequence[Choice]
    """For each choice that is settled."""


class Reordered(NamedTuple):
    first: Choice


class Found(NamedTuple):
    """A whole pairing, cheaper than any before."""

    cost: Cost


class Decided(NamedTuple):
    winning_pairs: Sequence[Pair] | None


Working = (
    FromTheApex
    | Crossed
    | Took
    | GaveUpOn
    | FactByFact
    | Sifted
    | Tried
    | Reordered
    | Found
    | Decided
)
Tell = Callable[[Working], None]

WATCHER: ContextVar[Callable[[Position], Tell | None]] = ContextVar(
    "watcher", default=lambda position: None
)
"""Gives whom to tell about the search of a position, if anyone."""

"""Samples and random choices that come out the same in every version of Python.

Python promises that only of `Random.random`, so `choice` and `shuffle` are not used.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def one_of(things: Sequence[T], rng: Random) -> T:
    return things[int(rng.random() * len(things))]


def evenly(things: Sequence[T], most: int) -> list[T]:
    """Take some at even intervals, from the first to the last."""
    if len(things) <= most:
        return list(things)
    return [things[(len(things) - 1) * at // (most - 1)] for at in range(most)]


def shuffled(things: Iterable[T], rng: Random) -> list[T]:
    return sorted(things, key=lambda _: rng.random())

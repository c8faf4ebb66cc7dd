"""Random choices that give the same result for a seed in every version of Python.

Python promises that only of `Random.random`, so `choice` and `shuffle` are not used.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def one_of(things: Sequence[T], rng: Random) -> T:
    return things[int(rng.random() * len(things))]


def shuffled(things: Iterable[T], rng: Random) -> list[T]:
    return sorted(things, key=lambda _: rng.random())

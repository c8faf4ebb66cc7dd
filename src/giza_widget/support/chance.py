"""Choices that a seed fixes for good."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def one_of(things: Sequence[T], chance: Random) -> T:
    """Choose one at random, the same in every Python, which `chance.choice` does not promise."""
    return things[int(chance.random() * len(things))]


def shuffled(things: Iterable[T], chance: Random) -> list[T]:
    return sorted(things, key=lambda _: chance.random())

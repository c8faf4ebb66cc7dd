"""Thousands of small counters, added to all at once."""

from collections.abc import Iterator, Sequence


class Tally:
    """One counter for each bit of a mask. `digits[n]` holds binary digit n of every counter."""

    def __init__(self) -> None:
        self._digits: list[int] = []

    def add_one(self, counters: int, place: int = 0) -> None:
        """At `place` 1, that adds two."""
        carry = counters
        self._digits += [0] * (place - len(self._digits))
        for at in range(place, len(self._digits)):
            if not carry:
                return
            self._digits[at], carry = self._digits[at] ^ carry, self._digits[at] & carry
        if carry:
            self._digits.append(carry)

    def below(self, limit: int, among: int) -> int:
        """The counters that are less than `limit`."""
        if limit <= 0 or limit >> len(self._digits):
            return among if limit > 0 else 0
        less, equal = 0, among
        for place in reversed(range(len(self._digits))):
            ones = equal & self._digits[place]
            if limit >> place & 1:
                less |= equal ^ ones
                equal = ones
            else:
                equal ^= ones
        return less

    def ranked(self, among: int) -> Iterator[tuple[int, int]]:
        """Each count with the counters that hold it, lowest first."""
        while among:
            count, lowest = 0, among
            for place in reversed(range(len(self._digits))):
                if zeros := lowest ^ (lowest & self._digits[place]):
                    lowest = zeros
                else:
                    count |= 1 << place
            yield count, lowest
            among ^= lowest


def at_least(sets: Sequence[int]) -> list[int]:
    """The counters that are in at least one of the sets, in at least two, and so on."""
    counts = [0] * len(sets)
    for counters in sets:
        for more, those in enumerate(counts):
            counts[more], counters = those | counters, those & counters
    return counts

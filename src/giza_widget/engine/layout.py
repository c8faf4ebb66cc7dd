"""Which slot covers which."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

COLUMN_DEPTH = 3

Slot = int
"""A place for a card, numbered in flat order."""

Slots = int
"""A set of slots, as a mask with one bit for each."""


@dataclass(frozen=True, eq=False)
class Layout:
    rows: tuple[range, ...]
    """The pyramid's slots, from the apex."""
    columns: tuple[range, ...]
    """The reserve's slots, each column back to front."""
    stock: range
    """The stock's slots, first drawn first."""
    covers: tuple[Slots, ...]
    """For each slot, the slots that lie directly on it."""
    buried_by: tuple[Slots, ...]
    """For each slot, all the slots that cover it, however distantly."""
    buries: tuple[Slots, ...]
    """For each slot, all the slots that it covers, however distantly."""
    pyramid_mask: Slots
    stock_mask: Slots
    covered_in_columns: Slots
    """The slots that are covered by the next one in flat order."""
    _free_in_pyramid: dict[Slots, Slots] = field(default_factory=dict, repr=False)
    """Remembered, since play can leave a pyramid of seven rows in only 1,430 shapes."""

    @property
    def pyramid(self) -> range:
        return range(self.rows[-1].stop)

    def place_of(self, slot: Slot) -> str:
        """Of the pyramid or the columns, in words."""
        for number, row in enumerate(self.rows, start=1):
            if slot in row:
                return f"row {number}, card {slot - row.start + 1}"
        return f"column {(slot - self.pyramid.stop) // COLUMN_DEPTH + 1}"

    def uncovered(self, remaining: Slots) -> Slots:
        """The slots of the pyramid and the columns whose cards are free."""
        pyramid = remaining & self.pyramid_mask
        if (free := self._free_in_pyramid.get(pyramid)) is None:
            slots = slots_in(pyramid)
            free = sum(1 << slot for slot in slots if not self.covers[slot] & pyramid)
            self._free_in_pyramid[pyramid] = free
        if self.stock_mask:
            return free
        columns = remaining ^ pyramid
        return free | columns & ~(columns >> 1 & self.covered_in_columns)

    def singly_covered(self, remaining: Slots, free: Slots) -> list[tuple[Slot, Slots]]:
        """The slots of the pyramid that have just one cover left, a free one, each with it."""
        tops = ((slot, self.covers[slot] & remaining) for slot in self.pyramid)
        return [
            (slot, top)
            for slot, top in tops
            if top & free and top.bit_count() == 1 and remaining >> slot & 1
        ]


def pyramid_size(rows: int) -> int:
    return rows * (rows + 1) // 2


@cache
def lay_out(rows: int, cards: int, *, has_stock: bool) -> Layout:
    """A pyramid of `rows`, with the other cards in a stock or in columns."""
    pyramid = [range(pyramid_size(row), pyramid_size(row + 1)) for row in range(rows)]
    rest = range(pyramid_size(rows), cards)
    stock = rest if has_stock else range(cards, cards)
    columns = [rest[at : at + COLUMN_DEPTH] for at in range(0, len(rest), COLUMN_DEPTH)]
    columns = [] if has_stock else columns

    covers = [0] * cards
    for row in pyramid[:-1]:
        for slot in row:
            covers[slot] = 0b11 << (slot + len(row))
    for column in columns:
        for slot in column[:-1]:
            covers[slot] = 1 << (slot + 1)

    buried_by = covers.copy()
    for slot in reversed(range(cards)):
        for cover in slots_in(covers[slot]):
            buried_by[slot] |= buried_by[cover]

    return Layout(
        rows=tuple(pyramid),
        columns=tuple(columns),
        stock=stock,
        covers=tuple(covers),
        buried_by=tuple(buried_by),
        buries=tuple(
            sum(1 << under for under in range(cards) if buried_by[under] >> slot & 1)
            for slot in range(cards)
        ),
        pyramid_mask=(1 << rest.start) - 1,
        stock_mask=(1 << stock.stop) - (1 << stock.start),
        covered_in_columns=sum(1 << slot for column in columns for slot in column[:-1]),
    )


def slots_in(mask: Slots) -> Iterator[Slot]:
    """The slots of a set, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest

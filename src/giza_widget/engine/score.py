"""The score, as in Microsoft's Pyramid."""

from collections.abc import Iterator

from giza_widget.engine.layout import Layout, Slots

REMOVAL = 5
"""Points for a pair or a king."""

_ROW_BONUSES = 500, 250, 150, 100, 75, 50, 25
"""For each row that is empty, from the apex."""


def row_bonuses(layout: Layout) -> Iterator[tuple[Slots, int]]:
    for row, bonus in zip(layout.rows, _ROW_BONUSES, strict=False):
        yield (1 << row.stop) - (1 << row.start), bonus

"""The score, as in Microsoft's Pyramid."""

from collections.abc import Iterator

from giza_widget.engine.layout import Layout, Slots
from giza_widget.engine.rules import Rules

REMOVAL = 5
"""Points for a pair or a king."""

_ROW_BONUSES = 500, 250, 150, 100, 75, 50, 25
"""For each row that is empty, from the apex."""


def row_bonuses(layout: Layout) -> Iterator[tuple[Slots, int]]:
    for row, bonus in zip(layout.rows, _ROW_BONUSES, strict=False):
        yield (1 << row.stop) - (1 << row.start), bonus


def has_score(rules: Rules) -> bool:
    """Whether a score is worth showing. Every win of Giza scores the same."""
    return rules.has_stock or rules.goal != "all"

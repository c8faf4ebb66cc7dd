"""The pair tracker: for each fact, the cards that are left and where they lie.

It gives ranks only, and in order of value, so it says nothing of the stock's order.
"""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.play.aids import Aids
from giza_widget.engine.cards import Card, rank_label
from giza_widget.engine.rules import Fact, facts_of
from giza_widget.support.words import counted


class TrackerRow(TypedDict):
    """A cell lists the ranks in one part of the table, and whether each card is free."""

    fact: str
    left: str
    cells: list[list[tuple[str, bool]]]


class TrackerView(TypedDict):
    headings: list[str]
    rows: list[TrackerRow]


class Tracker(Feature):
    slice = "tracker"

    def view(self) -> TrackerView | None:
        if not self.use(Aids).is_on("tracker"):
            return None
        position = self.board.position
        rules, free = position.rules, position.free_cards
        pyramid = rules.layout.pyramid_mask
        areas = [position.cards_in(slots) for slots in (pyramid, ~pyramid)]

        def ranks(cards: tuple[Card, ...], fact: Fact) -> list[tuple[str, bool]]:
            found = sorted((card.value, card not in free) for card in cards if card.value in fact)
            return [(rank_label(value), not covered) for value, covered in found]

        def row(fact: Fact) -> TrackerRow:
            cells = [ranks(cards, fact) for cards in areas]
            pairs = counted(sum(map(len, cells)) // 2, "pair")
            return TrackerRow(fact=" + ".join(map(rank_label, fact)), left=pairs, cells=cells)

        return TrackerView(
            headings=["Pair", "Pyramid", "Stock, waste" if rules.has_stock else "Columns"],
            rows=list(map(row, rules.facts or facts_of(rules.target))),
        )

"""The stock and waste cards that have shown their faces, in the order they are drawn."""

from collections.abc import Sequence
from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.play.aids import Aids
from giza_widget.engine.cards import Card
from giza_widget.support.words import counted


class SeenPile(TypedDict):
    name: str
    cards: list[str]


class SeenCardsView(TypedDict):
    piles: list[SeenPile]
    note: str


def piles_of(waste: Sequence[Card], stock: Sequence[Card]) -> list[SeenPile]:
    piles = ("Waste, top card last", waste), ("Stock, next card first", stock)
    return [SeenPile(name=name, cards=list(map(str, cards))) for name, cards in piles]


class SeenCards(Feature):
    slice = "seen_cards"

    def view(self) -> SeenCardsView | None:
        position = self.board.position
        if not self.use(Aids).is_on("seen") or not position.rules.has_stock:
            return None
        unseen = position.unseen
        return SeenCardsView(
            piles=piles_of(position.waste, [card for card in position.stock if card not in unseen]),
            note=f"{counted(len(unseen), 'card')} not yet seen." if unseen else "",
        )

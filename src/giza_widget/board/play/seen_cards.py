"""The stock and waste cards that have shown their faces, in the order they are drawn."""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.play.aids import Aids
from giza_widget.engine.words import counted


class SeenPile(TypedDict):
    name: str
    cards: list[str]


class SeenCardsView(TypedDict):
    piles: list[SeenPile]
    note: str


class SeenCards(Feature):
    slice = "seen_cards"

    def view(self) -> SeenCardsView | None:
        position = self.board.position
        if not self.use(Aids).is_on("seen") or not position.rules.has_stock:
            return None
        unseen = position.unseen
        known = [str(card) for card in position.stock if card not in unseen]
        return SeenCardsView(
            piles=[
                SeenPile(name="Waste, top card last", cards=list(map(str, position.waste))),
                SeenPile(name="Stock, next card first", cards=known),
            ],
            note=f"{counted(len(unseen), 'card')} not yet seen." if unseen else "",
        )

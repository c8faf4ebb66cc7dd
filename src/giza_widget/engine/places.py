"""Naming cards by rank and place, where their suits were never given."""

from giza_widget.engine.cards import Card, rank_label, with_cards_as
from giza_widget.engine.position import Position


def by_place(text: str, position: Position) -> str:
    """The text with "9 (row 7, card 2)" for 9♥, unless the deal has real suits."""
    if position.deal.has_suits:
        return text
    return with_cards_as(lambda card: f"{rank_label(card.value)} ({_place(card, position)})", text)


def _place(card: Card, position: Position) -> str:
    slot, layout = position.deal.slot_of.get(card, -1), position.rules.layout
    if slot < 0:
        return "not in this game"
    if slot not in layout.stock:
        return layout.place_of(slot)
    for name, pile in (("stock", position.stock), ("waste", position.waste[::-1])):
        if card in pile:
            return f"{name}, card {pile.index(card) + 1}" if card != pile[0] else name
    return "stock or waste"

"""The optional aids: what they are called, and the panels that two of them show."""

from typing import Any

from giza_widget.engine.cards import Card, rank_label
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules, facts_of
from giza_widget.engine.words import counted

AIDS = {
    "tracker": "Pair tracker",
    "partners": "Mark a picked card's partners",
    "kings": "Take kings automatically",
    "nudge": "Warn before drawing past a move",
    "colours": "Four-colour deck",
    "seen": "List the stock cards already seen",
}
_STOCK_AIDS = ("nudge", "seen")


def aids_for(rules: Rules) -> dict[str, str]:
    aids = {aid: text for aid, text in AIDS.items() if rules.has_stock or aid not in _STOCK_AIDS}
    return aids if rules.target == 13 else aids | {"kings": "Take tens automatically"}


def tracker(position: Position) -> dict[str, Any]:
    """For each fact, the cards that are left and where they lie.

    It gives ranks only, and in order of value, so it says nothing of the stock's order.
    """
    rules, free = position.rules, position.free_cards
    pyramid = rules.layout.pyramid_mask
    areas = [sorted(position.cards_in(slots)) for slots in (pyramid, ~pyramid)]

    def ranks(cards: list[Card], fact: tuple[int, int]) -> list[tuple[str, bool]]:
        found = sorted((card.value, card not in free) for card in cards if card.value in fact)
        return [(rank_label(value), not covered) for value, covered in found]

    rows = []
    for fact in rules.facts or facts_of(rules.target):
        cells = [ranks(cards, fact) for cards in areas]
        pairs = counted(sum(map(len, cells)) // 2, "pair")
        rows.append({"fact": " + ".join(map(rank_label, fact)), "left": pairs, "cells": cells})
    rest = "Stock, waste" if rules.has_stock else "Columns"
    return {"headings": ["Pair", "Pyramid", rest], "rows": rows}


def seen_cards(position: Position) -> dict[str, Any]:
    """The stock and waste cards that have shown their faces, in the order they are drawn."""
    stock = position.stock
    unseen = len(position.unseen)
    known = stock[: len(stock) - unseen]
    return {
        "piles": [
            {"name": "Waste, top card last", "cards": list(map(str, position.waste))},
            {"name": "Stock, next card first", "cards": list(map(str, known))},
        ],
        "note": f"{counted(unseen, 'card')} not yet seen." if unseen else "",
    }

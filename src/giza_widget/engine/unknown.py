"""Naming a card at the end of the stock that was unknown, or correcting one that was misnamed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from giza_widget.engine.cards import Card, rank_name, read_card, read_rank, tidy
from giza_widget.engine.layout import Slot
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import quoted

if TYPE_CHECKING:
    from giza_widget.engine.deal import Deal


def with_next_named(deal: "Deal", name: Card | str | int) -> "Deal":
    if not deal.unknown:
        raise InvalidDeal("Every card is known already, so there is none to reveal.")
    return with_named(deal, deal.first_unknown, name, deal.cards[deal.first_unknown :])


def with_named(deal: "Deal", slot: Slot, name: Card | str | int, among: tuple[Card, ...]) -> "Deal":
    """Swap the card in `slot` with the first of `among` that fits the name, which may be a rank.

    A rank that leaves the suit in doubt hides every suit, so that no made-up one is shown.
    """
    word = tidy(str(name)).strip()
    exact = read_card(word)
    if not (value := exact.value if exact else read_rank(word)):
        raise InvalidDeal(f'{quoted(name)} is no card. Name one such as "8S", or its rank alone.')
    fitting = [card for card in among if card.value == value]
    if exact in fitting or (exact and deal.has_suits):
        fitting = [card for card in fitting if card == exact]
    if not fitting:
        if exact and deal.has_suits:
            raise InvalidDeal(f"{exact.label} is not among the unknown cards.")
        raise InvalidDeal(f"No {rank_name(value)} is among the unknown cards.")
    cards = list(deal.cards)
    cards[slot], cards[deal.slot_of[fitting[0]]] = fitting[0], cards[slot]
    has_suits = deal.has_suits and len(fitting) == 1
    named = replace(deal, cards=tuple(cards), number=None, has_suits=has_suits, unknown=0)
    return named.veiled(min(deal.unknown, len(cards) - slot - 1))

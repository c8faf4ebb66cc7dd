"""What a player cannot know: the order of the stock cards that have not yet shown their faces."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from giza_widget.engine.cards import Card
from giza_widget.engine.position import Position
from giza_widget.support.sampling import shuffled


def reordered(position: Position, unseen: Iterable[Card]) -> Position:
    """With the unseen cards in another order. The deal loses its number, which tells them."""
    cards = list(position.deal.cards)
    for old, new in zip(position.unseen, unseen, strict=True):
        cards[position.deal.slot_of[old]] = new
    return replace(position, deal=replace(position.deal, cards=tuple(cards), number=None))


def veiled(position: Position) -> Position:
    """The same for every order of the unseen cards. Whatever must not peek starts from here."""
    return reordered(position, sorted(position.unseen)) if position.unseen else position


def sampled(position: Position, rng: Random) -> Position:
    unseen = sorted(position.unseen)
    return reordered(position, shuffled(unseen, rng)) if unseen else position

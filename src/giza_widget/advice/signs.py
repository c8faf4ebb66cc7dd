"""What could be seen against a move before it was played. A sign is true, but proves nothing."""

from collections.abc import Collection
from typing import NamedTuple

from giza_widget.drawing.sketch import Link
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.problem import can_meet
from giza_widget.support.words import listed

_FEW = 2


class Partners(NamedTuple):
    """The cards that make the target with one card."""

    card: Card
    left: list[Card]
    """Those that it can still meet."""
    over: list[Card]
    under: list[Card]

    @property
    def links(self) -> list[Link]:
        waits = [Link(self.card, "waits", other) for other in self.over]
        return waits + [Link(other, "waits", self.card) for other in self.under]

    def lying(self, position: Position) -> str:
        """Say how the card lies among those that it cannot meet, if there are any."""
        name = position.name_of
        ways = ("lies under", self.over), ("covers", self.under)
        told = listed(f"{verb} {listed(map(name, cards))}" for verb, cards in ways if cards)
        return told and f"{name(self.card)} {told}"

    def outcome(self, position: Position) -> str:
        """Name those that are left, as the end of a sentence, if they are few."""
        if len(self.left) > _FEW:
            return "."
        left = listed(map(position.name_of, self.left))
        return f", which leaves it only {left}." if left else ", which leaves it no partner."


def partners_of(card: Card, position: Position, gone: Collection[Card] = ()) -> Partners:
    rules, slot_of = position.rules, position.deal.slot_of
    found = Partners(card, [], [], [])
    for other in position.cards_in(position.remaining):
        if other == card or other in gone or other.value + card.value != rules.target:
            continue
        if can_meet(rules, slot_of[card], slot_of[other]):
            found.left.append(other)
        else:
            (found.over if slot_of[other] > slot_of[card] else found.under).append(other)
    return found


def pyramid_cards(move: Move, position: Position) -> int:
    return (position.deal.slots_of(move.cards) & position.rules.layout.pyramid_mask).bit_count()

"""A position told by what lies where, as a player copies it from another table.

The cards that are gone are not told, so a deal is made up that has them in the empty places.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from giza_widget.engine.cards import SUITS, Card, rank_label, rank_name
from giza_widget.engine.deal import Deal
from giza_widget.engine.deck import so_many
from giza_widget.engine.layout import Slot, slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules, facts_of
from giza_widget.notation.spelling import Face
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import counted, listed, quoted

_GAPS_NAMED = 3


@dataclass(frozen=True)
class Placement:
    rules: Rules
    table: tuple[Face | None, ...]
    """The pyramid and any columns in flat order, with None for a gap."""
    waste: tuple[Face, ...] = ()
    """Top card last."""
    stock: tuple[Face, ...] = ()
    pass_number: int = 1

    @staticmethod
    def empty(rules: Rules) -> "Placement":
        return Placement(rules, (None,) * rules.layout.stock.start)

    @staticmethod
    def of(position: Position) -> "Placement":
        deal, rules = position.deal, position.rules

        def faces(cards: Sequence[Card]) -> tuple[Face, ...]:
            return tuple((card.value, card.suit * deal.has_suits) for card in cards)

        table = enumerate(faces(deal.cards[: rules.layout.stock.start]))
        shown = tuple(face if position.remaining >> slot & 1 else None for slot, face in table)
        piles = faces(position.waste), faces(position.stock)
        return Placement(rules, shown, *piles, position.pass_number)

    def under(self, rules: Rules) -> "Placement":
        """Change the rules, keeping as many of the cards as have a place in that game."""
        empty = Placement.empty(rules)
        if rules.layout == self.rules.layout and rules.deck == self.rules.deck:
            passes = rules.passes or self.pass_number
            return replace(self, rules=rules, pass_number=min(self.pass_number, passes))
        size = len(rules.layout.pyramid) * (rules.rows == self.rules.rows)
        return replace(empty, table=self.table[:size] + empty.table[size:])

    @property
    def faces(self) -> list[Face]:
        return [*filter(None, self.table), *self.waste, *self.stock]

    @property
    def missing(self) -> Counter[int]:
        """How many of each rank are not placed."""
        deck = Counter(card.value for card in self.rules.deck)
        return deck - Counter(value for value, _ in self.faces)

    def faults(self) -> list[str]:
        """Why play could not have left the cards like this."""
        if wrong_cards := [*self.card_faults()]:
            return wrong_cards
        return [*self._gap_faults(), *self._pair_faults()] or [*self._pile_faults()]

    def position(self) -> Position:
        if faults := self.faults():
            raise InvalidDeal(" ".join(faults))
        layout = self.rules.layout
        gaps = [None] * (len(layout.stock) - len(self.waste) - len(self.stock))
        places = [*self.table, *gaps, *self.waste, *self.stock]
        remaining = sum(1 << slot for slot, face in enumerate(places) if face)
        deal = self._deal(places, len(gaps))
        return Position(deal, remaining, len(places) - len(self.stock), self.pass_number)

    def _deal(self, places: list[Face | None], gone_from_stock: int) -> Deal:
        """Make up a deal. Kings and low cards fill the stock's gaps, and partners the table's."""
        target = self.rules.target
        gone = sorted(self.missing.elements(), key=lambda value: value % target)
        fillers = iter(gone[gone_from_stock:] + gone[:gone_from_stock])
        has_suits = all(suit for _, suit in self.faces)
        taken = {*self.faces} if has_suits else set()
        cards = []
        for face in places:
            value, suit = face or (next(fillers), "")
            if not (suit and has_suits):
                suit = next(each for each in SUITS if (value, each) not in taken)
                taken.add((value, suit))
            cards.append(Card(value, suit))
        return Deal(tuple(cards), self.rules, has_suits=has_suits)

    def card_faults(self) -> Iterator[str]:
        in_deck = {card.value for card in self.rules.deck}
        for value, count in Counter(value for value, _ in self.faces).items():
            if value not in in_deck:
                yield f"This game has no {rank_name(value)}."
            elif count > len(SUITS):
                yield f"That makes {so_many(count, value)}, and a deck has four."
        for (value, suit), count in Counter(self.faces).items():
            if suit and count > 1:
                yield f"{Card(value, suit).label} is there more than once."
        if (piled := len(self.waste) + len(self.stock)) > (room := len(self.rules.layout.stock)):
            yield f"The stock and waste hold {room} cards at most, not {piled}."

    def _gap_faults(self) -> Iterator[str]:
        covered = [
            (slot, cover)
            for slot, face in enumerate(self.table)
            for cover in [*filter(self.table.__getitem__, self._covers(slot))][:1]
            if not face
        ]
        for slot, cover in covered[:_GAPS_NAMED]:
            place, card = self.rules.layout.place_of(slot), label(self.table[cover])
            yield f"{place.capitalize()} cannot be a gap, since {card} still covers it."
        if (more := len(covered) - _GAPS_NAMED) > 0:
            yield f"So too with {counted(more, 'more gap')}."

    def _covers(self, slot: Slot) -> Iterator[Slot]:
        return slots_in(self.rules.layout.covers[slot])

    def _pair_faults(self) -> Iterator[str]:
        times = Counter(value for value, _ in self.faces)
        uneven = [
            listed(so_many(times[value], value) for value in sorted({low, high}))
            for low, high in facts_of(self.rules.target)
            if (times[low] % 2 if low == high else times[low] != times[high])
        ]
        if uneven:
            yield f"Cards go in pairs, but these do not pair off: {'; '.join(uneven)}."

    def _pile_faults(self) -> Iterator[str]:
        rules = self.rules
        if self.pass_number < 1 or (
            rules.passes is not None and self.pass_number > max(rules.passes, 1)
        ):
            yield f"{rules.title} has no pass {quoted(self.pass_number)}. Is that the right game?"
        gone = len(rules.layout.stock) - len(self.waste) - len(self.stock)
        kings = self.missing[rules.target]
        if not rules.stock_top and gone - kings > (self.missing.total() - kings) // 2:
            yield (
                f"{counted(gone, 'card')} cannot have left the stock, since each but a king "
                "takes a pyramid card with it. Are some still to be placed?"
            )


def label(face: Face | None) -> str:
    value, suit = face or (0, "")
    return Card(value, suit).label if suit else f"the {rank_label(value)}"

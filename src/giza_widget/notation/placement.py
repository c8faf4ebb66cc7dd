"""A position told by what lies where, as a player copies it from another table."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from giza_widget.engine.cards import SUITS, Card, rank_label, rank_name
from giza_widget.engine.deck import so_many
from giza_widget.engine.layout import slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.notation.spelling import UNNAMED, Face
from giza_widget.support.words import counted

_GAPS_NAMED = 3


@dataclass(frozen=True)
class Placement:
    rules: Rules
    table: tuple[Face | None, ...]
    """The pyramid and any columns in flat order, with None for a gap."""
    waste: tuple[Face, ...] = ()
    """Top card last."""
    stock: tuple[Face, ...] = ()
    """`UNNAMED` stands for a card that has not been seen."""
    gone: tuple[Face, ...] = ()
    """The cards that have been removed. They need be told only where others are unknown."""
    pass_number: int | None = None
    """None if it was not told."""

    @staticmethod
    def empty(rules: Rules) -> "Placement":
        return Placement(rules, (None,) * rules.layout.stock.start)

    @staticmethod
    def of(position: Position) -> "Placement":
        deal, rules = position.deal, position.rules

        def faces(cards: Iterable[Card]) -> tuple[Face, ...]:
            return tuple(
                (card.value, card.suit * deal.has_suits)
                if deal.slot_of[card] < deal.first_unknown
                else UNNAMED
                for card in cards
            )

        table = enumerate(faces(deal.cards[: rules.layout.stock.start]))
        shown = tuple(face if position.remaining >> slot & 1 else None for slot, face in table)
        gone = sorted(deal.start().cards_in(~position.remaining)) if deal.unknown else ()
        piles = faces(position.waste), faces(position.stock), faces(gone)
        return Placement(rules, shown, *piles, position.pass_number)

    def under(self, rules: Rules) -> "Placement":
        """Change the rules, keeping as many of the cards as have a place in that game."""
        empty = Placement.empty(rules)
        if rules.layout == self.rules.layout and rules.deck == self.rules.deck:
            fits = rules.passes is None or (self.pass_number or 0) <= rules.passes
            return replace(self, rules=rules, pass_number=self.pass_number if fits else None)
        size = len(rules.layout.pyramid) * (rules.rows == self.rules.rows)
        return replace(empty, table=self.table[:size] + empty.table[size:])

    @property
    def faces(self) -> list[Face]:
        """The named cards that are still in play."""
        faces = *filter(None, self.table), *self.waste, *self.stock
        return [face for face in faces if face != UNNAMED]

    @property
    def missing(self) -> Counter[int]:
        """How many of each rank are neither placed nor told to be gone."""
        deck = Counter(card.value for card in self.rules.deck)
        return deck - Counter(value for value, _ in (*self.faces, *self.gone))

    @property
    def room(self) -> int:
        """How many more cards the stock and the waste could hold."""
        return len(self.rules.layout.stock) - len(self.waste) - len(self.stock)

    def card_faults(self) -> Iterator[str]:
        in_deck, named = {card.value for card in self.rules.deck}, [*self.faces, *self.gone]
        for value, count in Counter(value for value, _ in named).items():
            if value not in in_deck:
                yield f"This game has no {rank_name(value)}."
            elif count > len(SUITS):
                yield f"That makes {so_many(count, value)}, and a deck has four."
        for (value, suit), count in Counter(named).items():
            if suit and count > 1:
                yield f"{Card(value, suit).label} is there more than once."
        if self.room < 0:
            most = len(self.rules.layout.stock)
            yield f"The stock and waste hold {most} cards at most, not {most - self.room}."

    def gap_faults(self) -> Iterator[str]:
        covers = self.rules.layout.covers
        covered = [
            (slot, cover)
            for slot, face in enumerate(self.table)
            for cover in [*filter(None, map(self.table.__getitem__, slots_in(covers[slot])))][:1]
            if not face
        ]
        for slot, (value, suit) in covered[:_GAPS_NAMED]:
            place = self.rules.layout.place_of(slot)
            card = Card(value, suit).label if suit else f"the {rank_label(value)}"
            yield f"{place.capitalize()} cannot be a gap, since {card} still covers it."
        if (more := len(covered) - _GAPS_NAMED) > 0:
            yield f"So too with {counted(more, 'more gap')}."

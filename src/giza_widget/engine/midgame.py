"""A position in the middle of a deal, told by what has changed since the deal was laid out."""

from typing import NamedTuple

from giza_widget.engine.cards import Card, read_card
from giza_widget.engine.deal import Deal
from giza_widget.engine.layout import slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import counted, quoted


class Midgame(NamedTuple):
    """The defaults are the start of the deal."""

    gone: str = ""
    """The cards that have been removed."""
    waste: int = 0
    """How many cards are in the waste."""
    pass_number: int = 1

    @staticmethod
    def of(position: Position) -> "Midgame":
        gone = position.deal.start().cards_in(~position.remaining)
        return Midgame(" ".join(map(str, gone)), len(position.waste), position.pass_number)

    def start_of(self, deal: Deal) -> Deal | Position:
        """What to give `Game`. A subclass that knows only deals goes on getting them."""
        return deal if self == Midgame() else self.position(deal)

    def position(self, deal: Deal) -> Position:
        """Raises `InvalidDeal` if play could not have left the cards like this."""
        rules, gone = deal.rules, self._gone(deal)
        remaining = deal.start().remaining ^ deal.slots_of(gone)
        for card in gone:
            if rules.layout.covers[deal.slot_of[card]] & remaining:
                raise InvalidDeal(f"{card.label} cannot be gone, since it is still covered.")
        values = [card.value for card in gone]
        for low, high in facts_of(rules.target):
            if values.count(low) % 2 if low == high else values.count(low) != values.count(high):
                raise InvalidDeal(f"The cards of {low} + {high} that are gone do not make pairs.")
        pile = [*slots_in(remaining & rules.layout.stock_mask), len(deal.cards)]
        if not 0 <= self.waste < len(pile):
            most = counted(len(pile) - 1, "card")
            raise InvalidDeal(f"The waste can hold up to {most}, not {quoted(self.waste)}.")
        is_past_limit = rules.passes is not None and self.pass_number > max(rules.passes, 1)
        if self.pass_number < 1 or is_past_limit:
            raise InvalidDeal(f"This game has no pass {quoted(self.pass_number)}.")
        return Position(deal, remaining, pile[self.waste], self.pass_number)

    def _gone(self, deal: Deal) -> list[Card]:
        cards: list[Card] = []
        for word in self.gone.replace(",", " ").split():
            card = read_card(word)
            if card is None or card not in deal.slot_of:
                raise InvalidDeal(f"{quoted(word)} is given as gone, but is no card of this deal.")
            if card in cards:
                raise InvalidDeal(f"{card.label} is given as gone twice.")
            cards.append(card)
        return cards

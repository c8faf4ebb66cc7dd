"""The phrases that a proof's sentences are made of. The pen draws whatever it says."""

from collections.abc import Iterator
from typing import TypeVar

from giza_widget.advice.proofs.deductions import Chain, Claim, Hop, Only, Suppose, Turn
from giza_widget.advice.proofs.givens import Givens
from giza_widget.drawing.sketch import Link, Tie
from giza_widget.engine.cards import rank_name
from giza_widget.engine.layout import Slot, Slots, slots_in
from giza_widget.engine.position import Position
from giza_widget.support.words import listed

T = TypeVar("T", bound=str)


class Pen:
    """Cards without suits are named by where they lie in `on_show`, or else in the givens."""

    def __init__(self, givens: Givens, on_show: Position | None = None) -> None:
        self._on_show = on_show or givens.position
        self.givens, self.rules = givens, givens.position.rules
        self.cards = givens.position.deal.cards
        self.links: dict[Link, None] = {}

    def draw(self, cards: Slots, tie: Tie, others: Slots) -> Slots:
        for card in slots_in(cards):
            for other in slots_in(others):
                self.links[Link(self.cards[card], tie, self.cards[other])] = None
        return others

    def rub_out(self, card: Slot, tie: Tie, other: Slot) -> None:
        self.links.pop(Link(self.cards[card], tie, self.cards[other]), None)

    def name(self, slot: Slot) -> str:
        return self._on_show.name_of(self.cards[slot])

    def all(self, slots: Slots) -> str:
        return listed(map(self.name, slots_in(slots)))

    def any(self, slots: Slots) -> str:
        return listed(map(self.name, slots_in(slots)), "or")

    def partners(self, only: Only) -> str:
        tie: Tie = "pairs" if only.partners.bit_count() == 1 and not only.alike else "may"
        return self.any(self.draw(1 << only.card | only.alike, tie, only.partners))

    def lying(self, card: Slot, alike: Slots = 0, *, by_name: bool = False) -> Iterator[str]:
        """Why some cards that make the target with `card` could never meet it.

        `by_name` is for a sentence in which "it" might be a partner.
        """
        layout, cards = self.rules.layout, 1 << card | alike
        others = self.givens.complements[card] & ~self.givens.partners[card]
        if self._are_stock_cards(card, others):
            yield "stock cards cannot pair with each other"
            others &= ~layout.stock_mask
        over = others & self.givens.waits[card]
        it, beyond = self.all(cards) if by_name else "it", ""
        if self.rules.overlap:
            beyond = " too distantly to overlap" if card in layout.pyramid else " off the pyramid"
        if over:
            self.draw(cards, "waits", over)
            covers = f"{verb(over, 'covers', 'cover')} {it}"
            yield f"{self.all(over)} {covers}{beyond}"
        if under := others ^ over:
            self.draw(under, "waits", cards)
            yield f"{it} {verb(cards, 'covers', 'cover')} {self.all(under)}{beyond}"

    def none_else(self, card: Slot) -> Iterator[str]:
        """That a card has no partner beyond those named, where a reader might look for one."""
        left, needed = self.givens.complements[card], self.rules.target - self.cards[card].value
        dealt = sum(other.value == needed and other != self.cards[card] for other in self.cards)
        if self._are_stock_cards(card, left):
            other = "other " if left & self.rules.layout.pyramid_mask else ""
            yield f"the pyramid has no {other}{rank_name(needed)}"
        elif left.bit_count() < dealt:
            yield f"no other {rank_name(needed)} is left"

    def _are_stock_cards(self, card: Slot, others: Slots) -> bool:
        """It and some of the others, which can therefore never meet."""
        layout = self.rules.layout
        return (
            not self.rules.stock_top and card in layout.stock and bool(others & layout.stock_mask)
        )

    def claim(self, claim: Claim) -> str:
        self.draw(claim.cards, verb(claim.cards, "pairs", "may"), claim.partners)
        is_supposed = any(isinstance(step, Suppose) for step in claim.premises)
        need = verb(claim.cards, "takes" if is_supposed else "needs", "need")
        return f"{self.all(claim.cards)} {need} {self.all(claim.partners)}"

    def chain(self, chain: Chain, firsts: Slots = 0, lasts: Slots = 0) -> str:
        """`firsts` and `lasts` lie as the cards at its ends do."""
        cards = firsts = firsts or 1 << chain[0].card
        told = []
        for hop in chain:
            others = lasts if hop is chain[-1] and lasts >> hop.to & 1 else 1 << hop.to
            if self.is_pairing(hop):
                told.append(f"goes with {self.all(self.draw(cards, 'pairs', others))}")
            elif hop.by or hop.to >= self.givens.first_turn:
                told.append(self.waiting(hop))
            else:
                covers = self.all(self.draw(cards, "waits", others))
                told.append(f"{verb(cards, 'is', 'are')} covered by {covers}")
            cards = others
        return f"{self.all(firsts)} {', which '.join(told)}"

    def is_pairing(self, hop: Hop) -> bool:
        return isinstance(hop.by, Only) and bool(hop.by.partners)

    def waiting(self, hop: Hop) -> str:
        if hop.to == self.givens.never:
            return "can never go"
        if hop.to >= self.givens.first_turn:
            return f"cannot go until {self.turn(hop.to, hop.card)}"
        self.draw(1 << hop.card, "waits", 1 << hop.to)
        return f"waits for {self.name(hop.to)}"

    def turn(self, turn: Turn, just_named: Slot | None = None) -> str:
        slot, number = self.givens.coming_up(turn)
        later = f" in pass {number}" if number > self.givens.position.pass_number else ""
        return f"{'it' if slot == just_named else self.name(slot)} comes up{later}"


def verb(subjects: Slots, one: T, many: T) -> T:
    return one if subjects.bit_count() == 1 else many

"""The pairs and kings of one deal, as sets of slots, so that a position can find them quickly."""

from collections.abc import Mapping

from giza_widget.engine.cards import Card
from giza_widget.engine.layout import Slot, Slots, slots_in
from giza_widget.engine.moves import Move, removal
from giza_widget.engine.rules import Rules


class Removals:
    """Each move is worked out when it is first met, since many deals play only a few."""

    def __init__(self, slot_of: Mapping[Card, Slot], rules: Rules) -> None:
        cards = list(slot_of)
        self._cards, self._slot_of, self._rules = cards, slot_of, rules
        of_value = [0] * (rules.target + 1)
        for slot, card in enumerate(cards):
            of_value[card.value] |= 1 << slot
        self._kings = of_value[rules.target]
        self._partners = [of_value[rules.target - card.value] for card in cards]
        self._moves: dict[Slots, Move] = {}
        self.needs: dict[tuple[Card, ...], tuple[Slots, Slots]] = {}
        """What `need_of` has found so far."""

    def among(self, free: Slots) -> list[Move]:
        """List the kings and then the pairs that some free cards make, in order of their slots."""
        # This is the inner loop of every search, so it does not call `slots_in`.
        known, partners, moves = self._moves, self._partners, []
        kings = free & self._kings
        free ^= kings
        while kings:
            king = kings & -kings
            kings ^= king
            moves.append(known.get(king) or self._move(king))
        while free:
            one = free & -free
            free ^= one
            others = free & partners[one.bit_length() - 1]
            while others:
                other = others & -others
                others ^= other
                moves.append(known.get(one | other) or self._move(one | other))
        return moves

    def overlapping(self, remaining: Slots, free: Slots) -> list[Move]:
        """List the pairs that only the overlap option allows."""
        return [
            self._move(1 << under | top)
            for under, top in self._rules.layout.singly_covered(remaining, free)
            if top & self._partners[under]
        ]

    def need_of(self, cards: tuple[Card, ...]) -> tuple[Slots, Slots] | None:
        """Return a move's own slots, and those with the slots that cover them.

        The move can be played when only its own are left of those. None if it never can be.
        """
        rules, covers = self._rules, self._rules.layout.covers
        slots = {self._slot_of[card] for card in cards if card in self._slot_of}
        if len(slots) < len(cards) or sum(card.value for card in cards) != rules.target:
            return None
        own = with_covers = sum(1 << slot for slot in slots)
        for slot in slots:
            if covers[slot] & own and not (rules.overlap and slot in rules.layout.pyramid):
                return None
            with_covers |= covers[slot]
        self.needs[cards] = own, with_covers
        return own, with_covers

    def _move(self, slots: Slots) -> Move:
        if slots not in self._moves:
            self._moves[slots] = removal(*[self._cards[slot] for slot in slots_in(slots)])
        return self._moves[slots]

"""The pairs and kings of one deal, as sets of slots, so that a position can find them quickly."""

from collections.abc import Sequence
from itertools import combinations

from giza_widget.engine.cards import Card
from giza_widget.engine.layout import Slots, slots_in
from giza_widget.engine.moves import Move, removal
from giza_widget.engine.rules import Rules

_MOST_REMEMBERED = 10_000
_NEVER = 1, 0
"""A need that no position meets."""


class Removals:
    """Each move is worked out when it is first met, since many deals play only a few."""

    def __init__(self, cards: Sequence[Card], rules: Rules) -> None:
        self._cards, self._rules = cards, rules
        # These are copied here, since a cached property is slow to read.
        self.layout, self.goal, self.stock = rules.layout, rules.goal_mask, rules.layout.stock_mask
        self.laid_out = (1 << rules.layout.stock.start) - 1
        """The slots of the pyramid and the columns."""
        of_value, target = [0] * 14, rules.target
        for slot, card in enumerate(cards):
            of_value[card.value] |= 1 << slot
        self._facts = [of_value[low] | of_value[target - low] for low in range(target // 2 + 1)]
        """The slots of each fact's cards. The kings count as one more."""
        self._moves: dict[int, Move] = {}
        """Each by its rank, which is its place in a list of moves."""
        self._ranks_within_fact: dict[Slots, list[int]] = {0: []}
        self.listed: dict[Slots, tuple[Move, ...]] = {}
        """What `among` has found lately."""
        self.needs: dict[tuple[Card, ...], tuple[Slots, Slots]] = {}
        """What `need_of` has found so far."""

    def among(self, showing: Slots) -> tuple[Move, ...]:
        """List the removals, given what is left of `laid_out` and the free cards of the piles.

        Kings come first, then pairs in order of their slots, then those of the overlap option.
        """
        if (moves := self.listed.get(showing)) is not None:
            return moves
        free = self.layout.uncovered(showing) | showing & self.stock
        ranks, known = [], self._ranks_within_fact
        for fact in self._facts:
            try:
                ranks += known[free & fact]
            except KeyError:
                ranks += known.setdefault(free & fact, self._ranks(free & fact))
        ranks.sort()
        moves = tuple(map(self._moves.__getitem__, ranks))
        if self._rules.overlap:
            moves += self._overlapping(showing, free)
        if len(self.listed) >= _MOST_REMEMBERED:
            self.listed.clear()
        self.listed[showing] = moves
        return moves

    def _ranks(self, free: Slots) -> list[int]:
        """Find the moves among some cards of one fact."""
        cards, target, slots = self._cards, self._rules.target, [*slots_in(free)]
        if cards[slots[0]].value == target:
            moves = {slot: removal(cards[slot]) for slot in slots}
        else:
            moves = {
                (one + 1) * len(cards) + other: removal(cards[one], cards[other])
                for one, other in combinations(slots, 2)
                if cards[one].value + cards[other].value == target
            }
        self._moves |= moves
        return list(moves)

    def _overlapping(self, remaining: Slots, free: Slots) -> tuple[Move, ...]:
        cards, covered = self._cards, self.layout.singly_covered(remaining, free)
        pairs = ((cards[under], cards[top.bit_length() - 1]) for under, top in covered)
        return tuple(removal(a, b) for a, b in pairs if a.value + b.value == self._rules.target)

    def need_of(self, cards: tuple[Card, ...]) -> tuple[Slots, Slots]:
        """Return a move's own slots, and those with the slots that cover them.

        The move can be played when only its own are left of those.
        """
        rules, covers = self._rules, self.layout.covers
        slots = {self._cards.index(card) for card in cards if card in rules.deck_set}
        if len(slots) < len(cards) or sum(card.value for card in cards) != rules.target:
            return _NEVER
        own = with_covers = sum(1 << slot for slot in slots)
        for slot in slots:
            if covers[slot] & own and not (rules.overlap and slot in self.layout.pyramid):
                return _NEVER
            with_covers |= covers[slot]
        self.needs[cards] = own, with_covers
        return own, with_covers

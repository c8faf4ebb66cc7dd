"""A position as the solver sees it: a choice of who pairs with whom.

Removing cards never hurts, so a pair that will be made at all may as well be made as soon as it
can. The order of moves is therefore no choice. Only the pairing is.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import permutations

from giza_widget.engine.layout import Slot, Slots
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Fact, Rules, facts_of

Pair = Slots
"""The slots of the two cards that go in one move, or the slot of a king."""

Way = frozenset[Pair]
"""One way to pair off the cards of a fact."""

Choice = Sequence[Way]
"""The ways of one fact that are still in question. A pairing takes one from each choice."""

Ways = int
"""A set of ways, as a mask with one bit for each."""

APEX: Slots = 1


@dataclass(frozen=True)
class Problem:
    """A position, perhaps made easier or harder in order to learn why it is lost."""

    position: Position
    only: Collection[Fact] | None = None
    """If given, just these facts' cards are on the table, and the stock's may be used at any time.
    Who covers whom is kept through the cards that are left out."""
    barred: Collection[Pair] = ()
    """Pairs that may not be made."""
    must_go: Slots | None = None
    """If given, these cards are the goal, in place of those that the rules name."""

    @cached_property
    def facts(self) -> list[tuple[list[Slot], bool]]:
        """For each fact in play, its slots (lower value first) and whether it is 5 + 5."""
        position = self.position
        cards = position.deal.cards
        slots: list[list[Slot]] = [[] for _ in range(14)]
        for slot, card in enumerate(cards):
            if position.remaining >> slot & 1:
                slots[card.value].append(slot)
        return [
            (slots[low], True) if low == high else (slots[low] + slots[high], False)
            for low, high in (facts_of(position.rules.target) if self.only is None else self.only)
            if slots[low]
        ]

    @cached_property
    def paired(self) -> Slots:
        return sum(1 << slot for slots, _ in self.facts for slot in slots)

    @property
    def cards(self) -> Slots:
        return self.position.remaining if self.only is None else self.paired

    @property
    def kings(self) -> Slots:
        return self.cards ^ self.paired

    @cached_property
    def goal(self) -> Slots:
        return self.cards & (
            self.position.rules.goal_mask if self.must_go is None else self.must_go
        )

    @cached_property
    def stock(self) -> Slots:
        """The slots whose cards must wait for their turn in the stock and waste."""
        return self.cards & self.position.rules.layout.stock_mask if self.only is None else 0

    @cached_property
    def covers(self) -> Sequence[Slots]:
        """For each slot, the slots that must be emptied before its card is free."""
        layout = self.position.rules.layout
        return layout.covers if self.only is None else layout.buried_by

    def can_meet(self, one: Slot, other: Slot) -> bool:
        is_barred = 1 << one | 1 << other in self.barred
        return not is_barred and can_meet(self.position.rules, one, other)

    def ways(self, *, to_win: bool) -> Iterator[list[Way]]:
        """Each fact's ways, less the pairs that cannot meet. To win, those must not be needed."""
        for slots, twins in self.facts:
            pairs = {
                (a, b): (1 << slots[a] | 1 << slots[b], self.can_meet(slots[a], slots[b]))
                for a, b in pairings_with(len(slots), twins)
            }
            ways: dict[Way, None] = {}
            for pairing in pairings(len(slots), twins):
                chosen = [pairs[places] for places in pairing]
                if not to_win or all(meets or not pair & self.goal for pair, meets in chosen):
                    ways[frozenset(pair for pair, meets in chosen if meets)] = None
            # More pairs never hurt, so a way inside another is not worth trying.
            most = len(slots) // 2
            yield [way for way in ways if len(way) == most or not any(way < more for more in ways)]


def can_meet(rules: Rules, one: Slot, other: Slot) -> bool:
    """Whether the cards in two slots could ever be playable together."""
    under, over = (one, other) if one < other else (other, one)
    if rules.layout.buried_by[under] >> over & 1:
        directly = rules.layout.covers[under] >> over & 1 == 1
        return rules.overlap and directly and under in rules.layout.pyramid
    return rules.stock_top or under not in rules.layout.stock


@cache
def pairings(cards: int, twins: bool) -> list[tuple[tuple[int, int], ...]]:
    """Every way to pair off a fact's cards, which are named by their places in its list."""
    if twins:
        return [((0, 1),)] if cards == 2 else [((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2))]
    return [tuple(enumerate(highs)) for highs in permutations(range(cards // 2, cards))]


@cache
def pairings_with(cards: int, twins: bool) -> dict[tuple[int, int], Ways]:
    """For each pair of places, the pairings that contain it, one bit each."""
    containing: dict[tuple[int, int], Ways] = {}
    for bit, pairing in enumerate(pairings(cards, twins)):
        for places in pairing:
            containing[places] = containing.get(places, 0) | 1 << bit
    return containing

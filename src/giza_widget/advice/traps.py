"""The common ways to lose, which a player can see from how the cards lie.

A trap rests on nothing but the cards of the pyramid and the columns, and which cards are left. So
it holds in every order of the stock.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import combinations, groupby, product
from operator import or_
from typing import NamedTuple

from giza_widget.advice.proofs.prover import Proof
from giza_widget.drawing.sketch import Link, Tie
from giza_widget.engine.cards import Card, a_rank, rank_name
from giza_widget.engine.layout import Slot, Slots, slots_in
from giza_widget.engine.position import Position
from giza_widget.solver.problem import can_meet
from giza_widget.support.words import listed, one_by_one


class Kind(NamedTuple):
    name: str
    noun: str
    """The name as it stands in a sentence."""
    meaning: str
    tip: str
    """How to see it coming."""
    example: tuple[str, ...]
    """Piles of ranks, each from the bottom to the top."""
    example_text: str


BURIED_PARTNER = Kind(
    "buried partner",
    "a buried partner",
    "A card covers its last partners, or they cover it.",
    "Find the cards that cover their own partners, and save the other partners for them.",
    ("5 8",),
    "The 5 needs the 8, which lies on it.",
)
TOO_FEW_PARTNERS = Kind(
    "too few partners",
    "too few partners",
    "Two or three cards are left to share fewer partners.",
    "Before you pair a card, count the partners that the others of its rank can still reach.",
    ("5 5 8 8", "8", "5"),
    "The two 5s under the 8s have only the free 8 to share.",
)
DEADLOCK = Kind(
    "deadlock",
    "a deadlock",
    "Two pairs each wait for the other.",
    "When a move leaves a card few partners, see what covers them, and whether that can go first.",
    ("4 8", "5 9"),
    "The 8 needs the 5, which is under the 9. The 9 needs the 4, which is under the 8.",
)
DOUBLE_DEADLOCK = Kind(
    "double deadlock",
    "a double deadlock",
    "A card has a choice of partners, but each choice is a deadlock.",
    "Count a partner only if no other pair has to go between it and the card.",
    ("5 4 6", "9 8", "7 8", "5"),
    "With one 8 the covered 5 is in a deadlock with 4 + 9, and with the other 8 with 6 + 7.",
)
RING = Kind(
    "ring",
    "a ring",
    "Three pairs each wait for the next.",
    "When a card has one partner left, follow who waits for whom, in case it leads back.",
    ("4 8", "5 7", "6 9"),
    "The 8 needs the card under the 7, the 7 that under the 9, and the 9 that under the 8.",
)
KINDS = {
    kind.name: kind for kind in (BURIED_PARTNER, TOO_FEW_PARTNERS, DEADLOCK, RING, DOUBLE_DEADLOCK)
}


_MOST_CHOICES = 2
"""A pair in the way is hard to see if its card has more partners to choose from."""


class Trap(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...]
    """Those that are short of partners."""
    clause: str
    links: tuple[Link, ...]

    @property
    def sentence(self) -> str:
        return f"The trap is {self.kind.noun}: {self.clause}."


@lru_cache(maxsize=16)
def traps_in(position: Position, on_show: Position | None = None) -> tuple[Trap, ...]:
    """Find all the traps of the simplest kind that the position has.

    Cards without suits are named by where they lie in `on_show`.
    """
    table = _Table(position, on_show or position)
    circles = table.circles(DEADLOCK, 2), table.circles(RING, 3)
    kinds = table.buried(), table.shortages(), *circles, table.double_deadlocks()
    return next(filter(None, map(tuple, kinds)), ())


def trap_in(proof: Proof, on_show: Position) -> Trap | None:
    """Of the lost position's simplest traps, choose one that the proof ends on."""
    last = proof.steps[-1]
    traps = traps_in(last.position, on_show)
    return max(traps, key=lambda trap: len({*last.cards} & {*trap.cards}), default=None)


class _Table:
    def __init__(self, position: Position, on_show: Position) -> None:
        self._cards, self._on_show = position.deal.cards, on_show
        self._rules = rules = position.rules
        self._over, self._under = rules.layout.buried_by, rules.layout.buries
        left = list(slots_in(position.remaining))
        self._complements = {
            slot: _mask([it for it in left if it != slot and self._makes_target(slot, it)])
            for slot in slots_in(position.remaining & rules.goal_mask)
            if self._value(slot) != rules.target and slot not in rules.layout.stock
        }
        self._partners = {
            slot: _mask([other for other in slots_in(others) if can_meet(rules, slot, other)])
            for slot, others in self._complements.items()
        }
        by_value = sorted(self._partners, key=self._value)
        self._ranks = [list(rank) for _, rank in groupby(by_value, self._value)]

    def _value(self, slot: Slot) -> int:
        return self._cards[slot].value

    def _makes_target(self, one: Slot, other: Slot) -> bool:
        return self._value(one) + self._value(other) == self._rules.target

    def buried(self) -> Iterator[Trap]:
        for slot, others in self._complements.items():
            if others and not self._partners[slot]:
                over, under = others & self._over[slot], others & self._under[slot]
                if others.bit_count() == 1:
                    last = f"the last one, {self._names(others)}"
                    why = f"{last}, covers it" if over else f"it covers {last}"
                elif not over:
                    why = f"it covers all that are left ({self._names(under)})"
                else:
                    why = f"all that are left cover it ({self._names(over)})"
                    why += f" or are covered by it ({self._names(under)})" * bool(under)
                needed = a_rank(self._rules.target - self._value(slot))
                clause = f"{self._names(1 << slot)} needs {needed}, but {why}, so it can never go"
                yield self._trap(BURIED_PARTNER, [slot], clause, self._covering(1 << slot, others))

    def shortages(self) -> Iterator[Trap]:
        for group, partners in self._groups(self._partners):
            others = self._complements[group[0]] & ~partners & ~_mask(group)
            if partners.bit_count() < len(group) and others:
                yield self._shortage(group, partners, others)

    def _groups(self, choices: dict[Slot, Slots]) -> Iterator[tuple[Sequence[Slot], Slots]]:
        """Yield each set of cards of one rank, the smallest first, with all their partners."""
        for size, rank in product(range(1, 5), self._ranks):
            for group in combinations(rank, size):
                partners = reduce(or_, map(choices.__getitem__, group))
                if not partners & _mask(group):  # A 5 pairs with a 5 when the target is 10.
                    yield group, partners

    @cached_property
    def _unclaimed(self) -> dict[Slot, Slots]:
        """Each card's partners, less those that other cards cannot do without."""
        choices, before = dict(self._partners), None
        while choices != before:
            before = dict(choices)
            for group, partners in self._groups(before):
                if partners.bit_count() == len(group):
                    for slot in choices.keys() - group:
                        choices[slot] &= _mask(group) if partners >> slot & 1 else ~partners
        return choices

    def _shortage(self, group: Sequence[Slot], partners: Slots, others: Slots) -> Trap:
        cards, names, is_one = _mask(group), self._names(others), others.bit_count() == 1
        why = f"each covers {names} or is covered by {'it' if is_one else 'them'}"
        if all(not others & ~self._over[slot] for slot in group):
            why = f"{names} cover{'s' * is_one} them"
        elif all(not others & ~self._under[slot] for slot in group):
            why = f"they cover {names}"
        rank = rank_name(self._rules.target - self._value(group[0]))
        clause = (
            f"{self._names(cards)} must share {self._names(partners)}, since {why}, "
            f"so one of them gets no {rank}"
        )
        choices = (link for slot in group for link in self._choices(slot, self._partners[slot]))
        return self._trap(
            TOO_FEW_PARTNERS, group, clause, [*choices, *self._covering(cards, others)]
        )

    def circles(self, kind: Kind, length: int) -> Iterator[Trap]:
        """Find cards whose partners are all covered by the next card, or all cover it."""
        for lying in (self._under, self._over):
            onward = {
                slot: [other for other in self._partners if not partners & ~lying[other]]
                for slot, partners in self._unclaimed.items()
                if partners
            }
            paths = [[slot] for slot in onward]
            for _ in range(length - 1):
                paths = [[*it, to] for it in paths for to in onward.get(it[-1], ()) if to > it[0]]
            for path in paths:
                if path[0] in onward.get(path[-1], ()) and len(set(path)) == length:
                    yield self._circle(kind, path, are_partners_covered=lying is self._under)

    def _circle(self, kind: Kind, slots: list[Slot], *, are_partners_covered: bool) -> Trap:
        needs: list[str] = []
        covers, links = [], list[Link]()
        for slot, other in zip(slots, slots[1:] + slots[:1], strict=True):
            partners = self._unclaimed[slot]
            verb = "" if needs else "must pair "
            needs.append(f"{self._names(1 << slot)} {verb}with {self._names(partners, 'or')}")
            over, under = (1 << other, partners) if are_partners_covered else (partners, 1 << other)
            verb = "covers" if over.bit_count() == 1 else "cover"
            covers.append(f"{self._names(over)} {verb} {self._names(under)}")
            links += *self._choices(slot, partners), *self._covering(over, under)
        none = "neither" if len(slots) == 2 else "no"
        clause = f"{one_by_one(needs)}. But {one_by_one(covers)}, so {none} pair can go first"
        return self._trap(kind, slots, clause, links)

    def double_deadlocks(self) -> Iterator[Trap]:
        """Find cards whose every pair would wait for another card's pair, which waits for it."""
        choices = self._unclaimed
        pairs = {slot: [1 << slot | 1 << it for it in slots_in(choices[slot])] for slot in choices}
        tied = [slot for slot in pairs if 0 < len(pairs[slot]) <= _MOST_CHOICES]
        tied.sort(key=lambda slot: len(pairs[slot]))
        blockers = {pair: self._blocker(pair, tied, pairs) for pair in set().union(*pairs.values())}
        for slot, own in pairs.items():
            blocked: dict[Slot, Slots] = {}
            for pair in own:
                if (blocker := blockers[pair]) is not None:
                    blocked[blocker] = blocked.get(blocker, 0) | pair & choices[slot]
            if len(blocked) == 2 and sum(blocked.values()) == choices[slot]:
                yield self._double_deadlock(slot, blocked)

    def _blocker(
        self, pair: Slots, tied: list[Slot], pairs: dict[Slot, list[Slots]]
    ) -> Slot | None:
        """Find a card whose every pair both covers this pair and is covered by it."""
        one, other = slots_in(pair)
        over, under = self._over[one] | self._over[other], self._under[one] | self._under[other]
        for slot in tied:
            if (over | under) >> slot & 1 and all(
                each & over and each & under and not each & pair for each in pairs[slot]
            ):
                return slot
        return None

    def _double_deadlock(self, slot: Slot, blocked: dict[Slot, Slots]) -> Trap:
        own, locks = self._unclaimed[slot], list[str]()
        links = self._choices(slot, own)
        for blocker, partners in blocked.items():
            theirs, verb = self._unclaimed[blocker], "" if locks else "would deadlock "
            pair = f"{self._names(1 << blocker)} + {self._names(theirs, 'or')}"
            locks.append(f"{self._names(partners, 'or')} {verb}with {pair}")
            links += self._choices(blocker, theirs)
            links += self._covering(1 << slot | partners, 1 << blocker | theirs)
        needs = f"{self._names(1 << slot)} must pair with {self._names(own, 'or')}"
        return self._trap(DOUBLE_DEADLOCK, [slot], f"{needs}. But {one_by_one(locks)}", links)

    def _choices(self, slot: Slot, partners: Slots) -> list[Link]:
        tie: Tie = "may" if partners.bit_count() > 1 else "pairs"
        return [Link(self._cards[slot], tie, self._cards[other]) for other in slots_in(partners)]

    def _covering(self, cards: Slots, others: Slots) -> list[Link]:
        """Link each of the cards with each of the others that it covers or is covered by."""
        pairs = (sorted((one, other)) for one in slots_in(cards) for other in slots_in(others))
        covered = ((under, over) for under, over in pairs if self._over[under] >> over & 1)
        return [Link(self._cards[under], "waits", self._cards[over]) for under, over in covered]

    def _trap(self, kind: Kind, slots: Sequence[Slot], clause: str, links: list[Link]) -> Trap:
        return Trap(kind, tuple(self._cards[slot] for slot in slots), clause, tuple(links))

    def _names(self, slots: Slots, last: str = "and") -> str:
        return listed((self._on_show.name_of(self._cards[slot]) for slot in slots_in(slots)), last)


def _mask(slots: Sequence[Slot]) -> Slots:
    return sum(1 << slot for slot in slots)

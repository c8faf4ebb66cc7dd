"""The quick search for a table with no stock that must be cleared whole, as in Giza.

It plays the game backwards. The last pair to go buries no other card, so it chooses that pair
first, and works from the apex towards the free cards: the conflicts are near the apex. Each pair
that comes up is either taken or given up for good. First, any pair is dropped that would wait
for a forced pair while that waits for it.

Take these eight cards, of which 8C and 9S lie free in the columns:

        5C
      4S  5H
    8S  4D  9C      8C  9S

5C cannot pair with 8S, which covers it by way of 4S. So 5 + 8 has one way, and 4 + 9 has two:

    A: 4S+9C, 4D+9S     B: 4S+9S, 4D+9C     C: 5C+8C, 5H+8S

1. Only the apex has nothing under it, so the search takes 5C+8C.
2. 4S+9C must wait, since 5H is under 9C. So must 5H+8S, since 4S is under 8S.
3. It takes 4S+9S, which drops way A. Had that led nowhere, it would give the pair up and drop B.
4. It takes 5H+8S and then 4D+9C. Read backwards, that is the winning line.
"""

from functools import cache

from giza_widget.engine.layout import Layout, Slot, Slots
from giza_widget.solver.problem import Pair, Problem, Ways, pairings, pairings_with
from giza_widget.solver.workings import Crossed, FromTheApex, GaveUpOn, Tell, Took

_SIFT_EVERY = 4
"""Positions. Dropping the dead candidates costs about as much as passing over them once."""


class GaveUp(Exception):
    """The search has used its allowance of positions."""


_Candidate = tuple[Pair, Slots, Ways, Ways]
"""A pair that might be made, with:

- `buried`, the cards under it. They go later in the game, and so sooner in this search.
- `holding`, the ways that make this pair.
- `fact`, all the ways of its fact. In this file the ways of all the facts share one mask.

A NamedTuple would make the whole search a third slower.
"""


class ApexSearch:
    def __init__(self, problem: Problem, allowance: int, tell: Tell | None = None) -> None:
        self.nodes = 0
        self._problem, self._allowance, self._tell = problem, allowance, tell
        self._candidates: list[_Candidate] = []
        self._lost: set[Slots] = set()
        """Sets of cards that cannot all go. That holds however they are reached, since a way is
        dropped only for a pair that is taken, or that is proved to lose."""
        self._taken: list[Pair] = []

    def winning_pairs(self) -> list[Pair] | None:
        """A pairing that clears the table, or None if there is none."""
        problem = self._problem
        if self._tell:
            self._tell(FromTheApex())
        pair_at = _pairs_by_slot(problem.position.rules.layout)
        possible: Ways = 0
        first_way = 0
        for slots, twins in problem.facts:
            fact, places = _ways_from(first_way, len(slots), twins)
            possible |= fact
            for a, b, holding in places:
                pair, buried, is_nested = pair_at[slots[a]][slots[b]]
                if (is_nested or problem.barred) and not problem.can_meet(slots[a], slots[b]):
                    possible &= ~holding
                else:
                    self._candidates.append((pair, buried, holding, fact))
            if not possible & fact:
                return None
            first_way = fact.bit_length()
        self._candidates.sort()  # by the card furthest from the apex, nearest first
        left = self._clear_of_forced_pairs(possible)
        is_won = left is not None and self._pair_off(problem.paired, left, self._candidates)
        return self._taken if is_won else None

    def _clear_of_forced_pairs(self, possible: Ways) -> Ways | None:
        """Drop each pair that both buries a forced pair and is buried by it.

        That may force more pairs. None if it leaves a fact with no way.
        """
        before = None
        while possible != before:
            before = possible
            self._candidates = [each for each in self._candidates if possible & each[2]]
            for forced, under_it, its_ways, its_fact in self._candidates:
                if under_it and not possible & its_fact & ~its_ways:
                    for pair, buried, holding, fact in self._candidates:
                        if under_it & pair and buried & forced and not pair & forced:
                            if self._tell and possible & holding:
                                self._tell(Crossed(pair, forced))
                            possible &= ~holding
                            if not possible & fact:
                                return None
        return possible

    def _pair_off(self, unpaired: Slots, possible: Ways, candidates: list[_Candidate]) -> bool:
        """Whether these cards can all go, using only the ways that are still possible."""
        if not unpaired:
            return True
        self.nodes += 1
        if self.nodes > self._allowance:
            raise GaveUp
        if not self.nodes % _SIFT_EVERY:
            candidates = [each for each in candidates if each[2] & possible and each[0] & unpaired]
        for pair, buried, holding, fact in candidates:
            if buried & unpaired or not pair & unpaired or not possible & holding:
                continue
            # To take the pair is to drop the ways of its fact that do not hold it.
            rest = unpaired ^ pair
            if self._tell:
                self._tell(Took(pair, rest in self._lost))
            with_it = possible & (holding | ~fact)
            if rest not in self._lost and self._pair_off(rest, with_it, candidates):
                self._taken.append(pair)
                return True
            # Only now that taking the pair is proved lost may it be given up.
            if self._tell:
                self._tell(GaveUpOn(pair))
            possible &= ~holding
            if not possible & fact:
                break
        self._lost.add(unpaired)
        return False


@cache
def _pairs_by_slot(layout: Layout) -> list[list[tuple[Pair, Slots, bool]]]:
    """For any two slots: their pair, the cards under it, and whether one buries the other."""

    def entry(one: Slot, other: Slot) -> tuple[Pair, Slots, bool]:
        pair, buried = 1 << one | 1 << other, layout.buries[one] | layout.buries[other]
        return pair, buried & ~pair, bool(buried & pair)

    slots = range(len(layout.buries))
    return [[entry(one, other) for other in slots] for one in slots]


@cache
def _ways_from(first_way: int, cards: int, twins: bool) -> tuple[Ways, list[tuple[int, int, Ways]]]:
    """Number a fact's ways. Return them all, and each pair of places with those that hold it."""
    fact = (1 << len(pairings(cards, twins))) - 1 << first_way
    return fact, [(a, b, ways << first_way) for (a, b), ways in pairings_with(cards, twins).items()]

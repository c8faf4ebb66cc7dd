"""The quick search for a table with no stock that must be cleared whole, as in Giza.

It plays the game backwards. The last pair to go buries no other card, so it chooses that pair
first, and works from the apex towards the free cards: the conflicts are near the apex. Each pair
that comes up is either taken or given up for good. docs/solver.md works through an example.
"""

from giza_widget.engine.layout import Slots
from giza_widget.solver.problem import Pair, Problem, Ways, pairings, pairings_with
from giza_widget.solver.workings import Crossed, FromTheApex, GaveUpOn, Tell, Took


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
        under = problem.position.rules.layout.buries
        possible: Ways = 0
        first_way = 0
        for slots, twins in problem.facts:
            count = len(pairings(len(slots), twins))
            fact: Ways = ((1 << count) - 1) << first_way
            possible |= fact
            for (a, b), ways in pairings_with(len(slots), twins).items():
                one, other = slots[a], slots[b]
                pair, buried = 1 << one | 1 << other, under[one] | under[other]
                holding = ways << first_way
                if (buried & pair or problem.barred) and not problem.can_meet(one, other):
                    possible &= ~holding
                else:
                    self._candidates.append((pair, buried & ~pair, holding, fact))
            if not possible & fact:
                return None
            first_way += count
        self._candidates.sort()  # by the card furthest from the apex, nearest first
        left = self._clear_of_forced_pairs(possible)
        return self._taken if left is not None and self._pair_off(problem.paired, left) else None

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

    def _pair_off(self, unpaired: Slots, possible: Ways) -> bool:
        """Whether these cards can all go, using only the ways that are still possible."""
        if not unpaired:
            return True
        self.nodes += 1
        if self.nodes > self._allowance:
            raise GaveUp
        for pair, buried, holding, fact in self._candidates:
            if buried & unpaired or not pair & unpaired or not possible & holding:
                continue
            # To take the pair is to drop the ways of its fact that do not hold it.
            rest = unpaired ^ pair
            if self._tell:
                self._tell(Took(pair, rest in self._lost))
            if rest not in self._lost and self._pair_off(rest, possible & (holding | ~fact)):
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

"""Playing a problem under thousands of pairings at once.

A trial is one game in which every allowed pair is made as soon as it can be. Trials are the bits
of Python's long integers, so one `&` plays a move in all of them.

Where a trial allows a card one partner, it is played exactly. Where it allows several, the card
serves them all and is never used up. That can only help, so a trial that is lost even so rules
out every pairing within it.

In the example of apex.py there is a trial for each of the ways A, B and C, in that order. Trial A
allows A's pairs and all those of the other fact. Each row is one `&` of its masks:

    Pair    Allowed in   Needs gone        Made in
    4D+9S   101                            101
    4D+9C   011                            011
    5H+8S   111          4D 111, 9C 011    011
    4S+9S   011          8S 011, 4D 111    011
    4S+9C   101          8S 011, 4D 111    001
    5C+8C   111          4S 011, 5H 011    011

Trial A never clears the apex, so way A is dropped, and B with C is the only pairing left.
"""

from collections.abc import Iterator, Mapping
from copy import copy

from giza_widget.engine.layout import Slot, slots_in
from giza_widget.solver.problem import Pair, Problem

TrialSet = int
"""A set of trials, as a mask with one bit for each."""

Allowed = Mapping[Pair, TrialSet]
"""For each pair, the trials in which it may be made."""

REDEAL: Slot = -1
"""Stands among the stock's slots, where the waste is turned over."""

Waiting = tuple[Pair, tuple[Slot, ...], tuple[Slot, ...]]
"""A pair, the slots that cover it, and its own slots on the table."""


def first_trials(count: int) -> TrialSet:
    return (1 << count) - 1


class Trials:
    def __init__(
        self,
        problem: Problem,
        allowed: Allowed,
        everyone: TrialSet,
        drawing: TrialSet = 0,
    ) -> None:
        """The trials that are `drawing` leave the piles alone until they have drawn."""
        position = problem.position
        covers = problem.covers
        slots = range(len(covers))
        self._problem = problem
        self._stock_top = position.rules.stock_top
        self.playing = everyone ^ drawing
        """The trials still going. A caller may strike some out."""
        self.gone = [0 if problem.cards >> slot & 1 else everyone for slot in slots]
        """For each slot, the trials in which its card has been removed."""
        self.gone_from_waste = [0] * len(covers)
        self._unmade = dict(allowed)
        ahead = problem.stock >> position.next_slot << position.next_slot
        self._waste, self._stock = [*slots_in(problem.stock ^ ahead)], [*slots_in(ahead)]
        self._changed = False
        self._drawing = drawing

        # A pair on the table waits for its covers to go. One with a stock card waits for that too.
        self._waiting_for: list[list[Waiting]] = [[] for _ in slots]
        self._with_table: list[list[Waiting]] = [[] for _ in slots]
        self._with_waste: list[dict[Slot, Pair]] = [{} for _ in slots]
        self._generous: TrialSet = 0
        """The trials in which a stock card has several partners, and so may serve again."""
        partnered, free_now = [0] * len(covers), []
        for pair, trials in allowed.items():
            on_table = tuple(slots_in(pair & ~problem.stock))
            in_stock = tuple(slots_in(pair & problem.stock))
            cover = covers[on_table[0]] | covers[on_table[-1]] if on_table else 0
            entry = pair, tuple(slots_in(cover & problem.cards & ~pair)), on_table
            for slot in in_stock:
                self._generous |= partnered[slot] & trials
                partnered[slot] |= trials
            if len(in_stock) == 2:
                self._with_waste[in_stock[1]][in_stock[0]] = pair
                self._with_waste[in_stock[0]][in_stock[1]] = pair
            elif in_stock:
                self._with_table[in_stock[0]].append(entry)
            elif entry[1]:
                for slot in entry[1]:
                    self._waiting_for[slot].append(entry)
            else:
                free_now.append(entry)
        self._make(free_now, everyone)
        self._play_waste(everyone)

    def fork(self, stock: list[Slot]) -> "Trials":
        """Before the first turn: the same trials, with the stock's slots in another order."""
        fork = copy(self)
        fork.gone, fork.gone_from_waste = self.gone.copy(), self.gone_from_waste.copy()
        fork._unmade, fork._waste, fork._stock = self._unmade.copy(), self._waste.copy(), stock
        return fork

    def turns(self) -> Iterator[Slot]:
        """The stock slots in the order they come up, with REDEAL between passes."""
        waste, stock, this_pass = [*self._waste], self._stock, self._problem.position.pass_number
        yield from stock
        self._changed = bool(waste or stock)
        while self._changed and this_pass != self._problem.position.rules.passes:
            self._changed, this_pass = False, this_pass + 1
            yield REDEAL
            yield from (*waste, *stock)

    def turn(self, slot: Slot) -> None:
        """Bring up a stock card, and make every pair that follows."""
        if slot == REDEAL:
            self._waste = []
            return
        stirred = self._play_stock_top(slot) if self._stock_top else 0
        self._waste.append(slot)
        if self._drawing:
            self.playing, self._drawing = self.playing | self._drawing, 0
        self._play_waste(stirred)

    def won(self) -> TrialSet:
        """The trials, among those still going, that have cleared the goal."""
        trials = self.playing
        for slot in slots_in(self._problem.goal):
            if not (trials := trials & self.gone[slot]):
                break
        return trials

    def could_make(self, pair: Pair, among: TrialSet, face_up: Slot | None = None) -> TrialSet:
        """The trials in which a pair with at most one stock card is free just now.

        `face_up` is the stock's next card, if that is free and has not been turned yet.
        """
        problem = self._problem
        for slot in slots_in(pair):
            if not problem.stock >> slot & 1:
                covers = [*slots_in(problem.covers[slot] & ~pair)]
            elif slot in self._waste:
                covers = self._waste[self._waste.index(slot) + 1 :]
            elif slot == face_up:
                covers = []
            else:
                return 0
            for cover in covers:
                if not (among := among & self.gone[cover]):
                    return 0
        return among

    def _play_stock_top(self, slot: Slot) -> TrialSet:
        """Returns the trials in which the card has gone."""
        gone = self.gone
        if partners := self._with_waste[slot]:
            showing = self.playing
            for under in reversed(self._waste):
                if under in partners and (made := showing & self._unmade[partners[under]]):
                    self._unmade[partners[under]] ^= made
                    self._changed = True
                    gone[slot] |= made
                    gone[under] |= made
                if not (showing := showing & gone[under]):
                    break
        gone[slot] |= self._make(self._with_table[slot], self.playing)
        return gone[slot]

    def _play_waste(self, stirred: TrialSet) -> None:
        """Work down the waste. Under its top, only a trial that has just moved can find a pair."""
        gone, showing = self.gone, self.playing
        while showing:
            moved = 0
            for slot in reversed(self._waste):
                if made := self._make(self._with_table[slot], showing):
                    gone[slot] |= made
                    self.gone_from_waste[slot] |= made
                    moved |= made
                    stirred |= made
                if not (showing := showing & stirred & gone[slot]):
                    break
            showing = moved & self._generous

    def _make(self, pairs: list[Waiting], among: TrialSet) -> TrialSet:
        """Make these pairs wherever they are free, and those they set free. Returns the trials."""
        gone, unmade, any_made = self.gone, self._unmade, 0
        for pair, covers, cards in pairs:
            made = among
            for cover in covers:
                made &= gone[cover]
            if made and (made := made & unmade[pair]):
                unmade[pair] ^= made
                any_made |= made
                self._changed = True
                for slot in cards:
                    before = gone[slot]
                    if (now := before | made) != before:
                        gone[slot] = now
                        self._make(self._waiting_for[slot], made)
        return any_made

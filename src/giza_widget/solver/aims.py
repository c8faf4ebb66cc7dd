"""What a search is after: any win, the fewest moves, or the most cards.

An aim lists the choices, and gives trials a cost. Where a trial leaves some facts open, its cost
is never more than that of any pairing within it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Protocol

from giza_widget.engine.layout import Slot, slots_in
from giza_widget.solver.problem import APEX, Choice, Pair, Problem, Way
from giza_widget.solver.tally import Tally, at_least
from giza_widget.solver.trials import REDEAL, Allowed, Trials, TrialSet
from giza_widget.support.words import counted

Cost = int
"""What an aim wants least of: moves made, or cards left."""

Ranking = Iterator[tuple[Cost, TrialSet]]
"""Costs with their trials, most promising first."""

Test = Callable[[Sequence[TrialSet], TrialSet], TrialSet]
"""Given the trials in which each slot's card is gone, it picks those of some trials that pass."""


class Aim(Protocol):
    problem: Problem
    wants: str

    def in_words(self, cost: Cost) -> str:
        """What a pairing of this cost does."""

    def choices(self) -> list[Choice]:
        """The ways of each fact, and of the kings."""

    def rank(
        self, allowed: Allowed, everyone: TrialSet, open_choices: Sequence[Choice], limit: Cost
    ) -> Ranking:
        """Play the trials, and rank those that cost less than `limit`."""


def _all_kings(problem: Problem) -> Way:
    return frozenset(1 << slot for slot in slots_in(problem.kings))


class AnyWin:
    """Every win costs nothing. The earliest come first, as they have the most time to spare."""

    wants = "a win"

    def in_words(self, cost: Cost) -> str:
        return "wins"

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def choices(self) -> list[Choice]:
        return [[_all_kings(self.problem)], *self.problem.ways(to_win=True)]

    def rank(
        self, allowed: Allowed, everyone: TrialSet, open_choices: Sequence[Choice], limit: Cost
    ) -> Ranking:
        trials = Trials(self.problem, allowed, everyone)
        turns = trials.turns()
        while True:
            if won := trials.won():
                trials.playing ^= won
                yield 0, won
            if not trials.playing or (slot := next(turns, None)) is None:
                return
            trials.turn(slot)


class MostCards:
    """A trial costs the goal's cards that it leaves on the table."""

    wants = "the most cards to clear"

    def in_words(self, cost: Cost) -> str:
        return f"leaves {counted(cost, 'card')}"

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._counted_singly = problem.goal
        self._counted_in_pairs = []
        """A 9 that stays leaves a 4 too, though an open fact lets one 9 serve every 4."""
        for slots, twins in problem.facts:
            cards = sum(1 << slot for slot in slots)
            if not twins and cards & problem.goal == cards:
                self._counted_singly ^= cards
                self._counted_in_pairs.append((slots[: len(slots) // 2], slots[len(slots) // 2 :]))

    def choices(self) -> list[Choice]:
        return [[_all_kings(self.problem)], *self.problem.ways(to_win=False)]

    def rank(
        self, allowed: Allowed, everyone: TrialSet, open_choices: Sequence[Choice], limit: Cost
    ) -> Ranking:
        trials, left = Trials(self.problem, allowed, everyone), Tally()
        for slot in trials.turns():
            trials.turn(slot)
        for slot in slots_in(self._counted_singly):
            left.add_one(everyone ^ trials.gone[slot])
        for ranks in self._counted_in_pairs:
            lows, highs = (at_least([everyone ^ trials.gone[s] for s in rank]) for rank in ranks)
            for low, high in zip(lows, highs, strict=True):
                left.add_one(low | high, place=1)
        return left.ranked(left.below(limit, everyone))


class FewestMoves:
    """A trial costs its moves, and must win. `is_enough` may ask for more to be gone."""

    wants = "a shorter win"

    def in_words(self, cost: Cost) -> str:
        return f"wins in {counted(cost, 'move')}"

    def __init__(self, problem: Problem, is_enough: Test | None = None) -> None:
        rules = problem.position.rules
        self.problem, self._is_enough, self._stock_top = problem, is_enough, rules.stock_top
        self._held = APEX if problem.must_go is not None and rules.goal == "pyramid" else 0
        """Removing the apex ends the game. So for any other goal it can only be the last move."""

    def _have_won(self, gone: Sequence[TrialSet], among: TrialSet) -> TrialSet:
        for slot in slots_in(self.problem.goal):
            if not (among := among & gone[slot]):
                return 0
        return self._is_enough(gone, among) if among and self._is_enough else among

    def choices(self) -> list[Choice]:
        choices: list[Choice] = []
        for ways in AnyWin(self.problem).choices():
            choices.append(list({part: None for way in ways for part in self._parts(way)}))
        return choices

    def _parts(self, way: Way) -> Iterator[Way]:
        """The way, with and without each move that the goal does not need and that is not free.

        Removing a face-up stock card is free, since it takes the place of a draw.
        """
        ahead = (
            self.problem.stock >> self.problem.position.next_slot << self.problem.position.next_slot
        )
        spare = [pair for pair in sorted(way) if not pair & self.problem.goal]
        if self._stock_top:
            stock = self.problem.stock
            spare = [p for p in spare if p & ~stock or (p.bit_count() == 1 and not p & ahead)]
        for count in range(len(spare) + 1):
            yield from (way.difference(left) for left in combinations(spare, count))

    def _is_a_move(self, pair: Pair) -> bool:
        """Whether a pair costs a move however it is made."""
        return not (self._stock_top and pair & self.problem.stock)

    def rank(
        self, allowed: Allowed, everyone: TrialSet, open_choices: Sequence[Choice], limit: Cost
    ) -> Ranking:
        open_pairs = {pair for ways in open_choices for way in ways for pair in way}
        floor = sum(min(sum(map(self._is_a_move, way)) for way in ways) for ways in open_choices)
        moves, limit = Tally(), limit - floor
        for pair, among in allowed.items():
            if pair not in open_pairs and self._is_a_move(pair):
                moves.add_one(among)

        played = {pair: among for pair, among in allowed.items() if not pair & self._held}
        trials, won = Trials(self.problem, played, everyone), 0

        def finish(coming: Slot | None) -> TrialSet:
            done = self._have_won(trials.gone, trials.playing & ~won)
            for pair in allowed.keys() - played.keys():
                ending = trials.could_make(pair, allowed[pair] & trials.playing & ~won, coming)
                gone = [each | ending * (pair >> at & 1) for at, each in enumerate(trials.gone)]
                ending = self._have_won(gone, ending & ~done)
                moves.add_one(ending * (pair not in open_pairs and not self._is_a_move(pair)))
                done |= ending
            return done

        for slot in trials.turns():
            won |= finish(slot if self._stock_top else None)
            trials.playing = moves.below(limit, trials.playing & ~won)
            if not trials.playing:
                break
            # A card that comes up costs one move, whether it is drawn or removed.
            moves.add_one(trials.playing if slot == REDEAL else trials.playing & ~trials.gone[slot])
            trials.turn(slot)
        won |= finish(None)

        if self._stock_top:
            settled = self.problem.stock
            for pair in open_pairs:
                settled &= ~pair
            for slot in slots_in(settled):
                moves.add_one(trials.gone_from_waste[slot])
        return ((floor + cost, among) for cost, among in moves.ranked(moves.below(limit, won)))

"""How often careless play wins a deal: no looking ahead, and chance settles what habit does not."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby
from random import Random
from typing import Any, NamedTuple

from giza_widget.engine.deal import Deal
from giza_widget.engine.layout import Layout, Slots
from giza_widget.engine.position import Position
from giza_widget.support.sampling import one_of
from giza_widget.support.work import Work, run_to_end

Habit = Callable[[Slots, Layout], tuple[int, ...]]
"""How much a move appeals, given the slots that it empties."""

_PASSES_PLAYED_OUT = 20
"""With more, a game ends when a pass would remove nothing. Seeded grades count the idle draws."""


def any_pair(emptied: Slots, _: Layout) -> tuple[int, ...]:
    """A child's habit: any right pair at all, and a draw only when there is none."""
    return (emptied != 0,)


def ordinary(emptied: Slots, layout: Layout) -> tuple[int, ...]:
    """Kings first, then the pairs with most pyramid cards, and a draw last."""
    cards = emptied.bit_count()
    return cards == 1, cards, (emptied & layout.pyramid_mask).bit_count()


class Estimate(NamedTuple):
    share: float
    """Of games won."""
    positions: int
    """How many were looked at: a measure of effort that is the same on every machine."""
    left: float = 0
    """How many of the goal's cards a game leaves on average, over a set number of games."""


def careless_wins(deal: Deal, habit: Habit, games: int | None) -> Estimate:
    """Over some games, always the same ones; or with None over all, if the deal is small."""
    return run_to_end(playing_carelessly(deal, habit, games))


def playing_carelessly(deal: Deal, habit: Habit, games: int | None) -> Work[Estimate]:
    # Bare slots list overlapping pairs in another order, which would change what a seed plays.
    is_bare = not deal.rules.has_stock and (games is None or not deal.rules.overlap)
    start, choices, left = (_on_bare_slots if is_bare else _on_positions)(deal, habit)
    if games is None:

        @cache
        def share(place: Hashable) -> float:
            onward = choices(place)
            return sum(map(share, onward)) / len(onward) if onward else not left(place)

        return Estimate(share(start), share.cache_info().currsize)

    rng, ends, known_choices = Random(0), [], cache(choices)
    for _ in range(games):
        yield
        place = start
        while onward := known_choices(place):
            place = one_of(onward, rng)
        ends.append(left(place))
    return Estimate(ends.count(0) / games, known_choices.cache_info().currsize, sum(ends) / games)


class _Play(NamedTuple):
    start: Hashable
    choices: Callable[[Any], Sequence[Hashable]]
    """Where the most appealing moves lead, in the order of `legal_moves`."""
    left: Callable[[Any], int]
    """How many of the goal's cards."""


def _on_positions(deal: Deal, habit: Habit) -> _Play:
    is_long = (deal.rules.passes or 0) > _PASSES_PLAYED_OUT
    endless = replace(deal, rules=replace(deal.rules, passes=None)) if is_long else None

    def choices(position: Position) -> list[Position]:
        if endless and replace(position, deal=endless).is_stuck:
            return []
        appeal = {
            move: habit(deal.slots_of(move.cards), deal.rules.layout)
            for move in position.legal_moves()
        }
        most = max(appeal.values(), default=None)
        return [position.after(move) for move in appeal if appeal[move] == most]

    return _Play(deal.start(), choices, lambda position: position.goal_size - position.cleared)


def _on_bare_slots(deal: Deal, habit: Habit) -> _Play:
    """With no stock, the slots left are all there is. That is quicker than positions."""
    rules, layout, goal = deal.rules, deal.rules.layout, deal.rules.goal_mask
    values, covers = [card.value for card in deal.cards], layout.covers
    kings = [(slot, slot) for slot, value in enumerate(values) if value == rules.target]
    pairs = [
        (one, other)
        for one, other in combinations(range(len(values)), 2)
        if values[one] + values[other] == rules.target
        if not covers[one] >> other & 1 or (rules.overlap and one in layout.pyramid)
    ]
    # Each move as its own slots, and those with the slots that cover them.
    moves = [(own := 1 << a | 1 << b, own | covers[a] | covers[b]) for a, b in kings + pairs]

    def appeal(move: tuple[Slots, Slots]) -> tuple[int, ...]:
        return habit(move[0], layout)

    tiers = [list(tier) for _, tier in groupby(sorted(moves, key=appeal, reverse=True), appeal)]

    def choices(left: Slots) -> list[Slots]:
        for tier in tiers if left & goal else ():
            if onward := [left ^ own for own, with_covers in tier if left & with_covers == own]:
                return onward
        return []

    return _Play(deal.start().remaining, choices, lambda left: (left & goal).bit_count())

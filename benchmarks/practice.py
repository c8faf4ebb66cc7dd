"""How often careless play wins the practice deals of each level, and a pair needs no sum."""

import random
import statistics
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from measure import heading, row, timed

from giza_widget import Deal
from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.teaching.lesson import LADDER
from giza_widget.teaching.practice import practice_deal

DEALS = 100


def shortcuts(deal: Deal, rng: random.Random) -> Iterator[tuple[bool, bool]]:
    """At each pair of a careless game: does matching by size work, and is no choice wrong?"""
    position, target = deal.start(), deal.rules.target
    while moves := position.legal_moves():
        if len((move := rng.choice(moves)).cards) == 2:
            values = {card.value for card in position.free_cards} - {target}
            yield min(values) + max(values) == target, len(values) <= 2
        position = position.after(move)


if __name__ == "__main__":
    shares, times, kinds, easy = [], [], [], []
    rng = random.Random(0)
    for level in LADDER:
        seeded = level._replace(lesson=replace(level.lesson, seed=0))
        seconds, deals = timed(partial(practice_deal, seeded, {}), range(DEALS))
        shares.append(statistics.mean(careless_wins(it, any_pair, 100).share for it in deals))
        times.append(1000 * statistics.median(seconds))
        kinds.append(len({tuple(card.value for card in deal.cards) for deal in deals}))
        pairs = [each for deal in deals for each in shortcuts(deal, rng)]
        easy.append([statistics.mean(column) for column in zip(*pairs, strict=True)])
    heading("Level", *(str(number) for number in range(1, len(LADDER) + 1)))
    row("Games won", *(f"{share:.0%}" for share in shares))
    row(
        "Pairs at which the largest free card goes with the smallest",
        *(f"{it[0]:.0%}" for it in easy),
    )
    row("Pairs at which only two values are free", *(f"{it[1]:.0%}" for it in easy))
    row("Median ms to deal", *(f"{ms:.1f}" for ms in times))
    row("Deals that differ in more than suits", *kinds)

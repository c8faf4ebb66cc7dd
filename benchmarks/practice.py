"""How often careless play wins the practice deals of each level."""

import statistics
from dataclasses import replace
from functools import partial

from measure import heading, row, timed

from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.teaching.lesson import LADDER
from giza_widget.teaching.practice import practice_deal

DEALS = 100

if __name__ == "__main__":
    shares, times, kinds = [], [], []
    for level in LADDER:
        seeded = level._replace(lesson=replace(level.lesson, seed=0))
        seconds, deals = timed(partial(practice_deal, seeded, {}), range(DEALS))
        shares.append(statistics.mean(careless_wins(it, any_pair, 100).share for it in deals))
        times.append(1000 * statistics.median(seconds))
        kinds.append(len({tuple(card.value for card in deal.cards) for deal in deals}))
    heading("Level", *(str(number) for number in range(1, len(LADDER) + 1)))
    row("Games won", *(f"{share:.0%}" for share in shares))
    row("Median ms to deal", *(f"{ms:.1f}" for ms in times))
    row("Deals that differ in more than suits", *kinds)

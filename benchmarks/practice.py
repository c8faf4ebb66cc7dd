"""How often careless play wins the practice deals of each level."""

import statistics
from dataclasses import replace

from measure import heading, row

from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.teaching.lesson import LADDER
from giza_widget.teaching.practice import practice_deal

if __name__ == "__main__":
    shares = []
    for level in LADDER:
        seeded = level._replace(lesson=replace(level.lesson, seed=0))
        shares.append(
            statistics.mean(
                careless_wins(practice_deal(seeded, {}, n), any_pair, 100).share for n in range(30)
            )
        )
    heading("Level", *(str(number) for number in range(1, len(LADDER) + 1)))
    row("Games won", *(f"{share:.0%}" for share in shares))

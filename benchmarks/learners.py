"""What the report says of simulated children, over ten days on a real board.

Run it from the project's folder with `PYTHONPATH=.`, since the children are the tests' own.
An argument sets how many there are of each kind.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from measure import heading, row

from tests.children import KINDS, school_days, share

DAYS = range(1, 11)

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    heading(
        f"Share of facts, for {count} children of each kind",
        *("Ever mastered", "Mastered on the best day", "Mastered on day 9", "On day 10"),
        *("Ever fluent", "Needs help on day 3", "On the worst day"),
    )
    with ProcessPoolExecutor() as workers:
        for title in KINDS:
            children = list(workers.map(partial(school_days, title), range(count)))
            mastered = [share(children, "mastered", [day]) for day in DAYS]
            in_need = [share(children, "needs_help", [day]) for day in DAYS]
            figures = (
                *(share(children, "mastered", DAYS), max(mastered), *mastered[-2:]),
                *(share(children, "fluent", DAYS), in_need[2], max(in_need)),
            )
            row(title, *(f"{figure:.1%}" for figure in figures))

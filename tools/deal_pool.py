"""Rebuild the pool of checked deals: `make pool`. The result is the same on every run."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path

from giza_widget.deals.checked import POOL_FOLDER, POOLED
from giza_widget.deals.grades import FEWEST_WINS, GAMES, grade_for, ordinary_wins
from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import TITLES
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.support.paths import PACKAGE

BATCH = 3000
"""The pools of `giza` and `pyramid` have every winnable deal of the first batch of numbers."""
OF_EACH_GRADE = 350
"""The other pools have this many of each grade, since easy deals are rare under some rules."""


def pool_entry(rules: str, number: int) -> tuple[str, str] | None:
    """A deal's row in the pool, and the row that proves it winnable. None if it is not."""
    deal = Deal.numbered(number, rules)
    solution = solve(deal, shortest=True, time_limit=None)
    if solution.verdict is not Verdict.WINNABLE:
        return None
    return f"{number} {ordinary_wins(deal)}", f"{number} {' '.join(map(str, solution.moves))}"


def entries(rules: str, workers: ProcessPoolExecutor) -> Iterator[tuple[str, str]]:
    found = Counter[str]()
    for first in count(1, BATCH):
        batch = workers.map(partial(pool_entry, rules), range(first, first + BATCH), chunksize=20)
        for entry in filter(None, batch):
            found[grade := grade_for(int(entry[0].split()[1]))] += 1
            if rules in POOLED or found[grade] <= OF_EACH_GRADE:
                yield entry
        if rules in POOLED or all(found[grade] >= OF_EACH_GRADE for grade in FEWEST_WINS):
            return


def main(lines_folder: Path) -> None:
    """Only the tests read the winning lines, so those go to a folder outside the package."""
    with ProcessPoolExecutor() as workers:
        for rules in TITLES:
            wins, lines = zip(*entries(rules, workers), strict=True)
            _write(PACKAGE / POOL_FOLDER / f"{rules}.txt", f"wins in {GAMES} ordinary games", wins)
            _write(lines_folder / f"{rules}.txt", "a shortest winning line", lines)


def _write(path: Path, heading: str, rows: Iterable[str]) -> None:
    path.write_bytes("\n".join([f"# deal number, {heading}", *rows, ""]).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

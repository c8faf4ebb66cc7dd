"""Rebuild the pool of checked deals: `make pool`. The result is the same on every run."""

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from giza_widget.deals.checked import POOL_FOLDER, POOLED
from giza_widget.deals.grades import GAMES, ordinary_wins
from giza_widget.engine.deal import Deal
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.support.paths import PACKAGE

NUMBERS = range(1, 3001)


def pool_entry(rules: str, number: int) -> tuple[str, str] | None:
    """A deal's row in the pool, and the row that proves it winnable. None if it is not."""
    deal = Deal.numbered(number, rules)
    solution = solve(deal, shortest=True, time_limit=None)
    if solution.verdict is not Verdict.WINNABLE:
        return None
    return f"{number} {ordinary_wins(deal)}", f"{number} {' '.join(map(str, solution.moves))}"


def main(lines_folder: Path) -> None:
    """Only the tests read the winning lines, so those go to a folder outside the package."""
    with ProcessPoolExecutor() as workers:
        for rules in POOLED:
            entries = workers.map(partial(pool_entry, rules), NUMBERS, chunksize=20)
            wins, lines = zip(*filter(None, entries), strict=True)
            _write(PACKAGE / POOL_FOLDER / f"{rules}.txt", f"wins in {GAMES} ordinary games", wins)
            _write(lines_folder / f"{rules}.txt", "a shortest winning line", lines)


def _write(path: Path, heading: str, rows: Iterable[str]) -> None:
    path.write_bytes("\n".join([f"# deal number, {heading}", *rows, ""]).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

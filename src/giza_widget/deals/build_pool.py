"""Rebuild the pool of checked deals: `make pool`. The result is the same on every run."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from giza_widget.deals.checked import POOL_FOLDER, POOLED
from giza_widget.deals.grades import GAMES, ordinary_wins
from giza_widget.engine.deal import Deal
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict

NUMBERS = range(1, 3001)


def pool_entry(rules: str, number: int) -> str:
    """The pool's line for a deal, or nothing if the deal cannot be won."""
    deal = Deal.numbered(number, rules)
    solution = solve(deal, shortest=True, time_limit=None)
    if solution.verdict is not Verdict.WINNABLE:
        return ""
    return f"{number} {ordinary_wins(deal)} {' '.join(map(str, solution.moves))}\n"


def main() -> None:
    with ProcessPoolExecutor() as workers:
        for rules in POOLED:
            entries = workers.map(partial(pool_entry, rules), NUMBERS, chunksize=20)
            heading = f"# deal number, wins in {GAMES} ordinary games, a shortest winning line\n"
            (POOL_FOLDER / f"{rules}.txt").write_bytes((heading + "".join(entries)).encode())


if __name__ == "__main__":
    main()

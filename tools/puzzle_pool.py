"""Find the puzzles that ship with the package again: `make puzzles`."""

from concurrent.futures import ProcessPoolExecutor
from itertools import count
from random import Random

from giza_widget.advice.puzzles.finder import MOST_STEPS, puzzles_along_a_win
from giza_widget.advice.puzzles.pool import PUZZLE_FOLDER, to_row
from giza_widget.deals.checked import POOLED
from giza_widget.engine.deal import Deal
from giza_widget.support.paths import PACKAGE
from giza_widget.support.work import run_to_end

EACH = 150
"""Puzzles of each game and difficulty."""

FIRST_DEAL = 10_001
"""Past the checked deals, which a puzzle would spoil."""


def write_pool(game: str) -> None:
    """A deal gives one puzzle at most, of the difficulty that has fewest."""
    rows: dict[str, list[str]] = {difficulty: [] for difficulty in MOST_STEPS}
    numbers = count(FIRST_DEAL)
    while min(map(len, rows.values())) < EACH:
        number = next(numbers)
        found = run_to_end(puzzles_along_a_win(Deal.numbered(number, game).start(), Random(number)))
        if rarest := min(found, key=lambda each: len(rows[each.difficulty]), default=None):
            rows[rarest.difficulty].append(to_row(rarest))
    heading = "# difficulty, deal number, remaining slots, next slot, pass, answer; traps"
    lines = [heading, *(row for each in rows.values() for row in each[:EACH]), ""]
    (PACKAGE / PUZZLE_FOLDER / f"{game}.txt").write_bytes("\n".join(lines).encode())


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        list(workers.map(write_pool, POOLED))

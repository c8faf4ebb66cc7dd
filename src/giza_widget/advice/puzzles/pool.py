"""The puzzles that ship with the package, so that the next one is ready at once."""

from collections.abc import Iterator
from functools import cache
from random import Random

from giza_widget.advice.puzzles.finder import puzzles_along_a_win
from giza_widget.advice.puzzles.puzzle import Puzzle
from giza_widget.deals.checked import has_pool, random_deal
from giza_widget.deals.grades import Difficulty, require_difficulty
from giza_widget.engine.deal import Deal
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.paths import read_resource
from giza_widget.support.sampling import one_of
from giza_widget.support.work import TIME_LIMIT, best_answer, work_in_search

PUZZLE_FOLDER = "advice/puzzles"


def puzzle(
    rules: Rules | str = "giza",
    *,
    difficulty: Difficulty | None = None,
    seed: int | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> Puzzle:
    """A position with nothing hidden, in which just one move keeps the win.

    >>> found = puzzle("giza", difficulty="easy", seed=1)
    >>> found.move in found.position.legal_moves()
    True

    The same `seed` gives the same puzzle. Those of `giza` and `pyramid` come at once. Other rules
    are searched, and raise `InvalidDeal` if none turns up in time.
    """
    rules, rng = Rules.named(rules), Random(seed)
    require_difficulty(difficulty)
    if has_pool(rules):
        return from_row(rules.name, one_of(pool(rules.name, difficulty), rng))
    if found := best_answer(_searching(rules, difficulty, rng), time_limit):
        return found
    raise InvalidDeal(f"No such puzzle of {rules!r} turned up in {time_limit:g} seconds.")


def _searching(rules: Rules, difficulty: Difficulty | None, rng: Random) -> Iterator[Puzzle | None]:
    while True:
        work = puzzles_along_a_win(random_deal(rules, rng).start(), rng)
        for found in (yield from work_in_search(None, work)):
            if difficulty in (None, found.difficulty):
                yield found
                return


@cache
def pool(game: str, difficulty: Difficulty | None) -> list[str]:
    rows = read_resource(f"{PUZZLE_FOLDER}/{game}.txt").splitlines()[1:]
    return [row for row in rows if row.startswith(difficulty or "")]


@cache
def pool_with_trap(game: str, trap: str) -> list[str]:
    """List the puzzles in which a wrong move falls into this trap, the easiest first."""
    return [row for row in pool(game, None) if trap in row.split("; ")[1:]]


def to_row(found: Puzzle) -> str:
    at = found.position
    place = f"{at.remaining:x} {at.next_slot} {at.pass_number}"
    return "; ".join([f"{found.difficulty} {at.deal.number} {place} {found.move}", *found.traps])


def from_row(game: str, row: str) -> Puzzle:
    difficulty, number, remaining, next_slot, pass_number, move = row.split(";")[0].split()
    position = Position(
        Deal.numbered(number, game), int(remaining, 16), int(next_slot), int(pass_number)
    )
    return Puzzle(position, (Move.parse(move),), require_difficulty(difficulty) or "hard")

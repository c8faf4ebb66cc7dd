"""Deals that are known to be winnable: from the pool that ships, or found on the spot."""

import random
from collections.abc import Iterator
from functools import cache

from giza_widget.deals.grades import (
    GAMES,
    Difficulty,
    counting_ordinary_wins,
    grade_for,
    ordinary_wins,
    require_difficulty,
)
from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import Rules
from giza_widget.solver.search import solve, solving
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import InvalidDeal, InvalidSetting
from giza_widget.support.paths import read_resource
from giza_widget.support.sampling import one_of
from giza_widget.support.words import quoted
from giza_widget.support.work import TIME_LIMIT, best_answer

POOL_FOLDER = "deals/pool"
POOLED = ("giza", "pyramid")
"""The games that have puzzles, and whose pools `winnable_deal` draws on."""
FORESEEABLE_POOL = "giza-foreseeable"
FORESEEABLE_GRADES: tuple[Difficulty, ...] = ("easy", "medium")


def winnable_deal(
    rules: Rules | str = "giza",
    *,
    difficulty: Difficulty | None = None,
    seed: int | None = None,
    foreseeable: bool = False,
    time_limit: float | None = TIME_LIMIT,
) -> Deal:
    """A numbered deal that can be won. The same `seed` gives the same deal.

    >>> winnable_deal("giza", difficulty="easy", seed=1).rules.name
    'giza'

    `giza` and `pyramid` come from the pool at once. Other rules are searched, and raise
    `InvalidDeal` if no such deal turns up in time. A `foreseeable` deal is one of Giza, easy or
    medium, in which nearly every careless loss has a short proof.
    """
    rules = Rules.named(rules)
    require_difficulty(difficulty)
    rng = random.Random(seed)
    if not isinstance(foreseeable, bool):
        raise InvalidSetting(f"foreseeable must be True or False, not {quoted(foreseeable)}.")
    if foreseeable and not has_foreseeable(rules, difficulty):
        raise InvalidSetting("The foreseeable deals are of standard Giza, easy or medium.")
    # A seed must keep its deal, so the other rules are searched even if they have a pool.
    if has_pool(rules):
        pool = _read_pool(FORESEEABLE_POOL if foreseeable else rules.name)
        numbers = [number for number, graded in pool.items() if difficulty in (None, graded)]
        return Deal.numbered(one_of(numbers, rng), rules)
    if deal := best_answer(looking_for_deal(rules, difficulty, rng), time_limit):
        return deal
    wanted = f"{difficulty} " if difficulty else ""
    raise InvalidDeal(
        f"No winnable {wanted}deal of {rules!r} turned up in {time_limit:g} seconds. "
        "Wins may be very rare under these rules."
    )


def grade(deal: Deal, /, *, time_limit: float | None = TIME_LIMIT) -> Difficulty | None:
    """How hard a deal is. None if it cannot be won, or time ran out before that was known.

    >>> grade(Deal.numbered(4, "giza")), grade(Deal.numbered(1, "giza"))
    ('hard', None)
    """
    if not isinstance(deal, Deal):
        raise InvalidDeal(f"grade takes a Deal, like Deal.numbered(617), not {quoted(deal)}.")
    if graded := pool_grade(deal):
        return graded
    is_winnable = solve(deal, time_limit=time_limit).verdict is Verdict.WINNABLE
    return grade_for(ordinary_wins(deal)) if is_winnable else None


def pool_grade(deal: Deal) -> Difficulty | None:
    """The deal's difficulty, if it is in a pool with these very rules."""
    more = _read_pool(FORESEEABLE_POOL) if has_foreseeable(deal.rules) else {}
    return _pool(deal.rules).get(deal.number or 0) or more.get(deal.number or 0)


def graded_numbers(rules: Rules, difficulty: Difficulty) -> list[int]:
    """The deals of a grade under named rules. They are the foreseeable ones, if there are any."""
    pool = _read_pool(FORESEEABLE_POOL) if has_foreseeable(rules, difficulty) else _pool(rules)
    return [number for number, graded in pool.items() if graded == difficulty]


def has_pool(rules: Rules) -> bool:
    return rules.name in POOLED and not rules.changes


def has_foreseeable(rules: Rules, difficulty: Difficulty | None = None) -> bool:
    return has_pool(rules) and rules.name == "giza" and difficulty in (None, *FORESEEABLE_GRADES)


def random_deal(rules: Rules, rng: random.Random) -> Deal:
    """Any deal with a number short enough to read out."""
    return Deal.numbered(one_of(range(1, 1_000_000), rng), rules)


def _pool(rules: Rules) -> dict[int, Difficulty]:
    return {} if rules.changes else _read_pool(rules.name)


@cache
def _read_pool(name: str) -> dict[int, Difficulty]:
    lines = read_resource(f"{POOL_FOLDER}/{name}.txt").splitlines()[1:]
    grades = {str(wins): grade_for(wins) for wins in range(GAMES + 1)}
    return {int(number): grades[wins] for number, wins in map(str.split, lines)}


def looking_for_deal(
    rules: Rules, difficulty: Difficulty | None, rng: random.Random
) -> Iterator[Deal | None]:
    while True:
        deal = random_deal(rules, rng)
        for solution in solving(deal.start()):
            if solution.verdict is not Verdict.WINNABLE:
                yield None
            elif (
                difficulty is None
                or grade_for((yield from counting_ordinary_wins(deal))) == difficulty
            ):
                yield deal
                return

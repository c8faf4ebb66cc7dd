"""The engine and what stands on it, beside an earlier commit's: `engine.py [COMMIT]`."""

import json
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from operator import call

from measure import RELEASE_0_1, best_of_both, heading, row, timed

from giza_widget import Deal, Position, Rules, Table, compare, grade, solve, strategies, watch

ROUNDS, POSITIONS = 9, 100_000
BEYOND_THE_POOL = 10**9


def breadth_first(start: Position) -> None:
    seen, frontier, generated = {start}, deque([start]), 0
    while frontier and generated < POSITIONS:
        position = frontier.popleft()
        for move in position.legal_moves():
            generated += 1
            if (onward := position.after(move)) not in seen:
                seen.add(onward)
                frontier.append(onward)


def tasks() -> dict[str, Callable[[], object]]:
    def searching(rules: Rules | str, number: int = 4) -> Callable[[], None]:
        return lambda: breadth_first(Deal.numbered(number, rules).start())

    def each(
        task: Callable[[Deal], object], rules: str, deals: int, first: int = 1
    ) -> Callable[[], object]:
        return lambda: [task(Deal.numbered(first + at, rules)) for at in range(deals)]

    def comparing(rules: str) -> Callable[[], object]:
        players = [strategies.random, strategies.combined]
        return partial(compare, players, rules, range(1, 41), workers=1, progress=False)

    def in_a_new_process(code: str) -> Callable[[], object]:
        return partial(subprocess.check_call, [sys.executable, "-c", code])

    return {
        "Breadth-first search, `giza`": searching("giza"),
        "Breadth-first search, `pyramid`": searching("pyramid"),
        "Breadth-first search, `pyramid-microsoft`": searching("pyramid-microsoft"),
        "Breadth-first search, no limit on passes": searching(Rules.named("pyramid", passes=None)),
        "Breadth-first search, `overlap`": searching(Rules.named(overlap=True)),
        "Watched and counted, `giza`": lambda: watch(breadth_first, Deal.numbered(4)).steps,
        "Watched and counted, `pyramid`": lambda: (
            watch(breadth_first, Deal.numbered(4, "pyramid")).steps
        ),
        "Starting a deal": each(Deal.start, "giza", 3000),
        "Starting a deal and listing its moves": each(
            lambda it: it.start().legal_moves(), "giza", 3000
        ),
        "Solving a deal, `giza`": each(solve, "giza", 1000),
        "`Table`, for a new deal": each(Table, "pyramid", 1000),
        "`compare`, `giza`": comparing("giza"),
        "`compare`, `pyramid`": comparing("pyramid"),
        "`grade`, `giza`": each(grade, "giza", 20, BEYOND_THE_POOL),
        "`grade`, `pyramid`": each(grade, "pyramid", 4, BEYOND_THE_POOL),
        "Importing the package": in_a_new_process("import giza_widget"),
        "Importing the board": in_a_new_process("from giza_widget import GizaWidget"),
    }


def main(commit: str) -> None:
    heading("Task", f"ms at {commit}", "now", "Times as fast")
    for name, (then, now) in best_of_both(commit, __file__, ROUNDS).items():
        row(name, f"{1000 * then:,.0f}", f"{1000 * now:,.0f}", f"**{then / now:.1f}**")


if __name__ == "__main__":
    if sys.argv[1:] == ["--measure"]:
        print(json.dumps({name: timed(call, [task])[0][0] for name, task in tasks().items()}))
    else:
        main(sys.argv[1] if sys.argv[1:] else RELEASE_0_1)

"""The best score and the most cards of a rank, beside a baseline program in the same run.

The baseline is run as in solver.py, with `score` or `value=N` too. The third word of its answer is
that figure.
"""

import argparse
import subprocess
from functools import partial
from pathlib import Path

from measure import SPREAD, heading, row, spread, timed

from giza_widget import Deal, best_line

RULES = "pyramid-microsoft"
DEALS = [Deal.numbered(number, RULES) for number in range(1, 53)]


def aim_for(kind: str, deal: Deal) -> str | int:
    return "score" if kind == "score" else deal.number % 13 + 1


def ours(kind: str, deal: Deal) -> int:
    found = best_line(deal, aim=(aim := aim_for(kind, deal)), time_limit=None)
    removed = [card.value for move in found.moves for card in move.cards]
    return found.end.score if aim == "score" else removed.count(aim)


def baseline(program: Path, kind: str, deal: Deal) -> int:
    aim = aim_for(kind, deal)
    command = [
        program,
        "pyramid",
        "passes=3",
        "stocktop",
        aim if aim == "score" else f"value={aim}",
    ]
    cards = " ".join(map(str, deal.cards))
    return int(subprocess.check_output(command, input=cards, text=True).split()[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, help="a solver to compare with")
    program = parser.parse_args().baseline
    heading(f"`{RULES}`, {len(DEALS)} deals", *SPREAD, "Against ours, in total")
    for kind, name in (("score", "Best score"), ("rank", "Most of a rank")):
        seconds, figures = timed(partial(ours, kind), DEALS)
        row(name, *spread(seconds), "")
        if program:
            its_seconds, its_figures = timed(partial(baseline, program.resolve(), kind), DEALS)
            if its_figures != figures:
                raise SystemExit("The baseline disagrees with the solver.")
            row(
                "baseline", *spread(its_seconds), f"**{sum(its_seconds) / sum(seconds):.0f} times**"
            )


if __name__ == "__main__":
    main()

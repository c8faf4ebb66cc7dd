"""Fair play in Pyramid: the coach, against the tips.

A game is stopped once it is lost, so the times leave out the rest of it.
"""

import argparse
import itertools
import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from measure import heading, row

from giza_widget import Deal, Move, Position, Table, solve, strategies
from giza_widget.support.intervals import wilson

FIRST_DEAL = 200_001
"""The coach was tuned only on deals below this one."""


def is_winnable(position: Position) -> bool:
    return solve(position, time_limit=None).verdict == "winnable"


def habit(table: Table, move: Move) -> str | None:
    """What kind of choice the coach had on the first pass, if it had one."""
    pairs = [each for each in table.legal_moves() if len(each.cards) == 2]
    with_waste = [each for each in pairs if table.waste[-1:] and table.waste[-1] in each.cards]
    if len(move.cards) == 1 or not table.unseen or len(with_waste) != 1 or len(pairs) != 1:
        return None
    if table.strands(with_waste[0]):
        return "would strand a card"
    (partner,) = (card for card in with_waste[0].cards if card != table.waste[-1])
    rivals = sum(card.value == partner.value and table.row(card) > 0 for card in table.cards) - 1
    if not table.row(partner):
        return None
    return f"{rivals} more of that rank in the pyramid"


def play(strategy: Callable[[Table], Move], deal: Deal) -> tuple[bool, float, Counter]:
    position, chance, seconds, habits = deal.start(), random.Random(deal.number), 0.0, Counter()
    while not position.is_won:
        table, started = Table(position, random=chance), time.process_time()
        move = strategy(table)
        seconds += time.process_time() - started
        habits[habit(table, move), bool(move.cards)] += 1
        position = position.after(move)
        if len(table.legal_moves()) > 1 and not is_winnable(position):
            break
    return position.is_won, seconds, habits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="?", default="pyramid")
    parser.add_argument("--deals", type=int, default=1000, help="winnable ones")
    options = parser.parse_args()
    deals = (Deal.numbered(number, options.rules) for number in itertools.count(FIRST_DEAL))
    winnable = list(itertools.islice((d for d in deals if is_winnable(d.start())), options.deals))
    dealt = winnable[-1].number - FIRST_DEAL + 1

    heading(
        "Strategy", "Winnable deals", "Won", "95% interval", f"Of all {dealt:,}", "CPU s a game"
    )
    with ProcessPoolExecutor() as workers:
        for strategy in (strategies.plan_ahead, strategies.coach):
            games, count = list(workers.map(partial(play, strategy), winnable)), len(winnable)
            wins, seconds = (sum(game[at] for game in games) for at in (0, 1))
            interval = "{:.1%} to {:.1%}".format(*wilson(wins, count))
            shares = f"{wins / count:.1%}", interval, f"{wins / dealt:.1%}"
            row(strategy.__name__, count, *shares, f"{seconds / count:.2f}")

    heading("The waste's top card has one pair, and there is no other", "Times", "Taken")
    habits = sum((game[2] for game in games), Counter())
    for kind in sorted({kind for kind, _ in habits if kind}):
        times = habits[kind, True] + habits[kind, False]
        row(kind, times, f"{habits[kind, True] / times:.0%}")


if __name__ == "__main__":
    main()

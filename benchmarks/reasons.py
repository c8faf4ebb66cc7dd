"""Reasons for careless losses: how many are named or short, and the time against an earlier commit.

Careless play takes kings first, then any pair, and draws only when there is none. These games use
other seeds than those that chose the foreseeable deals.
"""

import json
import random
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice

from measure import SOURCE, heading, row, run_on, source_at, timed

from giza_widget import Deal, Game, Move, Position, explain, grade, solve, winnable_deal

BEFORE_SUMMARIES = "28019d2"
LOSSES, LOSSES_A_DEAL, TIMED = 1000, 100, 100

Loss = tuple[Position, Move]


def careless_loss(deal: Deal, seed: int) -> Loss | None:
    game, chance = Game(deal), random.Random(f"fresh {deal.number} {seed}")
    while moves := game.position.legal_moves():
        fewest = min(len(move.cards) or 3 for move in moves)
        game.play(chance.choice([move for move in moves if (len(move.cards) or 3) == fewest]))
    position = game.start
    for move in () if game.position.is_won else game.moves:
        if solve(position.after(move)).verdict == "unwinnable":
            return position, move
        position = position.after(move)
    return None


def losses(rules: str, **kind: object) -> Iterator[Loss]:
    deals = ((winnable_deal(rules, seed=seed, **kind), seed) for seed in count())
    return filter(None, (careless_loss(deal, seed) for deal, seed in deals))


def names() -> None:
    heading("Deals", "Losses", "Named", "Proved in 5 steps", "Too deep", "Its jam is proved")
    kinds = Counter[str | None]()
    for foreseeable in (False, True):
        for difficulty in ("easy", "medium"):
            found = losses("giza", difficulty=difficulty, foreseeable=foreseeable)
            reasons = [explain(position.after(move)) for position, move in islice(found, LOSSES)]
            jams = [reason.jam for reason in reasons if reason.jam]
            shares = (
                statistics.mean(bool(reason.pattern) for reason in reasons),
                statistics.mean(it.is_proof and len(it.steps) <= 5 for it in reasons),
                len(jams) / LOSSES,
                statistics.mean(jam.shows != "when play is stuck" for jam in jams),
            )
            name = f"{difficulty}{', foreseeable' * foreseeable}"
            row(name, LOSSES, *(f"{share:.1%}" for share in shares))
            kinds.update(reason.pattern for reason in reasons if not foreseeable)
    print(dict(kinds.most_common()))


def short_share(number: int) -> float:
    found = filter(None, (careless_loss(Deal.numbered(number), seed) for seed in count()))
    lost = Counter(position.after(move) for position, move in islice(found, LOSSES_A_DEAL))
    reasons = ((explain(position), times) for position, times in lost.items())
    return sum(times for it, times in reasons if it.is_proof and len(it.steps) <= 5) / LOSSES_A_DEAL


def foreseeable_deals() -> None:
    rows = (SOURCE / "giza_widget/deals/pool/giza-foreseeable.txt").read_text().splitlines()[1:]
    numbers = [int(line.split()[0]) for line in rows]
    with ProcessPoolExecutor() as workers:
        shares = dict(zip(numbers, workers.map(short_share, numbers), strict=True))
    heading("Foreseeable deals", "Deals", "Proved in 5 steps", "Deals at 90% or more", "Lowest")
    for difficulty in ("easy", "medium"):
        own = [shares[number] for number in numbers if grade(Deal.numbered(number)) == difficulty]
        passing = sum(share >= 0.9 for share in own)
        row(difficulty, len(own), f"{statistics.mean(own):.1%}", passing, f"{min(own):.0%}")


def times(*, is_drawn: bool) -> dict[str, list[float]]:
    def task(loss: Loss, peek: bool) -> object:
        reason = explain(loss[0], move=loss[1], peek=peek)
        return reason._repr_html_() if is_drawn else reason

    found = {}
    for rules, peek in (("giza", True), ("pyramid", True), ("pyramid", False)):
        cases = list(islice(losses(rules), TIMED))
        found[f"`{rules}`{', `peek=False`' * (not peek)}"], _ = timed(
            partial(task, peek=peek), cases
        )
    return found


def speed() -> None:
    """Set today's summary with its picture against the earlier `explain` without one."""
    with source_at(BEFORE_SUMMARIES) as source:
        runs = [
            (run_on(source, __file__, "plain"), run_on(SOURCE, __file__, "drawn")) for _ in range(3)
        ]
    # Each loss counts at its quickest of the three runs, since the machine's speed drifts.
    before, now = (
        {name: list(map(min, *(run[name] for run in side))) for name in side[0]}
        for side in zip(*runs, strict=True)
    )
    heading("Rules", "Losses", "Mean ms before", "Now", "Ratio", "Ratio of the medians")
    for name, seconds in now.items():
        means = [1000 * statistics.mean(each) for each in (before[name], seconds)]
        medians = statistics.median(seconds) / statistics.median(before[name])
        ratios = f"{means[1] / means[0]:.2f}", f"{medians:.2f}"
        row(name, len(seconds), *(f"{mean:,.0f}" for mean in means), *ratios)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(times(is_drawn=sys.argv[1] == "drawn")))
    else:
        speed()
        names()
        foreseeable_deals()

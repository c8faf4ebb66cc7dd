"""The tables of docs/win-rates.md. Each part takes minutes."""

import argparse
from collections import Counter

from measure import heading, row

from giza_widget import Deal, Rules, Survey, compare, explain, strategies, survey

# Mark Masten's rates for a face-up stock: goal, passes, overlap, and the rate in per cent.
MASTEN = [
    ("pyramid", 1, False, 9.02),
    ("pyramid", 1, True, 22.77),
    ("all", 1, False, 6.80),
    ("all", 1, True, 15.92),
    ("pyramid", None, False, 66.87),
    ("pyramid", None, True, 83.15),
]
COUNTS = "Deals", "Winnable", "Unknown", "Rate", "95% interval"


def counts(result: Survey) -> list[str]:
    low, high = result.interval
    figures = (f"{count:,}" for count in (result.total, result.winnable, result.unknown))
    return [*figures, f"**{result.rate:.2%}**", f"{low:.2%} to {high:.2%}"]


def rates() -> None:
    heading("Rules", *COUNTS)
    for name, deals in (("giza", 1_000_000), ("pyramid", 50_000)):
        row(f"`{name}`", *counts(survey(name, range(1, deals + 1))))


def masten() -> None:
    heading("`goal`", "`passes`", "`overlap`", *COUNTS, "Masten")
    for goal, passes, overlap, published in MASTEN:
        rules = Rules.named("pyramid", goal=goal, passes=passes, overlap=overlap, stock_top=True)
        first = 32_000  # lower numbers share one small generator, whose shuffles may not be typical
        deals = range(first, first + (30_000 if passes else 10_000))
        row(goal, passes, overlap, *counts(survey(rules, deals)), f"{published:.2f}%")


def advice() -> None:
    baseline = strategies.pair_before_drawing
    results = [
        compare(strategies.ALL, name, range(1, 5001), seed=0) for name in ("giza", "pyramid")
    ]
    heading("Strategy", "`giza`", "Gain", "`pyramid`", "Gain")
    for strategy in strategies.ALL:
        cells = []
        for result in results:
            gain, (low, high) = result.difference(strategy, baseline)
            told = f"{100 * gain:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
            cells += [f"{result.rate(strategy):.1%}", "baseline" if strategy is baseline else told]
        row(f"`{strategy.__name__}`", *cells)


def reasons() -> None:
    explanations = (explain(Deal.numbered(number)) for number in range(1, 2001))
    sizes = Counter(len(found.facts) for found in explanations if found.facts)
    heading("Facts in the reason", *map(str, sorted(sizes)))
    row(
        f"Share of {sizes.total():,} lost deals",
        *(f"{sizes[size] / sizes.total():.0%}" for size in sorted(sizes)),
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rates, masten, advice, reasons)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parts[parser.parse_args().part]()

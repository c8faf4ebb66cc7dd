"""Search for the patterns of practice deals: `make patterns`. It gives the same file each time."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random

from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.engine.deal import Deal
from giza_widget.engine.layout import pyramid_size
from giza_widget.engine.rules import ROWS, Rules, facts_of
from giza_widget.support.paths import PACKAGE
from giza_widget.support.sampling import one_of, shuffled
from giza_widget.teaching.patterns import FILE, as_dealt, spelt

_SEARCHES = 48
"""For each table. A tiny one has fewer patterns than that."""
_SWAPS = 1500
_HEAT = 0.25
_BIG_PYRAMID = Rules.named(rows=6, facts=facts_of(13)[:4])
_BIG_PYRAMID_WINS = (0.55, 0.75)
"""It stands between the levels that cannot be lost and the full game."""


def _small_tables() -> Iterator[Rules]:
    """One of each size, with and without overlap. 5 + 5 has four cards, and other facts eight."""
    for count in (1, 2, 3):
        for facts in (facts_of(10)[:count], facts_of(10)[-count:]):
            cards = 4 * len({value for fact in facts for value in fact})
            for rows in (rows for rows in ROWS if pyramid_size(rows) <= cards):
                plain = Rules.named(rows=rows, target=10, facts=facts)
                yield from dict.fromkeys([as_dealt(plain), Rules.named(plain, overlap=True)])


def _risk(deal: Deal) -> float:
    return 1 - careless_wins(deal, any_pair, None).share


def _too_hard_by(deal: Deal) -> float:
    return max(0, sum(_BIG_PYRAMID_WINS) / 2 - careless_wins(deal, any_pair, 60).share)


def _annealed(rules: Rules, fault: Callable[[Deal], float], rng: Random) -> Deal | None:
    """Swap cards until there is no fault. A swap for the worse is sometimes kept."""
    deal = Deal(tuple(shuffled(rules.deck, rng)), rules)
    now = fault(deal)
    for _ in range(_SWAPS):
        if not now:
            return deal
        cards = list(deal.cards)
        one, other = (one_of(range(len(cards)), rng) for _ in range(2))
        if cards[one].value != cards[other].value:
            cards[one], cards[other] = cards[other], cards[one]
            then = fault(swapped := Deal(tuple(cards), rules))
            if then <= now * (1 - _HEAT * math.log(1 - rng.random())):
                deal, now = swapped, then
    return None


def _search(rules: Rules, number: int) -> str:
    rng, (least, most) = Random(f"{rules.summary} {number}"), _BIG_PYRAMID_WINS
    while True:
        if rules != _BIG_PYRAMID:
            if deal := _annealed(rules, _risk, rng):
                return spelt(deal)
        elif (deal := _annealed(rules, _too_hard_by, rng)) and (
            least <= careless_wins(deal, any_pair, None).share <= most
        ):
            return spelt(deal)


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        searches = [
            workers.submit(_search, rules, number)
            for rules in (*_small_tables(), _BIG_PYRAMID)
            for number in range(_SEARCHES)
        ]
        found = dict.fromkeys(search.result() for search in searches)
    (PACKAGE / FILE).write_bytes("".join(f"{line}\n" for line in found).encode())

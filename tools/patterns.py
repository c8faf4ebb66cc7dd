"""Search for the patterns of practice deals: `make patterns`. It gives the same file each time."""

import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations, islice, product
from random import Random

from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.engine.deal import Deal
from giza_widget.engine.layout import Slots, pyramid_size
from giza_widget.engine.rules import ROWS, Rules, facts_of
from giza_widget.support.paths import PACKAGE
from giza_widget.support.sampling import one_of, shuffled
from giza_widget.teaching.patterns import FILE, as_dealt, spelt

_SWAPS, _GAMES = 1200, 24
_HEAT = 0.012
_WINS = {
    Rules.named(rows=6, facts=facts_of(13)[:4]): (0.62, 0.8),
    Rules.named(): (0.36, 0.55),
}
"""The shares of careless games that are won on the two big tables. The others cannot be lost."""


def _small_tables() -> Iterator[Rules]:
    """One of each size, with and without overlap. 5 + 5 has four cards, and other facts eight."""
    for count in (1, 2, 3):
        for facts in (facts_of(10)[:count], facts_of(10)[-count:]):
            cards = 4 * len({value for fact in facts for value in fact})
            for rows in (rows for rows in ROWS if pyramid_size(rows) <= cards):
                plain = Rules.named(rows=rows, target=10, facts=facts)
                yield from dict.fromkeys([as_dealt(plain), Rules.named(plain, overlap=True)])


def _shortcuts(deal: Deal) -> float:
    """Say how often a pair can be made without the sum, by size or by picking any two values."""
    rules, values, rng = deal.rules, [card.value for card in deal.cards], Random(0)
    covers, slots = rules.layout.covers, range(len(values))

    @cache
    def look(left: Slots) -> tuple[list[Slots], float]:
        free = [slot for slot in slots if left >> slot & 1 and not left & covers[slot]]
        if kings := [1 << slot for slot in free if values[slot] == rules.target]:
            return kings[:1], 0
        pairs = [(1 << a | 1 << b, values[a], values[b]) for a, b in combinations(free, 2)]
        if not (right := [both for both, a, b in pairs if a + b == rules.target]):
            return [], 0
        shown = [values[slot] for slot in free]
        by_chance = len(right) / sum(a != b or a + b == rules.target for _, a, b in pairs)
        return right, (2 * (min(shown) + max(shown) == rules.target) + by_chance) / 3

    chances = []
    for _ in range(_GAMES // 3):
        left = deal.start().remaining
        while (seen := look(left))[0]:
            chances.append(seen[1])
            left ^= one_of(seen[0], rng)
    return sum(chances) / len(chances) if chances else 1


def _miss(deal: Deal, games: int | None) -> float:
    """Say by how much careless play wins too seldom or too often."""
    least, most = _WINS.get(deal.rules, (1, 1))
    wins = careless_wins(deal, any_pair, games).share
    return max(0, least - wins, wins - most)


def _annealed(rules: Rules, rng: Random) -> Iterator[Deal]:
    """Swap cards, sometimes for the worse. Yield the deals that passed a trial, the best first."""
    games = _GAMES * 4 if rules in _WINS else _GAMES if len(rules.deck) > 16 else None
    deal, now = Deal(tuple(shuffled(rules.deck, rng)), rules), math.inf
    passed: dict[Deal, float] = {}
    for _ in range(_SWAPS):
        cards = list(deal.cards)
        one, other = (one_of(range(len(cards)), rng) for _ in range(2))
        if cards[one].value == cards[other].value:
            continue
        cards[one], cards[other] = cards[other], cards[one]
        allowed = now - _HEAT * math.log(1 - rng.random())
        if (shortcuts := _shortcuts(swapped := Deal(tuple(cards), rules))) > allowed:
            continue
        if shortcuts + 2 * (miss := _miss(swapped, games)) <= allowed:
            deal, now = swapped, shortcuts + 2 * miss
            passed |= {} if miss else {deal: shortcuts}
    yield from sorted(passed, key=passed.__getitem__)


def _search(rules: Rules, number: int) -> str:
    """The tables of the first five levels are played most, so they get the best of three runs."""
    rng, games = Random(f"{rules.summary} {number}"), 1000 if len(rules.deck) > 32 else None
    found: list[Deal] = []
    while len(found) < (3 if _is_in_the_ladder(rules) else 1):
        found += islice((deal for deal in _annealed(rules, rng) if not _miss(deal, games)), 1)
    # Searches often find one pattern in different arrangements, which are spelt alike here.
    table, pattern = spelt(min(found, key=_shortcuts)).split(": ")
    return f"{table}: {_first_arrangement(pattern, rules)}"


def _first_arrangement(pattern: str, rules: Rules) -> str:
    layout, arrangements = rules.layout, []
    for letters, way in product((pattern, pattern.swapcase().replace("k", "K")), (1, -1)):
        rows = ["".join(letters[slot] for slot in row[::way]) for row in layout.rows]
        columns = ["".join(letters[slot] for slot in column) for column in layout.columns]
        arrangements.append("".join(rows + sorted(columns, key=lambda it: (-len(it), it))))
    return min(arrangements)


def _is_in_the_ladder(rules: Rules) -> bool:
    return not rules.overlap and (len(rules.deck), rules.rows) in (
        (16, 3),
        (20, 4),
        (24, 4),
        (24, 5),
    )


def _searches(rules: Rules) -> int:
    """A small table has few rearrangements, so it needs more patterns."""
    if len(rules.deck) <= 16:
        return 256 if _is_in_the_ladder(rules) else 48
    return 48 if rules in _WINS else 16


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        searches = [
            workers.submit(_search, rules, number)
            for rules in (*_small_tables(), *_WINS)
            for number in range(_searches(rules))
        ]
        found = dict.fromkeys(search.result() for search in searches)
    (PACKAGE / FILE).write_bytes("".join(f"{line}\n" for line in found).encode())

"""Giza practice deals, made at once from patterns that were searched for beforehand.

A pattern is a letter for each slot: "a" pairs with "A", "5" with "5", and "K" goes alone.
The facts take the letters in order of size, so that matching by size fails in the same places.
"""

from functools import cache
from random import Random

from giza_widget.engine.deal import Deal
from giza_widget.engine.layout import COLUMN_DEPTH, Layout, Slot
from giza_widget.engine.rules import Rules, facts_of
from giza_widget.support.paths import read_resource
from giza_widget.support.sampling import one_of, shuffled

FILE = "teaching/patterns.txt"
_NEED_OVERLAP = ("8 cards, 3 rows", "16 cards, 5 rows")
"""On these tables any deal can be lost, since another card can take the apex's only partner."""


def has_patterns(rules: Rules) -> bool:
    is_usual = rules.facts is not None or rules.target == 13
    return not rules.has_stock and is_usual and _table(as_dealt(rules)) in _patterns()


def as_dealt(rules: Rules) -> Rules:
    return Rules.named(rules, overlap=True) if _table(rules) in _NEED_OVERLAP else rules


def patterned_deal(rules: Rules, rng: Random) -> Deal:
    rules = as_dealt(rules)
    pattern = one_of(_patterns()[_table(rules)], rng)
    letters = _letters(rules, is_reversed=one_of((False, True), rng))
    piles = {
        letter: shuffled((card for card in rules.deck if card.value == value), rng)
        for value, letter in letters.items()
    }
    slots = _rearranged(rules.layout, rng)
    return Deal(tuple(piles[pattern[slot]].pop() for slot in slots), rules)


def spelt(deal: Deal) -> str:
    """As a line of the file."""
    letters = _letters(deal.rules)
    return f"{_table(deal.rules)}: {''.join(letters[card.value] for card in deal.cards)}"


def _letters(rules: Rules, *, is_reversed: bool = False) -> dict[int, str]:
    letters = {rules.target: "K"}
    for letter, (low, high) in zip("abcdef", sorted(rules.facts or facts_of(13)), strict=False):
        letters[low] = "5" if low == high else letter.upper() if is_reversed else letter
        letters[high] = letters[low].swapcase()
    return letters


def _rearranged(layout: Layout, rng: Random) -> list[Slot]:
    """The pyramid may be mirrored, and whole columns may change places."""
    way = one_of((1, -1), rng)
    whole = [column for column in layout.columns if len(column) == COLUMN_DEPTH]
    runs = *(row[::way] for row in layout.rows), *shuffled(whole, rng)
    return [slot for run in (*runs, *layout.columns[len(whole) :]) for slot in run]


def _table(rules: Rules) -> str:
    return f"{len(rules.deck)} cards, {rules.rows} rows{', overlap' * rules.overlap}"


@cache
def _patterns() -> dict[str, list[str]]:
    by_table: dict[str, list[str]] = {}
    for line in read_resource(FILE).splitlines():
        table, pattern = line.split(": ")
        by_table.setdefault(table, []).append(pattern)
    return by_table

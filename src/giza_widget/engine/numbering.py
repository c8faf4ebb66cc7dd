"""Deal numbers. They match PySolFC's game numbers, and must never change."""

import random
import re
from collections.abc import Callable
from functools import cache

from giza_widget.engine.cards import DECK, Card
from giza_widget.engine.layout import COLUMN_DEPTH, Layout
from giza_widget.engine.rules import Rules, whole_number
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import quoted

LAST_NUMBER = 10**20 - 1
_FIRST_MERSENNE_NUMBER = 32_000
_DECK_BY_SUIT = tuple(Card(value, suit) for suit in "CSHD" for value in range(1, 14))
TYPED_NUMBER = re.compile(r"\s*#?\s*(\d{1,30}|\d{1,3}(?:[,_ ]\d{3}){1,9})\s*")


def read_number(number: object) -> int:
    """A deal number, from an integer or as typed: "617", "#617", "1,000,000"."""
    typed = TYPED_NUMBER.fullmatch(number) if isinstance(number, str) else None
    found = int(re.sub(r"\D", "", typed[1])) if typed else whole_number(number)
    if found is None or not 1 <= found <= LAST_NUMBER:
        given = "" if number == "" else f", not {quoted(number)}"
        raise InvalidDeal(
            f"A deal number is a whole number from 1 to {LAST_NUMBER} (20 digits){given}."
        )
    return found


def numbered_cards(number: int, rules: Rules) -> tuple[Card, ...]:
    """The cards of a numbered deal, in flat order."""
    deck = rules.deck_set
    cards = [card for card in reversed(_shuffled(number)) if card in deck]
    return tuple([cards[turn] for turn in _turns(rules.layout)])


@cache
def _turns(layout: Layout) -> list[int]:
    """For each slot, when its card is dealt. Any columns come first."""
    slots = *slots_across_columns(layout), *layout.pyramid, *layout.stock
    return sorted(range(len(slots)), key=slots.__getitem__)


def slots_across_columns(layout: Layout) -> list[int]:
    """The reserve's slots as they are dealt: across the columns, back cards first."""
    columns = layout.columns
    return [
        slots[depth] for depth in range(COLUMN_DEPTH) for slots in columns if depth < len(slots)
    ]


def _shuffled(number: int) -> list[Card]:
    if number < _FIRST_MERSENNE_NUMBER:
        cards, choose = list(DECK), _congruential(number)
    else:
        cards, choose = list(_DECK_BY_SUIT), _mersenne(number)
    for last in range(len(cards) - 1, 0, -1):
        other = choose(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def _congruential(state: int) -> Callable[[int], int]:
    def choose(choices: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**31
        return (state >> 16) % choices

    return choose


def _mersenne(seed: int) -> Callable[[int], int]:
    # Of Random's methods, only random() is promised to stay the same in every Python.
    fraction = random.Random(seed).random
    return lambda choices: int(choices * fraction())

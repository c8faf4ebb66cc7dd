"""Every way in which some cards are not the deck that the rules play with."""

from collections import Counter
from collections.abc import Iterable, Sequence

from giza_widget.engine.cards import SUITS, Card, rank_name
from giza_widget.engine.rules import Rules
from giza_widget.support.words import counted, listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_LINES_NAMED = 8


def deck_faults(cards: Sequence[Card], rules: Rules, lines: Sequence[int] = ()) -> list[str]:
    """`lines` has the line that each card was typed on, if it was."""
    deck = rules.deck_set
    if len(cards) == len(deck) and set(cards) == deck:
        return []
    times = Counter(cards)
    if not all(isinstance(card, Card) for card in cards):
        return ["A deal is made of cards. To read cards from text, use Deal.parse."]

    def named(card: Card) -> str:
        return card.label + _on(line for line, it in zip(lines, cards, strict=False) if it == card)

    faults = _miscount(len(cards), rules)
    for fault, culprits in (
        ("More than once", [card for card, count in times.items() if count > 1]),
        ("Not in this game's deck", [card for card in times if card not in deck]),
        ("Missing", [card for card in rules.deck if cards and card not in times]),
    ):
        if culprits:
            faults.append(f"{fault}: {listed(map(named, culprits))}.")
    return faults


def rank_faults(values: Sequence[int], rules: Rules, lines: Sequence[int]) -> list[str]:
    """For cards typed without suits, where naming one would name a card that nobody typed."""
    wanted, times = Counter(card.value for card in rules.deck), Counter(values)
    odd = sorted((v for v in wanted | times if wanted[v] != times[v]), key=lambda v: -times[v])

    def named(value: int) -> str:
        where = _on(line for line, it in zip(lines, values, strict=True) if it == value)
        return f"{so_many(times[value], value)}{where}"

    if not odd:
        return []
    found = listed(map(named, odd))
    each = f"This game has {_NUMBERS[len(SUITS)]} of each of its ranks."
    return [*_miscount(len(values), rules), f"{found[0].upper()}{found[1:]}.", each]


def so_many(count: int, value: int) -> str:
    """In words, to keep it apart from the rank: "two 8s"."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"
    return f"{number} {rank_name(value)}{'' if count == 1 else 's'}"


def _miscount(count: int, rules: Rules) -> list[str]:
    size = len(rules.deck)
    return [] if count == size else [f"Found {counted(count, 'card')}; this game takes {size}."]


def _on(lines: Iterable[int]) -> str:
    numbers = [*dict.fromkeys(lines)]
    shown = numbers if len(numbers) <= _LINES_NAMED else [*numbers[:_LINES_NAMED], "more"]
    return f" (line{'s' * (len(numbers) > 1)} {listed(shown)})" if numbers else ""

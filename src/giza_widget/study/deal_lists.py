"""The deals that a study was asked for: a range, a list, or an iterator that may never end."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from itertools import islice
from typing import Any

from giza_widget.engine.deal import Deal
from giza_widget.engine.numbering import read_number
from giza_widget.engine.rules import Rules
from giza_widget.support.errors import InvalidDeal, InvalidRules
from giza_widget.support.words import quoted

Deals = Sequence[Any]
"""Deal numbers, or `Deal`s."""

_READ_AHEAD = 1000
"""An iterator that ends within this many deals is as good as a list."""


def deal_of(given: int | Deal, rules: Rules) -> Deal:
    return given if isinstance(given, Deal) else Deal.numbered(given, rules)


class DealList:
    """Numbers that count evenly are kept as a range, so that a million deals take no memory."""

    def __init__(self, deals: object, rules: Rules | str | None) -> None:
        if isinstance(deals, str) or not isinstance(deals, Iterable):
            raise InvalidDeal(
                "deals are deal numbers, such as range(1, 1001), or a list of Deals, "
                f"not {quoted(deals)}."
            )
        if isinstance(rules, list | tuple | range):
            raise InvalidRules("The deals come after the rules. To leave those out, use deals=.")
        self._rules = None if rules is None else Rules.named(rules)
        self._read: range | list[int | Deal] = range(0)
        self._seen: set[int | Deal] = set()
        self._unread: Iterator[object] = iter(())
        self.total: int | None = None
        """None for an iterator that has not yet ended."""
        if isinstance(deals, range):
            self._read = _checked(deals)
            self.total = len(deals)
        else:
            self._unread = iter(deals)
            self._read_to(len(deals) + 1 if isinstance(deals, Sized) else _READ_AHEAD)
        self._is_a_range = isinstance(deals, range) or self.total is None
        self.rules = self._rules or Rules.named()

    def first(self, count: int) -> Deals:
        done = self._read[:count]
        return done if self._is_a_range and isinstance(done, range) else tuple(done)

    def chunks(self, size: int) -> Iterator[Deals]:
        start = 0
        while chunk := self._read_to(start + size)[start : start + size]:
            yield chunk
            start += size

    def _read_to(self, count: int) -> Deals:
        for given in islice(self._unread, max(0, count - len(self._read))):
            self._add(given if isinstance(given, Deal) else read_number(given))
        if len(self._read) < count:
            self.total = len(self._read)
        return self._read

    def _add(self, deal: int | Deal) -> None:
        if isinstance(self._read, range):
            if isinstance(deal, int) and (longer := _counted_on(self._read, deal)):
                self._read = longer
                return
            self._read, self._seen = list(self._read), set(self._read)
        # A deal that has a number is the same deal as that number.
        if (key := deal.number or deal if isinstance(deal, Deal) else deal) in self._seen:
            raise InvalidDeal(
                f"A deal is listed twice, the second time in place {len(self._read) + 1:,}, which "
                "would make the interval too narrow."
            )
        if isinstance(deal, Deal):
            self._require_rules(deal)
        self._seen.add(key)
        self._read.append(deal)

    def _require_rules(self, deal: Deal) -> None:
        self._rules = self._rules or deal.rules
        if deal.rules != self._rules:
            raise InvalidRules(
                f"The deal in place {len(self._read) + 1:,} is played by {deal.rules!r}, "
                f"not {self._rules!r}. A deal carries its rules, and a study takes one set."
            )


def _checked(numbers: range) -> range:
    for number in (*numbers[:1], *numbers[-1:]):
        read_number(number)
    if numbers[10**15 :]:
        raise InvalidDeal("That is too many deals: the limit is 10**15.")
    return numbers


def _counted_on(numbers: range, number: int) -> range | None:
    first = numbers[0] if numbers else number
    step = numbers.step if len(numbers) > 1 else number - first if numbers else 1
    is_next = step != 0 and number == first + len(numbers) * step
    return range(first, number + step, step) if is_next else None

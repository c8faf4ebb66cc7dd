"""Logging what a search does, as cheaply as possible. A `Recording` reads the log afterwards."""

from array import array
from collections.abc import Iterator
from itertools import count
from typing import Any, Self

from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.workings import Tell, Working

EXPANDED, FOUND_STUCK = -1, -2
SLOT_BITS = 6

Entry = tuple[int, int, int, int]
"""One of these, where a position goes by the number of the event that generated it:

- its number, its parent's, its remaining slots, and its pass and next slot in one;
- EXPANDED or FOUND_STUCK, the position's number, how many moves it has, and 0.
"""


class TooManyEvents(BaseException):
    """Not an Exception, which a search might catch."""


class Recorder:
    def __init__(self, start: Position, limit: int) -> None:
        self.start = plain(start)
        self.workings: list[Working] = []
        """Those of the solver, on the start."""
        self.is_on = True
        self._limit, self._numbers = limit, count(1)
        # An entry goes in by one call, which no interrupt or other thread can cut in two.
        self._log = array("q")

    def watched_start(self) -> Position:
        return Watched.of(self.start, self, 0)

    def entries(self) -> Iterator[Entry]:
        numbers = iter(self._log)
        return zip(numbers, numbers, numbers, numbers, strict=True)

    def has_entries(self) -> bool:
        return bool(self._log)

    def next_number(self) -> int:
        number = next(self._numbers)
        if number > self._limit and self.is_on:
            raise TooManyEvents
        return number

    def examined(self, how: int, number: int, moves: int) -> None:
        if self.is_on:
            self.next_number()
            self._log.extend((how, number, moves, 0))

    def generated(self, position: Position, parent: int) -> Position:
        if not self.is_on:
            return position
        number = self.next_number()
        self._log.extend((number, parent, position.remaining, stock_state_of(position)))
        return Watched.of(position, self, number)

    def listener_for(self, position: Position) -> Tell | None:
        """Ignore the solver where a user's own search calls it, perhaps for every position."""
        return self._hear if position == self.start and not self._log else None

    def _hear(self, working: Working) -> None:
        self.next_number()
        self.workings.append(working)


class Watched(Position):
    """A position that reports to a recorder, so that `Position` itself need not know of any."""

    __slots__ = ("_number", "_recorder")
    _number: int
    _recorder: Recorder

    def __new__(cls, *fields: Any, **named: Any) -> Any:
        """What `dataclasses.replace` makes is no position of the search."""
        return Position(*fields, **named)

    @staticmethod
    def of(position: Position, recorder: Recorder, number: int) -> "Watched":
        watched, put = object.__new__(Watched), object.__setattr__
        put(watched, "deal", position.deal)
        put(watched, "remaining", position.remaining)
        put(watched, "next_slot", position.next_slot)
        put(watched, "pass_number", position.pass_number)
        put(watched, "_recorder", recorder)
        put(watched, "_number", number)
        return watched

    def legal_moves(self) -> list[Move]:
        moves = super().legal_moves()
        self._recorder.examined(EXPANDED, self._number, len(moves))
        return moves

    def after(self, move: Move | str) -> Position:
        return self._recorder.generated(super().after(move), self._number)

    @property
    def is_stuck(self) -> bool:
        if is_stuck := super().is_stuck:
            self._recorder.examined(FOUND_STUCK, self._number, 0)
        return is_stuck

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _copies: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.deal, self.remaining, self.next_slot, self.pass_number)


Watched.__name__ = "Position"  # for Python's own error messages


def plain(position: Position) -> Position:
    return Position(position.deal, position.remaining, position.next_slot, position.pass_number)


def stock_state_of(position: Position) -> int:
    return position.pass_number << SLOT_BITS | position.next_slot

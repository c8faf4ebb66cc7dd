"""Logging what a search does, as cheaply as possible. A `Recording` reads the log afterwards."""

import sys
import time
from array import array
from collections.abc import Callable, Iterator
from typing import Any, Self

from giza_widget.engine.layout import Slot, Slots
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.workings import Tell, Working
from giza_widget.support.time_limit import OutOfTime

EXPANDED, FOUND_STUCK = -1, -2
SLOT_BITS = 6
_EVENTS_BETWEEN_CHECKS = 32

Entry = tuple[int, int, int, int]
"""One of these, where a position goes by the number of the event that generated it:

- its number, its parent's, its remaining slots, and its pass and next slot in one;
- EXPANDED or FOUND_STUCK, the position's number, how many moves it has, and 0.
"""


class TooManyEvents(BaseException):
    """Not an Exception, which a search might catch."""


class Recorder:
    def __init__(
        self,
        start: Position,
        most_events: int,
        seconds: float,
        is_left_out: Callable[[], bool] | None = None,
    ) -> None:
        """`is_left_out` says whether a call that is being made now is no event of the search."""
        self.start = plain(start)
        self.workings: list[Working] = []
        """Those of the solver, on the start."""
        self.log = array("q")
        """An entry goes in by one call, which no interrupt or other thread can cut in two."""
        self.numbers = iter(range(1, sys.maxsize))
        self._is_on, self._is_left_out = True, is_left_out
        self._most_events, self._deadline = most_events, time.perf_counter() + seconds
        self._checked_until = 0
        self.stopped_by: type[BaseException] | None = None
        """What was raised in the search, which may have caught it."""

    def watched_start(self) -> Position:
        return _watched(self.start, self, 0)

    def stop(self) -> None:
        self._is_on, self._is_left_out = False, None

    def entries(self) -> Iterator[Entry]:
        numbers = iter(self.log)
        return zip(numbers, numbers, numbers, numbers, strict=True)

    def next_number(self) -> int:
        """Number an event, or return 0 for a call that is not recorded."""
        if not self._is_on or (self._is_left_out and self._is_left_out()):
            return 0
        if (number := next(self.numbers)) > self._checked_until:
            # The clock stops the search's other threads too, and works where there are none.
            if number > self._most_events or time.perf_counter() > self._deadline:
                self.stopped_by = TooManyEvents if number > self._most_events else OutOfTime
                raise self.stopped_by
            self._checked_until = min(number + _EVENTS_BETWEEN_CHECKS, self._most_events)
        return number

    def listener_for(self, position: Position) -> Tell | None:
        """Ignore the solver where a user's own search calls it, perhaps for every position."""
        return self._hear if position == self.start and not self.log else None

    def _hear(self, working: Working) -> None:
        if self.next_number():
            self.workings.append(working)


class Watched(Position):
    """A position that reports to a recorder, so that `Position` itself need not know of any."""

    __slots__ = ("_number", "_recorder")
    _number: int
    _recorder: Recorder

    def __new__(cls, *fields: Any, **named: Any) -> Any:
        """What `dataclasses.replace` makes is no position of the search."""
        return Position(*fields, **named)

    def legal_moves(self) -> list[Move]:
        moves = Position.legal_moves(self)
        if self._recorder.next_number():
            self._recorder.log.fromlist([EXPANDED, self._number, len(moves), 0])
        return moves

    def _onward(self, remaining: Slots, next_slot: Slot, pass_number: int) -> Position:
        onward, recorder = self._at(remaining, next_slot, pass_number), self._recorder
        if not (number := recorder.next_number()):
            return onward
        stock_state = pass_number << SLOT_BITS | onward.next_slot
        recorder.log.fromlist([number, self._number, remaining, stock_state])
        return _watched(onward, recorder, number)

    @property
    def is_stuck(self) -> bool:
        if (is_stuck := super().is_stuck) and self._recorder.next_number():
            self._recorder.log.fromlist([FOUND_STUCK, self._number, 0, 0])
        return is_stuck

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _copies: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.deal, self.remaining, self.next_slot, self.pass_number)


Watched.__name__ = "Position"  # for Python's own error messages


class _Unfrozen(Position):
    """The twin of `Watched` that is quick to fill in."""

    __slots__ = Watched.__slots__
    __init__, __setattr__, __delattr__ = object.__init__, object.__setattr__, object.__delattr__


def _watched(position: Position, recorder: Recorder, number: int) -> Position:
    watched: Any = _Unfrozen()
    watched.deal, watched.remaining = position.deal, position.remaining
    watched.next_slot, watched.pass_number = position.next_slot, position.pass_number
    watched._recorder, watched._number = recorder, number
    watched.__class__ = Watched
    return watched  # type: ignore[no-any-return]


def plain(position: Position) -> Position:
    return Position(position.deal, position.remaining, position.next_slot, position.pass_number)

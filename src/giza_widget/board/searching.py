"""The one search that a board has going."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from giza_widget.board.background import in_background
from giza_widget.engine.lock import locked
from giza_widget.solver.anytime import TIME_LIMIT, within

T = TypeVar("T")
Action = Callable[[], None]


class Searcher:
    def __init__(self, change_board: Callable[[Action], None]) -> None:
        self.doing = ""
        """What is being searched for, in words; empty when idle, or when the player did not ask."""
        self.time_limit = TIME_LIMIT
        self._change_board = change_board
        self._current: object = None

    def start(self, doing: str, answers: Iterator[T], deliver: Callable[[T], None]) -> None:
        """Replace any search in progress. `deliver` gets the answer, unless it is cancelled."""
        timed = within(answers, self.time_limit)
        latest = next(timed)
        self.doing, self._current = doing, answers

        def conclude(outcome: Action) -> None:
            def act() -> None:
                self.cancel()
                outcome()

            # Checked under the lock, so that no answer arrives for a position that has gone.
            with locked():
                if self._current is answers:
                    self._change_board(act)

        def step() -> bool:
            nonlocal latest
            if self._current is not answers:
                return False
            try:
                latest = next(timed)
            except StopIteration:
                conclude(lambda: deliver(latest))
            except Exception as fault:
                conclude(partial(_raise, fault))
            return True

        in_background(step)

    @property
    def is_idle(self) -> bool:
        return self._current is None

    def cancel(self) -> None:
        self.doing, self._current = "", None


def _raise(fault: Exception) -> None:
    raise fault

"""A user's heuristic: telling its calls from the search's, and asking it for estimates."""

import inspect
import math
from collections.abc import Callable, Iterable
from functools import partial
from numbers import Real
from types import CodeType
from typing import Any

from giza_widget.engine.position import Position
from giza_widget.study.watching.user_code import raised
from giza_widget.support.errors import GizaError
from giza_widget.support.time_limit import OutOfTime, call_within
from giza_widget.support.words import quoted
from giza_widget.support.work import TIME_LIMIT

BATCH = 25
"""How many estimates share one time limit."""


class Heuristic:
    def __init__(self, function: Callable[[Position], object]) -> None:
        self._function = function
        self.fault = ""
        """Why it gave no estimate. It is not asked again."""

    def is_running_within(self, search: Callable[..., object]) -> Callable[[], bool]:
        """Make a test of whether it is on the stack, since a search may call it by any name."""
        own, outer = _code_of(self._function), _code_of(search)

        def is_running() -> bool:
            frame = inspect.currentframe()
            while frame and (code := frame.f_code) is not outer:
                if code is own:
                    return True
                frame = frame.f_back
            return False

        return is_running

    def estimates(self, positions: Iterable[Position]) -> list[float]:
        """Estimate up to `BATCH` positions, or raise `GizaError` with the `fault`."""
        if not self.fault:
            try:
                values = call_within(TIME_LIMIT, lambda: list(map(self._function, positions)))
            except OutOfTime:
                self.fault = f"The heuristic took over {TIME_LIMIT:g} seconds for a few positions."
            except (Exception, SystemExit) as error:
                self.fault = f"The heuristic {raised(error)}."
            else:
                if not (wrong := [value for value in values if not _is_number(value)]):
                    return list(map(float, values))  # type: ignore[arg-type]
                self.fault = f"The heuristic returned {quoted(wrong[0])}, which is not a number."
        raise GizaError(self.fault)


def as_text(cost: float) -> str:
    return "∞" if cost == math.inf else f"{round(cost, 2):,g}"


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not math.isnan(value)


def _code_of(function: Any) -> CodeType | None:
    """Find the code that a call runs, through any partial, cache or decorator."""
    function = inspect.unwrap(function)
    if isinstance(function, partial):
        return _code_of(function.func)
    return getattr(function, "__code__", None) or getattr(function.__call__, "__code__", None)

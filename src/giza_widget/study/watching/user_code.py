"""Calling a user's function, and saying what went wrong in it."""

import inspect
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from giza_widget.support.errors import InvalidSetting

_HEURISTIC_NAMES = ("heuristic", "h")


def with_heuristic(search: Callable[..., Any], heuristic: object) -> Callable[..., Any]:
    """Hand the heuristic to a search that has a parameter for it, or lacks one argument."""
    if _misfit(search, "position") and not _misfit(search, "position", heuristic):
        return lambda position: search(position, heuristic)
    signature = _signature(search)
    names = [name for name in _HEURISTIC_NAMES if signature and name in signature.parameters]
    return partial(search, **dict.fromkeys(names[:1], heuristic))


def require_one_argument(function: Callable[..., object]) -> None:
    if misfit := _misfit(function, "position"):
        raise InvalidSetting(
            f"watch calls {name_of(function)} with one position, and that does not fit: {misfit}. "
            "Give any other arguments with a lambda or functools.partial."
        )


def name_of(function: object) -> str:
    function = getattr(function, "func", function)
    return str(getattr(function, "__name__", type(function).__name__)).replace("<lambda>", "lambda")


def raised(error: BaseException) -> str:
    """Describe an error, with the last place that is in the user's own code."""
    package, where = str(Path(__file__).parents[2]), ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if not frame.f_code.co_filename.startswith((package, "<string>")):
            where = f" in {frame.f_code.co_name}, line {line}"
    said = f": {str(error)[:200].rstrip('.')}" if str(error) else ""
    return f"raised {type(error).__name__}{where}{said}"


def _misfit(function: Callable[..., object], *arguments: object) -> str:
    try:
        if signature := _signature(function):
            signature.bind(*arguments)
    except TypeError as fault:
        return str(fault)
    return ""


def _signature(function: Callable[..., object]) -> inspect.Signature | None:
    try:
        return inspect.signature(function, follow_wrapped=False)
    except ValueError:  # Some built-in functions have no signature.
        return None

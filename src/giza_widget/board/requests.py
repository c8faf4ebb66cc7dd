"""Declaring a method to be a request that the page may send."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, TypeVar, get_type_hints

from giza_widget.support.shapes import checked

Method = TypeVar("Method", bound=Callable[..., None])

IfStale = Literal["refuse", "run", "ignore"]
"""What to do with a stale request: one that the page made for an earlier game."""


def request(if_stale: IfStale = "refuse") -> Callable[[Method], Method]:
    """Make a method the handler of the request of its name. Its parameters are the fields."""

    def declare(method: Method) -> Method:
        vars(method)["if_stale"] = if_stale
        return method

    return declare


class Handler(NamedTuple):
    method: Any
    """A bound method."""
    if_stale: IfStale

    @property
    def shape(self) -> Any:
        """The request's fields, as a TypedDict."""
        return _shape(self.method.__func__)

    def __call__(self, content: object) -> None:
        self.method(**checked(self.shape, content))


def handlers_of(*parts: object) -> dict[str, Handler]:
    """Collect the `@request` methods of some objects, by name."""
    handlers: dict[str, Handler] = {}
    for part in parts:
        kind: type = type(part)
        for name in _request_names(kind):
            if name in handlers:
                raise TypeError(f"Two parts take the request {name!r}.")
            method = getattr(part, name)
            handlers[name] = Handler(method, method.if_stale)
    return handlers


@cache
def _request_names(kind: type) -> list[str]:
    return [name for name, member in inspect.getmembers(kind) if hasattr(member, "if_stale")]


@cache
def _shape(function: Callable[..., None]) -> Any:
    hints: dict[str, Any] = get_type_hints(function)
    _, *parameters = inspect.signature(function).parameters.values()
    optional: Any = NotRequired
    fields = {
        each.name: hints[each.name] if each.default is each.empty else optional[hints[each.name]]
        for each in parameters
    }
    return TypedDict(function.__name__, fields)  # type: ignore[operator]

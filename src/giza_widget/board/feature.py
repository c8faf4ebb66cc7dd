"""A feature: the requests that it takes, its slice of the view, and its own state."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Literal,
    NotRequired,
    TypedDict,
    TypeVar,
    get_type_hints,
)

from giza_widget.board.events import Event
from giza_widget.board.kept import Kept
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.support.work import Work, at_once

if TYPE_CHECKING:
    from giza_widget.board.board import Board

F = TypeVar("F", bound="Feature")
Method = TypeVar("Method", bound=Callable[..., None])

IfLate = Literal["refuse", "take", "drop"]
"""What becomes of a request that was made for an earlier game."""


@dataclass(frozen=True)
class Handler:
    method: Callable[..., None]
    if_late: IfLate

    @cached_property
    def shape(self) -> Any:
        """The request's fields as a TypedDict: the method's parameters."""
        hints: dict[str, Any] = get_type_hints(self.method)
        _, *parameters = inspect.signature(self.method).parameters.values()
        optional: Any = NotRequired
        fields = {
            each.name: hints[each.name]
            if each.default is each.empty
            else optional[hints[each.name]]
            for each in parameters
        }
        return TypedDict(self.method.__name__, fields)  # type: ignore[operator]


def request(if_late: IfLate = "refuse") -> Callable[[Method], Method]:
    """Declare a method to be the request of its name. Its arguments are checked by their types."""

    def declare(method: Method) -> Method:
        vars(method)["handler"] = Handler(method, if_late)
        return method

    return declare


def handlers_in(kind: type) -> dict[str, Handler]:
    declared = {name: getattr(member, "handler", None) for name, member in vars(kind).items()}
    return {name: each for name, each in declared.items() if isinstance(each, Handler)}


class Feature:
    """A board has one of each, which keeps its state from one mode to the next."""

    slice: ClassVar[str]
    """Its key in the view, and the name of the file in js/src that draws it."""
    handlers: ClassVar[Mapping[str, Handler]] = {}

    def __init_subclass__(cls) -> None:
        cls.handlers = {**cls.handlers, **handlers_in(cls)}

    def __init__(self, board: "Board") -> None:
        self.board = board

    def use(self, other: type[F]) -> F:
        return self.board.feature(other)

    @property
    def is_in_use(self) -> bool:
        return self.board.mode.has(type(self))

    def hear(self, event: Event) -> None:
        """Called as each event happens."""

    def settle(self) -> None:
        """Catch up with the board, after any change and before it is published."""

    def view(self) -> object:
        """TypedDicts, or None to show nothing. It runs under the lock, so it starts no search."""
        return None


class DealSource(Feature):
    """Where a mode's new games come from."""

    @property
    def first_rules(self) -> Rules:
        """For a board that is given none."""
        return Rules.named()

    def given(self, game: Game) -> Work[Kept]:
        """What it makes of a game that a board is opened with."""
        return at_once(Kept(game))

    def next_deal(self, rules: Rules, after: Kept | None) -> Work[Kept]:
        """`after` is the game on the board, or None for the first under these rules."""
        raise NotImplementedError

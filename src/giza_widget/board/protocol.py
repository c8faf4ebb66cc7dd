"""The shapes that the panels share in their requests and views.

js/generate.py writes the TypeScript types from these, from view.py and from the handlers.
"""

import sys
from collections.abc import Mapping
from typing import Any, NewType, NotRequired, TypedDict

from giza_widget.drawing.sketch import Sketch, Tie
from giza_widget.engine.cards import Card, read_card
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.support.errors import GizaError
from giza_widget.support.words import quoted

Request = NewType("Request", dict[str, object])
"""A `type`, which names a `@request` method, and that method's arguments."""

_PAGE = 30


class BadRequest(GizaError):
    """A request that the front end should never have sent."""


class Envelope(TypedDict):
    """What every request carries. `played_ms` is the playing time since the page's last one."""

    type: str
    sender: str
    id: int
    game: int
    played_ms: int | None


class Receipt(TypedDict):
    """What every view carries: its game, each sender's last request, and whether more is due."""

    game: int
    answered: dict[str, int]
    is_searching: bool


class Offer(TypedDict):
    """A button that Python puts on the board, and the request that it sends back."""

    label: str
    request: Request
    primary: NotRequired[bool]


class Field(TypedDict):
    """A control in the menu: a list to pick from if it has choices, or else a switch."""

    name: str
    label: str
    value: object
    choices: list[tuple[object, str]] | None


class SketchView(TypedDict):
    """`shelf` has the cards that are out of sight, each with where it lies."""

    links: list[tuple[str, Tie, str]]
    trail: list[str]
    tags: list[tuple[str, str]]
    shelf: list[tuple[str, str]] | None


class Marks(TypedDict):
    """Cards to point out on the table, or the stock if there are none."""

    cards: list[str]
    label: str
    sketch: NotRequired[SketchView]


def offer(label: str, request_type: str, /, **fields: object) -> Offer:
    return Offer(label=label, request=Request({"type": request_type, **fields}))


def move_offer(label: str, move: Move) -> Offer:
    return offer(label, move.kind, cards=list(map(str, move.cards)))


def primary(button: Offer) -> Offer:
    return {**button, "primary": True}


def field(name: str, label: str, value: object, choices: Mapping[Any, str] | None = None) -> Field:
    listed = list(choices.items()) if choices else None
    return Field(name=name, label=label, value=value, choices=listed)


def marks(marked: Move | tuple[Card, ...]) -> Marks:
    """Point out some cards, or a move with its sum as the label."""
    if not isinstance(marked, Move):
        return Marks(cards=list(map(str, marked)), label="")
    values = " + ".join(str(card.value) for card in marked.cards)
    total = sum(card.value for card in marked.cards)
    label = f"{values} = {total}" if len(marked.cards) > 1 else values or marked.kind.title()
    return Marks(cards=list(map(str, marked.cards)), label=label)


def sketched(sketch: Sketch, position: Position) -> Marks:
    """Draw a sketch. Where there is a stock an empty shelf stays, so the table keeps its size."""
    shelf = [(str(card), f"{pile}, {place}") for card, pile, place in sketch.out_of_sight(position)]
    drawn = SketchView(
        links=[(str(card), tie, str(other)) for card, tie, other in sketch.links],
        trail=list(map(str, (*sketch.trail(position), *sketch.also_lit))),
        tags=[(str(card), tag) for card, tag in sketch.tags],
        shelf=shelf if position.rules.has_stock and sketch.cards else None,
    )
    return Marks(cards=list(map(str, sketch.cards)), label="", sketch=drawn)


def read_cards(codes: list[str]) -> tuple[Card, ...]:
    cards = tuple(filter(None, map(read_card, codes)))
    if len(cards) != len(codes) or not 1 <= len(cards) <= 2:
        raise BadRequest(f"A move takes one or two cards, not {quoted(codes)}.")
    return cards


def window(around: int, length: int = sys.maxsize) -> range:
    """Choose the part of a long list to send. It moves a page at a time, so it seldom jumps."""
    first = 0 if around < 2 * _PAGE else (around // _PAGE - 1) * _PAGE
    return range(length) if length <= 3 * _PAGE else range(first, min(length, first + 3 * _PAGE))

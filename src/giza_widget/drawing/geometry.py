"""Where things lie on the table, in the units of the card art.

Slots are places, named by their number; Pyramid adds "stock", "waste" and "turn" (the Draw or
Redeal button). Each game has a few arrangements, and the front end picks one for its room.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from giza_widget.drawing.art import CARD_HEIGHT, CARD_WIDTH
from giza_widget.engine.cards import Card
from giza_widget.engine.layout import COLUMN_DEPTH, slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules

Point = tuple[float, float]
Places = dict[str, Point]

_PITCH = CARD_WIDTH + 7
_GAP = 26
_MARGIN = 14
_CAPTION = 44
# How much of a covered card shows: at least its index, and on a phone enough for a finger.
_INDEX_STEP, _ROW_STEP, _FINGER_STEP = 46, 62, 80
_ABREAST = 8
_MERITS = {_FINGER_STEP: 1, _ROW_STEP: 0.97, _INDEX_STEP: 0.94}
_LOPSIDED, _PARTED = 0.88, 0.78


@dataclass(frozen=True)
class Arrangement:
    width: float
    height: float
    places: Places
    """The top left corner of the card at each place."""
    merit: float = 1
    """Another that reads better is worth cards this much smaller."""
    is_last_resort: bool = False
    """It parts the columns, which makes them harder to compare."""


@cache
def arrangements(rules: Rules) -> tuple[Arrangement, ...]:
    """The ways to set out a game."""

    def at_each_step(
        lay_out: Callable[[Rules, float], Arrangement], merit: float
    ) -> list[Arrangement]:
        return [replace(lay_out(rules, step), merit=merit * its) for step, its in _MERITS.items()]

    if rules.has_stock:
        return _piles_under(rules), *at_each_step(_piles_beside, 1)
    parted = replace(compact(rules), merit=_PARTED, is_last_resort=True)
    return *at_each_step(_columns_under, 1), *at_each_step(_columns_beside, _LOPSIDED), parted


@cache
def upright(rules: Rules) -> Arrangement:
    """For a still picture, which has no room to fit."""
    return compact(rules) if rules.has_stock else _columns_under(rules, _INDEX_STEP)


@cache
def compact(rules: Rules) -> Arrangement:
    """The one that wastes least of a page that is wider than it is high."""
    return _piles_beside(rules, _ROW_STEP) if rules.has_stock else _columns_either_side(rules)


def face_up(position: Position) -> dict[str, Card]:
    """The cards that a player can see, by place, each before those that cover it."""
    rules, cards = position.rules, position.deal.cards
    on_table = slots_in(position.remaining & ~rules.layout.stock_mask)
    return {str(slot): cards[slot] for slot in on_table} | pile_tops(position)


def pile_tops(position: Position) -> dict[str, Card]:
    """Return the face-up card of the stock and of the waste, if they have one."""
    shown = {}
    if position.rules.stock_top and (stock := position.stock) and not position.is_next_unknown:
        shown["stock"] = stock[0]
    if waste := position.waste:
        shown["waste"] = waste[-1]
    return shown


def _pyramid(rules: Rules, step: float) -> Places:
    """The pyramid, with its apex at the origin."""
    return {
        str(slot): ((along - depth / 2) * _PITCH, depth * step)
        for depth, row in enumerate(rules.layout.rows)
        for along, slot in enumerate(row)
    }


def _columns(
    columns: Sequence[range], across: int, centre: float, top: float, step: float
) -> Places:
    places: Places = {}
    for band, first in enumerate(range(0, len(columns), across)):
        side_by_side = columns[first : first + across]
        y = top + band * _band(step)
        for along, column in enumerate(side_by_side):
            x = centre + (along - (len(side_by_side) - 1) / 2) * _PITCH
            places |= {str(slot): (x, y + depth * step) for depth, slot in enumerate(column)}
    return places


def _columns_either_side(rules: Rules) -> Arrangement:
    columns = rules.layout.columns
    half = (len(columns) + 1) // 2
    across = (half + 1) // 2 if rules.rows > 5 or half > 3 else half or 1
    centre = (rules.rows + across) / 2 * _PITCH + _GAP
    top = _base(rules, _ROW_STEP) - _depth(half, across, _INDEX_STEP)
    left = _columns(columns[:half], across, -centre, top, _INDEX_STEP)
    right = _columns(columns[half:], across, centre, top, _INDEX_STEP)
    return _framed(_pyramid(rules, _ROW_STEP) | left | right)


def _columns_under(rules: Rules, step: float) -> Arrangement:
    columns = _columns(rules.layout.columns, _ABREAST, 0, _base(rules, step) + _GAP, step)
    return _framed(_pyramid(rules, step) | columns)


def _columns_beside(rules: Rules, step: float) -> Arrangement:
    """The front cards stand in a line with the pyramid's base."""
    columns = rules.layout.columns
    centre = (rules.rows + min(len(columns), _ABREAST)) / 2 * _PITCH + 2 * _GAP
    top = _base(rules, step) - _depth(len(columns), _ABREAST, step)
    return _framed(_pyramid(rules, step) | _columns(columns, _ABREAST, centre, top, step))


def _band(step: float) -> float:
    return CARD_HEIGHT + (COLUMN_DEPTH - 1) * step + _GAP


def _depth(columns: int, across: int, step: float) -> float:
    return math.ceil(columns / across) * _band(step) - _GAP


def _piles(rules: Rules, right: float, top: float, pitch: float) -> Places:
    """A face-down stock is its own Draw button; a face-up one has the button beside it."""
    order = ("waste", "turn", "stock") if rules.stock_top else ("waste", "stock")
    places = {place: (right - along * pitch, top) for along, place in enumerate(order)}
    return {"turn": places["stock"]} | places


def _piles_beside(rules: Rules, step: float) -> Arrangement:
    # Clear of the rows that come level with the piles and their captions.
    level = min(rules.rows, math.ceil((CARD_HEIGHT + _CAPTION) / step))
    piles = _piles(rules, -(level / 2 + 0.75) * _PITCH, 0, _PITCH + (0 if rules.stock_top else 12))
    return _framed(_pyramid(rules, step) | piles)


def _piles_under(rules: Rules) -> Arrangement:
    reach = 1.4 * _PITCH if rules.stock_top else 0.9 * _PITCH
    pitch = reach if rules.stock_top else 2 * reach
    piles = _piles(rules, reach, _base(rules, _FINGER_STEP) + _GAP, pitch)
    return _framed(_pyramid(rules, _FINGER_STEP) | piles, below=_CAPTION)


def _base(rules: Rules, step: float) -> float:
    return (rules.rows - 1) * step + CARD_HEIGHT


def _framed(places: Places, below: float = 0) -> Arrangement:
    """Put a margin round the places."""
    xs, ys = zip(*places.values(), strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    right, bottom = max(xs) + CARD_WIDTH + _MARGIN, max(ys) + CARD_HEIGHT + below + _MARGIN
    moved = {place: (round(x - left, 1), y - top) for place, (x, y) in places.items()}
    return Arrangement(round(right - left, 1), bottom - top, moved)

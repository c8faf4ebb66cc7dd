"""The lines of a sketch. Their shapes tell them apart, so that no meaning rests on colour."""

import math
from typing import TypedDict

from giza_widget.drawing.geometry import Point
from giza_widget.drawing.sketch import Tie

ON_STRIP, ON_FACE = (55, 25), (50, 88)
"""Where lines end: between a covered card's rank and suit, and well clear of a free card's."""

BOW = 0.12
"""How far a line bows, for its length, so that lines along one row can be told apart."""

SHELF = 200, 132
"""The room for each card that is out of sight, under the table."""

_DOT = "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0"
_BOX, _CROSS = "M-7-7H7V7H-7Z", "M-9-9L9 9M-9 9L9-9"


class Stroke(TypedDict):
    """The marks are paths, drawn along the line at its start, middle and end."""

    meaning: str
    ink: str
    dashes: str
    marks: tuple[str, str, str]


STROKES: dict[str, Stroke] = {
    "waits": Stroke(
        meaning="waits for", ink="#b3140f", dashes="none", marks=("", "", "M4 0L-17-10V10Z")
    ),
    "pairs": Stroke(meaning="pairs with", ink="#1259b8", dashes="none", marks=(_DOT, "", _DOT)),
    "may": Stroke(meaning="may pair", ink="#1259b8", dashes="11 10", marks=(_DOT, "", _DOT)),
    "cannot": Stroke(meaning="cannot pair", ink="#333", dashes="1 10", marks=("", _CROSS, "")),
    "played": Stroke(meaning="the mistake", ink="#111", dashes="none", marks=(_DOT, _CROSS, _DOT)),
    "better": Stroke(meaning="play instead", ink="#0b7a2b", dashes="none", marks=(_BOX, "", _BOX)),
    "saved": Stroke(meaning="save for", ink="#0b7a2b", dashes="11 10", marks=(_BOX, "", "")),
}


def anchor(corner: Point, *, free: bool) -> Point:
    across, down = ON_FACE if free else ON_STRIP
    return corner[0] + across, corner[1] + down


def link_drawing(start: Point, tie: Tie, end: Point) -> str:
    (x1, y1), (x2, y2) = start, end
    across, down = (y2 - y1) * BOW, (x1 - x2) * BOW
    x, y = (x1 + x2) / 2 + across, (y1 + y2) / 2 + down
    stroke, angle = STROKES[tie], math.degrees(math.atan2(y2 - y, x2 - x))
    spots = (x1, y1), (x - across / 2, y - down / 2), (x2, y2)
    curve = f"M{x1:g} {y1:g}Q{x:g} {y:g} {x2:g} {y2:g}"
    parts = f'<path d="{curve}" fill="none" stroke-dasharray="{stroke["dashes"]}"/>'
    parts += "".join(
        f'<path d="{mark}" transform="translate({at[0]:g} {at[1]:g}) rotate({angle:.0f})"/>'
        for mark, at in zip(stroke["marks"], spots, strict=True)
        if mark
    )
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return "".join(
        f'<g stroke="{ink}" fill="{ink}" stroke-width="{width}" {ends}>{parts}</g>'
        for ink, width in (("#fff", 9), (stroke["ink"], 4.5))
    )

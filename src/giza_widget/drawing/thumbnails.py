"""The chooser's small pictures, as the insides of an SVG that is 120 wide and 76 high."""

from collections.abc import Iterable

from giza_widget.drawing.art import INKS
from giza_widget.drawing.courts import GOLD, LAPIS

_WHITE, _SANDY = "#fffefa", "#ead9ac"
_BLACK, _RED = INKS["S"], INKS["H"]


def _cards(corners: Iterable[tuple[float, float]], fill: str, width: float = 13) -> str:
    shapes = (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{1.4 * width:g}" rx="2"/>'
        for x, y in corners
    )
    return f'<g fill="{fill}" stroke="#2b3a37" stroke-width=".8">{"".join(shapes)}</g>'


def _text(x: float, y: float, words: object, ink: str, size: int = 22) -> str:
    font = f'font-size="{size}" font-weight="700" text-anchor="middle"'
    return f'<text x="{x}" y="{y}" fill="{ink}" {font}>{words}</text>'


def _row(count: int, y: float) -> list[tuple[float, float]]:
    return [(61 + 15 * (place - count / 2), y) for place in range(count)]


_PEAK = _cards([*_row(1, 3), *_row(2, 10), *_row(3, 17)], _SANDY) + _cards(_row(4, 24), _WHITE)

_GIZA = _PEAK + _cards(_row(7, 47), _SANDY) + _cards(_row(7, 54), _WHITE)
_PYRAMID = _PEAK + _cards([(42, 52), (44, 54)], LAPIS) + _cards([(63, 54)], _WHITE)
_PUZZLE = (
    _cards([(10, 17), (80, 17)], _SANDY, 30)
    + _cards([(42, 12)], _WHITE, 36)
    + _text(25, 46, 4, _RED)
    + _text(95, 46, 4, _BLACK)
    + _text(60, 48, "?", LAPIS, 30)
)
_SUM = (
    _cards([(19, 5), (71, 5)], _WHITE, 30)
    + _text(34, 34, 9, _RED)
    + _text(60, 32, "+", GOLD, 18)
    + _text(86, 34, 4, _BLACK)
    + _text(60, 70, "= 13", GOLD, 20)
)
_CALENDAR = (
    f'<path d="M33 8h54v60H33z" fill="{_WHITE}"/><path d="M33 8h54v15H33z" fill="{_RED}"/>'
    + _text(60, 57, "{day}", _BLACK, 30)
)

THUMBNAILS = {
    "giza": _GIZA,
    "pyramid": _PYRAMID,
    "daily": _CALENDAR,
    "puzzle": _PUZZLE,
    "sum": _SUM,
}
"""The page puts the day of the month in place of {day}."""

"""The cards' faces and back, as SVG fragments on a card of 100 by 140.

A face is drawn once per rank. It is inked in `currentColor`, and `SUIT` stands where the suit's
shape goes. Indices are strokes rather than text, so that they look the same without any font.
"""

from typing import Literal

from giza_widget.drawing.courts import COURTS, GOLD, LAPIS
from giza_widget.engine.cards import rank_label

CARD_WIDTH, CARD_HEIGHT = 100, 140
SUIT = "{suit}"
INKS = {"C": "#1b2430", "D": "#b3141f", "H": "#b3141f", "S": "#1b2430"}
FOUR_INKS = INKS | {"C": "#0b6130", "D": "#1747b5"}

# Each is centred on the origin and about 20 across.
SUIT_OUTLINES = {
    "C": "M-3.6-2.1A4.9 4.9 0 1 1 3.6-2.1A4.9 4.9 0 1 1 1.1 4.6Q1.4 8.2 4 10H-4Q-1.4 8.2-1.1 4.6"
    "A4.9 4.9 0 1 1-3.6-2.1Z",
    "D": "M0-10.5Q3.6-4.8 8.4 0Q3.6 4.8 0 10.5Q-3.6 4.8-8.4 0Q-3.6-4.8 0-10.5Z",
    "H": "M0 10C-3 5.5-9.8 1.6-9.8-4.2C-9.8-10.4-2-11.4 0-5.2C2-11.4 9.8-10.4 9.8-4.2"
    "C9.8 1.6 3 5.5 0 10Z",
    "S": "M0-10.5C3-6 9.2-3 9.2 2.2C9.2 7 3.4 8 1 4.2Q1.3 8.2 4 10H-4Q-1.3 8.2-1 4.2"
    "C-3.4 8-9.2 7-9.2 2.2C-9.2-3-3-6 0-10.5Z",
}

NO_SUIT = "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z"
"""The pip of a card whose suit was not given."""

# Centre lines, 26 high.
_GLYPHS = {
    "0": "M8 0C2 0 0 6 0 13S2 26 8 26S16 20 16 13S14 0 8 0Z",
    "1": "M0 4L6 0V26",
    "2": "M.8 5.5C2-2 16-2 16 7C16 13 7 18 .5 26H17",
    "3": "M1 4C4-2 15.5-1 15.5 6.2C15.5 10.5 11 12.3 7 12.3C12 12.3 16.5 14.3 16.5 19"
    "C16.5 27.5 3 28 .3 21.5",
    "4": "M13.5 26V0L0 18.5H18.5",
    "5": "M15.5 0H3.2L1.7 12C7 8 16.7 9.5 16.7 17.8C16.7 27.5 3.5 28.2 .5 22",
    "6": "M14.5 1.5C7-3 0 3 0 15C0 23 3.5 26 8.5 26S17 22.5 17 18S13.5 10 9 10S.5 13 .2 17",
    "7": "M0 0H17Q8.5 12 6 26",
    "8": "M8.5 12C-1 12-1 0 8.5 0S18 12 8.5 12C-2.7 12-2.7 26 8.5 26S19.7 12 8.5 12Z",
    "9": "M2.5 24.5C10 29 17 23 17 11C17 3 13.5 0 8.5 0S0 3.5 0 8S3.5 16 8 16S16.5 13 16.8 9",
    "A": "M0 26L10 0L20 26M3.2 18.5H16.8",
    "J": "M6 0H14V18.5C14 28 1.5 28 0 20.5",
    "Q": "M11 0C4 0 0 5.5 0 13S4 26 11 26S22 20.5 22 13S18 0 11 0ZM13 18.5L22.5 27.5",
    "K": "M1 0V26M17.5 0L1.5 15.5M7.5 10.5L18.5 26",
}
_GLYPH_ADVANCE = 14

# Pips as (column, row): columns -1, 0 and 1; rows from -1 at the top to 1 at the bottom.
_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(0, -0.8), (0, 0.8)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: [*_CORNERS],
    5: [*_CORNERS, (0, 0)],
    6: [*_SIX],
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}

PANEL = '<rect x="7" y="46" width="86" height="87" rx="5" fill="#b08a3c" fill-opacity=".13"/>'

BACK = (
    f'<rect x="5" y="5" width="90" height="130" rx="5" fill="{LAPIS}"/>'
    f'<g fill="none" stroke="{GOLD}" stroke-width="1.5">'
    '<rect x="10" y="10" width="80" height="120" rx="2"/>'
    '<path d="M18 104l8 5 8-5 8 5 8-5 8 5 8-5 8 5 8-5M18 114l8 5 8-5 8 5 8-5 8 5 8-5 8 5 8-5"/></g>'
    f'<circle cx="68" cy="34" r="9" fill="{GOLD}"/>'
    f'<path d="M48 44L18 92H82Z" fill="{GOLD}"/><path d="M48 44L60 92H82Z" fill="#a87a22"/>'
)


Style = Literal["plain", "values", "dots"]
"""Children's cards spell out what a letter is worth, and may show it as dots in ten frames."""


def face(value: int, style: Style = "plain") -> str:
    """A rank's face. A covered card shows only the index and suit, which no cover hides."""
    body = _dots(value) if style == "dots" else COURTS.get(value) or _pips(value)
    return f'{corner(value, style)}<g class="giza-body">{PANEL}{body}</g>'


def corner(value: int, style: Style) -> str:
    if style == "plain" or 2 <= value <= 10:
        return strokes(rank_label(value), 11.5, 10.5) + pip(77, 23.5, 1.42)
    digits = strokes(str(value), {1: 52, 11: 46.5}.get(value, 43), 14, 0.74)
    badge = '<rect x="37" y="7" width="36" height="33" rx="9" fill="currentColor"/>'
    letter = strokes(rank_label(value), 9, 10.5)
    return f'{letter}{badge}<g color="#fff">{digits}</g>{pip(85.5, 23.5, 0.98)}'


def _dots(value: int) -> str:
    parts = []
    for place in range(10 if value <= 10 else 20):
        frame, cell = divmod(place, 10)
        x, y = 10 + 16 * (cell % 5), (73 if value <= 10 else 53) + 40 * frame + 16 * (cell // 5)
        parts.append(f'<path d="M{x} {y}h16v16h-16z" fill="#fff" stroke="#555"/>')
        if place < value:
            parts.append(f'<circle cx="{x + 8}" cy="{y + 8}" r="5.6" fill="currentColor"/>')
    return "".join(parts)


def strokes(text: str, x: float, y: float, scale: float = 1) -> str:
    """An index or a number, with its top left corner at (x, y)."""
    glyphs = "".join(
        f'<path transform="translate({place * _GLYPH_ADVANCE})" d="{_GLYPHS[sign]}"/>'
        for place, sign in enumerate(text)
    )
    return (
        f'<g transform="translate({x:g} {y:g}) scale({scale:g})" fill="none" stroke="currentColor"'
        f' stroke-width="4.8" stroke-linecap="round" stroke-linejoin="round">{glyphs}</g>'
    )


def pip(x: float, y: float, scale: float) -> str:
    place = f"translate({x:.4g} {y:.4g}) scale({scale:g})"
    return f'<g transform="{place}" fill="currentColor">{SUIT}</g>'


def _pips(value: int) -> str:
    scale = 2.7 if value == 1 else 1.1 if value <= 6 else 1 if value <= 8 else 0.88
    reach = 27 if value <= 8 else 30.5
    return "".join(pip(50 + 24 * column, 89.5 + reach * row, scale) for column, row in _PIPS[value])

"""Small line charts. Dashes tell the lines apart as well as colours do."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from itertools import cycle
from typing import NamedTuple

from giza_widget.drawing.geometry import Point

_WIDTH, _HEIGHT = 280, 130
_LEFT, _TOP, _FOOT, _KEY_ROW = 62, 30, 42, 18
_INKS = "#1259b8", "#b34700", "#17655c", "#1b2430", "#8a2a9e"
_DASHES = "none", "7 3", "2 3", "9 3 2 3"
_PENS = [(_INKS[at % 5], _DASHES[at % 4]) for at in range(20)]


class Plot(NamedTuple):
    title: str
    across: str
    lines: Sequence[Sequence[Point]]
    is_logarithmic: bool = False


def line_charts(plots: Sequence[Plot], names: Sequence[str]) -> str:
    """The plots in a row, over one key to their lines. It has its own paper, for dark pages."""
    pitch, foot = _LEFT + _WIDTH + 14, _TOP + _HEIGHT + _FOOT
    width, height = pitch * len(plots) + 8, foot + _KEY_ROW * len(names) + 6
    parts = [
        f'<g transform="translate({at * pitch + _LEFT} {_TOP})">{"".join(_plot(plot))}</g>'
        for at, plot in enumerate(plots)
    ]
    for at, (name, pen) in enumerate(zip(names, cycle(_PENS), strict=False)):
        y = foot + _KEY_ROW * (at + 0.3)
        parts += _line([(_LEFT, y), (_LEFT + 36, y)], pen), _text(name, _LEFT + 44, y + 4, "start")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif" font-size="12" fill="#1b2430">'
        f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>{"".join(parts)}</svg>'
    )


def _plot(plot: Plot) -> Iterator[str]:
    points = [point for line in plot.lines for point in line] or [(0, 1)]
    across, up = _ticks(max(x for x, _ in points)), _ticks(max(y for _, y in points))
    if plot.is_logarithmic:
        up = [10**power for power in range(len(str(int(max(y for _, y in points)))) + 1)]

    def spot(x: float, y: float) -> Point:
        share = math.log(y, up[-1]) if plot.is_logarithmic else y / up[-1]
        return _WIDTH * x / across[-1], _HEIGHT * (1 - share)

    yield _text(plot.title, _WIDTH / 2, -12)
    yield _text(plot.across, _WIDTH / 2, _HEIGHT + 30)
    for tick in up:
        y = spot(0, tick)[1]
        yield f'<path d="M0 {y:.1f}H{_WIDTH}" stroke="#ddd"/>{_text(f"{tick:,}", -6, y + 4, "end")}'
    for tick in across:
        yield _text(f"{tick:,}", spot(tick, 1)[0], _HEIGHT + 15)
    for line, pen in zip(plot.lines, cycle(_PENS), strict=False):
        yield _line([spot(*point) for point in line], pen)


def _ticks(most: float) -> list[int]:
    """Round numbers from 0 to at least `most`."""
    pitches = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
    pitch = next(pitch for pitch in pitches if 6 * pitch >= most)
    return list(range(0, math.ceil(max(most, 1)) + pitch, pitch))


def _line(points: Sequence[Point], pen: tuple[str, str]) -> str:
    spots = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    style = f'stroke="{pen[0]}" stroke-dasharray="{pen[1]}" stroke-width="2"'
    return f'<polyline points="{spots}" fill="none" {style} stroke-linejoin="round"/>'


def _text(text: str, x: float, y: float, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'

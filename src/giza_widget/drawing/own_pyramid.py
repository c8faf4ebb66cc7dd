"""A child's own pyramid: a stone for each day, and a chest for each fact."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import count, islice
from typing import NamedTuple

_WIDTH, _GROUND, _HEIGHT_OF_STONES = 600, 250, 215
_CHEST_ROW = 104
_INK = "#3b2a14"
_GEMS = ("#d7263d", "#1b7fd6", "#1f9d55", "#8e44c9", "#f0700f", "#0fb0b5")


class Chest(NamedTuple):
    label: str
    total: int
    is_open: bool


def own_pyramid(days: int, rows_of_chests: Sequence[Sequence[Chest]]) -> str:
    height = _GROUND + 12 + _CHEST_ROW * len(rows_of_chests)
    chests = (
        _chest(chest, _GEMS[at], _WIDTH * (at + 0.5) / len(row), _GROUND + _CHEST_ROW * down)
        for down, row in enumerate(rows_of_chests)
        for at, chest in enumerate(row)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        'aria-hidden="true" font-family="system-ui,sans-serif" font-weight="700" '
        f'text-anchor="middle" stroke-linejoin="round">'
        f'<rect width="{_WIDTH}" height="{height}" rx="16" fill="#f6dfa8"/>'
        f'<path d="M0 {_GROUND}V16Q0 0 16 0H{_WIDTH - 16}q16 0 16 16V{_GROUND}z" fill="#c4e6f7"/>'
        '<circle cx="525" cy="62" r="34" fill="#ffd15c"/>'
        f"{''.join((*_stones(days), *chests))}</svg>"
    )


def _places() -> Iterator[tuple[int, int]]:
    """Yield each stone's row and place in it. They go up one slope, so the shape stays whole."""
    return ((row, slope - row) for slope in count() for row in range(slope + 1))


def _stones(days: int) -> Iterator[str]:
    """The next stones are outlined, to show what there is to come back for."""
    rows = next(rows for rows in count(4) if rows * (rows + 1) // 2 > days)
    high = _HEIGHT_OF_STONES / rows
    wide = 1.9 * high
    for at, (row, place) in enumerate(islice(_places(), rows * (rows + 1) // 2)):
        x, y = _WIDTH / 2 + (place + (row - rows) / 2) * wide, _GROUND - (row + 1) * high
        fill = "#ffc21a" if at == days - 1 else ("#e3b566", "#d9a552")[at % 2]
        unbuilt = 'fill="#fff4" stroke="#6b93aa" stroke-dasharray="5"'
        look = f'fill="{fill}" stroke="{_INK}"' if at < days else unbuilt
        yield (
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{wide:.1f}" height="{high:.1f}" '
            f'rx="{high / 9:.1f}" stroke-width="{min(2, high / 12):.1f}" {look}/>'
        )
        if at == days - 1:
            middle = f'x="{x + wide / 2:.1f}" y="{y + 0.75 * high:.1f}"'
            yield f'<text {middle} font-size="{0.7 * high:.1f}" fill="{_INK}">{days}</text>'


def _chest(chest: Chest, gem: str, x: float, y: int) -> str:
    lid = '<path d="M-30 44v-4q0-14 14-14h32q14 0 14 14v4z" fill="#a58657"/>'
    if chest.is_open:
        lid = (
            '<path d="M-30 44l5-30h50l5 30z" fill="#7a4a1c"/>'
            '<path d="M-27 44q6-12 14-6q13-10 26 0q8-6 14 6z" fill="#ffd83d"/>'
            f'<path d="M0 43l-17-19l8-12h18l8 12z" fill="{gem}"/>'
            '<path d="M-17 24h34M-6 24l6 19l6-19" fill="none" stroke="#fff9" stroke-width="1.5"/>'
        )
    box = "#a85d0f" if chest.is_open else "#86693f"
    return (
        f'<g transform="translate({x:.0f} {y})"><g stroke="{_INK}" stroke-width="2">{lid}'
        f'<path d="M-30 44h60v28h-60z" fill="{box}"/>'
        f'</g><text y="66" font-size="20" fill="#fff6dc">{chest.total}</text>'
        f'<text y="97" font-size="22" fill="{_INK}">{escape(chest.label)}</text></g>'
    )

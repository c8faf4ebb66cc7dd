"""Pictures of a missing part. Shape tells the parts apart, so they print in black and white."""

_CELL = 28
_FRAME_GAP = 14
_INK, _KNOWN, _MISSING = "#1b2430", "#24477f", "#b34700"


def ten_frames(known: int, target: int, *, shows_rest: bool = False) -> str:
    """`known` counters, in enough frames to draw more up to the target, or to show rings."""
    frames = -(-target // 10)
    parts = []
    for place in range(10 * frames):
        frame, cell = divmod(place, 10)
        x, y = frame * (5 * _CELL + _FRAME_GAP) + cell % 5 * _CELL, cell // 5 * _CELL
        parts.append(_box(x, y, _CELL, _CELL))
        centre = f'cx="{x + _CELL // 2}" cy="{y + _CELL // 2}"'
        if place < known:
            parts.append(f'<circle {centre} r="10" fill="{_KNOWN}"/>')
        elif shows_rest and place < target:
            parts.append(
                f'<circle {centre} r="8" fill="#fff" stroke="{_MISSING}" stroke-width="4"/>'
            )
    return _svg(frames * (5 * _CELL + _FRAME_GAP) - _FRAME_GAP, 2 * _CELL, parts)


def part_whole_bar(known: int, target: int) -> str:
    """The whole as one bar, over its two parts in squares that can be counted."""
    unit, height = 22, 30
    parts = [_box(0, 0, target * unit, height), _number(target, target * unit / 2, 22)]
    parts += [
        _box(place * unit, height + 4, unit, unit, "#b9cbea" if place < known else "#fff")
        for place in range(target)
    ]
    for first, last, label, ink in ((0, known, known, _KNOWN), (known, target, "?", _MISSING)):
        brace = f"M{first * unit + 2} 60v5H{last * unit - 2}v-5"
        parts.append(f'<path d="{brace}" fill="none" stroke="{ink}" stroke-width="2.5"/>')
        parts.append(_number(label, (first + last) * unit / 2, 86, ink))
    return _svg(target * unit, 88, parts)


def _box(x: int, y: int, width: int, height: int, fill: str = "#fff") -> str:
    size = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<rect {size} fill="{fill}" stroke="{_INK}" stroke-width="1.5"/>'


def _number(text: object, x: float, y: float, ink: str = _INK) -> str:
    return f'<text x="{x:g}" y="{y:g}" fill="{ink}">{text}</text>'


def _svg(width: int, height: int, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 {width + 4} {height + 4}" '
        f'width="{width + 4}" aria-hidden="true" font-family="sans-serif" font-size="20" '
        f'font-weight="700" text-anchor="middle">{"".join(parts)}</svg>'
    )

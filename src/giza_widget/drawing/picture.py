"""A still picture of a position, for wherever the live board cannot run."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape

from giza_widget.drawing import art
from giza_widget.drawing.courts import GOLD
from giza_widget.drawing.geometry import Point, compact, face_up, pile_tops, upright
from giza_widget.drawing.links import SHELF, STROKES, anchor, link_drawing
from giza_widget.drawing.sketch import Sketch, Tie
from giza_widget.engine.cards import Card, rank_label, rank_name
from giza_widget.engine.position import Position

_FELT, _PAPER, _SHADED_PAPER = "#1d665e", "#fffefa", "#f1e1b6"
_HEADING, _KEY, _KEY_PITCH, _KEYS_ACROSS = 56, 36, 200, 3
_SCALE = 0.6
_BLANK = Sketch()
_CARD = f'width="{art.CARD_WIDTH}" height="{art.CARD_HEIGHT}" rx="9"'


def picture_bundle(position: Position, note: str = "") -> dict[str, str]:
    """The picture as a notebook output. Untrusted notebooks show only the HTML form."""
    svg = picture(position)
    caption = f"<p>{escape(note)}</p>" if note else ""
    return {"image/svg+xml": svg, "text/html": image_tag(svg, _heading(position)) + caption}


def image_tag(svg: str, description: str) -> str:
    """An SVG as an <img>, which survives the HTML sanitisers that strip inline SVG."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="{escape(description)}" style="max-width:100%">'


def picture(position: Position, sketch: Sketch = _BLANK, title: str = "") -> str:
    """The position as a self-contained SVG, with any `sketch` drawn over it."""
    table, hidden = upright(position.rules), sketch.out_of_sight(position)
    foot = table.height + SHELF[1] * bool(hidden)
    ties = sketch.ties
    keys = [ties[at : at + _KEYS_ACROSS] for at in range(0, len(ties), _KEYS_ACROSS)]
    width, height = max(table.width, 760) + 24, _HEADING + foot + _KEY * len(keys) + 12
    corners = {card: table.places[place] for place, card in face_up(position).items()}
    lit, free = {*sketch.cards, *sketch.also_lit, *sketch.trail(position)}, position.free_cards
    has_suits = position.deal.has_suits
    parts = _piles(position, table.places) if position.rules.has_stock else []
    for card, corner in corners.items():
        parts.append(_card(card, has_suits, corner, free=card in free, marked=card in sketch.cards))
        if lit and card not in lit:
            parts.append(_at(corner, f'<rect {_CARD} fill="{_FELT}" opacity=".5"/>'))
    for along, (card, pile, place) in enumerate(hidden):
        pitch = min(SHELF[0], table.width / len(hidden))
        middle = table.width / 2 + (along - (len(hidden) - 1) / 2) * pitch
        corners[card] = middle - art.CARD_WIDTH / 2, table.height
        parts.append(_at(corners[card], _chip(card, has_suits, f"{pile}, {place}")))
    ends = {card: anchor(corner, free=card in free) for card, corner in corners.items()}
    parts += [link_drawing(ends[card], tie, ends[other]) for card, tie, other in sketch.links]
    for down, row in enumerate(keys):
        parts += _key(row, (table.width / 2, foot + _KEY * (down + 0.5)))
    suits = "".join(
        f'<path id="giza-{suit}" d="{outline if has_suits else art.NO_SUIT}"/>'
        for suit, outline in art.SUIT_OUTLINES.items()
    )
    heading = escape(_heading(position, title))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" role="img" '
        f'width="{width * _SCALE:.0f}" height="{height * _SCALE:.0f}" font-family="sans-serif" '
        f'font-size="22" text-anchor="middle"><title>{heading}</title><defs>{suits}</defs>'
        f'<rect width="{width:g}" height="{height:g}" rx="16" fill="{_FELT}"/>'
        f'<text x="{width / 2:g}" y="40" fill="#fff">{heading}</text>'
        f"{_at(((width - table.width) / 2, _HEADING), ''.join(parts))}</svg>"
    )


def outline_picture(position: Position, description: str) -> str:
    """The table in black on white, with children's indices and a thick edge on free cards."""
    table, free = compact(position.rules), position.free_cards
    parts = []
    for place, card in face_up(position).items():
        index = art.corner(card.value, "values")
        index = index.replace(art.SUIT, f'<path d="{art.SUIT_OUTLINES[card.suit]}"/>')
        edge = f'stroke="currentColor" stroke-width="{5 if card in free else 1}"'
        inked = f'<rect {_CARD} fill="#fff" {edge}/>{index}'
        if card in free:
            inked += f'<text x="50" y="110" font-size="52" text-anchor="middle">{card.value}</text>'
        parts.append(
            _at(table.places[place], f'<g color="{"#000" if card in free else "#777"}">{inked}</g>')
        )
    box = f"0 0 {table.width:g} {table.height:g}"
    return f'<svg viewBox="{box}" role="img" aria-label="{description}">{"".join(parts)}</svg>'


def _heading(position: Position, title: str = "") -> str:
    ending = {"playing": "", "won": ". Won!", "stuck": ". No moves left."}[position.status]
    later = f", pass {position.pass_number}" if position.pass_number > 1 else ""
    return f"{title or position.deal.title}: {position.progress} cleared{later}{ending}"


def _key(ties: list[Tie], centre: Point) -> Iterator[str]:
    """Say what each kind of line means."""
    for along, tie in enumerate(ties):
        meaning = STROKES[tie]["meaning"]
        entry = (
            f'<text x="68" y="7" fill="#fff" font-size="20" text-anchor="start">{meaning}</text>'
        )
        left = centre[0] + (along - len(ties) / 2) * _KEY_PITCH
        yield _at((left, centre[1]), link_drawing((8, 0), tie, (52, 0)) + entry)


def _card(card: Card, has_suit: bool, corner: Point, *, free: bool, marked: bool) -> str:
    face = art.face(card.value) if free else art.corner(card.value, "plain")
    face = face.replace(art.SUIT, f'<use href="#giza-{card.suit}"/>')
    edge = f'stroke="{GOLD}" stroke-width="8"' if marked else 'stroke="#17423e" stroke-width="1.5"'
    paper = f'<rect {_CARD} fill="{_PAPER if free else _SHADED_PAPER}" {edge}/>'
    ink, name = (
        (art.INKS[card.suit], card.name) if has_suit else (art.INKS["S"], rank_name(card.value))
    )
    inked = f'<g color="{ink}"><title>{name}</title>{paper}{face}</g>'
    return _at(corner, inked)


def _chip(card: Card, has_suit: bool, where: str) -> str:
    ink, label = (
        (art.INKS[card.suit], card.label) if has_suit else (art.INKS["S"], rank_label(card.value))
    )
    return (
        f'<rect x="8" y="36" width="84" height="44" rx="9" fill="{_PAPER}"/>'
        f'<text x="50" y="69" font-size="30" fill="{ink}">{label}</text>'
        f'<text x="50" y="104" font-size="19" fill="#fff">{where}</text>'
    )


def _piles(position: Position, places: dict[str, Point]) -> list[str]:
    parts = []
    for pile, cards in (("stock", position.stock), ("waste", position.waste)):
        drawing = f'<rect {_CARD} fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="2"/>'
        if pile == "stock" and cards and pile not in pile_tops(position):
            drawing = f'<rect {_CARD} fill="{_PAPER}"/>{art.BACK}'
        caption = f'<text x="50" y="168" fill="#fff">{pile.title()} {len(cards)}</text>'
        parts.append(_at(places[pile], drawing + caption))
    return parts


def _at(corner: Point, drawing: str) -> str:
    return f'<g transform="translate({corner[0]:g} {corner[1]:g})">{drawing}</g>'

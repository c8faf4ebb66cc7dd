"""The part of the page that no move changes. Its art goes by rank and suit, and names no card."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from giza_widget.board.manual import HelpPage, Manual
from giza_widget.board.protocol import Offer, offer
from giza_widget.drawing import art, links
from giza_widget.drawing.geometry import arrangements
from giza_widget.drawing.thumbnails import THUMBNAILS
from giza_widget.engine.cards import RANKS, SUIT_NAMES, SUIT_SYMBOLS, rank_label, rank_name
from giza_widget.engine.rules import Rules
from giza_widget.support.languages import Language
from giza_widget.teaching.feedback import question

Icon = Literal["plus", "restart", "undo", "redo", "hint", "solve"]
Need = Literal["can_undo", "can_redo"]


class Tool(Offer):
    """A button of the toolbar. It is dimmed while the table lacks what it `needs`."""

    icon: Icon
    needs: Need | None


def tool(label: str, request_type: str, *, icon: Icon, needs: Need | None = None) -> Tool:
    return Tool(**offer(label, request_type), icon=icon, needs=needs)


class Toolbar(TypedDict):
    groups: list[list[Tool]]
    options_title: str | None


@dataclass(frozen=True, eq=False)
class Screen:
    """The fixed parts of a mode's page. `name` tells the front end which controller to use."""

    name: str
    toolbar: Toolbar
    manual: Manual
    large_print: bool = False


class Look(NamedTuple):
    """How the cards are drawn."""

    style: art.Style = "plain"
    four_colours: bool = False
    has_suits: bool = True


class Rank(TypedDict):
    label: str
    name: str
    face: str
    value: int
    question: str
    partner: str | None


class Suit(TypedDict):
    name: str
    symbol: str
    outline: str
    ink: str


_NO_SUIT = Suit(name="", symbol="", outline=art.NO_SUIT, ink=art.INKS["S"])


class Arrangement(TypedDict):
    width: float
    height: float
    places: dict[str, tuple[float, float]]
    merit: float
    is_last_resort: bool


class Pens(TypedDict):
    """How a sketch is drawn."""

    strokes: dict[str, links.Stroke]
    on_strip: tuple[int, int]
    on_face: tuple[int, int]
    bow: float
    shelf: tuple[int, int]


class Scenery(TypedDict):
    """`phrases` translates the page's own words."""

    mode: str
    language: str
    phrases: dict[str, str]
    toolbar: Toolbar
    large_print: bool
    help: HelpPage
    card: tuple[int, int]
    ranks: dict[str, Rank]
    suits: dict[str, Suit]
    no_suit: Suit
    back: str
    thumbnails: dict[str, str]
    arrangements: list[Arrangement]
    place_names: dict[str, str]
    pens: Pens


@lru_cache(maxsize=64)
def scenery(rules: Rules, screen: Screen, look: Look, _: Language) -> Scenery:
    inks = art.FOUR_INKS if look.four_colours else art.INKS
    return Scenery(
        mode=screen.name,
        language=_.code.replace("_", "-"),
        phrases=_.phrases,
        toolbar=screen.toolbar,
        large_print=screen.large_print,
        help=screen.manual.page(rules, _),
        card=(art.CARD_WIDTH, art.CARD_HEIGHT),
        ranks={
            RANKS[value - 1]: _rank(value, rules, look.style, _)
            for value in range(1, rules.target + 1)
        },
        suits={
            suit: Suit(
                name=_(SUIT_NAMES[suit]), symbol=SUIT_SYMBOLS[suit], outline=path, ink=inks[suit]
            )
            if look.has_suits
            else _NO_SUIT
            for suit, path in art.SUIT_OUTLINES.items()
        },
        no_suit=_NO_SUIT,
        back=art.BACK,
        thumbnails=THUMBNAILS,
        arrangements=[
            Arrangement(
                width=each.width,
                height=each.height,
                places=each.places,
                merit=each.merit,
                is_last_resort=each.is_last_resort,
            )
            for each in arrangements(rules)
        ],
        place_names=_place_names(rules, _),
        pens=Pens(
            strokes={**links.STROKES},
            on_strip=links.ON_STRIP,
            on_face=links.ON_FACE,
            bow=links.BOW,
            shelf=links.SHELF,
        ),
    )


def _rank(value: int, rules: Rules, style: art.Style, _: Language) -> Rank:
    return Rank(
        label=rank_label(value),
        name=_(rank_name(value)),
        face=art.face(value, style),
        value=value,
        question=question(value, rules.target),
        partner=RANKS[rules.target - value - 1] if value < rules.target else None,
    )


def _place_names(rules: Rules, _: Language) -> dict[str, str]:
    names = {"stock": _("stock"), "waste": _("waste")}
    for number, row in enumerate(rules.layout.rows, start=1):
        names |= {
            str(slot): _("row {row}, card {card}", row=number, card=at)
            for at, slot in enumerate(row, start=1)
        }
    for number, column in enumerate(rules.layout.columns, start=1):
        names |= {str(slot): _("column {number}", number=number) for slot in column}
    return names

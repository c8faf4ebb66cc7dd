"""All that stays the same from move to move. Art goes by rank and suit, so it names no card."""

from functools import lru_cache
from typing import NamedTuple, TypedDict

from giza_widget.board.manual import HelpPage
from giza_widget.board.mode import Mode, Toolbar
from giza_widget.drawing import art, links
from giza_widget.drawing.geometry import arrangements
from giza_widget.engine.cards import RANKS, SUIT_NAMES, SUIT_SYMBOLS, rank_label, rank_name
from giza_widget.engine.rules import Rules
from giza_widget.support.languages import Language
from giza_widget.teaching.feedback import question


class Look(NamedTuple):
    """How the cards are drawn. The first two are the player's own choices."""

    four_colours: bool = False
    dots: bool = False
    """In place of numerals, where the card style shows values."""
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

    features: list[str]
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
    arrangements: list[Arrangement]
    place_names: dict[str, str]
    pens: Pens


@lru_cache(maxsize=64)
def scenery(rules: Rules, mode: Mode, look: Look, _: Language) -> Scenery:
    style = "dots" if look.dots and mode.card_style == "values" else mode.card_style
    inks = art.FOUR_INKS if look.four_colours else art.INKS
    return Scenery(
        features=[feature.slice for feature in mode.features],
        language=_.code.replace("_", "-"),
        phrases=_.phrases,
        toolbar=mode.toolbar,
        large_print=mode.large_print,
        help=mode.manual.page(rules, _),
        card=(art.CARD_WIDTH, art.CARD_HEIGHT),
        ranks={
            RANKS[value - 1]: _rank(value, rules, style, _) for value in range(1, rules.target + 1)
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

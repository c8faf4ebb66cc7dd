"""What the page draws of the table: the face-up cards, the piles, and how far the game has got."""

from typing import Literal, TypedDict

from giza_widget.board.messages import Message, pass_count, progress
from giza_widget.board.protocol import Marks, marks, sketched
from giza_widget.board.table import Table
from giza_widget.drawing.geometry import pile_tops
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.position import Position, Status
from giza_widget.support.languages import Language


class Piles(TypedDict):
    stock: int
    waste: int
    face_up: bool
    is_top_unknown: bool
    turn: Literal["draw", "redeal"]
    can_turn: bool
    pass_count: str


class TableView(TypedDict):
    """`states` has a letter for each card of the view's `layout`: free, reachable, covered or gone.

    `pile_cards` has the face-up card of the stock and of the waste, each with its pile.
    """

    states: str
    pile_cards: list[tuple[str, str]]
    piles: Piles | None
    marks: Marks | None
    status: Status
    progress: str
    share: float
    is_live: bool
    can_undo: bool
    can_redo: bool


def layout_view(start: Position) -> list[str]:
    """List the cards that a game starts with on the table, in flat order, with "" for a gap."""
    cards = start.deal.cards[: start.rules.layout.stock.start]
    return [str(card) if start.remaining >> slot & 1 else "" for slot, card in enumerate(cards)]


def table_view(table: Table, message: Message, language: Language) -> TableView:
    position = table.position
    return TableView(
        states=_states(position),
        pile_cards=[(str(card), pile) for pile, card in pile_tops(position).items()],
        piles=_piles(position, language) if position.rules.has_stock else None,
        marks=_marks(table, message),
        status=position.status,
        progress=progress(position, language),
        share=position.cleared / position.goal_size,
        is_live=True,
        can_undo=table.can_undo,
        can_redo=table.can_redo,
    )


def _marks(table: Table, message: Message) -> Marks | None:
    shown = table.walkthrough or table.track
    marked = message.marked or (shown.marked if shown else None)
    if isinstance(marked, Sketch):
        return sketched(marked, table.known)
    return marks(marked) if marked else None


def _states(position: Position) -> str:
    letters = dict.fromkeys(position.reachable_cards, "r") | dict.fromkeys(position.free_cards, "f")
    cards = position.deal.cards[: position.rules.layout.stock.start]
    return "".join(
        letters.get(card, "c") if position.remaining >> slot & 1 else "g"
        for slot, card in enumerate(cards)
    )


def _piles(position: Position, language: Language) -> Piles:
    stock = len(position.stock)
    return Piles(
        stock=stock,
        waste=len(position.waste),
        face_up=position.rules.stock_top,
        is_top_unknown=position.awaits_card,
        turn="draw" if stock else "redeal",
        can_turn=not position.is_won and position.turn is not None,
        pass_count=pass_count(position, language),
    )

"""What the page draws of the table: the face-up cards, the piles, and how far the game has got."""

from typing import Literal, TypedDict

from giza_widget.board.messages import Message, pass_count, progress
from giza_widget.board.protocol import Marks, marks, sketched
from giza_widget.board.table import Table
from giza_widget.drawing.geometry import face_up
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.cards import Card
from giza_widget.engine.position import Position, Status
from giza_widget.support.languages import Language

CardState = Literal["free", "reachable", "covered"]


class Piles(TypedDict):
    stock: int
    waste: int
    face_up: bool
    turn: Literal["draw", "redeal"]
    can_turn: bool
    pass_count: str


class TableView(TypedDict):
    """Each of `cards` is a face-up card, its place and its state."""

    cards: list[tuple[str, str, CardState]]
    piles: Piles | None
    marks: Marks | None
    status: Status
    progress: str
    share: float
    is_live: bool
    can_undo: bool
    can_redo: bool


def table_view(table: Table, message: Message, language: Language) -> TableView:
    position = table.position
    return TableView(
        cards=_cards(position),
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
        return sketched(marked, table.position)
    return marks(marked) if marked else None


def _cards(position: Position) -> list[tuple[str, str, CardState]]:
    states: dict[Card, CardState] = dict.fromkeys(position.reachable_cards, "reachable")
    states.update(dict.fromkeys(position.free_cards, "free"))
    cards = face_up(position).items()
    return [(str(card), place, states.get(card, "covered")) for place, card in cards]


def _piles(position: Position, language: Language) -> Piles:
    stock = len(position.stock)
    return Piles(
        stock=stock,
        waste=len(position.waste),
        face_up=position.rules.stock_top,
        turn="draw" if stock else "redeal",
        can_turn=not position.is_won and position.turn is not None,
        pass_count=pass_count(position, language),
    )

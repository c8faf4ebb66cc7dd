"""Removing cards, and turning the stock."""

from giza_widget.board.jobs import Action
from giza_widget.board.messages import Message
from giza_widget.board.protocol import read_cards
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.moves import DRAW, REDEAL, Move, removal
from giza_widget.engine.position import Position
from giza_widget.storage.options import Options
from giza_widget.support.errors import IllegalMove


class Moves:
    def __init__(
        self, table: Table, status: Status, options: Options, ask_for_card: Action | None = None
    ) -> None:
        """`ask_for_card` takes over a draw whose card is unknown."""
        self.table, self.status, self._options = table, status, options
        self._ask_for_card = ask_for_card
        self._warned_at: Position | None = None
        """Where the player was last warned of drawing past a move."""

    @request()
    def remove(self, cards: list[str]) -> None:
        move = removal(*read_cards(cards))
        try:
            self.table.play(move)
        except IllegalMove as refusal:
            self.status.say(Message(str(refusal), "refusal", move.cards))

    @request()
    def draw(self, hasty: bool = False) -> None:
        self._turn_stock(DRAW, hasty)

    @request()
    def redeal(self, hasty: bool = False) -> None:
        self._turn_stock(REDEAL, hasty)

    @request()
    def turn(self, hasty: bool = False) -> None:
        """Draw or redeal, whichever is due. The page cannot tell when presses come quickly."""
        self._turn_stock(DRAW if self.table.position.stock else REDEAL, hasty)

    def removals(self) -> list[str]:
        return [str(move) for move in self.table.position.legal_moves() if move.cards]

    def _turn_stock(self, move: Move, hasty: bool) -> None:
        """Draw or redeal, after any warning. A `hasty` press is too quick to have heeded one."""
        position = self.table.position
        if self._options.has_aid("nudge") and (hasty or position != self._warned_at):
            moves = position.legal_moves()
            if move in moves and len(moves) > 1:
                self._warned_at = position
                text = f"You can still remove a card. {move.kind.title()} again to pass it by."
                self.status.say(Message(text, "refusal"))
                return
        self._warned_at = None
        if (
            self._ask_for_card
            and move == position.turn
            and position.is_next_unknown
            and not position.is_won
        ):
            self._ask_for_card()
        else:
            self.table.play(move)

"""Showing how a move is made, to a child who has never made one."""

from giza_widget.board.feature import Feature
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.protocol import Marks, marks
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move


class FirstMove(Feature):
    slice = "first_move"

    @property
    def move(self) -> Move | None:
        if self.use(Classroom).progress.attainment.deals_paired:
            return None
        return next((move for move in self.board.position.legal_moves() if move.cards[1:]), None)

    def shows(self, cards: tuple[Card, ...]) -> bool:
        return bool((move := self.move) and set(move.cards) == set(cards))

    def view(self) -> Marks | None:
        return marks(move) if (move := self.move) else None

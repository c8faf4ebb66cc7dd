"""What the solver has found out about the game on the board, whichever feature asked."""

from giza_widget.advice.judge import Judge
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature


class Findings(Feature):
    slice = "findings"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.judge = Judge()

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self.judge = Judge()

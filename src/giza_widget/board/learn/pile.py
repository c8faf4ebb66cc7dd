"""The stock, in a child's words."""

from giza_widget.board.messages import Message
from giza_widget.board.play.stock import Stock
from giza_widget.engine.moves import Move
from giza_widget.support.errors import IllegalMove


class Pile(Stock):
    def _play(self, move: Move, hasty: bool) -> None:
        _ = self.board.language
        try:
            super()._play(move, hasty)
        except IllegalMove:
            self.board.say(Message(_("There is no card to turn."), "refusal"))

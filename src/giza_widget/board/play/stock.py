"""Drawing and redealing."""

from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.play.aids import Aids
from giza_widget.engine.moves import DRAW, REDEAL, Move
from giza_widget.engine.position import Position


class Stock(Feature):
    slice = "stock"
    _nudged_at: Position | None = None

    @request()
    def draw(self, hasty: bool = False) -> None:
        self._play(DRAW, hasty)

    @request()
    def redeal(self, hasty: bool = False) -> None:
        self._play(REDEAL, hasty)

    @request()
    def turn(self, hasty: bool = False) -> None:
        """One key does both, and quick presses can outrun the picture."""
        self._play(DRAW if self.board.position.stock else REDEAL, hasty)

    def _play(self, move: Move, hasty: bool) -> None:
        """A `hasty` press came too soon after the last for any warning to have been read."""
        position = self.board.position
        if self.use(Aids).is_on("nudge") and (hasty or position != self._nudged_at):
            moves = position.legal_moves()
            if move in moves and len(moves) > 1:
                self._nudged_at = position
                text = f"You can still remove a card. {move.kind.title()} again to pass it by."
                self.board.say(Message(text, "refusal"))
                return
        self._nudged_at = None
        self.board.play(move)

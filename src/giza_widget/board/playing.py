"""Moves, aids and the end of a game."""

from giza_widget.board import aids, messages
from giza_widget.board.manual import field
from giza_widget.board.messages import Message
from giza_widget.board.part import Part
from giza_widget.board.requests import BadRequest, Offer, Request, offer, primary
from giza_widget.board.view import View
from giza_widget.engine.errors import IllegalMove
from giza_widget.engine.moves import DRAW, REDEAL, Move, removal
from giza_widget.engine.position import Position
from giza_widget.engine.words import quoted


class Playing(Part):
    _nudged_at: Position | None = None

    def on_remove(self, request: Request) -> None:
        move = removal(*request.cards)
        try:
            self.board.play(move)
        except IllegalMove as refusal:
            self.board.say(Message(str(refusal), "refusal", move.cards))

    def on_draw(self, _: Request) -> None:
        self._turn(DRAW)

    def on_redeal(self, _: Request) -> None:
        self._turn(REDEAL)

    def on_turn(self, _: Request) -> None:
        """One key does both, and quick presses can outrun the picture."""
        self._turn(DRAW if self.board.position.stock else REDEAL)

    def _turn(self, move: Move) -> None:
        position = self.board.position
        if "nudge" in self.board.aids and position != self._nudged_at:
            moves = position.legal_moves()
            if move in moves and len(moves) > 1:
                self._nudged_at = position
                text = f"You can still remove a card. {move.kind.title()} again to pass it by."
                self.board.say(Message(text, "refusal"))
                return
        self._nudged_at = None
        self.board.play(move)

    def on_undo(self, _: Request) -> None:
        if not self.board.undo():
            self.board.say(Message("There is no move to undo."))

    def on_redo(self, _: Request) -> None:
        if not self.board.redo():
            self.board.say(Message("There is no move to redo."))

    def on_restart(self, _: Request) -> None:
        self.board.game.restart()

    def on_set_aid(self, request: Request) -> None:
        aid = request.field("name", str)
        if aid not in aids.AIDS:
            raise BadRequest(f"There is no aid called {quoted(aid)}.")
        if request.field("value", bool):
            self.board.aids.add(aid)
        else:
            self.board.aids.discard(aid)
        if aid == "kings":
            self.board.take_free_kings()

    def view(self) -> View:
        board, position = self.board, self.board.position
        if board.mode == "learn":
            return {}  # the aids would give the answers away
        seen = "seen" in board.aids and position.rules.has_stock
        return {
            "ending": self._ending(),
            "aids": [
                field(aid, label, aid in board.aids)
                for aid, label in aids.aids_for(position.rules).items()
            ],
            "marksPartners": "partners" in board.aids,
            "tracker": aids.tracker(position) if "tracker" in board.aids else None,
            "seen": aids.seen_cards(position) if seen else None,
        }

    def _ending(self) -> View | None:
        told = messages.ending(self.board.position)
        if told is None or self.board.line:
            return None
        return {"title": told[0], "text": told[1], "offers": self._next_steps()}

    def _next_steps(self) -> list[Offer]:
        another = offer("Play another deal", "new_game")
        if self.board.node.parent is None:
            return [primary(another)]
        review = [offer("Review", "review")] if self.board.mode == "play" else []
        if self.board.position.is_won:
            return [primary(another), *review]
        return [primary(offer("Take a move back", "undo")), *review, another]

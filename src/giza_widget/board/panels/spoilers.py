"""What the analysis must keep from the player: unseen cards, and the answer to Try again."""

from giza_widget.advice.hindsight import hides_cards
from giza_widget.board.requests import request
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node


class Spoilers:
    def __init__(self) -> None:
        self._peeks = False
        self.retry_from: Node | None = None
        """The player is looking for the move from here, so nothing may give it away."""

    @request()
    def set_peeking(self, value: bool) -> None:
        self._peeks = value

    def hide_answer(self, node: Node) -> None:
        self.retry_from = node

    def reveal_answer(self) -> None:
        self.retry_from = None

    def hides_verdict(self, position: Position) -> bool:
        """Whether its verdict rests on unseen cards. Try again never peeks at those."""
        return hides_cards(position) and (not self._peeks or self.retry_from is not None)

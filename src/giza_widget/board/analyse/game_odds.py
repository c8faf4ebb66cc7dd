"""The odds of a reviewed game. They come a move at a time, so its chart fills in as it is read."""

from functools import partial

from giza_widget.advice.luck import Weighed
from giza_widget.advice.reviews import Review
from giza_widget.board.board import Board
from giza_widget.board.feature import Feature


class GameOdds(Feature):
    slice = "game_odds"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.begin(Review())

    def begin(self, review: Review) -> None:
        self._review = review
        self.weighed: dict[int, Weighed] = {}

    @property
    def waiting(self) -> list[int]:
        """The moves that are still to be weighed."""
        hid_cards = filter(self._review.hid_cards, range(len(self._review.moves)))
        return [index for index in hid_cards if index not in self.weighed]

    @property
    def worst(self) -> int | None:
        """The worst real mistake, once that is known."""
        return None if self.waiting else next(iter(self._review.worst_first(self.weighed)), None)

    def settle(self) -> None:
        if not self.board.jobs.search and (waiting := self.waiting):
            keep = partial(self.weighed.__setitem__, waiting[0])
            self.board.jobs.look_for("", self._review.weighing(waiting[0]), keep)

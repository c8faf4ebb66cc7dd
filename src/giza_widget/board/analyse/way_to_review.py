"""Review, from a mode that shows no verdicts."""

from giza_widget.board.analyse.game_review import GameReview
from giza_widget.board.feature import Feature, request


class WayToReview(Feature):
    slice = "way_to_review"

    @request()
    def review(self) -> None:
        mode = next(mode for mode in self.board.modes.values() if mode.has(GameReview))
        self.board.enter(mode, for_this_game=True)  # the verdicts would spoil the next deal
        self.use(GameReview).review()

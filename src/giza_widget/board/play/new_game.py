"""The New game button."""

from giza_widget.board.feature import Feature, request


class NewGame(Feature):
    slice = "new_game"

    @request(if_late="drop")  # a double click has had its new game already
    def new_game(self) -> None:
        self.board.new_game()

"""Showing the cards' values as dots."""

from giza_widget.board.feature import Feature, request
from giza_widget.board.protocol import Field, field


class Dots(Feature):
    slice = "dots"

    @request(if_late="take")
    def set_dots(self, value: bool) -> None:
        self.board.look = self.board.look._replace(dots=value)

    def view(self) -> Field:
        _ = self.board.language
        return field("dots", _("Show dots on the cards"), self.board.look.dots)

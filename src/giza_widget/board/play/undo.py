"""Undo, redo and restart."""

from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message


class Undo(Feature):
    slice = "undo"

    @request()
    def undo(self) -> None:
        _ = self.board.language
        if not self.board.undo():
            self.board.say(Message(_("There is no move to undo.")))

    @request()
    def redo(self) -> None:
        _ = self.board.language
        if not self.board.redo():
            self.board.say(Message(_("There is no move to redo.")))

    @request()
    def restart(self) -> None:
        self.board.restart()

"""The mode menu, which a child is not offered once a teacher has set the board up."""

from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.play.mode_menu import ModeMenu
from giza_widget.board.protocol import Field


class WayOut(ModeMenu):
    def view(self) -> Field | None:
        return None if self.use(Classroom).is_set_by_teacher else super().view()

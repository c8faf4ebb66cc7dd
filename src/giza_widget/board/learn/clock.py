"""The clock, for a lesson whose teacher has turned it on. The page counts the seconds."""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.learn.classroom import Classroom


class ClockView(TypedDict):
    is_running: bool


class Clock(Feature):
    slice = "clock"

    def view(self) -> ClockView | None:
        if not self.use(Classroom).lesson.timer:
            return None
        return ClockView(is_running=self.board.position.status == "playing")

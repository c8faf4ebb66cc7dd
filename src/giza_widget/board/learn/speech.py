"""What the browser reads aloud, for a lesson that speaks."""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.help import Help
from giza_widget.board.messages import spoken


class SpeechView(TypedDict):
    text: str


class Speech(Feature):
    slice = "speech"

    def view(self) -> SpeechView | None:
        if not self.use(Classroom).lesson.speak:
            return None
        board, asking = self.board, self.use(Help).view()["asking"]
        text = f"{board.message.text} {asking['words'] if asking else ''}".strip()
        return SpeechView(text=spoken(text, board.language))

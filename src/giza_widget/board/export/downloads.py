"""The buttons that save what is on the board as a file."""

import re
from functools import partial
from typing import TypedDict

from giza_widget.advice.line import Line
from giza_widget.advice.notes import Notes
from giza_widget.board.analyse.line_player import LinePlayer
from giza_widget.board.export.pages import page_of
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.drawing.picture import picture
from giza_widget.drawing.sketch import Sketch
from giza_widget.support.work import Work, later


class Download(TypedDict):
    """Only the view of the widget that asked, `sender`, hands it to the browser."""

    name: str
    text: str
    sender: str


class DownloadsView(TypedDict):
    file: Download | None


class Downloads(Feature):
    slice = "downloads"
    _file: Download | None = None
    _said: Message | None = None
    """The file is in the view only for as long as this stands."""

    @request()
    def save_page(self, sender: str = "") -> None:
        board = self.board
        if shown := board.walkthrough:
            self._make("reason.html", page_of(shown.reason, look=board.look), sender)
        elif board.line:
            self._make("line.html", self._page_of(board.line), sender)

    @request()
    def save_picture(self, sender: str = "") -> None:
        shown = self.board.walkthrough
        sketch = shown.marked if shown else Sketch()
        self._make("position.svg", later(partial(picture, self.board.position, sketch)), sender)

    def _page_of(self, line: Line) -> Work[str]:
        player = self.use(LinePlayer)
        notes = player.notes_on(line)
        yield from player.noting(line, notes, range(line.last))
        whole = Notes(notes[index] for index in range(line.last))
        captions = {step + 1: text for step, text in line.captions.items()}
        return (yield from page_of(whole, line.title, captions, self.board.look))

    def _make(self, kind: str, work: Work[str], sender: str) -> None:
        name = re.sub(r"[^\w.]+", "-", f"{self.board.game.deal.title} {kind}").lower()

        def hand_over(text: str) -> None:
            self._file = Download(name=name, text=text, sender=sender)
            self._said = Message(f"Your browser is saving {name}.")
            self.board.say(self._said)

        self.board.jobs.look_for("Saving…", work, hand_over)

    def view(self) -> DownloadsView:
        return DownloadsView(file=self._file if self.board.message is self._said else None)

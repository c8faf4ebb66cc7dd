"""The buttons that save what is on the board as a file."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from giza_widget.advice.judge import Judge
from giza_widget.advice.line import Line
from giza_widget.advice.notes import Notes, note_on
from giza_widget.board.export.pages import page_of
from giza_widget.board.export.search_page import search_page
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.search_viewer import WatchedSearches
from giza_widget.board.requests import request
from giza_widget.board.scenery import Look
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.view import Download
from giza_widget.drawing.picture import picture
from giza_widget.drawing.sketch import Sketch
from giza_widget.support.work import Work, deferred


@dataclass
class Downloads:
    table: Table
    status: Status
    jobs: Jobs
    judge: Judge
    look: Callable[[], Look]
    searches: WatchedSearches | None = None
    _file: Download | None = None
    _said: Message | None = None
    """The file stays in the view only while this is the status line's message."""

    @request()
    def save_page(self, sender: str = "") -> None:
        if shown := self.table.walkthrough:
            self._make("reason.html", page_of(shown.reason, look=self.look()), sender)
        elif line := self.table.line:
            self._make("line.html", self._page_of(line), sender)
        elif self.table.track and self.searches:
            self._make("search.html", search_page(self.searches.shown, look=self.look()), sender)

    @request()
    def save_picture(self, sender: str = "") -> None:
        shown = self.table.walkthrough
        sketch, title = shown.marked if shown else Sketch(), self.table.game.deal.title
        self._make(
            "position.svg", deferred(partial(picture, self.table.known, sketch, title)), sender
        )

    def _page_of(self, line: Line) -> Work[str]:
        notes = []
        for index in range(line.last):
            notes.append((yield from note_on(line, index, self.judge)))
        captions = {step + 1: text for step, text in line.captions.items()}
        return (yield from page_of(Notes(notes), line.title, captions, self.look()))

    def _make(self, kind: str, work: Work[str], sender: str) -> None:
        name = re.sub(r"[^\w.]+", "-", f"{self.table.game.deal.title} {kind}").lower()

        def send(text: str) -> None:
            self._file = Download(name=name, text=text, sender=sender)
            self._said = Message(f"Your browser is saving {name}.")
            self.status.say(self._said)

        self.jobs.search_for("Saving…", work, send)

    def view(self) -> Download | None:
        return self._file if self.status.message is self._said else None

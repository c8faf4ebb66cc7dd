"""A line or a reason as one HTML file, which needs no Python and no network.

The view of each step is recorded here. The page has the board's own front end, and answers each
request with one of those views.
"""

import json
import zlib
from base64 import b64encode
from dataclasses import replace
from html import escape
from itertools import product
from string import Template
from typing import TypedDict

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.captions import Captions, read_captions
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.line import Line
from giza_widget.advice.notes import Notes
from giza_widget.advice.unseen import is_hindsight
from giza_widget.board.jobs import Jobs
from giza_widget.board.manual import FOR_READERS
from giza_widget.board.panels.heading import heading_view
from giza_widget.board.panels.line_player import NEXT_DECISION, LinePlayer
from giza_widget.board.panels.reason import Reason
from giza_widget.board.scenery import Look, Scenery, Screen, Toolbar, scenery
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.table_view import layout_view, table_view
from giza_widget.board.tracks import Walkthrough
from giza_widget.board.view import Panels, View
from giza_widget.drawing.picture import picture
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.storage.files import SHARED, write_atomically
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.errors import GizaError
from giza_widget.support.languages import ENGLISH
from giza_widget.support.paths import FilePath, read_resource, require_suffix
from giza_widget.support.work import Work, run_to_end

_SCREEN = Screen("page", Toolbar(groups=[], options_title=None), FOR_READERS)
USUAL_LOOK = Look()


class Recording(TypedDict):
    """Each of `variants` has a view for each of `steps`, and its own `stops` to skip to.

    A line's second variant has its whole pairing drawn, and searches have one each.
    """

    scenery: Scenery
    shared: Panels
    variants: list[list[View]]
    steps: list[int]
    stops: list[list[int]]
    first_number: int
    """The number by which an address, such as page.html#5, would ask for the first view."""


def save_page(
    shown: Notes | Explanation, path: FilePath, title: str | None, captions: Captions
) -> None:
    write_page(path, page_of(shown, title, captions))


def write_page(path: FilePath, page: Work[str]) -> None:
    require_suffix(path, (".html", ".htm"), "It is a web page")
    write_atomically(path, run_to_end(page), mode=SHARED)


def page_of(
    shown: Notes | Explanation,
    title: str | None = None,
    captions: Captions = None,
    look: Look = USUAL_LOOK,
) -> Work[str]:
    yield
    if isinstance(shown, Notes):
        return (yield from _line_page(shown, title, captions, look))
    return (yield from _reason_page(shown, title, captions, look))


class PageRecorder:
    """Stands in for a board and its controller, with only the parts that a saved page shows."""

    def __init__(self, start: Position, look: Look) -> None:
        self._saved, self.status = SavedGame(Game(start)), Status(lambda: ENGLISH)
        jobs, adviser = Jobs(lambda action: action()), Adviser()
        self.table = Table(self._saved.game, self.status, jobs, Options())
        self.table.peek()
        self.line_player = LinePlayer(self.table, self.status, jobs, adviser.judge)
        self.reason = Reason(self.table, self.status, jobs, adviser)
        look = look._replace(has_suits=start.deal.has_suits)
        self.scenery = scenery(start.rules, _SCREEN, look, ENGLISH)

    def view(self) -> View:
        """Record the view, without the controls that would need Python."""
        line = self.line_player.view()
        return View(
            game=1,
            answered={},
            is_searching=False,
            layout=layout_view(self.table.game.start),
            table={**table_view(self.table, self.status.message, ENGLISH), "is_live": False},
            status=self.status.view(),
            embedding=None,
            heading=heading_view(self._saved),
            line_player={**line, "offers": [], "actions": [NEXT_DECISION]} if line else None,
            reason=self.reason.view(),
        )


def _line_page(notes: Notes, title: str | None, captions: Captions, look: Look) -> Work[str]:
    if not notes:
        raise GizaError("There is nothing to save, since the line has no moves.")
    recorder = PageRecorder(start := notes[0].position, look)
    recorder.table.node.depth = notes[0].number - 1  # The moves keep their numbers in the game.
    line = Line.of(recorder.table.node, [note.move for note in notes], "Line")
    if title is None:
        title = "Winning line" if line.nodes[-1].position.is_won else "Line"
    line = replace(line, title=str(title), captions=read_captions(captions, len(notes), "move"))
    recorder.line_player.notes_on(line).update(enumerate(notes))
    views: dict[bool, list[View]] = {False: [], True: []}
    for is_paired, step in product(views, range(line.last + 1)):
        line.shows_pairing, line.step = is_paired, step
        recorder.table.show(line)
        if not step:
            recorder.status.say(FOR_READERS.welcome(start, ENGLISH))
        views[is_paired].append(recorder.view())
        yield
    decisions = [index for index, note in enumerate(notes) if note.is_decision]
    texts = [
        f"{note.position.name_of(note.move)}. {line.captions.get(at, note.text)}"
        for at, note in enumerate(notes)
    ]
    recording = Recording(
        scenery=recorder.scenery,
        shared={},
        variants=list(views.values()),
        steps=list(range(line.last + 1)),
        stops=[decisions, decisions],
        first_number=notes[0].number,
    )
    return page_text(line.title, start, notes.plan, texts, recording)


def _reason_page(
    reason: Explanation, title: str | None, captions: Captions, look: Look
) -> Work[str]:
    if not reason.steps:
        raise GizaError(f"There are no steps to save. {reason.summary}")
    recorder = PageRecorder(reason.position, look)
    shown = Walkthrough(reason, recorder.table.node)
    if not reason.position.unknown:
        after = reason.position.after(reason.move) if reason.move else reason.position
        shown.is_hindsight = is_hindsight(after, reason.verdict)
    shown.captions = read_captions(captions, len(shown.numbered), "step")
    shown.own_title = None if title is None else str(title)
    recorder.table.set_walkthrough(shown)
    views = []
    for frame in range(len(shown.frames)):
        recorder.reason.reason_to(frame)
        views.append(recorder.view())
        yield
    recording = Recording(
        scenery=recorder.scenery,
        shared={},
        variants=[views],
        steps=list(range(len(views))),
        stops=[[]],
        first_number=1 - shown.numbered.start,
    )
    texts = [shown.text(frame) for frame in shown.numbered]
    return page_text(shown.title, reason.position, shown.text(0), texts, recording)


def page_text(
    title: str, start: Position, lead: str, texts: list[str], recording: Recording
) -> str:
    # The views differ little, so they pack well. Packed, no caption can be read as markup.
    packed = zlib.compress(json.dumps(recording, separators=(",", ":")).encode(), 9)
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    first = max(recording["first_number"], 1)
    return Template(_read("page.html")).substitute(
        title=escape(f"{start.deal.title}: {title}"),
        still=f'{picture(start)}<p>{escape(lead)}</p><ol start="{first}">{items}</ol>',
        recording=b64encode(packed).decode(),
        styles=_read("static/page.css"),
        script=_read("static/page.js"),
    )


def _read(name: str) -> str:
    return read_resource(f"board/export/{name}")

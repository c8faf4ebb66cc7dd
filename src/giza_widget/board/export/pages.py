"""A line or a reason as one HTML file, which needs no Python and no network.

A board is stepped through here, and each of its views is kept. The page has the board's own front
end, and answers each request with one of those views.
"""

import json
import zlib
from base64 import b64encode
from dataclasses import replace
from html import escape
from itertools import product
from string import Template
from typing import TypedDict

from giza_widget.advice.captions import Captions, read_captions
from giza_widget.advice.hindsight import is_hindsight
from giza_widget.advice.line import Line
from giza_widget.advice.notes import Notes
from giza_widget.advice.reasons import Explanation
from giza_widget.board.analyse.line_player import LinePlayer
from giza_widget.board.analyse.reason import Reason
from giza_widget.board.board import Board
from giza_widget.board.manual import FOR_READERS
from giza_widget.board.mode import Mode, Toolbar
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.play.heading import Heading
from giza_widget.board.scenery import Look, Scenery
from giza_widget.board.session import Session
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.walkthrough import Walkthrough
from giza_widget.drawing.picture import picture
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.storage.files import write_atomically
from giza_widget.support.errors import GizaError
from giza_widget.support.paths import FilePath, read_resource, require_suffix
from giza_widget.support.work import Work, done

ON_A_PAGE = Mode(
    name="page",
    features=(Table, Status, Heading, LinePlayer, Reason),
    toolbar=Toolbar(groups=[], options_title=None),
    deals=Dealer,
    manual=FOR_READERS,
    is_live=False,
)

_USUAL_LOOK = Look()


class Recording(TypedDict):
    """A view for each step; and for a line, another with its whole pairing drawn."""

    scenery: Scenery
    views: list[object]
    paired_views: list[object]
    decisions: list[int]


def save_page(
    shown: Notes | Explanation, path: FilePath, title: str | None, captions: Captions
) -> None:
    require_suffix(path, (".html", ".htm"), "It is a web page")
    write_atomically(path, done(page_of(shown, title, captions)))


def page_of(
    shown: Notes | Explanation,
    title: str | None = None,
    captions: Captions = None,
    look: Look = _USUAL_LOOK,
) -> Work[str]:
    yield
    if isinstance(shown, Notes):
        return (yield from _line_page(shown, title, captions, look))
    return (yield from _reason_page(shown, title, captions, look))


def _line_page(notes: Notes, title: str | None, captions: Captions, look: Look) -> Work[str]:
    if not notes:
        raise GizaError("There is nothing to save, since the line has no moves.")
    session = _session(notes[0].position, look)
    board = session.board
    line = Line.of(board.node, [note.move for note in notes], "Line")
    if title is None:
        title = "Winning line" if line.nodes[-1].position.is_won else "Line"
    line = replace(line, title=str(title), captions=read_captions(captions, len(notes), "move"))
    board.feature(LinePlayer).notes_on(line).update(enumerate(notes))
    views: dict[bool, list[object]] = {False: [], True: []}
    for is_paired, step in product(views, range(line.last + 1)):
        with board.changes.making():
            line.shows_pairing, line.step = is_paired, step
            board.show(line)
            if not step:
                board.welcome()
            views[is_paired].append(session.view())
        yield
    decisions = [index for index, note in enumerate(notes) if note.is_decision]
    texts = [
        f"{note.position.name_of(note.move)}. {line.captions.get(at, note.text)}"
        for at, note in enumerate(notes)
    ]
    recording = Recording(
        scenery=session.scenery(), views=views[False], paired_views=views[True], decisions=decisions
    )
    return _page(line.title, board.game.start, texts, recording)


def _reason_page(
    reason: Explanation, title: str | None, captions: Captions, look: Look
) -> Work[str]:
    if not reason.steps:
        raise GizaError(f"There are no steps to save. {reason.text}")
    session = _session(reason.position, look)
    board = session.board
    after = reason.position.after(reason.move) if reason.move else reason.position
    shown = Walkthrough(reason, board.node, is_hindsight(after, reason.verdict))
    shown.captions = read_captions(captions, len(reason.steps), "step")
    shown.own_title = None if title is None else str(title)
    views: list[object] = []
    for step in range(len(reason.steps)):
        with board.changes.making():
            board.walkthrough = shown
            board.feature(Reason).reason_to(step)
            views.append(session.view())
        yield
    recording = Recording(scenery=session.scenery(), views=views, paired_views=[], decisions=[])
    return _page(shown.title, reason.position, shown.texts, recording)


def _session(start: Position, look: Look) -> Session:
    board = Board({}, ON_A_PAGE)
    board.look = look
    board.start(Game(start))
    return Session(board)


def _page(title: str, start: Position, texts: list[str], recording: Recording) -> str:
    # The views differ little, so they pack well. Packed, no caption can be read as markup.
    packed = zlib.compress(json.dumps(recording, separators=(",", ":")).encode(), 9)
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return Template(_read("page.html")).substitute(
        title=escape(f"{start.deal.title}: {title}"),
        still=f"{picture(start)}<ol>{items}</ol>",
        recording=b64encode(packed).decode(),
        styles=_read("static/page.css"),
        script=_read("static/page.js"),
    )


def _read(name: str) -> str:
    return read_resource(f"board/export/{name}")

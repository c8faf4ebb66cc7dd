"""The line player."""

from collections.abc import Iterable
from typing import TypedDict

from giza_widget.advice.line import Line
from giza_widget.advice.notes import Note, folded, note_on, row_label
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.reason import why
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event, ModeChanged
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import Offer, offer, window
from giza_widget.support.work import Work

_SKIP, _TAKE_OVER = offer("Next decision", "next_decision"), offer("Take over here", "take_over")
_MARKS = {"choice": "!", "mistake": "??"}

Row = tuple[int, int, str, str]
"""The numbers of its first and last moves, their label, and the mark of a real decision."""


class LineView(TypedDict):
    """`rows` is a window on the line. The note is on the coming move, or on how it ends."""

    title: str
    step: int
    length: int
    rows: list[Row]
    note: str
    offers: list[Offer]
    shows_pairing: bool
    actions: list[Offer]


class LinePlayer(Feature):
    """It steps any track. A request that comes after that is closed, as ticks may, is ignored."""

    slice = "line_player"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._noted: tuple[Line, dict[int, Note]] | None = None

    def hear(self, event: Event) -> None:
        if isinstance(event, ModeChanged) and not self.is_in_use:
            self.board.show(None)
        elif isinstance(event, Dealt):
            self._noted = None

    @request()
    def step_to(self, step: int) -> None:
        if track := self.board.track:
            self.board.step_to(min(max(step, 0), track.last))

    @request()
    def step_by(self, steps: int) -> None:
        if track := self.board.track:
            self.step_to(track.step + steps)

    @request()
    def next_decision(self) -> None:
        if line := self.board.line:
            self.board.jobs.look_for("", self._next_decision(line, self.notes_on(line)), self._skip)

    def _next_decision(self, line: Line, notes: dict[int, Note]) -> Work[int | None]:
        for index in range(line.step + 1, len(line.moves)):
            yield from self.noting(line, notes, [index])
            if notes[index].is_decision:
                return index
        return None

    def _skip(self, step: int | None) -> None:
        if step is None:
            self.board.say(Message("No real decision is left in this line."))
        else:
            self.step_to(step)

    @request()
    def set_pairing(self, value: bool) -> None:
        if line := self.board.line:
            line.shows_pairing = value

    @request()
    def take_over(self) -> None:
        if self.board.track:
            self.board.take_over()
            if self.board.position.status == "playing":
                self.board.say(Message("Your move."))

    @request()
    def close_line(self) -> None:
        if self.board.track:
            self.board.show(None)
            if self.board.kept.is_begun:
                self.board.say(Message("Back in your own game."))
            else:
                self.board.welcome()

    def settle(self) -> None:
        """The coming move gets its note first, and then the rest of the window."""
        line, jobs = self.board.line, self.board.jobs
        if line and not jobs.search:
            notes = self.notes_on(line)
            missing = [index for index in window(line.step, len(line.moves)) if index not in notes]
            if missing:
                wanted = [line.step] if line.step in missing else missing
                jobs.look_for("", self.noting(line, notes, wanted), lambda _: None)

    def notes_on(self, line: Line) -> dict[int, Note]:
        if not self._noted or self._noted[0] is not line:
            self._noted = line, {}
        return self._noted[1]

    def noting(self, line: Line, notes: dict[int, Note], indices: Iterable[int]) -> Work[None]:
        """Each is kept as it is made, since every step of the line drops this work."""
        for index in indices:
            if index not in notes:
                notes[index] = yield from note_on(line, index, self.use(Findings).judge)

    def view(self) -> LineView | None:
        line = self.board.line
        if not line or self.board.walkthrough:
            return None
        notes, shown = self.notes_on(line), window(line.step, len(line.moves))
        note, if_live = notes.get(line.step), self.board.mode.if_live
        rows = folded(line.moves[shown.start : shown.stop], notes, shown.start)
        return LineView(
            title=line.title,
            step=line.step,
            length=len(line.moves),
            rows=[
                (
                    row.start + 1,
                    row.stop,
                    row_label(line.moves[row.start], line.nodes[row.start].position, row),
                    _MARKS.get(notes[row.start].kind, "") if row.start in notes else "",
                )
                for row in rows
            ],
            note=line.captions.get(line.step, _told(line, note)),
            offers=if_live(why(note.tempting or note.move)) if note and note.has_more else [],
            shows_pairing=line.shows_pairing,
            actions=[_SKIP, *if_live(_TAKE_OVER)],
        )


def _told(line: Line, note: Note | None) -> str:
    if line.coming:
        return f"Move {line.step + 1} is next. {note.text if note else '…'}"
    end = line.node.position
    return "It wins." if end.is_won else f"It clears {end.progress}."

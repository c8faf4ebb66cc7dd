"""The panel that steps through a line, with a note on each move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.judge import Judge
from giza_widget.advice.line import Line
from giza_widget.advice.notes import Note, folded, note_on, row_label
from giza_widget.board.jobs import Jobs
from giza_widget.board.manual import FOR_ADULTS
from giza_widget.board.messages import Message
from giza_widget.board.panels.reason import why_offer
from giza_widget.board.protocol import Offer, offer, window
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.support.work import Work

NEXT_DECISION, _TAKE_OVER = (
    offer("Next decision", "next_decision"),
    offer("Take over here", "take_over"),
)
_MARKS = {"choice": "!", "mistake": "??"}

Row = tuple[int, int, str, str]
"""A row of the list: its first and last move numbers, its label, and any mark."""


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


@dataclass
class LinePlayer:
    """It steps a search too. A request that arrives after the track has closed is ignored."""

    table: Table
    status: Status
    jobs: Jobs
    judge: Judge
    _noted: tuple[Line, dict[int, Note]] | None = None

    @request()
    def step_to(self, step: int) -> None:
        if track := self.table.track:
            self.table.step_to(min(max(step, 0), track.last))

    @request()
    def step_by(self, steps: int) -> None:
        if track := self.table.track:
            self.step_to(track.step + steps)

    @request()
    def next_decision(self) -> None:
        if line := self.table.line:
            self.jobs.search_for("", self._next_decision(line, self.notes_on(line)), self._skip)

    def _next_decision(self, line: Line, notes: dict[int, Note]) -> Work[int | None]:
        for index in range(line.step + 1, len(line.moves)):
            yield from self._noting(line, notes, [index])
            if notes[index].is_decision:
                return index
        return None

    def _skip(self, step: int | None) -> None:
        if step is None:
            self.status.say(Message("No real decision is left in this line."))
        else:
            self.step_to(step)

    @request()
    def set_pairing(self, value: bool) -> None:
        if line := self.table.line:
            line.shows_pairing = value

    @request()
    def take_over(self) -> None:
        if self.table.track:
            self.table.take_over()
            if self.table.position.status == "playing":
                self.status.say(Message("Your move."))

    @request()
    def close_line(self) -> None:
        if self.table.track:
            self.table.show(None)
            is_begun = self.table.game.tree.root.children
            welcome = FOR_ADULTS.welcome(self.table.position, self.status.language)
            self.status.say(Message("Back in your own game.") if is_begun else welcome)

    def refresh(self) -> None:
        """Work out the notes that are missing, starting with that of the coming move."""
        line, jobs = self.table.line, self.jobs
        if line and not jobs.search:
            notes = self.notes_on(line)
            missing = [index for index in window(line.step, len(line.moves)) if index not in notes]
            if missing:
                wanted = [line.step] if line.step in missing else missing
                jobs.search_for("", self._noting(line, notes, wanted), lambda _: None)

    def notes_on(self, line: Line) -> dict[int, Note]:
        if not self._noted or self._noted[0] is not line:
            self._noted = line, {}
        return self._noted[1]

    def _noting(self, line: Line, notes: dict[int, Note], indices: Iterable[int]) -> Work[None]:
        """Add notes one by one, so that none is lost when a step of the line cancels this work."""
        for index in indices:
            if index not in notes:
                notes[index] = yield from note_on(line, index, self.judge)

    def view(self) -> LineView | None:
        line = self.table.line
        if not line or self.table.walkthrough:
            return None
        notes, shown = self.notes_on(line), window(line.step, len(line.moves))
        note = notes.get(line.step)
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
            note=line.captions.get(line.step, _note_text(line, note)),
            offers=[why_offer(note.tempting or note.move)] if note and note.has_more else [],
            shows_pairing=line.shows_pairing,
            actions=[NEXT_DECISION, _TAKE_OVER],
        )


def _note_text(line: Line, note: Note | None) -> str:
    if line.coming:
        return f"Move {line.step + 1} is next. {note.text if note else '…'}"
    end = line.node.position
    return "It wins." if end.is_won else f"It clears {end.progress}."

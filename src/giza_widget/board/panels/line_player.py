"""The panel that steps through a line, with a note on each move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.judge import Judge
from giza_widget.advice.line import Line
from giza_widget.advice.note import Note
from giza_widget.advice.notes import folded, note_on, row_label
from giza_widget.advice.plan import Words, decisions, outcome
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

_LONGEST_PLANNED = 200
"""Moves. A longer line would take too long to judge for its plan."""

Row = tuple[int, int, str, str, str]
"""A row of the list: the steps before and after it, its move numbers, its label, and any mark."""


class LineView(TypedDict):
    """`rows` is a window on the line. The note is on the coming move, or on how it ends.

    Each of `plan` is some words, and any step that they link to.
    """

    title: str
    step: int
    length: int
    counter: str
    plan: list[tuple[str, int | None]]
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
        """Work out the missing notes, starting with that of the coming move."""
        line, jobs = self.table.line, self.jobs
        if line and not jobs.search:
            notes = self.notes_on(line)
            needed = *window(line.step, line.last), *_planned(line)
            missing = [index for index in needed if index not in notes]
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
            counter=f"{line.node.depth} of {line.nodes[-1].depth}",
            plan=[(text, step) for text, step in _plan(line, notes)],
            rows=[_row(line, row, notes.get(row.start)) for row in rows],
            note=line.captions.get(line.step, _note_text(line, rows, note)),
            offers=[why_offer(note.tempting or note.move)] if note and note.has_more else [],
            shows_pairing=line.shows_pairing,
            actions=[NEXT_DECISION, _TAKE_OVER],
        )


def _planned(line: Line) -> range:
    return range(line.last if line.last <= _LONGEST_PLANNED else 0)


def _plan(line: Line, notes: dict[int, Note]) -> list[Words]:
    first, last = line.nodes[0], line.nodes[-1]
    ending = Words(f"{outcome(first.depth + 1, last.depth, last.position)} ")
    if not (planned := _planned(line)):
        return [ending] if line.moves else []
    if len(notes) < len(planned):
        return [ending, Words("…")]
    return [ending, *decisions([notes[index] for index in planned])]


def _row(line: Line, row: range, note: Note | None) -> Row:
    node = line.nodes[row.start]
    numbers, label = row_label(node.depth + 1, line.moves[row.start], node.position, len(row))
    return row.start, row.stop, numbers, label, _MARKS.get(note.kind, "") if note else ""


def _note_text(line: Line, rows: list[range], note: Note | None) -> str:
    if not line.coming:
        end = line.node.position
        return "It wins." if end.is_won else f"It clears {end.progress}."
    number, text = line.node.depth + 1, note.text if note else "…"
    if (draws := next(row.stop for row in rows if line.step in row) - line.step) > 1:
        return f"Moves {number} to {number + draws - 1} are next: draw {draws} times. {text}"
    return f"Move {number} is next. {text}"

"""Each child's own board, which outlasts any page that shows it."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from giza_widget.board.board import Board
from giza_widget.board.effort import Doing, away, right_today
from giza_widget.board.jobs import Action
from giza_widget.board.session import Session
from giza_widget.board.wanted import Wanted
from giza_widget.classroom.tickets import Ticket, record_late
from giza_widget.engine.rules import Rules
from giza_widget.storage.files import make_folder
from giza_widget.storage.game_files import GameFiles
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.options import Options
from giza_widget.storage.record_store import RecordStore
from giza_widget.storage.records import is_name_id, random_id, today
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked
from giza_widget.teaching.class_plan import Assignment, ClassPlan
from giza_widget.teaching.progress import Progress, Stamp
from giza_widget.teaching.roster import Child

AWAY_SECONDS = 10
"""A page that is awake is heard from more often than this."""


def game_path(folder: Path, child: Child) -> Path:
    name = file_name(child.name) if is_name_id(child.id) else f"{child.id}.jsonl"
    return (folder / name).with_suffix(".json")


class Seat:
    def __init__(
        self, progress: Progress, game: Path, child: Child, assignment: Assignment
    ) -> None:
        self.child, self.progress = child, progress
        self._set = child.language, child.level, assignment
        self.tablet: str | None = None
        """The one tablet on which this name is playing."""
        self.day = today()
        """That of the turn. A page that was left open overnight goes back to the names."""
        self.pages: dict[Action, float] = {}
        """How to redraw each page that shows this board, and when it was last heard from."""
        self._turns = {progress.turn}
        files, last = GameFiles(game), None
        course = assignment.course(child)
        self.board = board = Board("class", course, progress, files, Options(), HistoryFile())
        with suppress(InvalidFile):
            make_folder(game.parent)
            last = files.read_current()
        first, _ = board.current.choose_first(Wanted(Rules.named()), last)
        with board.transactions.transaction():
            board.current.start(first)
        self.session = Session(board)
        self.session.watch(self._redraw)

    def _redraw(self) -> None:
        for redraw in list(self.pages):
            redraw()

    @property
    def is_taken(self) -> bool:
        return time.monotonic() - max(self.pages.values(), default=-AWAY_SECONDS) < AWAY_SECONDS

    def hand_to(self, tablet: str | None) -> None:
        """Begin a new turn. The pages that showed the board go back to the names."""
        self.progress.sync()  # The child may have had today's check on another board.
        with locked():
            self.tablet, self.progress.turn = tablet, random_id()
            self._turns.add(self.progress.turn)
            self.day = today()
            self.session.guarded(lambda: None)  # The new turn may begin with the check.
            self.pages.clear()
        self.board.learner.effort.note_activity()

    def take(self, request: dict[str, Any], tablet: str, ticket: Ticket, stamp: Stamp) -> None:
        """Play a request if its game is still on this tablet's board. An answer counts anyway."""
        board, progress = self.board, self.progress
        board.jobs.finish_preparation()
        is_on_the_board = ticket["game"] == board.current.saved.attempt or ticket["question"]
        is_live = (
            is_on_the_board and ticket["time"][:10] == today() and self.tablet in (tablet, None)
        )
        with progress.stamping(stamp):
            if is_live:
                board.learner.effort.note_activity()
                self.session.receive(request | {"game": board.current.serial})
            # Before a restart, the move may have been saved while its record could not be.
            if not is_live or not (ticket["turn"] in self._turns or progress.has(stamp.id)):
                record_late(progress, ticket, request)

    def follow(self, child: Child, assignment: Assignment) -> None:
        """Take up what the teacher has changed. Only another level or other facts deal again."""

        def change() -> None:
            learner, course = self.board.learner, assignment.course(child)
            is_new = course.key != learner.course.key
            learner.set_course(course)
            if is_new:
                self.board.current.start_when_dealt(learner.deal())
            else:
                self.board.controller.welcome()

        wanted = child.language, child.level, assignment
        if self._set != wanted and not self.board.jobs.preparation:
            self._set = wanted
            self.session.guarded(change)

    def doing(self) -> Doing:
        if self.progress.failure:
            return Doing(state="stuck", detail=f"Not saved: {self.progress.failure}")
        if not self.is_taken:
            return away(self.progress.records)
        day, detail = self.board.learner.day, right_today(self.progress.records)
        if asked := day.missed or day.asked:
            detail = f"Check, question {asked.done + 1}"
        elif day.is_done:
            detail = f"Finished, {detail}"
        return self.board.learner.effort.doing(self.board.current.table.position, detail)


class Seats:
    """Only a child of the class has a seat, which is what limits their number."""

    def __init__(self, folder: Path, games: Path, plan: Callable[[], ClassPlan]) -> None:
        self.store, self._games, self._latest_plan = RecordStore(folder), games, plan
        self._seats: dict[str, Seat] = {}
        self.plan = plan()
        self.is_over = False

    def catch_up(self) -> None:
        if (plan := self._latest_plan()) == self.plan:
            return
        self.plan = plan
        for child_id, seat in list(self._seats.items()):
            seat.progress.sync()
            # A turn that has been moved was another child's, who should tap their own name.
            is_moved = any(f"|{seat.progress.turn}|" in turn for turn in plan.roster.moves)
            if is_moved or not plan.roster.child(child_id):
                seat.hand_to("")
            if not plan.roster.child(child_id):
                self._seats.pop(child_id).session.close()

    def of(self, child: Child) -> Seat:
        if child.id not in self._seats:
            progress = Progress(self.store, lambda: self.plan.roster)
            progress.begin_turn(child.id, child.name)
            game = game_path(self._games, child)
            self._seats[child.id] = Seat(progress, game, child, self.plan.assignment)
        return self._seats[child.id]

    def is_taken(self, child: Child) -> bool:
        return child.id in self._seats and self._seats[child.id].is_taken

    def doings(self) -> dict[str, Doing]:
        with locked():
            return {child_id: seat.doing() for child_id, seat in self._seats.items()}

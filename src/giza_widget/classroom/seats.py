"""Each child's own board, which outlasts any page that shows it."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from giza_widget.board.board import Board
from giza_widget.board.jobs import Action
from giza_widget.board.kept import Kept
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.effort import Doing, Effort
from giza_widget.board.learn.levels import Levels
from giza_widget.board.modes import IN_CLASS, MODES
from giza_widget.board.play.autosave import Autosave
from giza_widget.board.play.game_files import GameFiles
from giza_widget.board.session import Session
from giza_widget.engine.rules import Rules
from giza_widget.storage.learner_files import file_name
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked
from giza_widget.support.work import done
from giza_widget.teaching.class_plan import Assignment, Child, ClassPlan
from giza_widget.teaching.progress import Progress

AWAY_SECONDS = 10
"""A page that is awake is heard from more often than this."""


class Seat:
    def __init__(
        self, folder: Path, child: Child, assignment: Assignment, keeps_game: bool
    ) -> None:
        self.pages: dict[Action, float] = {}
        """How to redraw each page that shows this board, and when it was last heard from."""
        self._set = child, assignment
        self._progress = Progress(f"{folder}/")
        self._progress.switch_learner(child.name)
        self.board = board = Board(MODES | {IN_CLASS.name: IN_CLASS}, IN_CLASS)
        board.feature(Classroom).set_up(assignment.course(child), self._progress)
        files = GameFiles((folder / file_name(child.name)).with_suffix(".json"))
        saved = self._unfinished(files) if keeps_game else None
        kept = saved or done(board.feature(Levels).next_deal(Rules.named(), None))
        with board.changes.making():
            board.feature(Autosave).files = files if keeps_game else None
            board.start(kept)
        self.session = Session(board)
        self.session.watch(self._redraw)

    def _unfinished(self, files: GameFiles) -> Kept | None:
        with suppress(InvalidFile):
            saved, due = files.read_current(), self.board.feature(Classroom).next_practice()
            if saved and saved.practice and not saved.game.position.is_won:
                is_due = (saved.practice.lesson, saved.practice.level) == (due.lesson, due.level)
                return saved if is_due else None
        return None

    def _redraw(self) -> None:
        for redraw in list(self.pages):
            redraw()

    @property
    def name(self) -> str:
        return self._progress.learner

    @property
    def is_taken(self) -> bool:
        return time.monotonic() - max(self.pages.values(), default=-AWAY_SECONDS) < AWAY_SECONDS

    def rename(self, name: str) -> None:
        if name != self.name:
            self._progress.switch_learner(name)

    def follow(self, child: Child, assignment: Assignment) -> None:
        """Take up what the teacher has changed. Only another level or other facts deal again."""

        def change() -> None:
            classroom, course = self.board.feature(Classroom), assignment.course(child)
            is_new = course.key != classroom.key
            classroom.set_up(course, self._progress)
            if is_new:
                self.board.feature(Levels).begin(None)
            else:
                self.board.welcome()

        if self._set != (child, assignment) and not self.board.jobs.preparation:
            self._set = child, assignment
            self.session.guarded(change)

    def doing(self) -> Doing:
        if self._progress.failure:
            return Doing(state="stuck", detail=f"Not saved: {self._progress.failure}")
        effort = self.board.feature(Effort)
        if not self.is_taken:
            return Doing(state="away", detail=f"Away, {effort.right} right")
        return effort.doing()


class Seats:
    """Only a name on the class list has a seat, which is what limits their number."""

    def __init__(self, folder: Path, plan: Callable[[], ClassPlan], *, keeps_games: bool) -> None:
        self._folder, self._latest_plan, self._keeps_games = folder, plan, keeps_games
        self._seats: dict[str, Seat] = {}
        self.plan = plan()
        self.is_over = False

    def catch_up(self) -> None:
        if (plan := self._latest_plan()) == self.plan:
            return
        self.plan, seats = plan, list(self._seats.values())
        self._seats = {}
        # Of two that have become one, the seat that had the name keeps it.
        for seat in sorted(seats, key=lambda seat: plan.name_now(seat.name) == seat.name):
            seat.rename(plan.name_now(seat.name))
            self._seats[seat.name] = seat

    def of(self, name: str) -> Seat | None:
        name = self.plan.name_now(name)
        if name not in self._seats and (child := self.plan.child(name)):
            self._seats[name] = Seat(self._folder, child, self.plan.assignment, self._keeps_games)
        return self._seats.get(name)

    def is_taken(self, name: str) -> bool:
        return name in self._seats and self._seats[name].is_taken

    def doings(self) -> dict[str, Doing]:
        with locked():
            return {name: seat.doing() for name, seat in self._seats.items()}

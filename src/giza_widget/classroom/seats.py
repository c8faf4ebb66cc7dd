"""Each child's own board, which outlasts any page that shows it."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from giza_widget.board.board import Board
from giza_widget.board.effort import Doing
from giza_widget.board.jobs import Action
from giza_widget.board.session import Session
from giza_widget.board.wanted import Wanted
from giza_widget.engine.rules import Rules
from giza_widget.storage.game_files import GameFiles
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.options import Options
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked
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
        files = GameFiles((folder / file_name(child.name)).with_suffix(".json"))
        course, last = assignment.course(child), None
        self.board = board = Board(
            "class", course, self._progress, files if keeps_game else None, Options(), HistoryFile()
        )
        with suppress(InvalidFile):
            last = files.read_current() if keeps_game else None
        first, _ = board.current.choose_first(Wanted(Rules.named()), last)
        with board.transactions.transaction():
            board.current.start(first)
        self.session = Session(board)
        self.session.watch(self._redraw)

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
            learner, course = self.board.learner, assignment.course(child)
            is_new = course.key != learner.course.key
            learner.set_course(course)
            if is_new:
                self.board.current.start_when_dealt(learner.deal())
            else:
                self.board.controller.welcome()

        if self._set != (child, assignment) and not self.board.jobs.preparation:
            self._set = child, assignment
            self.session.guarded(change)

    def doing(self) -> Doing:
        if self._progress.failure:
            return Doing(state="stuck", detail=f"Not saved: {self._progress.failure}")
        effort = self.board.learner.effort
        if not self.is_taken:
            return Doing(state="away", detail=f"Away, {effort.right} right")
        return effort.doing(self.board.current.table.position)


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

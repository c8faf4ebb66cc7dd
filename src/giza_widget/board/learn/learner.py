"""Whose turn it is, and that child's stars."""

import time
from typing import TypedDict

from giza_widget.board.board import Board
from giza_widget.board.events import Event, ModeChanged, Reassigned
from giza_widget.board.feature import Feature, request
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.levels import Levels
from giza_widget.board.messages import Message
from giza_widget.board.play.set_aside import SetAside
from giza_widget.engine.rules import facts_of
from giza_widget.solver.anytime import later
from giza_widget.teaching.records import tidy_name


class LearnerView(TypedDict):
    """In `stars` each fact goes by one of its cards, or they would be an answer key."""

    name: str
    is_name_wanted: bool
    stars: list[tuple[int, int]]


class Learner(Feature):
    slice = "learner"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._turn_began = time.time_ns()

    @property
    def owner(self) -> str | None:
        return self.use(Classroom).progress.learner.casefold() if self.is_in_use else None

    def hear(self, event: Event) -> None:
        if isinstance(event, ModeChanged) and self.board.owner != self.owner:
            self.board.owner = self.owner
            # Any other game is about to be replaced, and stays its owner's.
            if not self.board.kept.practice:
                self._reassign()

    @request(if_late="take")
    def set_name(self, value: str) -> None:
        progress, name = self.use(Classroom).progress, tidy_name(value)
        if name == progress.learner:
            self.board.say(self._greeting())
        else:
            reading = later(lambda: progress.call(name))
            self.board.jobs.prepare(reading, lambda _: self._hand_over())

    def _hand_over(self) -> None:
        """The next child gets new cards, at the level where that child left off."""
        board, classroom, levels = self.board, self.use(Classroom), self.use(Levels)
        before, board.owner = board.owner, self.owner
        if before == "":  # the games follow the child, as the answers do
            for kept in self.use(SetAside).games:
                if kept.owner == "" and kept.time >= self._turn_began:
                    kept.owner = board.owner
        practice, self._turn_began = levels.practice, time.time_ns()
        is_theirs = before == "" and (board.kept.is_begun or practice == classroom.next_practice())
        if practice and board.owner != before and not is_theirs:
            levels.begin(None, self._greeting())
        else:
            self._reassign()
            board.say(self._greeting())

    def _reassign(self) -> None:
        self.board.kept.owner = self.board.owner
        self.board.announce(Reassigned())

    def _greeting(self) -> Message:
        name = self.use(Classroom).progress.learner
        return Message(f"Hello, {name}!" if name else "Hello!")

    def view(self) -> LearnerView:
        progress, facts = self.use(Classroom).progress, facts_of(self.board.position.rules.target)
        return LearnerView(
            name=progress.learner,
            is_name_wanted=progress.is_folder and not progress.learner,
            stars=[(fact[1], progress.attainment.on(fact).stars) for fact in facts],
        )

"""Whose turn it is, and that child's stars."""

from typing import TypedDict

from giza_widget.board.feature import Feature, request
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.levels import Levels
from giza_widget.board.messages import Message
from giza_widget.engine.rules import facts_of
from giza_widget.solver.anytime import later
from giza_widget.teaching.records import tidy_name
from giza_widget.teaching.standing import Standing


class LearnerView(TypedDict):
    """In `stars` each fact goes by one of its cards, or they would be an answer key."""

    name: str
    is_name_wanted: bool
    stars: list[tuple[int, int]]


class Learner(Feature):
    slice = "learner"

    @request(if_late="take")
    def set_name(self, value: str) -> None:
        progress, name = self.use(Classroom).progress, tidy_name(value)
        before = progress.learner
        if name == before:
            self.board.say(self._greeting())
        else:
            reading = later(lambda: progress.call(name))
            self.board.jobs.prepare(reading, lambda _: self._hand_over(before))

    def _hand_over(self, before: str) -> None:
        """The next child gets new cards, at the level where that child left off."""
        classroom, levels = self.use(Classroom), self.use(Levels)
        progress, level = classroom.progress, classroom.level_for_learner()
        is_another = progress.learner.casefold() != before.casefold()
        if is_another and levels.level and (before or (level != levels.chosen and progress.level)):
            levels.begin(level, self._greeting())
        else:
            self.board.say(self._greeting())

    def _greeting(self) -> Message:
        name = self.use(Classroom).progress.learner
        return Message(f"Hello, {name}!" if name else "Hello!")

    def view(self) -> LearnerView:
        progress = self.use(Classroom).progress
        return LearnerView(
            name=progress.learner,
            is_name_wanted=progress.is_folder and not progress.learner,
            stars=[
                (fact[1], progress.standings.get(fact, Standing()).stars)
                for fact in facts_of(self.board.position.rules.target)
            ],
        )

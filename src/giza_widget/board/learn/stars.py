"""The child's name and stars."""

from typing import TypedDict

from giza_widget.board.feature import Feature
from giza_widget.board.learn.classroom import Classroom
from giza_widget.engine.rules import facts_of


class LearnerView(TypedDict):
    """In `stars` each fact goes by one of its cards, or they would be an answer key."""

    name: str
    is_name_wanted: bool
    stars: list[tuple[int, int]]


class Stars(Feature):
    slice = "learner"

    def view(self) -> LearnerView:
        progress, rules = self.use(Classroom).progress, self.board.position.rules
        in_play = rules.facts or facts_of(rules.target)
        return LearnerView(
            name=progress.learner,
            is_name_wanted=progress.is_folder and not progress.learner,
            stars=[(fact[1], progress.attainment.on(fact).stars) for fact in in_play],
        )

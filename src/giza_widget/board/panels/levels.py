"""A child's level and stars, and what comes at the end of a deal."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.learner import Learner
from giza_widget.board.panels.ending import EndingView
from giza_widget.board.protocol import BadRequest, Field, field, offer, primary
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.rules import facts_of
from giza_widget.support.words import quoted
from giza_widget.teaching.placement import knows_level

_BY_CHECKS = "checks"


class LevelsView(TypedDict):
    title: str
    menu: Field


class LearnerView(TypedDict):
    """In `stars` each fact goes by one of its cards, or they would be an answer key."""

    name: str
    is_name_wanted: bool
    stars: list[tuple[int, int]]
    most_stars: int
    day_done: float | None
    """The share of today's work, for a child who has a pyramid."""


@dataclass
class Levels:
    current: CurrentGame
    table: Table
    status: Status
    jobs: Jobs
    learner: Learner

    @request(if_stale="run")
    def set_level(self, value: str) -> None:
        learner, level = self.learner, None if value == _BY_CHECKS else value
        if level and level not in learner.course.levels:
            raise BadRequest(f"There is no level {quoted(value)}.")
        if learner.day.follows_checks:
            learner.choose_level(level)
        self.current.start_when_dealt(learner.deal(level))

    def view(self) -> LevelsView:
        levels, _ = self.learner.course.levels, self.status.language
        names = {
            key: f"{key}. {_(it.name)}" if key.isdigit() else _(it.name)
            for key, it in levels.items()
        }
        if practice := self.learner.practice_of(self.current.saved):
            value, attainment = practice.level, self.learner.progress.attainment
            if self.learner.day.follows_checks:
                value = attainment.chosen_level or _BY_CHECKS
                names = {_BY_CHECKS: _("Set by the checks")} | names
            menu = field("level", _("Level"), value, names)
            return LevelsView(title=_(levels[practice.level].name), menu=menu)
        menu = field("level", _("Level"), "own", {"own": _("This deal")} | names)
        return LevelsView(title=self.table.position.rules.title, menu=menu)

    def stars_view(self) -> LearnerView:
        progress, rules = self.learner.progress, self.table.position.rules
        in_play, day = rules.facts or facts_of(rules.target), self.learner.day
        stars = [(fact[1], progress.attainment.on(fact).stars) for fact in in_play]
        return LearnerView(
            name=progress.learner,
            is_name_wanted=progress.is_kept and not progress.learner,
            stars=stars,
            most_stars=max(3 if day.has_check else 2, *(earned for _, earned in stars)),
            day_done=round(day.share_done, 2) if day.is_kept else None,
        )

    def ending_view(self) -> EndingView | None:
        status, _ = self.table.position.status, self.status.language
        if status == "playing":
            return None
        again = offer(_("Play again"), "new_game")
        if status == "stuck":
            back = offer(_("Go back to where I can win"), "rescue")
            offers = [primary(back), again] if self.table.node.parent else [primary(again)]
            return EndingView(
                title=_("No more pairs."), text=_("It was not your sums!"), offers=offers
            )
        practice = self.learner.practice_of(self.current.saved)
        offers, level = [primary(again)], practice.level if practice else ""
        following = str(int(level) + 1) if level.isdigit() else ""
        if following in self.learner.course.levels and self._may_go_up_from(level):
            offers.append(offer(_("Go up a level"), "set_level", value=following))
        return EndingView(title=_("You did it!"), text=_("Well done."), offers=offers)

    def _may_go_up_from(self, level: str) -> bool:
        """Without checks a win is enough. Where they set the level, they do the moving."""
        day, attainment = self.learner.day, self.learner.progress.attainment
        return not day.has_check or (not day.follows_checks and knows_level(attainment, level))

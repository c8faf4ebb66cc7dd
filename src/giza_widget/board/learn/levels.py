"""The levels, and their practice deals."""

from dataclasses import replace
from typing import TypedDict

from giza_widget.board.events import Dealt, Event, ModeChanged
from giza_widget.board.feature import DealSource, request
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest, Field, field
from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import Rules
from giza_widget.engine.words import quoted
from giza_widget.solver.anytime import Work
from giza_widget.teaching.practice import finding_practice_deal


class LevelsView(TypedDict):
    title: str
    menu: Field


class Levels(DealSource):
    slice = "levels"
    _chosen: str | None = None
    _deals = 0
    """How many have been dealt since the level was chosen."""
    _dealt: Deal | None = None

    @property
    def chosen(self) -> str:
        return self._chosen or self.use(Classroom).first_level

    @property
    def level(self) -> str | None:
        """That of the deal on the board; None for a deal that was brought along."""
        return self.chosen if self.board.position.deal == self._dealt else None

    def next_deal(self, rules: Rules, after: Deal | None) -> Work[Deal]:
        yield
        classroom = self.use(Classroom)
        level, set_for_all = classroom.levels[self.chosen], classroom.lesson
        lesson = replace(level.lesson, game=set_for_all.game, seed=set_for_all.seed)
        classroom.progress.refresh()
        needs = classroom.progress.needs
        return (yield from finding_practice_deal(level._replace(lesson=lesson), needs, self._deals))

    def hear(self, event: Event) -> None:
        board = self.board
        match event:
            case Dealt() if board.dealt_by is self:
                self._dealt, self._deals = board.game.deal, self._deals + 1
            # A deal that was chosen, or has been begun, stays on the board.
            case ModeChanged() if self.is_in_use and board.dealt_by not in (None, self):
                if not board.is_begun(board.game):
                    board.new_game()

    @request(if_late="take")
    def set_level(self, value: str) -> None:
        if value not in self.use(Classroom).levels:
            raise BadRequest(f"There is no level {quoted(value)}.")
        self.begin(value)

    def begin(self, level: str, greeting: Message | None = None) -> None:
        self._chosen, self._deals = level, 0
        self.board.deal(self, self.board.position.rules, greeting=greeting)

    def view(self) -> LevelsView:
        levels = self.use(Classroom).levels
        names = {
            key: f"{key}. {it.name}" if key.isdigit() else it.name for key, it in levels.items()
        }
        if level := self.level:
            return LevelsView(title=levels[level].name, menu=field("level", "Level", level, names))
        menu = field("level", "Level", "own", {"own": "This deal"} | names)
        return LevelsView(title=self.board.position.rules.title, menu=menu)

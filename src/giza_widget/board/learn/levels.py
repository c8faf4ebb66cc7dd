"""The levels, and their practice deals."""

from dataclasses import replace
from typing import TypedDict

from giza_widget.board.events import Dealt, Event, ModeChanged
from giza_widget.board.feature import DealSource, request
from giza_widget.board.kept import Kept, Practice
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.messages import Message
from giza_widget.board.play.set_aside import SetAside
from giza_widget.board.protocol import BadRequest, Field, field
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.storage.records import deal_key
from giza_widget.support.words import quoted
from giza_widget.support.work import Work
from giza_widget.teaching.practice import finding_practice_deal

_MOST_DEALS_SKIPPED = 20
"""Format 1 did not number its deals, so those are known by their cards. A tiny deck may run out."""


class LevelsView(TypedDict):
    title: str
    menu: Field


class Levels(DealSource):
    slice = "levels"
    _left: Kept | None = None
    """The game that was on the board when the practice began."""

    @property
    def practice(self) -> Practice | None:
        """That of the game on the board, unless it was brought along or is another lesson's."""
        practice, classroom = self.board.kept.practice, self.use(Classroom)
        is_ours = (
            practice and practice.lesson == classroom.key and practice.level in classroom.levels
        )
        return practice if is_ours else None

    def next_deal(self, rules: Rules, after: Kept | None) -> Work[Kept]:
        practice = self.practice if after and after.owner == self.board.owner else None
        if practice:
            return self._deal(practice.level, practice.number + 1)
        return self._deal(None)

    def _deal(self, level: str | None, at_least: int = 0) -> Work[Kept]:
        """At the learner's own level if none is given, and never a deal that they have begun."""
        yield
        classroom = self.use(Classroom)
        classroom.progress.sync()
        practice = classroom.next_practice(level)
        chosen, set_for_all = classroom.levels[practice.level], classroom.lesson
        lesson = replace(chosen.lesson, game=set_for_all.game, seed=set_for_all.seed)
        chosen, attainment = chosen._replace(lesson=lesson), classroom.progress.attainment
        first = max(practice.number, at_least)
        for number in range(first, first + _MOST_DEALS_SKIPPED):
            deal = yield from finding_practice_deal(chosen, attainment.needs, number)
            if deal_key(deal) not in attainment.deals_paired:
                break
        return Kept(Game(deal), practice._replace(number=number), is_dealt=True)

    def begin(self, level: str | None, greeting: Message | None = None) -> None:
        self.board.jobs.prepare(self._deal(level), lambda kept: self.board.start(kept, greeting))

    @request(if_late="take")
    def set_level(self, value: str) -> None:
        if value not in self.use(Classroom).levels:
            raise BadRequest(f"There is no level {quoted(value)}.")
        self.begin(value)

    def hear(self, event: Event) -> None:
        board, kept = self.board, self.board.kept
        match event:
            case Dealt(replaced) if replaced and self.is_in_use and (practice := self.practice):
                self._record_level(practice)
            case ModeChanged() if self.is_in_use and not kept.practice:
                self._left = kept
                if kept.is_dealt and not kept.is_begun:  # one that was chosen or begun stays
                    board.new_game()
            case ModeChanged() if not self.is_in_use:
                left, self._left = self._left or self._left_earlier(), None
                if left and (kept.practice or board.jobs.preparation):
                    board.start(left.again())

    def _left_earlier(self) -> Kept | None:
        """For a board that opened on a practice deal: the last ordinary game that is not won."""
        return next((kept for kept in self.use(SetAside).unfinished if not kept.practice), None)

    def _record_level(self, practice: Practice) -> None:
        classroom = self.use(Classroom)
        if practice.level != classroom.next_practice().level:
            classroom.progress.note("level", lesson=practice.lesson, level=practice.level)
            self.board.jobs.write(classroom.progress.sync)

    def view(self) -> LevelsView:
        levels, _ = self.use(Classroom).levels, self.board.language
        names = {
            key: f"{key}. {_(it.name)}" if key.isdigit() else _(it.name)
            for key, it in levels.items()
        }
        if practice := self.practice:
            menu = field("level", _("Level"), practice.level, names)
            return LevelsView(title=_(levels[practice.level].name), menu=menu)
        menu = field("level", _("Level"), "own", {"own": _("This deal")} | names)
        return LevelsView(title=self.board.position.rules.title, menu=menu)

"""Whose turn it is, on a board where children type their names."""

import time

from giza_widget.board.board import Board
from giza_widget.board.events import Event, ModeChanged, Reassigned
from giza_widget.board.feature import request
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.levels import Levels
from giza_widget.board.learn.stars import Stars
from giza_widget.board.messages import Message
from giza_widget.board.play.set_aside import SetAside
from giza_widget.engine.game import Game
from giza_widget.storage.records import deal_key, tidy_name
from giza_widget.support.work import later
from giza_widget.teaching.standing import Attainment


class Learner(Stars):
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
            has_played = progress.has_unclaimed
            reading = later(lambda: progress.switch_learner(name))
            self.board.jobs.prepare(reading, lambda known: self._hand_over(known, has_played))

    def _hand_over(self, known: Attainment, has_played: bool) -> None:
        """The next child starts afresh, at the level where that child left off."""
        board, kept = self.board, self.board.kept
        before, board.owner = board.owner, self.owner
        # Games that were played without a name follow the child, as the answers do.
        for each in self.use(SetAside).games if before == "" else ():
            if each.owner == "" and each.time >= self._turn_began:
                each.owner = board.owner
        self._turn_began = time.time_ns()
        is_theirs = before == board.owner or (before == "" and (has_played or not kept.is_resumed))
        if is_theirs or not (kept.is_begun or kept.practice):
            self._reassign()
        if kept.practice and before != board.owner and not (is_theirs and self._suits(known)):
            self.use(Levels).begin(None, self._greeting())
        elif kept.owner != board.owner:  # the teacher's own deal is for every child
            board.start(Game(kept.game.start), self._greeting())
        else:
            board.say(self._greeting())

    def _suits(self, known: Attainment) -> bool:
        """Whether a deal for a stranger will do for the child that it turns out to be."""
        kept, due = self.board.kept, self.use(Classroom).next_practice()
        if not kept.practice or deal_key(kept.game.deal) in known.deals_paired:
            return False
        return kept.practice.level == due.level if kept.is_begun else kept.practice == due

    def _reassign(self) -> None:
        self.board.kept.owner = self.board.owner
        self.board.announce(Reassigned())

    def _greeting(self) -> Message:
        name, _ = self.use(Classroom).progress.learner, self.board.language
        return Message(_("Hello, {name}!", name=name) if name else _("Hello!"))

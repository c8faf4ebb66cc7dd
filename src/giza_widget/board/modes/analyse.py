"""Analyse mode: play, with each move's verdict or odds, the list of moves and the review."""

from dataclasses import dataclass

from giza_widget.board.manual import FOR_ADULTS
from giza_widget.board.modes.play import TOOLBAR, GameController
from giza_widget.board.panels.chances import Chances
from giza_widget.board.panels.game_review import GameReview
from giza_widget.board.panels.move_tree import MoveTree
from giza_widget.board.panels.verdicts import Verdicts
from giza_widget.board.requests import handlers_of
from giza_widget.board.scenery import Screen
from giza_widget.board.view import Panels


@dataclass
class AnalyseController(GameController):
    screen = Screen("analyse", TOOLBAR, FOR_ADULTS)

    def __post_init__(self) -> None:
        super().__post_init__()
        table, status, jobs, adviser = self.table, self.status, self.jobs, self.current.adviser
        self.verdicts = Verdicts(table, jobs, adviser)
        self.chances = Chances(table, jobs, adviser)
        self.review = GameReview(table, status, jobs, adviser, self.reason, self.retry)
        self.move_tree = MoveTree(table, self.review)
        self.handlers |= handlers_of(self.verdicts, self.review, self.move_tree)

    def refresh(self) -> None:
        """There is one search at a time, so the parts that come first here get theirs first."""
        super().refresh()
        self.current.note_help("hints")
        self.review.forget_other_cards()
        if self.retry.mistake:
            return
        if not self.table.walkthrough:
            self.verdicts.refresh()
            self.chances.refresh()
        self.next_move.refresh()
        self.review.refresh()

    def view(self) -> Panels:
        if self.retry.mistake:  # The other panels would give its answer away.
            return super().view()
        if self.table.walkthrough:  # Verdicts on its steps would seem to contradict its summary.
            return super().view() | Panels(game_review=self.review.view())
        return super().view() | Panels(
            game_review=self.review.view(),
            next_move=self.next_move.view(),
            verdicts=self.verdicts.view(),
            chances=self.chances.view(),
            move_tree=self.move_tree.view(),
        )

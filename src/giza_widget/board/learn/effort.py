"""How a child is getting on just now, for the teacher to see."""

import time
from typing import Literal, TypedDict

from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event, Helped
from giza_widget.board.feature import Feature
from giza_widget.board.learn.record import Answered
from giza_widget.support.words import counted
from giza_widget.teaching.feedback import question

STUCK_AFTER = 2
"""Slips and hints since the last right answer."""
QUIET_SECONDS = 90


class Doing(TypedDict):
    state: Literal["playing", "stuck", "quiet", "away"]
    detail: str


class Effort(Feature):
    slice = "effort"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.right = self._slips = self._hints = 0
        self._asked = 0
        self.active_at = time.monotonic()

    def hear(self, event: Event) -> None:
        self.active_at = time.monotonic()
        match event:
            case Answered(slip=None):
                self.right += 1
                self._slips = self._hints = 0
            case Dealt():
                self._slips = self._hints = 0
            case Answered(cards):
                self._slips += 1
                self._asked = cards[0].value
            case Helped(_, card) if card:
                self._hints += 1
                self._asked = card.value

    def doing(self) -> Doing:
        if self.board.position.is_stuck:
            return Doing(state="stuck", detail="No pairs left")
        if self._slips + self._hints >= STUCK_AFTER:
            tally = (self._slips, "slip"), (self._hints, "hint")
            tried = ", ".join(counted(*each) for each in tally if each[0])
            asked = question(self._asked, self.board.position.rules.target)
            return Doing(state="stuck", detail=f"{asked}: {tried}")
        if (idle := time.monotonic() - self.active_at) >= QUIET_SECONDS:
            return Doing(state="quiet", detail=f"Nothing for {idle // 60:.0f} min")
        return Doing(state="playing", detail=f"{self.right} right")

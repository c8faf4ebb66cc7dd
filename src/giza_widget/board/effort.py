"""How a child is getting on just now, for the teacher to see."""

import time
from itertools import takewhile
from typing import Literal, TypedDict

from giza_widget.engine.cards import Card
from giza_widget.engine.position import Position
from giza_widget.storage.records import Record, today
from giza_widget.support.words import counted
from giza_widget.teaching.feedback import question

STUCK_AFTER = 2
"""This many slips and hints since the last pair was removed count as stuck."""
QUIET_SECONDS = 90


class Doing(TypedDict):
    state: Literal["playing", "stuck", "quiet", "away"]
    detail: str


class Effort:
    def __init__(self) -> None:
        self._slips = self._hints = 0
        self._asked = 0
        """The value of the card that the last slip or hint was about."""
        self._active_at = time.monotonic()

    def note_activity(self) -> None:
        self._active_at = time.monotonic()

    def note_new_deal(self) -> None:
        self._slips = self._hints = 0
        self.note_activity()

    def note_pair_removed(self) -> None:
        """A right sum with a covered card changes nothing on the table, so it is not noted."""
        self._slips = self._hints = 0

    def note_slip(self, card: Card) -> None:
        self._slips, self._asked = self._slips + 1, card.value

    def note_hint(self, card: Card) -> None:
        self._hints, self._asked = self._hints + 1, card.value

    def doing(self, position: Position, if_playing: str) -> Doing:
        if position.is_stuck:
            return Doing(state="stuck", detail="No pairs left")
        if self._slips + self._hints >= STUCK_AFTER:
            tally = (self._slips, "slip"), (self._hints, "hint")
            tried = ", ".join(counted(*each) for each in tally if each[0])
            asked = question(self._asked, position.rules.target)
            return Doing(state="stuck", detail=f"{asked}: {tried}")
        if (idle := time.monotonic() - self._active_at) >= QUIET_SECONDS:
            return Doing(state="quiet", detail=f"Nothing for {idle // 60:.0f} min")
        return Doing(state="playing", detail=if_playing)


def away(records: list[Record]) -> Doing:
    return Doing(state="away", detail=f"Away, {right_today(records)}")


def todays(records: list[Record]) -> list[Record]:
    day = today()
    return list(takewhile(lambda record: record.day == day, reversed(records)))


def right_today(records: list[Record]) -> str:
    right = sum(record.event == "right" or bool(record.correct) for record in todays(records))
    return f"{right} right"

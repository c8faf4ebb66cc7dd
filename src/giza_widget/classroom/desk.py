"""What one tablet shows: the names, or the board of the child who is at it."""

import logging
import time
from typing import Any, TypedDict

from giza_widget.board.jobs import Action
from giza_widget.classroom.seats import Seat, Seats
from giza_widget.support.errors import GizaError
from giza_widget.support.languages import read_language
from giza_widget.support.lock import locked
from giza_widget.support.shapes import checked
from giza_widget.support.words import alphabetical

log = logging.getLogger("giza_widget")


class DeskMessage(TypedDict):
    """A request for a child's board. Without one, it says who is at the desk, if anyone is.

    Each names its child, so that it can be sent again from another page after a reload.
    """

    serial: int
    child: str | None
    request: dict[str, Any] | None


class DeskView(TypedDict):
    """Each of `names` comes with whether that child is playing already."""

    child: str | None
    names: list[tuple[str, bool]]
    language: str
    phrases: dict[str, str]
    is_over: bool
    has_failed: bool


class Desk:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._seat: Seat | None = None
        self._received = 0
        self._has_failed = False
        self._publish: Action = lambda: None
        self.guarded(seats.catch_up)  # or the page would open on an older list and language

    def state(self) -> dict[str, Any]:
        plan, seat = self._seats.plan, self._seat
        language = seat.board.current.language if seat else read_language(plan.assignment.language)
        names = sorted((child.name for child in plan.children), key=alphabetical)
        desk = DeskView(
            child=seat.name if seat else None,
            names=[(name, not seat and self._seats.is_taken(name)) for name in names],
            language=language.code,
            phrases=language.phrases,
            is_over=self._seats.is_over,
            has_failed=self._has_failed,
        )
        board = seat.session.state() if seat else {}
        return {"_desk": desk, "_received": self._received, **board}

    def watch(self, publish: Action) -> None:
        self._publish = publish
        self.redraw()

    def redraw(self) -> None:
        with locked():
            self._publish()

    def receive(self, content: object) -> None:
        self.guarded(lambda: self._take(checked(DeskMessage, content)))

    def guarded(self, action: Action) -> None:
        try:
            action()
        except GizaError as refusal:
            log.error("A child's page was refused: %s", refusal)
            self._has_failed = True
        self.redraw()

    def _take(self, message: DeskMessage) -> None:
        self._received, seats, name = message["serial"], self._seats, message["child"]
        seats.catch_up()
        if message["request"] is None:
            self._sit(name)
        elif name and (seat := seats.of(name)):
            seat.board.learner.effort.note_activity()
            seat.session.receive(message["request"])

    def _sit(self, name: str | None) -> None:
        """A page says this after its requests, so none is left over for a lesson that has gone."""
        plan, was_at = self._seats.plan, self._seat
        self.close()
        if name and (child := plan.child(plan.name_now(name))) and (seat := self._seats.of(name)):
            self._has_failed = False
            if seat is not was_at:
                seat.board.learner.effort.note_activity()
            with locked():
                self._seat, seat.pages[self.redraw] = seat, time.monotonic()
            seat.follow(child, plan.assignment)

    def close(self) -> None:
        with locked():
            if self._seat:
                del self._seat.pages[self.redraw]
            self._seat = None

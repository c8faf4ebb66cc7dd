"""What one tablet shows: the names, or the board of the child who is at it."""

import logging
import math
import time
from collections.abc import Callable
from typing import Any, Literal, TypedDict

from giza_widget.board.jobs import Action
from giza_widget.board.protocol import Envelope
from giza_widget.classroom.seats import Seat, Seats
from giza_widget.classroom.tickets import issue, read_ticket
from giza_widget.storage.records import instant, now, time_at, today
from giza_widget.support.errors import GizaError, InvalidFile
from giza_widget.support.languages import read_language
from giza_widget.support.lock import locked
from giza_widget.support.shapes import checked
from giza_widget.support.words import alphabetical
from giza_widget.teaching.progress import Stamp

log = logging.getLogger("giza_widget")

REQUESTS_A_MINUTE = 300


class Letter(TypedDict):
    """A request for a child's board. It says enough to be sent again on any later day."""

    request: dict[str, Any]
    ticket: str
    after_ms: int
    """From the ticket's arrival on the tablet to the tap."""


class DeskMessage(TypedDict):
    """Without a letter, it says who is at the desk, if anyone is.

    `claim` is "tap" for a name just tapped, and "insist" to take it from another tablet.
    At home, "add" makes `child` a name that has just been typed.
    """

    serial: int
    tablet: str
    child: str | None
    letter: Letter | None
    claim: Literal["tap", "insist", "add"] | None


class Name(TypedDict):
    id: str
    name: str
    is_playing: bool


class DeskView(TypedDict):
    class_key: str
    child: str | None
    names: list[Name]
    language: str
    phrases: dict[str, str]
    speaks: bool
    is_at_home: bool
    is_over: bool
    has_failed: bool
    is_too_fast: bool


class Desk:
    """Only a desk at home is given `add_child`, which takes a name and returns the child's id."""

    def __init__(self, seats: Seats, add_child: Callable[[str], str] | None = None) -> None:
        self._seats, self._add_child = seats, add_child
        self._seat: Seat | None = None
        self._tablet = ""
        self._received = self._taken = 0
        self._record_ids: dict[int, str] = {}
        """By serial, for the letters whose records may not be on the disk yet."""
        self._kept_from = math.inf
        """The first letter that could not be taken, and that the tablet must send again."""
        self._last_tap, self._opened_at = 0.0, instant(now())
        self._allowance, self._allowed_at = float(REQUESTS_A_MINUTE), time.monotonic()
        self._has_failed = self._is_too_fast = False
        self._publish: Action = lambda: None
        self.guarded(seats.catch_up)  # or the page would open on an older list and language

    @property
    def _own_seat(self) -> Seat | None:
        """The seat, unless it has since gone to another tablet."""
        return self._seat if self._seat and self._seat.tablet == self._tablet else None

    def state(self) -> dict[str, Any]:
        seats, plan, seat = self._seats, self._seats.plan, self._own_seat
        language = seat.board.current.language if seat else read_language(plan.assignment.language)
        children = sorted(plan.roster.listed, key=lambda child: alphabetical(child.name))
        desk = DeskView(
            class_key=plan.key,
            child=seat.child.id if seat else None,
            names=[
                Name(id=it.id, name=it.name, is_playing=not seat and seats.is_taken(it))
                for it in children
            ],
            language=language.code,
            phrases=language.phrases,
            speaks=plan.assignment.speak or not children,  # A new family's page will speak.
            is_at_home=self._add_child is not None,
            is_over=seats.is_over,
            has_failed=self._has_failed,
            is_too_fast=self._is_too_fast,
        )
        board = seat.session.state() | {"_ticket": issue(seat.board)} if seat else {}
        return {"_desk": desk, "_received": self._received, "_saved": self._saved(), **board}

    def _saved(self) -> int:
        """The tablet keeps every letter after this serial, in case this process is stopped."""
        unsaved = {record.id for record in self._seats.store.unsaved}
        self._record_ids = {at: it for at, it in self._record_ids.items() if it in unsaved}
        return int(min(self._kept_from, self._taken + 1, *self._record_ids)) - 1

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
        self._taken = self._received
        self.redraw()

    def _take(self, message: DeskMessage) -> None:
        self._received = message["serial"]
        if message["claim"] == "add" and self._add_child:
            message["child"] = self._add_child(message["child"] or "")
        self._seats.catch_up()
        if not (letter := message["letter"]):
            self._sit(message)
        elif child := self._seats.plan.roster.child(message["child"] or ""):
            try:
                self._take_letter(self._seats.of(child), message["tablet"], letter)
            except InvalidFile:
                self._kept_from = min(self._kept_from, self._received)
                raise

    def _take_letter(self, seat: Seat, tablet: str, letter: Letter) -> None:
        envelope, ticket = checked(Envelope, letter["request"]), read_ticket(letter["ticket"])
        record_id = f"{envelope['sender'][:32]}-{envelope['id'] % 10**9}"
        # Only a difference is read from the tablet's clock, so it may be wrong by years.
        tapped = instant(ticket["time"]) + min(max(letter["after_ms"], 0), 10**10) / 1000
        is_new = not seat.progress.has(record_id)
        if is_new and self._is_within_the_rate():
            self._last_tap = min(max(tapped, self._last_tap), instant(now()))
            stamp = Stamp(record_id, time_at(self._last_tap), ticket["turn"][:32])
            seat.take(letter["request"], tablet, ticket, stamp)
        elif is_new and tapped < self._opened_at:  # A long backlog is no flood.
            self._kept_from = min(self._kept_from, self._received)
        with locked():
            self._record_ids[self._received] = record_id

    def _is_within_the_rate(self) -> bool:
        """A token bucket, which holds a minute's worth."""
        earned = (time.monotonic() - self._allowed_at) * REQUESTS_A_MINUTE / 60
        self._allowance = min(self._allowance + earned, REQUESTS_A_MINUTE)
        self._allowed_at, self._is_too_fast = time.monotonic(), self._allowance < 1
        self._allowance -= not self._is_too_fast
        return not self._is_too_fast

    def _sit(self, message: DeskMessage) -> None:
        """A page says this after its letters, so none is left over for a lesson that has gone."""
        plan, tablet, claim = self._seats.plan, message["tablet"], message["claim"]
        child = plan.roster.child(plan.roster.owner(message["child"] or ""))
        if (left := self._own_seat) and (
            child not in plan.roster.listed or left.child.id != child.id
        ):
            left.hand_to(None)
        self.close()
        self._is_too_fast &= time.monotonic() - self._allowed_at < 2
        if not child or child not in plan.roster.listed:
            return
        seat = self._seats.of(child)
        if seat.day != today():
            seat.hand_to("")
        if seat.tablet != tablet:
            is_free = seat.tablet is None or (claim and not seat.is_taken)
            if not is_free and claim != "insist":
                return
            seat.hand_to(tablet)
        with locked():
            self._seat, self._tablet, self._has_failed = seat, tablet, False
            seat.pages[self.redraw] = time.monotonic()
        seat.follow(child, plan.assignment)

    def close(self) -> None:
        """The seat stays the tablet's, since closing a page is how every reload begins."""
        with locked():
            if self._seat:
                self._seat.pages.pop(self.redraw, None)
            self._seat = None

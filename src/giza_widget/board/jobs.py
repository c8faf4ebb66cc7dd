"""Anything slower than a millisecond or two. It is worked on outside the lock."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from giza_widget.board.background import in_background
from giza_widget.support.lock import is_locked, locked, once_unlocked
from giza_widget.support.work import TIME_LIMIT, Work

T = TypeVar("T")
Action = Callable[[], None]

_SLICE = 0.002
"""Seconds of work between two breaths, if the work pauses that often."""


@dataclass(eq=False)
class Job(Generic[T]):
    work: Work[T]
    deliver: Callable[[T], None]
    """Given the result under the lock, unless the job has been dropped by then."""
    doing: str = ""
    """What the board says meanwhile; empty for work that the player did not ask for."""
    is_taken: bool = False
    turn: AbstractContextManager[bool] = field(default_factory=threading.RLock)
    """Held by whoever is working on it."""


class Jobs:
    """A board has at most one search and one preparation going. A new one replaces the old."""

    def __init__(self, guarded: Callable[[Action], None]) -> None:
        self.search: Job[Any] | None = None
        self.preparation: Job[Any] | None = None
        self.time_limit: float = TIME_LIMIT
        self._guarded = guarded
        self._writes: dict[Action, None] = {}

    def look_for(self, doing: str, work: Work[T], deliver: Callable[[T], None]) -> None:
        """Find out something about the position. Play goes on, and a move drops the search."""
        self.search = Job(work, deliver, doing)
        once_unlocked(partial(self._launch, self.search))

    def prepare(self, work: Work[T], deliver: Callable[[T], None]) -> None:
        """Fetch what a request needs, such as a deal. This board's later requests wait for it.

        Work that never pauses is taken to be quick, and is delivered at once.
        """
        self.preparation = None
        try:
            next(work)
        except StopIteration as end:
            deliver(end.value)
        else:
            self.preparation = Job(work, deliver)
            once_unlocked(partial(self._launch, self.preparation))

    def finish_preparation(self) -> None:
        """Lend a hand until it is delivered. Under the lock that could wait for ever."""
        while (job := self.preparation) and not is_locked():
            self._step(job)

    def write(self, save: Action) -> None:
        """Save to a file, once, before the change is published and its caller goes on."""
        self._writes[save] = None

    def take_writes(self) -> list[Action]:
        writes, self._writes = list(self._writes), {}
        return writes

    def drop(self, job: Job[Any] | None) -> bool:
        """False if the job was no longer wanted anyway."""
        was_wanted = self._wants(job)
        self.search = None if job is self.search else self.search
        self.preparation = None if job is self.preparation else self.preparation
        return was_wanted

    def drop_all(self) -> None:
        self.search = self.preparation = None

    def take(self, job: Job[Any]) -> bool:
        """True for the one caller who is to do the work."""
        with locked():
            is_free, job.is_taken = self._wants(job) and not job.is_taken, True
            return is_free

    def _wants(self, job: Job[Any] | None) -> bool:
        return job is not None and job in (self.search, self.preparation)

    def _launch(self, job: Job[Any]) -> None:
        if self.take(job):
            in_background(partial(self._step, job))

    def _step(self, job: Job[Any]) -> bool:
        with job.turn:
            until = time.perf_counter() + _SLICE
            try:
                while self._wants(job) and time.perf_counter() < until:
                    next(job.work)
            except StopIteration as end:
                self._conclude(job, partial(job.deliver, end.value))
            except Exception as fault:
                self._conclude(job, partial(_raise, fault))
            except BaseException:  # an interrupt has ended the work, in a cell that was helping
                self._conclude(job, lambda: None)
                raise
        return self._wants(job)

    def _conclude(self, job: Job[Any], outcome: Action) -> None:
        def if_still_wanted() -> None:  # under the lock, so no answer is for a position gone by
            if self.drop(job):
                outcome()

        self._guarded(if_still_wanted)


def _raise(fault: Exception) -> None:
    raise fault

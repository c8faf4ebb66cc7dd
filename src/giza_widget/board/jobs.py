"""Running slow work outside the lock: on a thread, or in time slices on the event loop."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from giza_widget.support.lock import is_locked, locked, once_unlocked
from giza_widget.support.work import TIME_LIMIT, Work

T = TypeVar("T")
Action = Callable[[], None]

_SLICE = 0.002
"""Length of a time slice, in seconds, if the work pauses that often."""
_REST = 0.001
"""Seconds between slices. Python would otherwise keep a click's thread waiting for 5 ms."""
THREAD_NAME = "giza-job"


@dataclass(eq=False)
class Job(Generic[T]):
    work: Work[T]
    deliver: Callable[[T], None]
    """Called with the result under the lock, unless the job has been dropped by then."""
    doing: str = ""
    is_claimed: bool = False
    work_lock: AbstractContextManager[bool] = field(default_factory=threading.RLock)
    """Held by the thread that is running a slice of the work."""


class Jobs:
    """A board has at most one search and one preparation going. A new one replaces the old."""

    def __init__(self, guarded: Callable[[Action], None]) -> None:
        self.search: Job[Any] | None = None
        self.preparation: Job[Any] | None = None
        self.time_limit: float = TIME_LIMIT
        self._guarded = guarded
        self._writes: dict[Action, None] = {}

    def search_for(self, doing: str, work: Work[T], deliver: Callable[[T], None]) -> None:
        """Find out something about the position. Play goes on, and a move drops the search.

        The status line shows `doing` meanwhile. Pass "" for work that the player did not ask for.
        """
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
        """Work on the preparation until it is done, unless this thread holds the lock."""
        while (job := self.preparation) and not is_locked():
            self._step(job)

    def write(self, save: Action) -> None:
        """Call `save` once, outside the lock, before the transaction is published."""
        self._writes[save] = None

    def take_writes(self) -> list[Action]:
        writes, self._writes = list(self._writes), {}
        return writes

    def drop(self, job: Job[Any] | None) -> bool:
        """Cancel a job. Return False if it had been cancelled already."""
        was_wanted = self._wants(job)
        self.search = None if job is self.search else self.search
        self.preparation = None if job is self.preparation else self.preparation
        return was_wanted

    def drop_search(self) -> None:
        self.search = None

    def drop_all(self) -> None:
        self.search = self.preparation = None

    def claim(self, job: Job[Any]) -> bool:
        """Return True to the one caller who is to do the work."""
        with locked():
            is_free, job.is_claimed = self._wants(job) and not job.is_claimed, True
            return is_free

    def _wants(self, job: Job[Any] | None) -> bool:
        return job is not None and job in (self.search, self.preparation)

    def _launch(self, job: Job[Any]) -> None:
        if self.claim(job):
            in_background(partial(self._step, job))

    def _step(self, job: Job[Any]) -> bool:
        with job.work_lock:
            until = time.perf_counter() + _SLICE
            try:
                while self._wants(job) and time.perf_counter() < until:
                    next(job.work)
            except StopIteration as end:
                self._conclude(job, partial(job.deliver, end.value))
            except Exception as fault:
                self._conclude(job, partial(_raise, fault))
            except BaseException:  # A cell that was doing the work has been interrupted.
                self._conclude(job, lambda: None)
                raise
        return self._wants(job)

    def _conclude(self, job: Job[Any], outcome: Action) -> None:
        # This runs under the lock, so a result is never delivered for an earlier position.
        def if_still_wanted() -> None:
            if self.drop(job):
                outcome()

        self._guarded(if_still_wanted)


def in_background(step: Callable[[], bool]) -> None:
    """Call `step` until it returns False, without holding up clicks."""
    # ipykernel 7.0 keeps what it needs to send a message in context variables.
    work = partial(copy_context().run, _on_thread, step)
    try:
        threading.Thread(target=work, name=THREAD_NAME, daemon=True).start()
    except RuntimeError:  # Pyodide has no threads.
        _without_threads(step)


def _on_thread(step: Callable[[], bool]) -> None:
    time.sleep(_REST)  # The click that asked for the work is answered first.
    while step():
        time.sleep(_REST)


def _without_threads(step: Callable[[], bool]) -> None:
    import asyncio  # It takes a third of the package's import time, and is seldom needed.

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:  # Without an event loop there are no clicks to hold up.
        while step():
            pass
        return

    def take_step() -> None:
        if step():
            loop.call_later(_REST, take_step)

    loop.call_soon(take_step)


def _raise(fault: Exception) -> None:
    raise fault

"""Grouping all that one request or call does, so that it is saved and published once."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from giza_widget.board.jobs import Action, Jobs
from giza_widget.support.errors import GizaError
from giza_widget.support.lock import locked, once_unlocked
from giza_widget.support.work import run_to_end

log = logging.getLogger("giza_widget")


class Transactions:
    """`refresh` runs at the end of each transaction. `show_error` puts an exception on the page."""

    _boards_publishing: ClassVar[int] = 0
    """While this is above zero, the code that is running is a user's observer."""

    def __init__(self, refresh: Action, show_error: Callable[[Exception], None]) -> None:
        self.publish: Action = lambda: None
        self.jobs = Jobs(self.guarded)
        self._refresh, self._show_error = refresh, show_error
        self._depth = 0

    @contextmanager
    def transaction(self, *, is_guarded: bool = False) -> Iterator[None]:
        """Hold the lock, and publish at the end. If a preparation began, publish when it ends."""
        with locked():
            under_way = self.jobs.preparation
            self._depth += 1
            try:
                yield
                if self._depth == 1:
                    self._refresh()
            finally:
                self._depth -= 1
                if not self._depth:
                    self._commit(self.jobs.preparation in (None, under_way), is_guarded)

    @contextmanager
    def from_a_cell(self) -> Iterator[None]:
        """Run a transaction for cell code, which needs any new deal by its next line."""
        self.jobs.finish_preparation()
        with locked():
            with self.transaction():
                yield
            job = self.jobs.preparation
            if self._depth or not job or not self.jobs.claim(job):
                return
        with job.work_lock:
            try:
                result = run_to_end(job.work)
            except BaseException:  # After an interrupt too, or the board would wait for ever.
                with self.transaction():
                    self.jobs.drop(job)
                raise
            with self.transaction():
                if self.jobs.drop(job):
                    job.deliver(result)

    def guarded(self, action: Action) -> None:
        """Run a transaction outside any cell, where an exception would otherwise show nowhere."""
        try:
            with self.transaction(is_guarded=True):
                try:
                    action()
                except GizaError as refusal:
                    self._show_error(refusal)
        except Exception as fault:
            self._report(fault)

    def close(self) -> None:
        with locked():
            self.jobs.drop_all()
            self.publish = self._refresh = lambda: None

    def _commit(self, is_complete: bool, is_guarded: bool) -> None:
        """Write the files and then publish, so that nobody sees a move that is not saved."""
        if writes := self.jobs.take_writes():
            once_unlocked(partial(self._write, writes, is_complete, is_guarded))
        # An observer holds the lock, so it cannot wait for the files before it sees its own move.
        if is_complete and (not writes or Transactions._boards_publishing):
            Transactions._boards_publishing += 1
            try:
                self.publish()
            finally:
                Transactions._boards_publishing -= 1

    def _write(self, writes: list[Action], then_publish: bool, is_guarded: bool) -> None:
        for write in writes:
            try:
                write()
            except Exception as fault:
                self._report(fault)
        if then_publish and is_guarded:
            self.guarded(lambda: None)
        elif then_publish:
            with self.transaction():
                pass

    def _report(self, fault: Exception) -> None:
        log.error("The board met an error", exc_info=fault)
        try:
            with self.transaction():
                self._show_error(fault)
        except Exception:
            log.exception("The board could not show that error")

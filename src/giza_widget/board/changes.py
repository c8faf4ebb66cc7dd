"""Making all that one request or call does into one change, which is published once."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from giza_widget.board.jobs import Action, Jobs
from giza_widget.board.messages import Message
from giza_widget.support.errors import GizaError
from giza_widget.support.lock import locked, once_unlocked
from giza_widget.support.work import done

log = logging.getLogger("giza_widget")


class Changes:
    _boards_publishing: ClassVar[int] = 0
    """While any is, the code that is running is someone's observer."""

    def __init__(
        self, settle: Action, say: Callable[[Message], None], own_up: Callable[[Exception], None]
    ) -> None:
        self.publish: Action = lambda: None
        self.jobs = Jobs(self.guarded)
        self._settle, self._say, self._own_up = settle, say, own_up
        self._open = 0

    @contextmanager
    def making(self, *, is_guarded: bool = False) -> Iterator[None]:
        """Hold the lock. A change that starts a preparation is published when that is delivered."""
        with locked():
            under_way = self.jobs.preparation
            self._open += 1
            try:
                yield
                if self._open == 1:
                    self._settle()
            finally:
                self._open -= 1
                if not self._open:
                    self._end(self.jobs.preparation in (None, under_way), is_guarded)

    def _end(self, is_whole: bool, is_guarded: bool) -> None:
        """Files are written first, so that an observer or a player never sees what is not saved."""
        if writes := self.jobs.take_writes():
            once_unlocked(partial(self._write, writes, is_whole, is_guarded))
        # An observer holds the lock, and cannot wait for files to see its own move.
        if is_whole and (not writes or Changes._boards_publishing):
            Changes._boards_publishing += 1
            try:
                self.publish()
            finally:
                Changes._boards_publishing -= 1

    def _write(self, writes: list[Action], then_publish: bool, is_guarded: bool) -> None:
        for write in writes:
            try:
                write()
            except Exception as fault:
                self._show(fault)
        if then_publish and is_guarded:
            self.guarded(lambda: None)
        elif then_publish:
            with self.making():
                pass

    @contextmanager
    def from_a_cell(self) -> Iterator[None]:
        """A change that waits its turn after any click, and has its new deal by the next line."""
        self.jobs.finish_preparation()
        with locked():
            with self.making():
                yield
            job = self.jobs.preparation
            if self._open or not job or not self.jobs.take(job):
                return
        with job.turn:
            try:
                result = done(job.work)
            except BaseException:  # an interrupt too, or the board would wait for ever
                with self.making():
                    self.jobs.drop(job)
                raise
            with self.making():
                if self.jobs.drop(job):
                    job.deliver(result)

    def guarded(self, action: Action) -> None:
        """A change from outside any cell, where an exception would show nowhere."""
        try:
            with self.making(is_guarded=True):
                try:
                    action()
                except GizaError as refusal:
                    self._say(Message(str(refusal), "refusal"))
        except Exception as fault:
            self._show(fault)

    def _show(self, fault: Exception) -> None:
        log.error("The board met an error", exc_info=fault)
        try:
            with self.making():
                self._own_up(fault)
        except Exception:
            log.exception("The board could not show that error")

    def close(self) -> None:
        with locked():
            self.jobs.drop_all()
            self.publish = self._settle = lambda: None

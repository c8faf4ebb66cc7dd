"""Making all that one request or call does into one change, which is published once."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from giza_widget.board.jobs import Action, Jobs
from giza_widget.board.messages import Message
from giza_widget.engine.errors import GizaError
from giza_widget.engine.lock import locked
from giza_widget.solver.anytime import done

log = logging.getLogger("giza_widget")


class Changes:
    def __init__(self, settle: Action, say: Callable[[Message], None]) -> None:
        self.publish: Action = lambda: None
        self.jobs = Jobs(self.guarded)
        self._settle, self._say = settle, say
        self._open = 0

    @contextmanager
    def making(self) -> Iterator[None]:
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
                if not self._open and self.jobs.preparation in (None, under_way):
                    self.publish()

    @contextmanager
    def awaited(self) -> Iterator[None]:
        """A change for cell code, which expects to find any new deal there on its next line."""
        with locked():
            with self.making():
                yield
            job = self.jobs.preparation
            if not job or not self.jobs.take(job):
                return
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
            with self.making():
                try:
                    action()
                except GizaError as refusal:
                    self._say(Message(str(refusal), "refusal"))
        except Exception as fault:
            log.exception("The board met an error")
            text = f"Something went wrong: {type(fault).__name__}: {fault}"[:300]
            try:
                with self.making():
                    self._say(Message(text, "fault"))
            except Exception:
                log.exception("The board could not show that error")

    def refresh(self) -> None:
        """Publish what has changed outside any change, such as a warning about a file."""
        self.guarded(lambda: None)

    def close(self) -> None:
        with locked():
            self.jobs.drop_all()
            self.publish = self._settle = lambda: None

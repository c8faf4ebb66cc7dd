"""The session takes each request once, in order, and gathers the one view that answers it."""

from collections import deque
from functools import partial
from typing import Any

from giza_widget.board.board import Board
from giza_widget.board.jobs import Action
from giza_widget.board.protocol import BadRequest, Envelope, Receipt
from giza_widget.board.view import SLICE_TRAITS, View
from giza_widget.support.lock import locked, once_unlocked
from giza_widget.support.shapes import WrongShape, checked
from giza_widget.support.words import quoted

_SENDERS_REMEMBERED = 16


class Session:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._waiting: deque[object] = deque()
        """Requests that arrived while an earlier one was being prepared."""
        self._taken: dict[str, int] = {}
        """For each page that shows the widget, the number of its last request."""
        self._answered: dict[str, int] = {}

    def view(self) -> View:
        # A search may end, and publish a view, while the last request is still being prepared.
        if not self.board.jobs.preparation:
            self._answered = dict(self._taken)
        receipt = Receipt(
            game=self.board.current.serial,
            answered=self._answered,
            is_searching=self.board.jobs.search is not None,
        )
        return self.board.view(receipt)

    def state(self) -> dict[str, Any]:
        """Return the value of each trait that the board's page reads."""
        view = self.view()
        slices = {trait: view.get(name) for name, trait in SLICE_TRAITS.items()}
        return {"_scenery": self.board.controller.scenery(), **slices}

    def watch(self, publish: Action) -> None:
        """Call `publish` now, and after every change."""

        def after_change() -> None:
            if self._waiting:
                once_unlocked(self._take_requests)
            publish()

        with self.board.transactions.transaction():
            self.board.transactions.publish = after_change

    def guarded(self, action: Action) -> None:
        self.board.transactions.guarded(action)

    def close(self) -> None:
        self.board.close()

    def receive(self, content: object) -> None:
        self._waiting.append(content)
        self._take_requests()

    def _take_requests(self) -> None:
        with locked():
            while self._waiting and not self.board.jobs.preparation:
                self.guarded(partial(self._answer, self._waiting.popleft()))

    def _answer(self, content: object) -> None:
        try:
            envelope = checked(Envelope, content)
            if self._is_first_delivery(envelope) and not self.board.embedding.is_disabled:
                self._dispatch(envelope, content)
        except WrongShape as fault:
            raise BadRequest(f"The board sent a request in which {fault}") from None

    def _is_first_delivery(self, envelope: Envelope) -> bool:
        sender = envelope["sender"][:32]
        if envelope["id"] <= self._taken.get(sender, 0):
            return False
        self._taken.pop(sender, None)
        self._taken[sender] = envelope["id"]
        if len(self._taken) > _SENDERS_REMEMBERED:
            del self._taken[next(iter(self._taken))]
        return True

    def _dispatch(self, envelope: Envelope, content: object) -> None:
        handler = self.board.controller.handlers.get(envelope["type"])
        if handler is None:
            raise BadRequest(f"The board cannot do {quoted(envelope['type'])} now.")
        is_current = envelope["game"] == self.board.current.serial
        if is_current or handler.if_stale == "run":
            with self.board.current.timed(envelope["played_ms"] or 0 if is_current else 0):
                self.board.controller.handle(handler, content)
        elif handler.if_stale == "refuse":
            _ = self.board.status.language
            raise BadRequest(_("That was meant for an earlier game, so nothing changed."))

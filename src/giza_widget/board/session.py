"""The session takes each request once, in order, and gathers the one view that answers it."""

import json
from collections import deque
from functools import partial

from giza_widget.board.board import Board
from giza_widget.board.jobs import Action
from giza_widget.board.protocol import BadRequest, Envelope, Receipt
from giza_widget.board.scenery import Scenery, scenery
from giza_widget.engine.cards import with_cards_as
from giza_widget.support.lock import locked, once_unlocked
from giza_widget.support.shapes import WrongShape, checked
from giza_widget.support.words import quoted

_SENDERS_REMEMBERED = 16


class Session:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._waiting: deque[object] = deque()
        """Requests that arrived while an earlier one was being prepared."""
        self._answered: dict[str, int] = {}
        """For each view of the widget, the number of its last request."""

    def view(self) -> dict[str, object]:
        slices = ((feature.slice, feature.view()) for feature in self.board.features_in_use)
        receipt = Receipt(
            game=self.board.serial,
            answered=dict(self._answered),
            is_searching=self.board.jobs.search is not None,
        )
        view = {**receipt, **{name: shown for name, shown in slices if shown is not None}}
        position = self.board.position
        if position.deal.has_suits:
            return view
        by_places: dict[str, object] = json.loads(
            with_cards_as(position.name_of, json.dumps(view, ensure_ascii=False))
        )
        return by_places

    def scenery(self) -> Scenery:
        board = self.board
        rules, look = board.draft_rules, board.look
        if not rules:
            rules, look = (
                board.position.rules,
                look._replace(has_suits=board.position.deal.has_suits),
            )
        return scenery(rules, board.mode, look, board.language)

    def watch(self, publish: Action) -> None:
        """Call `publish` now, and after every change."""

        def after_change() -> None:
            if self._waiting:
                once_unlocked(self._take_requests)
            publish()

        with self.board.changes.making():
            self.board.changes.publish = after_change

    def guarded(self, action: Action) -> None:
        self.board.changes.guarded(action)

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
            if self._is_first_delivery(envelope) and not self.board.is_disabled:
                self._hand_over(envelope, content)
        except WrongShape as fault:
            raise BadRequest(f"The board sent a request in which {fault}") from None

    def _is_first_delivery(self, envelope: Envelope) -> bool:
        sender = envelope["sender"][:32]
        if envelope["id"] <= self._answered.get(sender, 0):
            return False
        self._answered.pop(sender, None)
        self._answered[sender] = envelope["id"]
        if len(self._answered) > _SENDERS_REMEMBERED:
            del self._answered[next(iter(self._answered))]
        return True

    def _hand_over(self, envelope: Envelope, content: object) -> None:
        taker = self.board.mode.takers.get(envelope["type"])
        if taker is None:
            raise BadRequest(f"The board cannot do {quoted(envelope['type'])} now.")
        handler = taker.handlers[envelope["type"]]
        if envelope["game"] == self.board.serial or handler.if_late == "take":
            handler.method(self.board.feature(taker), **checked(handler.shape, content))
        elif handler.if_late == "refuse":
            _ = self.board.language
            raise BadRequest(_("That was meant for an earlier game, so nothing changed."))

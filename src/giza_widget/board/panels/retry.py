"""Trying again from the last position that could be won, with the verdicts hidden."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.judge import Judge
from giza_widget.board.messages import Message
from giza_widget.board.panels.game_review import GameReview
from giza_widget.board.panels.reason import why_offer
from giza_widget.board.panels.verdicts import Verdicts
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict

_TASK = "Find a move that keeps the win."


class RetryView(TypedDict):
    text: str
    offers: list[Offer]


@dataclass
class Retry:
    """A review knows the move that lost only once the whole stock has been seen."""

    table: Table
    status: Status
    judge: Judge
    review: GameReview
    verdicts: Verdicts
    start: Node | None = None
    """The player is looking for the move from here, so nothing may give it away."""

    @request()
    def try_again(self) -> None:
        if not (start := self.review.before_loss):
            raise BadRequest("The review found no losing move to try again.")
        self.start = start
        self.table.game.tree.visit(start)
        self.status.say(Message(self._task(start)))

    @request()
    def show_answer(self) -> None:
        self.start = None
        self.status.say(Message("Each move now has its verdict."))

    def refresh(self) -> None:
        """Answer the player's try, as soon as its verdict is known."""
        table, start = self.table, self.start
        tried = table.node.chosen()
        if not self.review.before_loss:
            self.start = None
        elif not start or table.node is start or table.walkthrough:
            return
        elif tried.parent is not start or table.track or not tried.move:
            self.start = None  # The player has gone elsewhere.
        else:
            self._judge(tried.move, start)

    def _judge(self, move: Move, start: Node) -> None:
        position = self.table.position
        verdict = self.judge.verdict(position)
        # A king is no answer while there is still a way to go wrong after it.
        effects = [*self.verdicts.effects(position).values()] if len(move.cards) == 1 else []
        if verdict is Verdict.UNWINNABLE:
            self._refuse(
                start, f"{start.position.name_of(move)} loses", why_offer(move, "Show me why")
            )
        elif Verdict.UNWINNABLE in effects:
            self._wait_for_more(start.position.name_of(move))
        elif Verdict.UNKNOWN not in (verdict, *effects):
            self._accept(f"{start.position.name_of(move)} keeps the win")

    def _wait_for_more(self, king: str) -> None:
        self.start = self.table.node
        text = f"{king} can always go. You still have the real choice to make."
        self.status.say(Message(text))

    def _accept(self, since: str) -> None:
        self.start = None
        self.status.say(Message(f"Yes: {since}.", "good"))

    def _refuse(self, start: Node, since: str, *offers: Offer) -> None:
        """Take the try back. Redo and Review go on following the player's own game."""
        start.last_played = None
        self.review.follow_reviewed_line()
        self.table.game.tree.go(start)
        self.status.say(Message(f"No: {since}. Try another move.", "refusal", offers=offers))

    def _task(self, start: Node) -> str:
        return f"You have now seen the whole stock. {_TASK}" if start.position.face_down else _TASK

    def view(self) -> RetryView | None:
        if not (start := self.start):
            return None
        offers = [offer("Show the answer", "show_answer")]
        return RetryView(text=f"{self._task(start)} The answer is hidden.", offers=offers)

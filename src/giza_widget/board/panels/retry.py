"""Trying the mistake again, with the verdicts hidden."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.judge import Judge
from giza_widget.board.messages import Message
from giza_widget.board.panels.chances import Chances
from giza_widget.board.panels.game_review import GameReview
from giza_widget.board.panels.reason import why_offer
from giza_widget.board.panels.spoilers import Spoilers
from giza_widget.board.panels.verdicts import Verdicts
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict


class RetryView(TypedDict):
    text: str
    offers: list[Offer]


@dataclass
class Retry:
    table: Table
    status: Status
    judge: Judge
    spoilers: Spoilers
    review: GameReview
    verdicts: Verdicts
    chances: Chances

    @request()
    def try_again(self) -> None:
        start = self.review.before_mistake
        if not start:
            raise BadRequest("The review found no mistake to try again.")
        self.spoilers.hide_answer(start)
        self.table.game.tree.visit(start)
        self.status.say(Message(self._task(start)))

    @request()
    def show_answer(self) -> None:
        self.spoilers.reveal_answer()
        answer = "odds" if self.spoilers.hides_verdict(self.table.position) else "verdict"
        self.status.say(Message(f"Each move now has its {answer}."))

    def refresh(self) -> None:
        """Answer the player's try, as soon as its verdict is known."""
        table = self.table
        start, tried = self.spoilers.retry_from, table.node.chosen()
        if not start or table.node is start or table.walkthrough:
            return
        if tried.parent is not start or table.track or not tried.move:
            self.spoilers.reveal_answer()  # The player has gone elsewhere.
        elif self.spoilers.hides_verdict(start.position):
            self._judge_by_odds(tried.move, start)
        else:
            self._judge_by_verdict(tried.move, start)

    def _judge_by_verdict(self, move: Move, start: Node) -> None:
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

    def _judge_by_odds(self, move: Move, start: Node) -> None:
        if len(move.cards) == 1 and len(self.table.position.legal_moves()) > 1:
            self._wait_for_more(start.position.name_of(move))
        elif found := self.chances.final_odds(start.position):
            has = f"{as_noun(move, start.position)} has odds of {found.share(move):.0%}"
            if found.is_clearly_worse(move):
                self._refuse(start, f"{has}, and another move does better")
            else:
                self._accept(f"{has}, and no move is clearly better")

    def _wait_for_more(self, king: str) -> None:
        self.spoilers.hide_answer(self.table.node)
        text = f"{king} can always go. You still have the real choice to make."
        self.status.say(Message(text))

    def _accept(self, since: str) -> None:
        self.spoilers.reveal_answer()
        self.status.say(Message(f"Yes: {since}.", "good"))

    def _refuse(self, start: Node, since: str, *offers: Offer) -> None:
        """Take the try back. Redo and Review go on following the player's own game."""
        start.last_played = None
        self.review.follow_reviewed_line()
        self.table.game.tree.go(start)
        self.status.say(Message(f"No: {since}. Try another move.", "refusal", offers=offers))

    def _task(self, start: Node) -> str:
        by_odds = self.spoilers.hides_verdict(start.position)
        return "Find a move with better odds." if by_odds else "Find a move that keeps the win."

    def view(self) -> RetryView | None:
        if not (start := self.spoilers.retry_from):
            return None
        offers = [offer("Show the answer", "show_answer")]
        return RetryView(text=f"{self._task(start)} The answer is hidden.", offers=offers)

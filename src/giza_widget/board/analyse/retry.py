"""Trying the mistake again, with the verdicts hidden."""

from typing import TypedDict

from giza_widget.board.analyse.game_review import GameReview
from giza_widget.board.analyse.verdicts import Verdicts
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.solver.solution import Verdict

_TASK = "Find a move that keeps the win."


class RetryView(TypedDict):
    text: str
    offers: list[Offer]


class Retry(Feature):
    slice = "retry"

    @request()
    def try_again(self) -> None:
        start = self.use(GameReview).before_mistake
        if not start:
            raise BadRequest("The review found no mistake to try again.")
        self.use(Verdicts).hidden_from = start
        self.board.game.tree.visit(start)
        self.board.say(Message(_TASK))

    @request()
    def show_answer(self) -> None:
        self.use(Verdicts).hidden_from = None
        self.board.say(Message("Each move now has its verdict."))

    def settle(self) -> None:
        """Answer the player's try, as soon as its verdict is known."""
        board, verdicts = self.board, self.use(Verdicts)
        start, tried = verdicts.hidden_from, board.node.chosen()
        if not start or board.node is start:
            return
        if tried.parent is not start or board.line or not tried.move:
            verdicts.hidden_from = None  # the player has gone elsewhere
        elif (verdict := verdicts.judge.verdict(tried.position)) is Verdict.WINNABLE:
            verdicts.hidden_from = None
            board.say(Message(f"Yes: {tried.move.label} keeps the win.", "good"))
        elif verdict is Verdict.UNWINNABLE:
            board.game.tree.visit(start)
            board.say(Message(f"No: {tried.move.label} loses. Try another move.", "refusal"))

    def view(self) -> RetryView | None:
        if not self.use(Verdicts).hidden_from:
            return None
        offers = [offer("Show the answer", "show_answer")]
        return RetryView(text=f"{_TASK} The verdicts are hidden.", offers=offers)

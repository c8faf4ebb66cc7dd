"""Trying the mistake again, with the verdicts hidden."""

from typing import TypedDict

from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.game_review import GameReview
from giza_widget.board.analyse.reason import why
from giza_widget.board.analyse.verdicts import Verdicts
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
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
        if not start or board.node is start or board.walkthrough:
            return
        verdict = self.use(Findings).judge.verdict(board.position)
        # A king is no answer while there is still a way to go wrong after it.
        is_king = tried.move and len(tried.move.cards) == 1
        effects = [*verdicts.effects(board.position).values()] if is_king else []
        if tried.parent is not start or board.line or not tried.move:
            verdicts.hidden_from = None  # the player has gone elsewhere
        elif verdict is Verdict.UNWINNABLE:
            self._refuse(tried.move, start)
        elif verdict is Verdict.UNKNOWN or Verdict.UNKNOWN in effects:
            return
        elif Verdict.UNWINNABLE in effects:
            verdicts.hidden_from = board.node
            board.say(
                Message(
                    f"{tried.move.label} can always go. You still have the real choice to make."
                )
            )
        else:
            verdicts.hidden_from = None
            board.say(Message(f"Yes: {tried.move.label} keeps the win.", "good"))

    def _refuse(self, move: Move, start: Node) -> None:
        """The player's own game stays the one that redo follows, and that a review judges."""
        start.last_played = None
        self.use(GameReview).follow_reviewed_line()
        self.board.game.tree.go(start)
        text = f"No: {move.label} loses. Try another move."
        self.board.say(Message(text, "refusal", offers=(why(move, "Show me why"),)))

    def view(self) -> RetryView | None:
        if not self.use(Verdicts).hidden_from:
            return None
        offers = [offer("Show the answer", "show_answer")]
        return RetryView(text=f"{_TASK} The verdicts are hidden.", offers=offers)

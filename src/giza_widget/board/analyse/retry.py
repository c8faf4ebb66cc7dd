"""Trying the mistake again, with the verdicts hidden."""

from typing import TypedDict

from giza_widget.advice.contrast import as_noun
from giza_widget.board.analyse.chances import Chances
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
        self.board.say(Message(self._task(start)))

    @request()
    def show_answer(self) -> None:
        verdicts = self.use(Verdicts)
        verdicts.hidden_from = None
        answer = "odds" if verdicts.is_veiled(self.board.position) else "verdict"
        self.board.say(Message(f"Each move now has its {answer}."))

    def settle(self) -> None:
        """Answer the player's try, as soon as its verdict is known."""
        board, verdicts = self.board, self.use(Verdicts)
        start, tried = verdicts.hidden_from, board.node.chosen()
        if not start or board.node is start or board.walkthrough:
            return
        if tried.parent is not start or board.track or not tried.move:
            verdicts.hidden_from = None  # the player has gone elsewhere
        elif verdicts.is_veiled(start.position):
            self._judge_by_odds(tried.move, start)
        else:
            self._judge_by_verdict(tried.move, start)

    def _judge_by_verdict(self, move: Move, start: Node) -> None:
        position = self.board.position
        verdict = self.use(Findings).judge.verdict(position)
        # A king is no answer while there is still a way to go wrong after it.
        effects = [*self.use(Verdicts).effects(position).values()] if len(move.cards) == 1 else []
        if verdict is Verdict.UNWINNABLE:
            self._refuse(start, f"{move.label} loses", why(move, "Show me why"))
        elif Verdict.UNWINNABLE in effects:
            self._wait_for_more(move)
        elif Verdict.UNKNOWN not in (verdict, *effects):
            self._accept(f"{move.label} keeps the win")

    def _judge_by_odds(self, move: Move, start: Node) -> None:
        if len(move.cards) == 1 and len(self.board.position.legal_moves()) > 1:
            self._wait_for_more(move)
        elif found := self.use(Chances).settled(start.position):
            has = f"{as_noun(move)} has odds of {found.share(move):.0%}"
            if found.is_clearly_worse(move):
                self._refuse(start, f"{has}, and another move does better")
            else:
                self._accept(f"{has}, and no move is clearly better")

    def _wait_for_more(self, king: Move) -> None:
        self.use(Verdicts).hidden_from = self.board.node
        text = f"{king.label} can always go. You still have the real choice to make."
        self.board.say(Message(text))

    def _accept(self, since: str) -> None:
        self.use(Verdicts).hidden_from = None
        self.board.say(Message(f"Yes: {since}.", "good"))

    def _refuse(self, start: Node, since: str, *offers: Offer) -> None:
        """The player's own game stays the one that redo follows, and that a review judges."""
        start.last_played = None
        self.use(GameReview).follow_reviewed_line()
        self.board.game.tree.go(start)
        self.board.say(Message(f"No: {since}. Try another move.", "refusal", offers=offers))

    def _task(self, start: Node) -> str:
        is_veiled = self.use(Verdicts).is_veiled(start.position)
        return "Find a move with better odds." if is_veiled else "Find a move that keeps the win."

    def view(self) -> RetryView | None:
        if not (start := self.use(Verdicts).hidden_from):
            return None
        offers = [offer("Show the answer", "show_answer")]
        return RetryView(text=f"{self._task(start)} The answer is hidden.", offers=offers)

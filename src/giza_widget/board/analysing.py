"""Analyse mode: the verdict on every move, the review, and trying the mistake again."""

from functools import lru_cache

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.advice.judge import Judge
from giza_widget.advice.reviews import Review, reviewing
from giza_widget.board.advising import WHY
from giza_widget.board.board import Board
from giza_widget.board.branching import move_list
from giza_widget.board.messages import Message
from giza_widget.board.part import Part
from giza_widget.board.requests import BadRequest, Request, offer, primary
from giza_widget.board.view import View, marks_view, window
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict

_ELSEWHERE = " You are now on another line; Review judges that one."
_STANDINGS = {
    Verdict.WINNABLE: "This position can be won.",
    Verdict.UNWINNABLE: "This position is lost.",
    Verdict.UNKNOWN: "Not yet known.",
}
_EFFECTS = {
    Verdict.WINNABLE: ("wins", "keeps the win"),
    Verdict.UNWINNABLE: ("loses", "loses"),
    Verdict.UNKNOWN: ("unknown", "not yet known"),
}


@lru_cache(maxsize=8)
def _onward(position: Position) -> dict[Move, Position]:
    return {move: position.after(move) for move in position.legal_moves()}


class Analysing(Part):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._serial = 0
        self._forget()

    def _forget(self) -> None:
        self._judge = Judge()
        self._judged: Position | None = None
        self._review: Review | None = None
        self._reviewed: list[Node] = []
        self._marks: dict[Node, str] = {}
        self._trying_from: Node | None = None

    def settle(self) -> None:
        self._follow_game()
        board, position = self.board, self.board.position
        if position != self._judged and board.searcher.is_idle:
            positions = [position, *_onward(position).values()]

            def done(_: None) -> None:
                self._judged = position

            board.searcher.start("", self._judge.judging(positions), done)
        if self._trying_from and board.node is not self._trying_from:
            self._judge_attempt(self._trying_from)

    def _follow_game(self) -> None:
        if self._serial != self.board.serial:
            self._serial = self.board.serial
            self._forget()

    # The review

    def on_review(self, _: Request) -> None:
        """Review the line being played, to its end."""
        self._follow_game()
        self.board.show_line(None)
        last = self.board.game.tree.here
        while last.last_played:
            last = last.last_played
        nodes = last.path()

        def done(review: Review) -> None:
            self._review, self._reviewed, self._trying_from = review, nodes, None
            self._marks |= {
                node: move.mark
                for node, move in zip(nodes[1:], review.moves, strict=False)
                if move.mark
            }
            self.board.say(Message(self._finding(review)))

        self.board.searcher.start("Reviewing…", reviewing(nodes, self._judge), done)

    def _finding(self, review: Review) -> str:
        index = review.losing_move_index
        hindsight = review.complete and index is not None and review.moves[index].hindsight
        return as_hindsight(review.verdict_text, hindsight, looking_back=True)

    def on_chart(self, request: Request) -> None:
        """Go to the position in which a reviewed move was chosen."""
        if self._reviewed:
            index = min(max(request.field("index", int), 0), len(self._reviewed) - 1)
            self.board.game.tree.follow(self._reviewed[-1])
            self.board.game.tree.go(self._reviewed[index])

    # Trying again

    def on_try_again(self, _: Request) -> None:
        if not self._review or self._review.losing_move_index is None:
            raise BadRequest("The review found no mistake to try again.")
        self._trying_from = self._reviewed[self._review.losing_move_index]
        self.board.game.tree.visit(self._trying_from)
        self.board.say(Message("Find a move that keeps the win."))

    def on_show_answer(self, _: Request) -> None:
        self._trying_from = None
        self.board.say(Message("Each move now has its verdict."))

    def _judge_attempt(self, start: Node) -> None:
        node = self.board.node
        while node.automatic and node.parent:
            node = node.parent
        if node.parent is not start or self.board.line or not node.move:
            self._trying_from = None  # the player has gone elsewhere
        elif (verdict := self._judge.verdict(node.position)) is Verdict.WINNABLE:
            self._trying_from = None
            self.board.say(Message(f"Yes: {node.move.label} keeps the win.", "good"))
        elif verdict is Verdict.UNWINNABLE:
            self.board.game.tree.visit(start)
            self.board.say(Message(f"No: {node.move.label} loses. Try another move.", "refusal"))

    # The view

    def view(self) -> View:
        if self._trying_from:
            text = "Find a move that keeps the win. The verdicts are hidden."
            return {
                "analysis": {
                    "text": text,
                    "moves": [],
                    "offers": [offer("Show the answer", "show_answer")],
                }
            }
        position = self.board.position
        verdict = self._judge.verdict(position)
        text = "The game is won." if position.is_won else _STANDINGS[verdict]
        text = as_hindsight(text, is_hindsight(position, verdict))
        offers = [WHY] if verdict is Verdict.UNWINNABLE else []
        return {
            "analysis": {"text": text, "moves": self._moves(position), "offers": offers},
            "review": self._review and self._review_view(self._review),
            "tree": move_list(self.board, self._marks),
        }

    def _moves(self, position: Position) -> list[View]:
        moves = []
        for move, after in _onward(position).items():
            effect, words = _EFFECTS[self._judge.verdict(after)]
            marks = marks_view(move)
            choice = offer(move.label, move.kind, cards=marks["cards"])
            moves.append({**choice, "effect": effect, "words": words, "marks": marks})
        return moves

    def _review_view(self, review: Review) -> View:
        depth = self.board.node.depth
        is_on_line = self._reviewed[depth : depth + 1] == [self.board.node]
        shown = window(min(depth, len(review.moves)), len(review.moves))
        found = review.losing_move_index is not None
        return {
            "text": self._finding(review) + ("" if is_on_line else _ELSEWHERE),
            "offers": [primary(offer("Try again", "try_again"))] * found,
            "first": shown.start,
            "length": len(review.moves),
            "at": depth if is_on_line else None,
            "bars": [
                (len(m.safe), m.choices, m.mark) for m in review.moves[shown.start : shown.stop]
            ],
        }

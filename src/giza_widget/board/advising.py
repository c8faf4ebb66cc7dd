"""Asking the solver: check the deal, hint a move, show a line."""

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.advice.hints import Hint, hinting
from giza_widget.advice.reasons import Explanation, explaining
from giza_widget.board.line import Line
from giza_widget.board.messages import Message
from giza_widget.board.part import Part
from giza_widget.board.requests import Request, offer
from giza_widget.board.view import View
from giza_widget.solver.search import clearing_most, solving
from giza_widget.solver.solution import Solution, Verdict

WHY = offer("Why is it lost?", "explain")

_CHECKED = {
    Verdict.WINNABLE: "This deal can be won.",
    Verdict.UNWINNABLE: "This deal cannot be won, however it is played.",
    Verdict.UNKNOWN: "The check ran out of time.",
}


class Advising(Part):
    def on_check(self, _: Request) -> None:
        self.board.searcher.start("Checking…", solving(self.board.game.deal.start()), self._checked)

    def _checked(self, solution: Solution) -> None:
        self.board.dealing.verdicts[solution.start.deal] = solution.verdict
        self.board.say(Message(_CHECKED[solution.verdict]))

    def on_hint(self, _: Request) -> None:
        node = self.board.node
        self.board.searcher.start("Thinking…", hinting(node.position), self._hinted)

    def _hinted(self, hint: Hint) -> None:
        if hint.verdict is Verdict.UNWINNABLE:
            offers = [WHY] if self.board.mode == "play" else []
            if offers and self.board.node.parent and not self.board.position.is_stuck:
                offers.append(offer("Review", "review"))
            self.board.say(Message(hint.text, offers=tuple(offers)))
        else:
            self.board.say(Message(hint.text, "good" if hint.move else "plain", marked=hint.move))

    def on_solve(self, _: Request) -> None:
        answers = clearing_most(self.board.position, shortest=True)
        self.board.searcher.start("Solving…", answers, self._solved)

    def _solved(self, solution: Solution) -> None:
        board = self.board
        if not solution.moves:
            board.say(
                Message("The game is already won." if solution.start.is_won else solution.text)
            )
            return
        # Asked from inside another line, the new one begins with the steps that led here.
        start = board.line.nodes[0] if board.line else board.node
        lead = board.line.moves[: board.line.step] if board.line else ()
        title = "Winning line" if solution.verdict is Verdict.WINNABLE else "Best line"
        line = Line.of(start, lead + solution.moves, title)
        line.step, line.by_solver = len(lead), True
        board.show_line(line)
        peeks = is_hindsight(board.position, solution.verdict)
        board.say(Message(as_hindsight(solution.text, peeks)))

    def on_explain(self, _: Request) -> None:
        self.board.searcher.start("Thinking…", explaining(self.board.position), self._explained)

    def _explained(self, explanation: Explanation) -> None:
        verdict = explanation.verdict
        peeks = is_hindsight(explanation.position, verdict)
        text = as_hindsight(explanation.text, peeks)
        self.board.say(Message(text, marked=explanation.cards or None))

    def view(self) -> View:
        label = self.board.dealing.label(self.board.game.deal)
        return {"checked": {"label": label or "not checked", "known": label is not None}}

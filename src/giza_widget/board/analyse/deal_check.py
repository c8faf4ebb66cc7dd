"""The badge that says whether the game can be won from its start, and the click that finds out."""

from typing import TypedDict

from giza_widget.board.analyse.findings import Findings
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.protocol import Offer, offer
from giza_widget.deals.checked import pool_grade
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Solution, Verdict
from giza_widget.support.work import paced

_LABELS = {Verdict.WINNABLE: "winnable", Verdict.UNWINNABLE: "cannot be won"}
_MORE = {
    Verdict.UNKNOWN: offer("check", "check"),
    Verdict.UNWINNABLE: offer("why?", "explain_start"),
}
_SENTENCES = {
    Verdict.WINNABLE: "{} can be won.",
    Verdict.UNWINNABLE: "{} cannot be won, however it is played.",
    Verdict.UNKNOWN: "The check ran out of time.",
}


class DealCheckView(TypedDict):
    label: str
    more: Offer | None


class DealCheck(Feature):
    slice = "deal_check"

    @request()
    def check(self) -> None:
        jobs = self.board.jobs
        work = paced(solving(self.board.game.start), jobs.time_limit)
        jobs.look_for("Checking…", work, self._tell)

    def _tell(self, solution: Solution) -> None:
        self.use(Findings).judge.learn(solution.start, solution.verdict)
        start = "This deal" if solution.start.is_as_dealt else "The starting position"
        self.board.say(Message(_SENTENCES[solution.verdict].format(start)))

    def settle(self) -> None:
        """Any search may have found out. What can be won from here could be from the start."""
        judge, start = self.use(Findings).judge, self.board.game.start
        can_be_won = judge.verdict(self.board.position) is Verdict.WINNABLE
        if (verdict := Verdict.WINNABLE if can_be_won else judge.verdict(start)) in _LABELS:
            self.use(Dealer).verdicts[start] = verdict

    def view(self) -> DealCheckView:
        start = self.board.game.start
        if start.is_as_dealt and (difficulty := pool_grade(start.deal)):
            return DealCheckView(label=f"winnable, {difficulty}", more=None)
        verdict = self.use(Dealer).verdicts.get(start, Verdict.UNKNOWN)
        return DealCheckView(label=_LABELS.get(verdict, "not checked"), more=_MORE.get(verdict))

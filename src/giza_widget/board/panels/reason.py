"""Why a position is lost, or why a move loses or is safe, a step at a time."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.advice.judge import Judge
from giza_widget.advice.reasons import Explanation, explaining
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.tracks import Walkthrough
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work, search_as_work

WHY = offer("Why is it lost?", "explain")


def why_offer(move: Move, label: str = "Why?") -> Offer:
    return offer(label, "explain", move=str(move))


class ReasonView(TypedDict):
    """Each of `steps` is a sentence, and how many suppositions it lies within."""

    title: str
    step: int
    steps: list[tuple[str, int]]
    caveat: str


@dataclass
class Reason:
    """A step that arrives after the reason has closed, as a tick of playback may, is ignored."""

    table: Table
    status: Status
    jobs: Jobs
    judge: Judge

    @request()
    def explain(self, move: str | None = None) -> None:
        asked = None if move is None else Move.parse(move)
        if asked:
            self.table.position.after(asked)
        self.ask(self.table.node, asked)

    @request()
    def explain_start(self) -> None:
        self.table.show(None)
        self.ask(self.table.game.tree.root)

    def ask(self, node: Node, move: Move | None = None) -> None:
        self.jobs.search_for("Thinking…", self._find(node, move), lambda found: self.show(*found))

    def _find(self, node: Node, move: Move | None) -> Work[tuple[Explanation, Node, bool]]:
        """Find the reason. If the last move lost the game, it is the reason for that move."""
        judge, limit, last = self.judge, self.jobs.time_limit, node.chosen()
        if not move and last.parent:
            yield from search_as_work(judge.judging([last.parent.position, last.position]), limit)
            verdicts = judge.verdict(last.parent.position), judge.verdict(last.position)
            if verdicts == (Verdict.WINNABLE, Verdict.UNWINNABLE):
                node, move = last.parent, last.move
        reason = yield from search_as_work(explaining(node.position, move, judge), limit)
        after = node.position.after(move) if move else node.position
        return reason, node, is_hindsight(after, reason.verdict)

    def show(self, reason: Explanation, start: Node, is_hindsight: bool) -> None:
        if reason.steps:
            self.table.set_walkthrough(Walkthrough(reason, start, is_hindsight))
            self.reason_to(0)
        else:
            self.status.say(Message(as_hindsight(reason.text, is_hindsight)))

    @request()
    def reason_to(self, step: int) -> None:
        if shown := self.table.walkthrough:
            shown.go_to(step)
            self.jobs.drop_search()
            self.status.say(Message(shown.texts[shown.at], aside=shown.step.where))

    @request()
    def reason_by(self, steps: int) -> None:
        if shown := self.table.walkthrough:
            self.reason_to(shown.at + steps)

    @request()
    def close_reason(self) -> None:
        if self.table.walkthrough:
            self.table.show(track := self.table.track)
            where = "the line" if self.table.line else "the search" if track else "your game"
            self.status.say(Message(f"Back in {where}."))

    def view(self) -> ReasonView | None:
        if not (shown := self.table.walkthrough):
            return None
        steps = shown.reason.steps
        return ReasonView(
            title=shown.title,
            step=shown.at,
            steps=[(text, step.depth) for text, step in zip(shown.texts, steps, strict=True)],
            caveat=as_hindsight("", shown.is_hindsight).strip(),
        )

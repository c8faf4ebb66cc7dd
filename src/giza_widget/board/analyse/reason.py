"""Why a position is lost, or why a move loses or is safe, a step at a time."""

from typing import TypedDict

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.advice.reasons import Explanation, explaining
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.events import Event, ModeChanged
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.walkthrough import Walkthrough
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work, paced

WHY = offer("Why is it lost?", "explain")


def why(move: Move, label: str = "Why?") -> Offer:
    return offer(label, "explain", move=str(move))


class ReasonView(TypedDict):
    """Each of `steps` is a sentence, and how many suppositions it lies within."""

    title: str
    step: int
    steps: list[tuple[str, int]]
    caveat: str


class Reason(Feature):
    """Steps are ignored once the reason is closed, as a late tick of playback may be."""

    slice = "reason"

    def hear(self, event: Event) -> None:
        if isinstance(event, ModeChanged):
            self.board.walkthrough = None

    @request()
    def explain(self, move: str | None = None) -> None:
        asked = None if move is None else Move.parse(move)
        if asked:
            self.board.position.after(asked)
        self.ask(self.board.node, asked)

    @request()
    def explain_start(self) -> None:
        self.board.show(None)
        self.ask(self.board.game.tree.root)

    def ask(self, node: Node, move: Move | None = None) -> None:
        self.board.jobs.look_for(
            "Thinking…", self._find(node, move), lambda found: self.show(*found)
        )

    def _find(self, node: Node, move: Move | None) -> Work[tuple[Explanation, Node, bool]]:
        """If the last move lost the game, the reason starts from that move."""
        judge, limit, last = self.use(Findings).judge, self.board.jobs.time_limit, node.chosen()
        if not move and last.parent:
            yield from paced(judge.judging([last.parent.position, last.position]), limit)
            verdicts = judge.verdict(last.parent.position), judge.verdict(last.position)
            if verdicts == (Verdict.WINNABLE, Verdict.UNWINNABLE):
                node, move = last.parent, last.move
        reason = yield from paced(explaining(node.position, move, judge), limit)
        after = node.position.after(move) if move else node.position
        return reason, node, is_hindsight(after, reason.verdict)

    def show(self, reason: Explanation, start: Node, is_hindsight: bool) -> None:
        if reason.steps:
            self.board.walkthrough = Walkthrough(reason, start, is_hindsight)
            self.reason_to(0)
        else:
            self.board.say(Message(as_hindsight(reason.text, is_hindsight)))

    @request()
    def reason_to(self, step: int) -> None:
        if shown := self.board.walkthrough:
            shown.at = min(max(step, 0), len(shown.reason.steps) - 1)
            self.board.jobs.drop(self.board.jobs.search)
            self.board.say(Message(shown.texts[shown.at], aside=shown.step.where))

    @request()
    def reason_by(self, steps: int) -> None:
        if shown := self.board.walkthrough:
            self.reason_to(shown.at + steps)

    @request()
    def close_reason(self) -> None:
        if self.board.walkthrough:
            self.board.show(track := self.board.track)
            where = "the line" if self.board.line else "the search" if track else "your game"
            self.board.say(Message(f"Back in {where}."))

    def view(self) -> ReasonView | None:
        if not (shown := self.board.walkthrough):
            return None
        steps = shown.reason.steps
        return ReasonView(
            title=shown.title,
            step=shown.at,
            steps=[(text, step.depth) for text, step in zip(shown.texts, steps, strict=True)],
            caveat=as_hindsight("", shown.is_hindsight).strip(),
        )

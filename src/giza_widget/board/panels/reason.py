"""Why a position is lost, or why a move loses or is safe, a step at a time."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.reasons import Explanation, explaining
from giza_widget.advice.unseen import HINDSIGHT
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.aids import peek_offers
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
    adviser: Adviser

    @request()
    def explain(self, move: str | None = None) -> None:
        asked = None if move is None else Move.parse(move)
        if asked and asked not in self.table.position.legal_moves():
            self.table.position.after(asked)  # This says why it is not legal.
        self.ask(self.table.node, asked)

    @request()
    def explain_start(self, peek: bool = False) -> None:
        if peek:
            self.table.peek()
        self.table.show(None)
        self.ask(self.table.game.tree.root)

    def ask(self, node: Node, move: Move | None = None) -> None:
        """Find the reason. If the last move lost the game, it is the reason for that move."""
        last, known_at = node.chosen(), self.table.known_at
        earlier = [known_at(last.parent), known_at(last)] if last.parent and not move else []
        known, limit = known_at(node), self.jobs.time_limit

        def find() -> Work[tuple[Explanation, Node]]:
            is_lost = []
            for position in earlier:
                advice = yield from search_as_work(self.adviser.advising(position), limit)
                is_lost.append(advice.verdict is Verdict.UNWINNABLE)
            if last.parent and is_lost == [False, True]:
                search, start = explaining(earlier[0], last.move, self.adviser), last.parent
            else:
                search, start = explaining(known, move, self.adviser), node
            return (yield from search_as_work(search, limit)), start

        self.jobs.search_for("Thinking…", find(), lambda found: self.show(*found))

    def show(self, reason: Explanation, start: Node) -> None:
        if reason.steps:
            self.table.set_walkthrough(Walkthrough(reason, start))
            self.reason_to(0)
            return
        is_about_start = not start.parent and not reason.move
        peek = peek_offers(self.table, "Peek at the stock to see why", "explain_start")
        self.status.say(Message(reason.text, offers=peek if is_about_start else ()))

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
            caveat=HINDSIGHT if shown.is_hindsight else "",
        )

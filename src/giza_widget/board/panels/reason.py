"""Why a position is lost, or why a move loses or is safe: a summary, and then its steps."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypedDict

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.reasons import explaining
from giza_widget.advice.unseen import HINDSIGHT
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.aids import peek_offers
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.tracks import Walkthrough
from giza_widget.drawing.sketch import Tie
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work, search_as_work

WHY = offer("Why is it lost?", "explain")


def why_offer(move: Move, label: str = "Why?") -> Offer:
    return offer(label, "explain", move=str(move))


ListedStep = tuple[str, str, int]
"""A step's number, its sentence, and how many suppositions it lies within."""


class ReasonView(TypedDict):
    """The frames from `first` on can be stepped through. `steps` has them, but for the summary.

    Playing on runs by itself up to the frame `jam`.
    """

    title: str
    summary: str
    tip: str
    at: int
    first: int
    steps: list[ListedStep]
    jam: int | None
    offers: list[Offer]
    ties: list[Tie]
    caveat: str


@dataclass
class Reason:
    """A step that arrives after the reason has closed, as a tick of playback may, is ignored."""

    table: Table
    status: Status
    jobs: Jobs
    adviser: Adviser
    hides_answer: Callable[[], bool] = lambda: False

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
        explain = partial(explaining, adviser=self.adviser, hides_answer=self.hides_answer())

        def find() -> Work[tuple[Explanation, Node]]:
            is_lost = []
            for position in earlier:
                advice = yield from search_as_work(self.adviser.advising(position), limit)
                is_lost.append(advice.verdict is Verdict.UNWINNABLE)
            if last.parent and is_lost == [False, True]:
                search, start = explain(earlier[0], last.move), last.parent
            else:
                search, start = explain(known, move), node
            return (yield from search_as_work(search, limit)), start

        self.jobs.search_for("Thinking…", find(), lambda found: self.show(*found))

    def show(self, reason: Explanation, start: Node, news: Message | None = None) -> None:
        """Open a reason at its summary. The status line has `news`, or else the reason's title."""
        if reason.steps:
            self.table.set_walkthrough(shown := Walkthrough(reason, start))
            self.jobs.drop_search()
            self.status.say(replace(news, aside=reason.summary) if news else _message(shown))
            return
        is_about_start = not start.parent and not reason.move
        peek = peek_offers(self.table, "Peek at the stock to see why", "explain_start")
        self.status.say(Message(reason.summary, offers=peek if is_about_start else ()))

    @request()
    def reason_to(self, step: int) -> None:
        if shown := self.table.walkthrough:
            shown.at = min(max(step, 0), len(shown.frames) - 1)
            self.jobs.drop_search()
            self.status.say(_message(shown))

    @request()
    def reason_by(self, steps: int) -> None:
        if shown := self.table.walkthrough:
            self.reason_to(min(max(shown.at + steps, shown.listed[0]), shown.listed[-1]))

    @request()
    def close_reason(self) -> None:
        if self.table.walkthrough:
            self.table.show(track := self.table.track)
            where = "the line" if self.table.line else "the search" if track else "your game"
            self.status.say(Message(f"Back in {where}."))

    def view(self) -> ReasonView | None:
        if not (shown := self.table.walkthrough):
            return None
        reason, listed = shown.reason, shown.listed
        parts = {
            "Summary": range(1),
            "Play on": shown.jam_frames,
            "Show the proof": shown.proof_frames,
        }
        is_playing_on = reason.jam and shown.at in shown.jam_frames
        return ReasonView(
            title=shown.title,
            summary=shown.text(0),
            tip=reason.tip if 0 in listed else "",
            at=shown.at,
            first=listed.start,
            steps=[_listed_step(shown, frame) for frame in listed if frame],
            jam=1 + len(reason.jam.pairs) if reason.jam and is_playing_on else None,
            offers=[
                offer(label, "reason_to", step=frames[0])
                for label, frames in parts.items()
                if frames and frames[0] not in listed
            ],
            ties=shown.marked.ties,
            caveat=HINDSIGHT if shown.is_hindsight else "",
        )


def _message(shown: Walkthrough) -> Message:
    if shown.at:
        return Message(shown.text(shown.at), aside=shown.step.where)
    return Message(f"{shown.title}.", aside=f"{shown.text(0)} {shown.step.where}".strip())


def _listed_step(shown: Walkthrough, frame: int) -> ListedStep:
    """Only a proof's steps have numbers, since any others would be taken for those of moves."""
    proof = shown.proof_frames
    number = str(proof.index(frame) + 1) if frame in proof else ""
    return number, shown.text(frame), shown.frames[frame].depth

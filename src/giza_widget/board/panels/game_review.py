"""The review of the line being played, and its chart."""

from dataclasses import replace
from functools import partial
from typing import TypedDict

from giza_widget.advice.hindsight import as_hindsight
from giza_widget.advice.judge import Judge
from giza_widget.advice.luck import Weighed
from giza_widget.advice.reviews import Review, reviewing
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.reason import Reason
from giza_widget.board.panels.spoilers import Spoilers
from giza_widget.board.protocol import Offer, offer, primary, window
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.tree import Node
from giza_widget.support.work import search_as_work

_BAD_LUCK = "luck"
_WITH_UNSEEN_CARDS = offer("Show why, with the unseen cards", "review_reason")
"""It is only offered, since the reason would spoil a game that is still going on."""

_ELSEWHERE = "You are now on another line; Review judges that one."


Bar = tuple[float, float, str, str]
"""One move of the chart: its share, the best move's share, its mark and its caption."""


class ReviewView(TypedDict):
    """`bars` is a window on the game, which leaves out its `first` moves."""

    text: str
    offers: list[Offer]
    first: int
    length: int
    at: int | None
    bars: list[Bar]
    measure: str


class GameReview:
    def __init__(
        self,
        table: Table,
        status: Status,
        jobs: Jobs,
        judge: Judge,
        reason: Reason,
        spoilers: Spoilers,
    ) -> None:
        self.table, self.status, self.jobs, self.judge = table, status, jobs, judge
        self.reason, self.spoilers = reason, spoilers
        self._marks: dict[Node, str] = {}
        """The marks from every review of this game."""
        self._review: Review | None = None
        self._reviewed: list[Node] = []
        self._weighed: dict[int, Weighed] = {}
        """The odds of the reviewed moves, by index. They come one by one, to fill in the chart."""

    @property
    def _unweighed(self) -> list[int]:
        review = self._review or Review()
        hid_cards = filter(review.hid_cards, range(len(review.moves)))
        return [index for index in hid_cards if index not in self._weighed]

    @property
    def _worst_index(self) -> int | None:
        if not self._review or self._unweighed:
            return None
        return next(iter(self._review.worst_first(self._weighed)), None)

    @property
    def before_mistake(self) -> Node | None:
        """The node before the worst real mistake, once that is known."""
        return None if (index := self._worst_index) is None else self._reviewed[index]

    def refresh(self) -> None:
        if self._review and not self.jobs.search and (waiting := self._unweighed):
            keep = partial(self._weighed.__setitem__, waiting[0])
            self.jobs.search_for("", self._review.weighing(waiting[0]), keep)

    @property
    def marks(self) -> dict[Node, str]:
        weighed = self._weighed.items()
        mistakes = {self._reviewed[index + 1]: "?" for index, each in weighed if each.is_mistake}
        return self._marks | mistakes | {n: mark for n, mark in self._marks.items() if mark == "??"}

    def follow_reviewed_line(self) -> None:
        self.table.game.tree.follow(self._reviewed[-1])

    @request()
    def review(self) -> None:
        """Review the line being played, to its end."""
        self.table.show(None)
        nodes = self.table.game.tree.here.end().path()
        jobs = self.jobs
        work = search_as_work(reviewing(nodes, self.judge), jobs.time_limit)
        jobs.search_for("Reviewing…", work, partial(self._show, nodes))

    def _show(self, nodes: list[Node], review: Review) -> None:
        self._review, self._reviewed, self._weighed = review, nodes, {}
        self.spoilers.reveal_answer()
        end = nodes[-1].position
        marks = (_mark(review, index) for index in range(len(review.moves)))
        self._marks |= {node: mark for node, mark in zip(nodes[1:], marks, strict=False) if mark}
        verdict = as_hindsight(review.verdict_text, _is_hindsight(review), looking_back=True)
        finding = _with_luck(verdict, review)
        if not review.reason:
            self.status.say(Message(finding))
        elif self.spoilers.hides_verdict(end) and not end.is_stuck:
            self.status.say(Message(finding, offers=(_WITH_UNSEEN_CARDS,)))
        else:
            self.review_reason()

    @request()
    def review_reason(self) -> None:
        review = self._review
        if review and review.reason and (index := review.losing_move_index) is not None:
            self.reason.show(review.reason, self._reviewed[index], _is_hindsight(review))
            said, caveat = self.status.message, " With hindsight:" * bool(review.luck_text)
            finding = _with_luck(review.verdict_text, review)
            self.status.say(replace(said, text=f"{finding}{caveat} {said.text}"))

    @request()
    def chart(self, index: int) -> None:
        """Go to the position in which a reviewed move was chosen."""
        if nodes := self._reviewed:
            self.follow_reviewed_line()
            self.table.game.tree.go(nodes[min(max(index, 0), len(nodes) - 1)])

    def view(self) -> ReviewView | None:
        node = self.table.walkthrough.start if self.table.walkthrough else self.table.node
        review, depth = self._review, node.depth
        is_on_line = self._reviewed[depth : depth + 1] == [node]
        is_outdone = self.table.position.is_won and not is_on_line
        if not review or is_outdone:
            return None
        shown = window(min(depth, len(review.moves)), len(review.moves))
        marks = self.marks
        told = (
            review.verdict_text,
            review.luck_text,
            self._worst_text(review),
            "" if is_on_line else _ELSEWHERE,
        )
        return ReviewView(
            text=" ".join(filter(None, told)),
            offers=[primary(offer("Try again", "try_again"))] if self.before_mistake else [],
            first=shown.start,
            length=len(review.moves),
            at=depth if is_on_line else None,
            bars=[
                self._bar(review, index, marks.get(self._reviewed[index + 1], ""))
                for index in shown
            ],
            measure="The odds after each move" if review.hid_cards(0) else "Share of safe moves",
        )

    def _worst_text(self, review: Review) -> str:
        if self._unweighed:
            return "Working out the odds…"
        if (worst := self._worst_index) is None:
            return "On what you had seen, you made no clear mistake." if self._weighed else ""
        if worst == review.losing_move_index:
            return ""
        move, why = f"move {worst + 1}, {review.move_name(worst)}", self._weighed[worst].text
        if review.losing_move_index is None:
            return f"But {move}, took a needless risk: {why}."
        return f"Your worst mistake was {move}: {why}."

    def _bar(self, review: Review, index: int, mark: str) -> Bar:
        """Make a move's bar: its odds if cards were unseen, or else the share of safe moves."""
        move = review.moves[index]
        if not review.hid_cards(0):
            share = len(move.safe) / move.choices
            return share, share, mark, f"{len(move.safe)} of {move.choices} safe"
        if weighed := self._weighed.get(index):
            caption = f"odds {weighed.kept:.0%}, at best {weighed.best:.0%}"
            caption += ", a mistake" * weighed.is_mistake
            return weighed.kept, weighed.best, mark, caption
        if review.hid_cards(index):
            return 0, 0, mark, "not yet known"
        wins = move.move in move.safe
        return (
            float(wins),
            float(bool(move.safe)),
            mark,
            "keeps the win" if wins else "no win follows",
        )


def _with_luck(verdict: str, review: Review) -> str:
    """Add whether it was bad luck, after any warning of hindsight about the verdict."""
    if not review.luck_text:
        return verdict
    luck = "bad luck" if review.bad_luck else "a mistake by the odds"
    return f"{verdict} It was {luck}."


def _mark(review: Review, index: int) -> str:
    """Return a move's mark. With cards unseen, finding the only safe move earns no "!"."""
    mark = review.moves[index].mark
    if mark == "??":
        return _BAD_LUCK if review.bad_luck else mark
    return "" if review.hid_cards(index) else mark


def _is_hindsight(review: Review) -> bool:
    index = review.losing_move_index
    return review.complete and index is not None and review.moves[index].hindsight

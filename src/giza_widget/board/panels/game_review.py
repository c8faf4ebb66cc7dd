"""The review of the line being played, and its chart."""

from functools import partial
from typing import TypedDict

from giza_widget.advice.adviser import Adviser, Weighed
from giza_widget.advice.reviews import Review, reviewing
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.aids import peek_offers
from giza_widget.board.panels.reason import Reason
from giza_widget.board.panels.retry import Retry
from giza_widget.board.protocol import BadRequest, Offer, offer, primary, window
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.tree import Node
from giza_widget.support.work import Work, search_as_work, until_deadline

_BAD_LUCK = "luck"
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
    """It first finds the move that lost, which is quick. The rest fills in behind."""

    def __init__(
        self,
        table: Table,
        status: Status,
        jobs: Jobs,
        adviser: Adviser,
        reason: Reason,
        retry: Retry,
    ) -> None:
        self.table, self.status, self.jobs = table, status, jobs
        self.adviser, self.reason, self.retry = adviser, reason, retry
        self._marks: dict[Node, str] = {}
        """The marks from every review of this game."""
        self._review: Review | None = None
        self._reviewed: list[Node] = []
        self._said: Message | None = None
        """The first finding, until the full review has followed it."""
        self._weighed: dict[int, Weighed] = {}
        """The odds of the reviewed moves, by index. They come one by one, to fill in the chart."""
        self._deal = table.game.deal

    @request()
    def review(self, peek: bool = False) -> None:
        """Review the line being played, to its end."""
        if peek:
            self.table.peek()
        self.retry.stop_trying()
        self.table.show(None)
        nodes = self.table.game.tree.here.end().path()
        self.jobs.search_for("Reviewing…", self._locating(nodes), partial(self._show, nodes))

    def _locating(self, nodes: list[Node]) -> Work[Review]:
        search = reviewing(nodes, self.adviser, self.table.game.tree.unseen)
        for found in until_deadline(search, self.jobs.time_limit):
            if found.is_located:
                break
            yield
        return found

    def _show(self, nodes: list[Node], review: Review) -> None:
        self._review, self._reviewed, self._weighed = review, nodes, {}
        self._said = Message(review.finding)
        self.status.say(self._said)

    def forget_other_cards(self) -> None:
        """Drop what was found before a card was named or corrected."""
        if self._deal is not self.table.game.deal:
            self._deal, self._review, self._marks = self.table.game.deal, None, {}
            self._reviewed, self._weighed = [], {}

    def refresh(self) -> None:
        if not (review := self._review) or not review.is_located or self.jobs.search:
            return
        if self._said:
            search = reviewing(self._reviewed, self.adviser, review.unseen)
            self.jobs.search_for("", search_as_work(search, self.jobs.time_limit), self._complete)
        elif waiting := self._unweighed:
            keep = partial(self._weighed.__setitem__, waiting[0])
            self.jobs.search_for("", review.weighing(waiting[0]), keep)

    def _complete(self, review: Review) -> None:
        is_waiting, self._said = self.status.message is self._said, None
        if not review.is_located:
            return
        self._review = review
        marks = (_mark(review, index) for index in range(len(review.moves)))
        self._marks |= {n: mark for n, mark in zip(self._reviewed[1:], marks, strict=False) if mark}
        if is_waiting and (index := review.losing_move_index) is not None:
            # The odds take a while, by which time a reason that opened itself would be a jolt.
            if review.reason and not review.hid_cards(index):
                self.review_reason()
            else:
                self.status.say(Message(review.finding))

    @property
    def _unweighed(self) -> list[int]:
        review = self._review or Review()
        hid_cards = filter(review.hid_cards, range(len(self._reviewed)))
        return [index for index in hid_cards if index not in self._weighed]

    @property
    def before_loss(self) -> Node | None:
        """The last node from which the game could be won, if a move then lost it."""
        index = self._review.losing_move_index if self._review else None
        return None if index is None else self._reviewed[index]

    @property
    def marks(self) -> dict[Node, str]:
        weighed = self._weighed.items()
        mistakes = {self._reviewed[index + 1]: "?" for index, each in weighed if each.better}
        return self._marks | mistakes | {n: mark for n, mark in self._marks.items() if mark == "??"}

    @request()
    def try_again(self) -> None:
        if not (start := self.before_loss):
            raise BadRequest("The review found no losing move to try again.")
        self.retry.begin(self._reviewed[start.depth + 1])

    @request()
    def review_reason(self) -> None:
        review = self._review
        if review and review.reason and (node := self.before_loss):
            self.reason.show(review.reason, node, Message(review.finding))

    @request()
    def chart(self, index: int) -> None:
        """Go to the position in which a reviewed move was chosen."""
        if nodes := self._reviewed:
            self.table.game.tree.follow(nodes[-1])
            self.table.game.tree.go(nodes[min(max(index, 0), len(nodes) - 1)])

    def view(self) -> ReviewView | None:
        node = self.table.walkthrough.start if self.table.walkthrough else self.table.node
        review, depth = self._review, node.depth
        is_on_line = self._reviewed[depth : depth + 1] == [node]
        is_outdone = self.table.position.is_won and not is_on_line
        if not review or is_outdone:
            return None
        shown = window(min(depth, len(review.moves)), len(review.moves))
        marks, worst = self.marks, self._worst(review)
        told = review.finding, self._worst_text(review, worst), "" if is_on_line else _ELSEWHERE
        return ReviewView(
            text=" ".join(filter(None, told)),
            offers=self._offers(review, worst),
            first=shown.start,
            length=len(self._reviewed) - 1,
            at=depth if is_on_line else None,
            bars=[
                self._bar(review, index, marks.get(self._reviewed[index + 1], ""))
                for index in shown
            ],
            measure="The odds after each move" if review.hid_cards(0) else "Share of safe moves",
        )

    def _offers(self, review: Review, worst: int | None) -> list[Offer]:
        offers = [primary(offer("Try again", "try_again"))] if self.before_loss else []
        if review.reason and not self.table.walkthrough:
            offers.append(offer("Show why", "review_reason"))
        if worst not in (None, review.losing_move_index):
            offers.append(offer(f"Go to move {(worst or 0) + 1}", "chart", index=worst))
        if review.unseen and not self._reviewed[-1].position.is_won:
            offers += peek_offers(self.table, "Peek at the stock and review", "review")
        return offers

    def _worst(self, review: Review) -> int | None:
        return None if self._unweighed else next(iter(review.worst_first(self._weighed)), None)

    def _worst_text(self, review: Review, worst: int | None) -> str:
        if self._unweighed and review.is_located:
            return "Working out the odds…"
        if worst is None:
            return "On what you had seen, you made no clear mistake." if self._weighed else ""
        if worst == review.losing_move_index:
            return ""
        move, why = f"move {worst + 1}, {review.move_name(worst)}", self._weighed[worst].text
        if self._reviewed[-1].position.is_won:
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
            caption += ", a mistake" * bool(weighed.better)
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


def _mark(review: Review, index: int) -> str:
    """Return a move's mark. With cards unseen, finding the only safe move earns no "!"."""
    mark = review.moves[index].mark
    if mark == "??":
        return _BAD_LUCK if review.bad_luck else mark
    return "" if review.hid_cards(index) else mark

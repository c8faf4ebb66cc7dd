"""The review of the line being played, and its chart."""

from dataclasses import replace
from functools import partial
from typing import TypedDict

from giza_widget.advice.hindsight import as_hindsight
from giza_widget.advice.reviews import Review, reviewing
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.game_odds import GameOdds
from giza_widget.board.analyse.reason import Reason
from giza_widget.board.analyse.verdicts import Verdicts
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import Offer, offer, primary, window
from giza_widget.engine.tree import Node
from giza_widget.support.work import paced

_BAD_LUCK = "luck"
_WITH_UNSEEN_CARDS = offer("Show why, with the unseen cards", "review_reason")
"""The reason would spoil a game that is still going on."""

_ELSEWHERE = "You are now on another line; Review judges that one."


Bar = tuple[float, float, str, str]
"""For a move: a share, the share that the best move had, its mark, and its caption."""


class ReviewView(TypedDict):
    """`bars` is a window on the game, which leaves out its `first` moves."""

    text: str
    offers: list[Offer]
    first: int
    length: int
    at: int | None
    bars: list[Bar]
    measure: str


class GameReview(Feature):
    slice = "game_review"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._forget()

    def _forget(self) -> None:
        self._marks: dict[Node, str] = {}
        """From every review of this game."""
        self._review: Review | None = None
        self._reviewed: list[Node] = []

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._forget()
            self.use(GameOdds).begin(Review())

    @property
    def before_mistake(self) -> Node | None:
        """Before the worst real one."""
        index = self.use(GameOdds).worst if self._review else None
        return None if index is None else self._reviewed[index]

    @property
    def marks(self) -> dict[Node, str]:
        weighed = self.use(GameOdds).weighed.items()
        mistakes = {self._reviewed[index + 1]: "?" for index, each in weighed if each.is_mistake}
        return self._marks | mistakes | {n: mark for n, mark in self._marks.items() if mark == "??"}

    def follow_reviewed_line(self) -> None:
        self.board.game.tree.follow(self._reviewed[-1])

    @request()
    def review(self) -> None:
        """Review the line being played, to its end."""
        self.board.show(None)
        nodes = self.board.game.tree.here.end().path()
        jobs = self.board.jobs
        work = paced(reviewing(nodes, self.use(Findings).judge), jobs.time_limit)
        jobs.look_for("Reviewing…", work, partial(self._show, nodes))

    def _show(self, nodes: list[Node], review: Review) -> None:
        verdicts, end = self.use(Verdicts), nodes[-1].position
        self._review, self._reviewed, verdicts.hidden_from = review, nodes, None
        self.use(GameOdds).begin(review)
        marks = (_mark(review, index) for index in range(len(review.moves)))
        self._marks |= {node: mark for node, mark in zip(nodes[1:], marks, strict=False) if mark}
        verdict = as_hindsight(review.verdict_text, _is_hindsight(review), looking_back=True)
        finding = _with_luck(verdict, review)
        if not review.reason:
            self.board.say(Message(finding))
        elif verdicts.is_veiled(end) and not end.is_stuck:
            self.board.say(Message(finding, offers=(_WITH_UNSEEN_CARDS,)))
        else:
            self.review_reason()

    @request()
    def review_reason(self) -> None:
        review = self._review
        if review and review.reason and (index := review.losing_move_index) is not None:
            self.use(Reason).show(review.reason, self._reviewed[index], _is_hindsight(review))
            said, caveat = self.board.message, " With hindsight:" * bool(review.luck_text)
            finding = _with_luck(review.verdict_text, review)
            self.board.say(replace(said, text=f"{finding}{caveat} {said.text}"))

    @request()
    def chart(self, index: int) -> None:
        """Go to the position in which a reviewed move was chosen."""
        if nodes := self._reviewed:
            self.follow_reviewed_line()
            self.board.game.tree.go(nodes[min(max(index, 0), len(nodes) - 1)])

    def view(self) -> ReviewView | None:
        node = self.board.walkthrough.start if self.board.walkthrough else self.board.node
        review, depth = self._review, node.depth
        is_on_line = self._reviewed[depth : depth + 1] == [node]
        is_outdone = self.board.position.is_won and not is_on_line
        if not review or is_outdone or self.use(Verdicts).hidden_from:
            return None
        shown = window(min(depth, len(review.moves)), len(review.moves))
        marks = self.marks
        told = (
            review.verdict_text,
            review.luck_text,
            self._worst(review),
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

    def _worst(self, review: Review) -> str:
        odds = self.use(GameOdds)
        if odds.waiting:
            return "Working out the odds…"
        if (worst := odds.worst) is None:
            return "On what you had seen, you made no clear mistake." if odds.weighed else ""
        if worst == review.losing_move_index:
            return ""
        move, why = f"move {worst + 1}, {review.moves[worst].move.label}", odds.weighed[worst].text
        if review.losing_move_index is None:
            return f"But {move}, took a needless risk: {why}."
        return f"Your worst mistake was {move}: {why}."

    def _bar(self, review: Review, index: int, mark: str) -> Bar:
        """A game with unseen cards is charted by its odds, which end as all or nothing."""
        move = review.moves[index]
        if not review.hid_cards(0):
            share = len(move.safe) / move.choices
            return share, share, mark, f"{len(move.safe)} of {move.choices} safe"
        if weighed := self.use(GameOdds).weighed.get(index):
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
    """Luck comes last, since a warning of hindsight is about the verdict alone."""
    if not review.luck_text:
        return verdict
    luck = "bad luck" if review.bad_luck else "a mistake by the odds"
    return f"{verdict} It was {luck}."


def _mark(review: Review, index: int) -> str:
    """Where cards were unseen, finding the only safe move earns no praise."""
    mark = review.moves[index].mark
    if mark == "??":
        return _BAD_LUCK if review.bad_luck else mark
    return "" if review.hid_cards(index) else mark


def _is_hindsight(review: Review) -> bool:
    index = review.losing_move_index
    return review.complete and index is not None and review.moves[index].hindsight

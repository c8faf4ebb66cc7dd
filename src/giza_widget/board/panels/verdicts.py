"""The verdict on the position, and on each legal move."""

from functools import partial
from typing import Literal, TypedDict

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.reasons import explaining
from giza_widget.board.jobs import Jobs
from giza_widget.board.panels.reason import WHY, why_offer
from giza_widget.board.protocol import Marks, Offer, marks, move_offer, sketched
from giza_widget.board.requests import request
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work, search_as_work

Effect = Literal["wins", "loses", "unknown"]

_STANDINGS = {
    Verdict.WINNABLE: "This position can be won.",
    Verdict.UNWINNABLE: "This position is lost.",
    Verdict.UNKNOWN: "Not yet known.",
}
_EFFECTS: dict[Verdict, tuple[Effect, str]] = {
    Verdict.WINNABLE: ("wins", "keeps the win"),
    Verdict.UNWINNABLE: ("loses", "loses"),
    Verdict.UNKNOWN: ("unknown", "not yet known"),
}


class JudgedMove(Offer):
    effect: Effect
    words: str
    marks: Marks
    reason: str
    why: Offer | None


class VerdictsView(TypedDict):
    text: str
    moves: list[JudgedMove]
    offers: list[Offer]


class Verdicts:
    def __init__(self, table: Table, jobs: Jobs, adviser: Adviser) -> None:
        self.table, self.jobs, self.adviser, self.judge = table, jobs, adviser, adviser.judge
        self._effects: dict[Position, dict[Move, Verdict]] = {}
        """For each position that has been shown, the verdict after each of its moves."""
        self._pointed: tuple[Position, Move] | None = None
        self._reasons: dict[tuple[Position, Move], Explanation] = {}

    @request(if_stale="ignore")
    def point(self, move: str) -> None:
        """Note the move under the pointer. If it loses, its reason is found when there is time."""
        position, pointed = self.table.position, Move.parse(move)
        if self.effects(position).get(pointed) is Verdict.UNWINNABLE:
            self._pointed = position, pointed

    def effects(self, position: Position) -> dict[Move, Verdict]:
        return self._effects.get(position) or dict.fromkeys(position.legal_moves(), Verdict.UNKNOWN)

    @property
    def _is_shown(self) -> bool:
        return not self.table.known.unknown or self.table.position.is_won

    def refresh(self) -> None:
        position, jobs = self.table.position, self.jobs
        if not self._is_shown:
            return
        if position not in self._effects and not jobs.search:
            keep = partial(self._effects.__setitem__, position)
            jobs.search_for("", self._judge_all(position), keep)
        elif self._pointed and self._pointed not in self._reasons and not jobs.search:
            work = search_as_work(explaining(*self._pointed, self.adviser), jobs.time_limit)
            jobs.search_for("", work, partial(self._reasons.__setitem__, self._pointed))

    def _judge_all(self, position: Position) -> Work[dict[Move, Verdict]]:
        judge = self.judge
        onward = {move: position.after(move) for move in position.legal_moves()}
        yield from search_as_work(judge.judging([position, *onward.values()]), self.jobs.time_limit)
        return {move: judge.verdict(after) for move, after in onward.items()}

    def view(self) -> VerdictsView | None:
        if not self._is_shown:
            return None
        position, judge = self.table.position, self.judge
        verdict = judge.verdict(position)
        text = "The game is won." if position.is_won else _STANDINGS[verdict]
        return VerdictsView(
            text=text,
            moves=[
                _judged_move(position, move, effect, verdict, self._reasons.get((position, move)))
                for move, effect in self.effects(position).items()
            ],
            offers=[WHY] if verdict is Verdict.UNWINNABLE else [],
        )


def _judged_move(
    position: Position, move: Move, after: Verdict, before: Verdict, reason: Explanation | None
) -> JudgedMove:
    """Describe a move. A mistake also gets the summary of its reason, once found."""
    effect, words = _EFFECTS[after]
    is_mistake = (before, after) == (Verdict.WINNABLE, Verdict.UNWINNABLE)
    opening = reason.opening if reason and reason.steps and is_mistake else None
    return JudgedMove(
        **move_offer(position.name_of(move), move),
        effect=effect,
        words=words,
        marks=sketched(opening.sketch, opening.position) if opening else marks(move),
        reason=opening.text if opening else "",
        why=why_offer(move) if is_mistake else None,
    )

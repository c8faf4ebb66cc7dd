"""The verdict on the position, and on each legal move."""

from typing import Literal, TypedDict

from giza_widget.advice.hindsight import as_hindsight
from giza_widget.advice.judge import Judge
from giza_widget.board.analyse.reason import WHY
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature
from giza_widget.board.protocol import Marks, Offer, marks, offer
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.anytime import Work, paced
from giza_widget.solver.solution import Verdict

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


class VerdictsView(TypedDict):
    text: str
    moves: list[JudgedMove]
    offers: list[Offer]


class Verdicts(Feature):
    slice = "verdicts"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._forget()

    def _forget(self) -> None:
        self.judge = Judge()
        self.hidden_from: Node | None = None
        """While the player looks for the move from here, nothing may give it away."""
        self._judged: tuple[Position, int] | None = None
        self._effects: dict[Position, dict[Move, Verdict]] = {}
        """For each position that has been shown, the verdict after each of its moves."""

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._forget()

    def settle(self) -> None:
        position, jobs = self.board.position, self.board.jobs
        # Equal positions differ in what is hindsight, where passes have no limit.
        asked = position, position.pass_number
        if asked != self._judged and not jobs.search:

            def show(effects: dict[Move, Verdict]) -> None:
                self._judged, self._effects[position] = asked, effects

            jobs.look_for("", self._judge_all(self.judge, position), show)

    def _judge_all(self, judge: Judge, position: Position) -> Work[dict[Move, Verdict]]:
        onward = {move: position.after(move) for move in position.legal_moves()}
        yield from paced(judge.weighing([position, *onward.values()]), self.board.jobs.time_limit)
        return {move: judge.verdict(after) for move, after in onward.items()}

    def view(self) -> VerdictsView | None:
        if self.hidden_from:
            return None
        position = self.board.position
        verdict = self.judge.verdict(position)
        text = "The game is won." if position.is_won else _STANDINGS[verdict]
        effects = self._effects.get(position) or dict.fromkeys(
            position.legal_moves(), Verdict.UNKNOWN
        )
        return VerdictsView(
            text=as_hindsight(text, self.judge.is_hindsight(position)),
            moves=[_judged_move(move, effect) for move, effect in effects.items()],
            offers=[WHY] if verdict is Verdict.UNWINNABLE else [],
        )


def _judged_move(move: Move, verdict: Verdict) -> JudgedMove:
    effect, words = _EFFECTS[verdict]
    marked = marks(move)
    choice = offer(move.label, move.kind, cards=marked["cards"])
    return JudgedMove(**choice, effect=effect, words=words, marks=marked)

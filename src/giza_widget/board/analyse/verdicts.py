"""The verdict on the position, and on each legal move."""

from functools import partial
from typing import Literal, TypedDict

from giza_widget.advice.hindsight import as_hindsight, hides_cards
from giza_widget.advice.judge import Judge
from giza_widget.advice.reasons import Explanation, explaining
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.reason import WHY, why
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature, request
from giza_widget.board.protocol import Marks, Offer, marks, offer, sketched
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work, paced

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
    peeks: bool


class Verdicts(Feature):
    slice = "verdicts"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._forget()

    def _forget(self) -> None:
        self.hidden_from: Node | None = None
        """While the player looks for the move from here, nothing may give it away."""
        self._peeks = False
        self._judged: tuple[Position, int] | None = None
        self._effects: dict[Position, dict[Move, Verdict]] = {}
        """For each position that has been shown, the verdict after each of its moves."""
        self._pointed: tuple[Position, Move] | None = None
        self._reasons: dict[tuple[Position, Move], Explanation] = {}

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._forget()

    @request(if_late="drop")
    def point(self, move: str) -> None:
        """A losing move is pointed at. Its reason is found once nothing else is wanted."""
        position, pointed = self.board.position, Move.parse(move)
        if self.effects(position).get(pointed) is Verdict.UNWINNABLE:
            self._pointed = position, pointed

    @request()
    def set_peeking(self, value: bool) -> None:
        self._peeks = value

    def is_veiled(self, position: Position) -> bool:
        """Its verdict would give away unseen cards, which the player has not asked for.

        A mistake that is tried again is always judged without them.
        """
        return hides_cards(position) and (not self._peeks or self.hidden_from is not None)

    def effects(self, position: Position) -> dict[Move, Verdict]:
        return self._effects.get(position) or dict.fromkeys(position.legal_moves(), Verdict.UNKNOWN)

    def settle(self) -> None:
        position, jobs, judge = self.board.position, self.board.jobs, self.use(Findings).judge
        if self.is_veiled(position):
            return
        # Equal positions differ in what is hindsight, where passes have no limit.
        asked = position, position.pass_number
        if asked != self._judged and not jobs.search:

            def show(effects: dict[Move, Verdict]) -> None:
                self._judged, self._effects[position] = asked, effects

            jobs.look_for("", self._judge_all(judge, position), show)
        elif self._pointed and self._pointed not in self._reasons and not jobs.search:
            work = paced(explaining(*self._pointed, judge), jobs.time_limit)
            jobs.look_for("", work, partial(self._reasons.__setitem__, self._pointed))

    def _judge_all(self, judge: Judge, position: Position) -> Work[dict[Move, Verdict]]:
        onward = {move: position.after(move) for move in position.legal_moves()}
        yield from paced(judge.weighing([position, *onward.values()]), self.board.jobs.time_limit)
        return {move: judge.verdict(after) for move, after in onward.items()}

    def view(self) -> VerdictsView | None:
        if self.hidden_from or self.is_veiled(self.board.position):
            return None
        position, judge = self.board.position, self.use(Findings).judge
        verdict = judge.verdict(position)
        text = "The game is won." if position.is_won else _STANDINGS[verdict]
        return VerdictsView(
            text=as_hindsight(text, judge.is_hindsight(position)),
            moves=[
                _judged_move(move, effect, verdict, self._reasons.get((position, move)))
                for move, effect in self.effects(position).items()
            ],
            offers=[WHY] if verdict is Verdict.UNWINNABLE and not self.board.walkthrough else [],
            peeks=hides_cards(position),
        )


def _judged_move(
    move: Move, after: Verdict, before: Verdict, reason: Explanation | None
) -> JudgedMove:
    """A mistake has a reason. Once that is found, it brings its first and last steps."""
    effect, words = _EFFECTS[after]
    is_mistake = (before, after) == (Verdict.WINNABLE, Verdict.UNWINNABLE)
    steps = reason.steps if reason and is_mistake else ()
    return JudgedMove(
        **offer(move.label, move.kind, cards=list(map(str, move.cards))),
        effect=effect,
        words=words,
        marks=sketched(steps[0].sketch, steps[0].position) if steps else marks(move),
        reason=f"{steps[0].text} {steps[-1].text}" if steps else "",
        why=why(move) if is_mistake else None,
    )

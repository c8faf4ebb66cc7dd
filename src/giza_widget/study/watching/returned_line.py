"""Checking the line that a search returned, by playing it again."""

from collections import deque
from contextlib import suppress
from itertools import pairwise
from typing import Any

from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.notation.lines import split_moves
from giza_widget.solver.solution import Solution, Verdict
from giza_widget.support.errors import IllegalMove, UnreadableMove
from giza_widget.support.words import counted


class ReturnedLine:
    def __init__(self, start: Position, given: list[Any]) -> None:
        self._start, self._given = start, given
        self.end, self.fault = start, ""
        self.moves: list[Move] = []
        """As far as they are legal."""
        for number, each in enumerate(given, start=1):
            try:
                self.end = self.end.after(move := self.end.read_move(each))
            except IllegalMove as cause:
                which = "" if isinstance(cause, UnreadableMove) else f", {each},"
                self.fault = f"Move {number} of its line{which} is illegal: {cause}"
                break
            self.moves.append(move)

    @staticmethod
    def of(result: object, start: Position) -> "ReturnedLine | None":
        """Read a search's result, if it is any kind of line."""
        given = _moves_in(result, start)
        return None if given is None else ReturnedLine(start, given)

    @property
    def wins(self) -> bool:
        return self.end.is_won and not self.fault

    def is_shortest(self, shortest: Solution) -> bool | None:
        """None if the solver found no shorter win, but ran out of time."""
        if not self.wins or (shortest.moves and len(shortest.moves) < len(self.moves)):
            return False
        return shortest.optimal or None

    def text(self, shortest: Solution) -> str:
        if self.fault:
            backwards = ReturnedLine(self._start, self._given[::-1]).wins
            return self.fault + " The line wins if it is played backwards." * backwards
        line = f"Its line of {counted(len(self.moves), 'move')}"
        if not self.wins:
            return f"{line} does not win: it clears {self.end.progress}."
        match self.is_shortest(shortest):
            case True:
                return f"{line} wins, and no win is shorter."
            case False:
                return f"{line} wins, but {len(shortest.moves):,} would do."
        return f"{line} wins. The solver ran out of time in looking for a shorter one."


def _moves_in(result: object, start: Position) -> list[Any] | None:
    if isinstance(result, Solution):
        return list(result.moves) if result.moves or result.verdict is Verdict.WINNABLE else None
    if isinstance(result, Game):
        return list(result.moves)
    if isinstance(result, str) and result:
        result = split_moves(result, start.rules.target)
    if not isinstance(result, list | tuple | deque):
        return None
    if result and all(isinstance(each, Position) for each in result):
        return _moves_between(list(result) if result[0] == start else [start, *result])
    return list(result) if not result or any(map(_is_a_move, result)) else None


def _is_a_move(thing: object) -> bool:
    if isinstance(thing, str):
        with suppress(UnreadableMove):
            thing = Move.parse(thing)
    return isinstance(thing, Move)


def _moves_between(positions: list[Position]) -> list[Move] | None:
    moves = []
    for before, after in pairwise(positions):
        if not (move := next((m for m in before.legal_moves() if before.after(m) == after), None)):
            return None
        moves.append(move)
    return moves

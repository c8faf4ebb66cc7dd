"""Asking the solver for the best line, or whether the deal can be won."""

from dataclasses import dataclass
from functools import lru_cache

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.advice.judge import Judge
from giza_widget.advice.line import Line
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.protocol import Field, Offer, field
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.cards import rank_name
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.solver.challenges import read_aim
from giza_widget.solver.search import aiming, solving
from giza_widget.solver.solution import Solution, Verdict
from giza_widget.storage.options import Options
from giza_widget.support.work import Work, search_as_work

_SENTENCES = {
    Verdict.WINNABLE: "{} can be won.",
    Verdict.UNWINNABLE: "{} cannot be won, however it is played.",
    Verdict.UNKNOWN: "The check ran out of time.",
}


@dataclass
class Solve:
    table: Table
    status: Status
    jobs: Jobs
    judge: Judge
    options: Options
    offers_if_lost: tuple[Offer, ...]

    @property
    def _aim(self) -> str | int:
        aims = _aims(self.table.position.rules)
        return next((aim for aim in aims if str(aim) == self.options.get("aim", "")), "cards")

    @request(if_stale="run")
    def set_aim(self, value: str | int) -> None:
        self.options.set("aim", str(read_aim(value, self.table.position.rules)))

    def menu(self) -> Field:
        return field("aim", "Solve for", self._aim, _aims(self.table.position.rules))

    @request()
    def solve(self) -> None:
        """Find the best line. Inside another line, it begins with the steps that led here."""
        table = self.table
        start, moves_so_far = table.game.tree.way_to(table.node)
        self.jobs.search_for(
            "Solving…", self._find(table.position, start, moves_so_far), self._show
        )

    def _find(
        self, position: Position, start: Node, moves_so_far: tuple[Move, ...]
    ) -> Work[tuple[Line | None, Message]]:
        found = yield from search_as_work(
            aiming(position, self._aim, shortest=True), self.jobs.time_limit
        )
        self.judge.learn(position, found.verdict)
        offers = self.offers_if_lost if found.verdict is Verdict.UNWINNABLE else ()
        if not found.moves:
            text = "The game is already won." if position.is_won else found.text
            return None, Message(text, offers=offers)
        title = "Winning line" if found.verdict is Verdict.WINNABLE else "Best line"
        title = title if found.aim == "cards" else _aims(position.rules)[found.aim]
        line = Line.of(start, moves_so_far + found.moves, title)
        line.step, line.by_solver, line.aim = len(moves_so_far), True, found.aim
        if found.aim != "cards":
            line.captions[line.last] = found.text
        text = as_hindsight(found.text, is_hindsight(position, found.verdict))
        return line, Message(text, offers=offers)

    def _show(self, found: tuple[Line | None, Message]) -> None:
        line, message = found
        if line:
            self.table.show(line)
        self.status.say(message)

    @request()
    def check(self) -> None:
        """Find out whether the game can be won from its start."""
        work = search_as_work(solving(self.table.game.start), self.jobs.time_limit)
        self.jobs.search_for("Checking…", work, self._tell_verdict)

    def _tell_verdict(self, solution: Solution) -> None:
        self.judge.learn(solution.start, solution.verdict)
        start = "This deal" if solution.start.is_as_dealt else "The starting position"
        self.status.say(Message(_SENTENCES[solution.verdict].format(start)))


@lru_cache(maxsize=16)
def _aims(rules: Rules) -> dict[str | int, str]:
    ranks: dict[str | int, str] = {
        card.value: f"Most {rank_name(card.value)}s" for card in rules.deck
    }
    return {"cards": "A win", "score": "Best score", **ranks}

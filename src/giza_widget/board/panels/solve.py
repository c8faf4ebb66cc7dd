"""Asking the solver for the best line, or whether the deal can be won."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from giza_widget.advice.judge import Judge
from giza_widget.advice.line import Line
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.aids import peek_offers
from giza_widget.board.panels.card_entry import soonest_way
from giza_widget.board.protocol import BadRequest, Field, Offer, field
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.cards import rank_name
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.solver.challenges import read_aim, read_goal
from giza_widget.solver.search import aiming, meeting, solving
from giza_widget.solver.solution import Solution, Verdict, gain
from giza_widget.support.words import quoted
from giza_widget.support.work import Work, search_as_work

_SENTENCES = {
    Verdict.WINNABLE: "{} can be won.",
    Verdict.UNWINNABLE: "{} cannot be won, however it is played.",
    Verdict.UNKNOWN: "The check ran out of time.",
}


class AimView(TypedDict):
    """For points, `points` has the score to reach and the score now, as the player typed them.

    It `is_first` in the panel under Microsoft's rules, where challenges are common.
    """

    is_first: bool
    fields: list[Field]
    points: tuple[str, str] | None


@dataclass
class Solve:
    table: Table
    status: Status
    jobs: Jobs
    judge: Judge
    offers_if_lost: tuple[Offer, ...]
    _asked_at: Node | None = None
    _aim: str | int = "cards"
    _goal: int | None = None
    """Counted from the start of the game, so that it still holds after some moves."""
    _other_points: int = 0
    """How far the player's own score is ahead of this game's, as it is after earlier boards."""

    @request()
    def solve(self, peek: bool = False) -> None:
        table = self.table
        if peek:
            table.peek()
        if not (unseen := table.known.unknown) or table.position.is_won:
            self._solve_from(table.node)
        elif offers := peek_offers(table, "Peek at the stock and solve", "solve"):
            text = f"A line uses the {unseen} stock cards that you have not seen."
            self.status.say(Message(text, offers=offers))
        else:
            self.status.say(Message(f"{unseen} cards are unknown. {soonest_way(table.game.start)}"))

    @request()
    def set_aim(self, name: str, value: str | int) -> None:
        node = self._open_at()
        if name == "aim":
            self._aim, self._goal = read_aim(value, node.position.rules), None
        else:
            self._goal = self._gained(node) + read_goal(value, self._aim) if value else None
        self._solve_from(node)

    @request()
    def aim_for_points(self, target: str, now: str) -> None:
        node = self._open_at()
        has = _read_points(now) if now.strip() else node.position.score
        wanted = _read_points(target) - has if target.strip() else None
        if wanted is not None and wanted < 1:
            raise BadRequest(f"You have {has:,} points already. Aim for more than that.")
        self._aim, self._other_points = "score", has - node.position.score
        self._goal = wanted and self._gained(node) + wanted
        self._solve_from(node)

    def _open_at(self) -> Node:
        """Return the node that Solve was pressed at, while its answer is on show."""
        if not self._is_open or not self._asked_at:
            raise BadRequest("Press Solve first.")
        return self._asked_at

    @property
    def _is_open(self) -> bool:
        table, node = self.table, self._asked_at
        if not node or table.walkthrough or node.position.deal is not table.game.deal:
            return False
        return table.line.by_solver if table.line else node is table.node

    def _gained(self, node: Node) -> int:
        return gain(self.table.game.start, node.position, self._aim)

    def _still_wanted(self, node: Node) -> int | None:
        """A goal that has been met gives way to the most that can be had."""
        wanted = (self._goal or 0) - self._gained(node) if self._goal else 0
        return wanted if wanted > 0 else None

    def _solve_from(self, node: Node) -> None:
        """Inside another line, the new one begins with the steps that led here."""
        start, moves_so_far = self.table.game.tree.way_to(node)

        def show(found: Solution) -> None:
            self.judge.learn(found.start, found.verdict)
            self._asked_at = node
            if found.moves:
                line = Line.of(start, moves_so_far + found.moves, _title(found))
                line.step, line.by_solver = len(moves_so_far), True
                line.aim, line.beyond_goal = found.aim, found.beyond_goal
                if found.aim != "cards":
                    line.captions[line.last] = found.text
                self.table.show(line)
            elif not moves_so_far:
                self.table.show(None)
            text = "The game is already won." if found.start.is_won else found.text
            is_lost = found.verdict is Verdict.UNWINNABLE and found.aim == "cards"
            self.status.say(Message(text, offers=self.offers_if_lost if is_lost else ()))

        self.jobs.search_for("Solving…", self._find(node.position, self._still_wanted(node)), show)

    def _find(self, position: Position, goal: int | None) -> Work[Solution]:
        aim = self._aim
        search = meeting(position, aim, goal) if goal else aiming(position, aim, shortest=True)
        return search_as_work(search, self.jobs.time_limit)

    def refresh(self) -> None:
        """Forget a line that has been closed, so that the panel closes with it."""
        if self._asked_at and not self.table.walkthrough and not self._is_open:
            self._asked_at = None
        elif self._asked_at and self.table.is_game_on_line:
            self._asked_at = self.table.game.tree.here  # Another aim starts from the moves made.

    def view(self) -> AimView | None:
        if not self._is_open or not (node := self._asked_at) or node.position.status != "playing":
            return None
        position, wanted = node.position, self._still_wanted(node)
        fields = [field("aim", "Solve for", self._aim, _aims(position.rules))]
        if isinstance(self._aim, int):
            counts = {0: "As many as possible"} | {count: f"{count} more" for count in range(1, 5)}
            fields.append(field("count", "How many", wanted or 0, counts))
        now = position.score + self._other_points
        points = f"{now + wanted:,}" if wanted else "", f"{now:,}"
        return AimView(
            is_first=position.rules.name == "pyramid-microsoft",
            fields=fields,
            points=points if self._aim == "score" else None,
        )

    @request()
    def check(self) -> None:
        """Find out whether the game can be won from its start."""
        work = search_as_work(solving(self.table.game.start), self.jobs.time_limit)
        self.jobs.search_for("Checking…", work, self._tell_verdict)

    def _tell_verdict(self, solution: Solution) -> None:
        """While cards are unseen, only the label may depend on them."""
        self.judge.learn(solution.start, solution.verdict)
        start = "This deal" if solution.start.is_as_dealt else "The starting position"
        text = _SENTENCES[solution.verdict].format(start)
        if self.table.known.unknown and solution.verdict is not Verdict.UNKNOWN:
            text = f"{start} has been checked. Its label, above the cards, has the result."
        self.status.say(Message(text))


def _read_points(typed: str) -> int:
    digits = "".join(sign for sign in typed if sign not in ",.'" and not sign.isspace())
    if not digits.isdecimal() or len(digits) > 9:
        raise BadRequest(f"Points are a whole number such as 2,400, not {quoted(typed)}.")
    return int(digits)


def _title(found: Solution) -> str:
    if found.aim == "cards":
        return "Winning line" if found.verdict is Verdict.WINNABLE else "Best line"
    if found.goal:
        return "Shortest line" if found.gain >= found.goal else "Nearest line"
    return "Best score" if isinstance(found.aim, str) else f"Most {rank_name(found.aim)}s"


@lru_cache(maxsize=16)
def _aims(rules: Rules) -> dict[str | int, str]:
    ranks: dict[str | int, str] = {
        card.value: f"{rank_name(card.value).title()}s" for card in rules.deck
    }
    return {"cards": "A win", "score": "Points", **ranks}

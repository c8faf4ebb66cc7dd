"""The Solve button: a shortest win, the line that clears most cards, or that for a challenge."""

from functools import lru_cache

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.advice.line import Line
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.reason import WHY
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event, Helped
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import Field, field
from giza_widget.engine.cards import rank_name
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.solver.challenges import read_aim
from giza_widget.solver.search import aiming
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work, paced


class BestLine(Feature):
    slice = "best_line"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.lines: dict[Node, Line] = {}
        """Those found in this game, by where they branch off."""

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self.lines = {}

    @property
    def _aim(self) -> str | int:
        aims = _aims(self.board.position.rules)
        return next((aim for aim in aims if str(aim) == self.board.options.get("aim", "")), "cards")

    @request(if_late="take")
    def set_aim(self, value: str | int) -> None:
        self.board.choose("aim", str(read_aim(value, self.board.position.rules)))

    def view(self) -> Field:
        return field("aim", "Solve for", self._aim, _aims(self.board.position.rules))

    @request()
    def solve(self) -> None:
        """Asked from inside another line, the new one begins with the steps that led here."""
        board = self.board
        start, lead = board.game.tree.way_to(board.node)
        board.jobs.look_for("Solving…", self._find(board.position, start, lead), self._show)

    def _find(
        self, position: Position, start: Node, lead: tuple[Move, ...]
    ) -> Work[tuple[Line | None, Message]]:
        found = yield from paced(
            aiming(position, self._aim, shortest=True), self.board.jobs.time_limit
        )
        self.use(Findings).judge.learn(position, found.verdict)
        offers = (
            tuple(self.board.mode.suggested(WHY)) if found.verdict is Verdict.UNWINNABLE else ()
        )
        if not found.moves:
            text = "The game is already won." if position.is_won else found.text
            return None, Message(text, offers=offers)
        title = "Winning line" if found.verdict is Verdict.WINNABLE else "Best line"
        title = title if found.aim == "cards" else _aims(position.rules)[found.aim]
        line = Line.of(start, lead + found.moves, title)
        line.step, line.by_solver, line.aim = len(lead), True, found.aim
        if found.aim != "cards":
            line.captions[line.last] = found.text
        text = as_hindsight(found.text, is_hindsight(position, found.verdict))
        return line, Message(text, offers=offers)

    def _show(self, found: tuple[Line | None, Message]) -> None:
        line, message = found
        if line:
            self.lines[line.nodes[0]] = line
            self.board.show(line)
            self.board.announce(Helped("solve"))
        self.board.say(message)


@lru_cache(maxsize=16)
def _aims(rules: Rules) -> dict[str | int, str]:
    ranks: dict[str | int, str] = {
        card.value: f"Most {rank_name(card.value)}s" for card in rules.deck
    }
    return {"cards": "A win", "score": "Best score", **ranks}

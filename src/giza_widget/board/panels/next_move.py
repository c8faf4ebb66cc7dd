"""The adviser's move and its reason, kept on show without asking."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.hints import in_words
from giza_widget.advice.line import Line
from giza_widget.advice.notes import note_on
from giza_widget.board.jobs import Jobs
from giza_widget.board.panels.reason import WHY
from giza_widget.board.protocol import Marks, Offer, marks, move_offer, primary
from giza_widget.board.table import Table
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work


class NextMoveView(TypedDict):
    text: str
    why: str
    marks: Marks | None
    play: Offer | None
    why_lost: Offer | None


_THINKING = NextMoveView(text="Thinking…", why="", marks=None, play=None, why_lost=None)


@dataclass
class NextMove:
    table: Table
    jobs: Jobs
    adviser: Adviser
    _found: tuple[Position, NextMoveView] | None = None

    def refresh(self) -> None:
        def keep(found: NextMoveView) -> None:
            self._found = known, found

        if self.view() is _THINKING and not self.jobs.search:
            known = self.table.known
            self.jobs.search_for("", self._find(self.table.node, known), keep)

    def _find(self, node: Node, known: Position) -> Work[NextMoveView]:
        advice = yield from self.adviser.advising_within(known, self.jobs.time_limit)
        text, why = in_words(advice, known), advice.why
        if not (move := advice.move):
            why_lost = WHY if advice.verdict is Verdict.UNWINNABLE else None
            return NextMoveView(text=text, why="", marks=None, play=None, why_lost=why_lost)
        if not known.unknown:
            why = (yield from note_on(Line.of(node, [move], ""), 0, self.adviser.judge)).text
            why = why.replace(f"{known.name_of(move)} is ", "It is ", 1)
        play = primary(move_offer("Play this move", move))
        return NextMoveView(text=text, why=why, marks=marks(move), play=play, why_lost=None)

    def view(self) -> NextMoveView | None:
        table = self.table
        if table.track or table.walkthrough or table.position.awaits_card:
            return None
        if table.position.status != "playing":
            return None
        return self._found[1] if self._found and self._found[0] == table.known else _THINKING

"""Why the position is lost."""

from giza_widget.advice.hindsight import as_hindsight, is_hindsight
from giza_widget.advice.reasons import explaining
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import offer
from giza_widget.engine.position import Position
from giza_widget.solver.anytime import Work, paced

WHY = offer("Why is it lost?", "explain")


class Reason(Feature):
    slice = "reason"

    @request()
    def explain(self) -> None:
        self.board.jobs.look_for("Thinking…", self._find(self.board.position), self.board.say)

    def _find(self, position: Position) -> Work[Message]:
        found = yield from paced(explaining(position), self.board.jobs.time_limit)
        text = as_hindsight(found.text, is_hindsight(position, found.verdict))
        return Message(text, marked=found.cards or None)

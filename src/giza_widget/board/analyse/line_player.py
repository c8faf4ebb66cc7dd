"""The line player."""

from typing import TypedDict

from giza_widget.board.events import Event, ModeChanged
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import window


class LineView(TypedDict):
    """`moves` is a window on the line, which leaves out its `first` moves."""

    title: str
    step: int
    length: int
    first: int
    moves: list[str]
    outcome: str


class LinePlayer(Feature):
    """Its requests are ignored once the line is closed, as a late tick of playback may be."""

    slice = "line_player"

    def hear(self, event: Event) -> None:
        if isinstance(event, ModeChanged) and not self.is_in_use:
            self.board.show_line(None)

    @request()
    def step_to(self, step: int) -> None:
        if line := self.board.line:
            self.board.step_to(min(max(step, 0), len(line.moves)))

    @request()
    def step_by(self, steps: int) -> None:
        if line := self.board.line:
            self.step_to(line.step + steps)

    @request()
    def take_over(self) -> None:
        if self.board.line:
            self.board.take_over()
            if self.board.position.status == "playing":
                self.board.say(Message("Your move."))

    @request()
    def close_line(self) -> None:
        if self.board.line:
            self.board.show_line(None)
            self.board.say(Message("Back in your own game."))

    def view(self) -> LineView | None:
        line = self.board.line
        if not line:
            return None
        shown = window(line.step, len(line.moves))
        end = line.nodes[-1].position
        return LineView(
            title=line.title,
            step=line.step,
            length=len(line.moves),
            first=shown.start,
            moves=[line.moves[step].label for step in shown],
            outcome="It wins." if end.is_won else f"It clears {end.progress}.",
        )

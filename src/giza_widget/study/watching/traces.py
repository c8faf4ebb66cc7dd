"""What `watch` returns: the counts of a search, and the checks on its line and its heuristic."""

from functools import cached_property
from typing import Any

from giza_widget.engine.position import Position
from giza_widget.solver.solution import Solution, Verdict
from giza_widget.study.watching.heuristics import Heuristic
from giza_widget.study.watching.position_recording import PositionRecording
from giza_widget.study.watching.recorder import Recorder
from giza_widget.study.watching.recording import Recording
from giza_widget.study.watching.returned_line import ReturnedLine
from giza_widget.study.watching.solver_recording import SolverRecording
from giza_widget.study.watching.summary import Summary, side_by_side
from giza_widget.study.watching.true_costs import Overestimate, TrueCosts, find_overestimate
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.paths import FilePath
from giza_widget.support.words import quoted


class Trace:
    """What a search did. `GizaWidget(trace=…)` plays it back."""

    def __init__(self, name: str, recorder: Recorder, heuristic: Heuristic | None) -> None:
        self.name, self.start = name, recorder.start
        self.result: Any = None
        """What the search returned."""
        self.cause = ""
        """Why it was cut short; empty if it ran to its end."""
        self.error: BaseException | None = None
        self.seconds = 0.0
        self.line: ReturnedLine | None = None
        """This and the next two are for the rest of the package."""
        self.estimator, self.costs = heuristic, TrueCosts()
        self._recorder = recorder

    @cached_property
    def recording(self) -> Recording:
        """For the rest of the package. It is put together on first use."""
        if self._recorder.workings and not self._recorder.log:
            return SolverRecording(self._recorder)
        return PositionRecording(self._recorder, self.line.moves if self.line else [])

    # Counts

    @property
    def steps(self) -> int:
        return self.recording.tree.last

    @property
    def expanded(self) -> int:
        """Calls of `legal_moves`; for our solver, the positions and trials that it tried."""
        return self.recording.expanded

    @property
    def generated(self) -> int:
        """Calls of `after`."""
        return len(self.recording.tree.generations)

    @property
    def repeats(self) -> int:
        """How many of those gave a position that the search had met before."""
        return len(self.recording.tree.repeats)

    # Checks

    @property
    def wins(self) -> bool | None:
        """Whether the line that it returned is legal and wins. None if it returned no line."""
        return self.line.wins if self.line else None

    @property
    def is_shortest(self) -> bool | None:
        """Whether that line wins in the fewest moves. None if it returned no line."""
        return self.line.is_shortest(self.costs.of(self.start)) if self.line else None

    @cached_property
    def too_high(self) -> Overestimate | None:
        """For the rest of the package."""
        if not self.estimator:
            return None
        return find_overestimate(self.recording, self.estimator, self.costs)

    @property
    def overestimate(self) -> Position | None:
        """A position at which the heuristic is too high, or None if none was found.

        Raises `GizaError` if the heuristic fails, or gives something other than a number.
        """
        return self.too_high.position if self.too_high else None

    @property
    def outcome(self) -> str:
        if self.cause:
            return self.cause
        line = self.line.text(self.costs.of(self.start)) if self.line else ""
        if not self.steps and not self.start.is_won:
            unused = (
                "It called neither legal_moves() nor after() on the position that it was given."
            )
            return f"{unused} {line}".strip()
        return line or self._outcome_without_a_line()

    def _outcome_without_a_line(self) -> str:
        if isinstance(self.result, Solution):
            return self.result.text
        returned = "no line"
        if self.result is not None:
            returned = f"{quoted(self.result)}, which is not a list of moves"
        if self.recording.tree.win is not None:
            return f"It came to a won position, but returned {returned}."
        truth = {
            Verdict.WINNABLE: ", though there is a win",
            Verdict.UNWINNABLE: ", and there is no win",
        }
        return f"It returned {returned}{truth.get(self.costs.of(self.start).verdict, '')}."

    # Showing it

    def beside(self, *others: "Trace") -> "Traces":
        """Several searches, for one table and chart, one board or one page."""
        for other in others:
            if not isinstance(other, Trace):
                raise InvalidSetting(f"beside takes what watch() returns, not {quoted(other)}.")
        return Traces((self, *others))

    def save(self, path: FilePath, *, title: str | None = None) -> None:
        """Write a page that plays the search back, with no Python and no network."""
        self.beside().save(path, title=title)

    def __repr__(self) -> str:
        expanded = f"{self.expanded:,} expanded"
        return f"<Trace of {self.name} on {self.start.deal.title}: {expanded}. {self.outcome}>"

    def _repr_html_(self) -> str:
        return self.beside()._repr_html_()


class Traces(tuple[Trace, ...]):
    def save(self, path: FilePath, *, title: str | None = None) -> None:
        """Write a page that plays the searches side by side."""
        from giza_widget.board.export.search_page import save_search_page

        save_search_page(self, path, title)

    def _repr_html_(self) -> str:
        return side_by_side([Summary(t.name, t.outcome, t.seconds, t.recording) for t in self])

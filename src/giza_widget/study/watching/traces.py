"""Watching a search, and the trace that comes of it."""

import inspect
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import whole_number
from giza_widget.solver.search import position_of, require_known
from giza_widget.solver.solution import Solution
from giza_widget.solver.workings import WATCHER
from giza_widget.study.watching.position_recording import PositionRecording
from giza_widget.study.watching.recorder import Recorder, TooManyEvents
from giza_widget.study.watching.recording import Recording
from giza_widget.study.watching.solver_recording import SolverRecording
from giza_widget.study.watching.summary import Summary, side_by_side
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import counted, quoted

MAX_EVENTS = 2_000_000


class Trace:
    """What a search did. `GizaWidget(trace=…)` plays it back."""

    def __init__(self, name: str, recorder: Recorder) -> None:
        self.name, self.start = name, recorder.start
        self.result: Any = None
        """What the search returned."""
        self.stop_reason = ""
        """Why it was cut short; empty if it ran to its end."""
        self.error: Exception | None = None
        self.seconds = 0.0
        self._recorder = recorder

    @cached_property
    def recording(self) -> Recording:
        """For the rest of the package. It is put together on first use."""
        is_ours = self._recorder.workings and not self._recorder.has_entries()
        return SolverRecording(self._recorder) if is_ours else PositionRecording(self._recorder)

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

    @property
    def outcome(self) -> str:
        if self.stop_reason:
            return self.stop_reason
        if isinstance(self.result, Solution):
            return self.result.text
        tree = self.recording.tree
        if not tree.last:
            return "It called neither legal_moves() nor after() on the position that it was given."
        if not tree.won:
            return "It reached no win."
        if isinstance(self.recording, SolverRecording):
            return "It found a winning pairing."
        return f"It reached a win in {counted(min(tree.depth[node] for node in tree.won), 'move')}."

    def beside(self, *others: "Trace") -> "Traces":
        """One table and one chart of them all."""
        for other in others:
            if not isinstance(other, Trace):
                raise InvalidSetting(f"beside takes what watch() returns, not {quoted(other)}.")
        return Traces((self, *others))

    def __repr__(self) -> str:
        expanded = f"{self.expanded:,} expanded"
        return f"<Trace of {self.name} on {self.start.deal.title}: {expanded}. {self.outcome}>"

    def _repr_html_(self) -> str:
        return self.beside()._repr_html_()


class Traces(tuple[Trace, ...]):
    def _repr_html_(self) -> str:
        return side_by_side([Summary(t.name, t.outcome, t.seconds, t.recording) for t in self])


def watch(
    search: Callable[[Position], object],
    start: Deal | Position | Game,
    /,
    *,
    name: str | None = None,
    max_events: int = MAX_EVENTS,
) -> Trace:
    """Call `search(position)`, and record what it expands, generates and meets again.

    >>> from giza_widget import solve
    >>> watch(solve, Deal.numbered(4, "giza")).expanded
    24

    A search that raises, is interrupted or passes `max_events` gives its trace so far.
    """
    if not callable(search):
        raise InvalidSetting(
            f"watch takes the search itself, as in watch(solve, deal), not {quoted(search)}."
        )
    limit = whole_number(max_events)
    if limit is None or limit < 1:
        raise InvalidSetting(f"max_events is a whole number, 1 or more, not {quoted(max_events)}.")
    recorder = Recorder(require_known(position_of(start)), limit)
    _require_one_argument(search)
    trace = Trace(_name_of(search) if name is None else str(name), recorder)
    watching, began = WATCHER.set(recorder.listener_for), time.perf_counter()
    try:
        trace.result = search(recorder.watched_start())
        if inspect.isgenerator(trace.result):  # it has done nothing yet
            answers, trace.result = trace.result, []
            trace.result.extend(answers)
    except TooManyEvents:
        trace.stop_reason = (
            f"It was stopped at the limit of {counted(limit, 'event')} (max_events)."
        )
    except KeyboardInterrupt:
        trace.stop_reason = "It was interrupted."
    except Exception as error:
        trace.error, trace.stop_reason = error, _raised(error)
    finally:
        recorder.is_on, trace.seconds = False, time.perf_counter() - began
        WATCHER.reset(watching)
    return trace


def _require_one_argument(search: Callable[..., object]) -> None:
    try:
        with suppress(ValueError):  # some built-in functions have no signature
            inspect.signature(search, follow_wrapped=False).bind("position")
    except TypeError as fault:
        raise InvalidSetting(
            f"watch calls {_name_of(search)} with one position, and that does not fit: {fault}. "
            "Give any other arguments with a lambda or functools.partial."
        ) from None


def _name_of(search: object) -> str:
    function = getattr(search, "func", search)
    return str(getattr(function, "__name__", type(function).__name__)).replace("<lambda>", "lambda")


def _raised(error: Exception) -> str:
    """With the last place that is in the search's own code."""
    package, where = str(Path(__file__).parents[2]), ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if not frame.f_code.co_filename.startswith((package, "<string>")):
            where = f" in {frame.f_code.co_name}, line {line}"
    said = f": {str(error)[:200].rstrip('.')}" if str(error) else ""
    return f"It raised {type(error).__name__}{where}{said}."

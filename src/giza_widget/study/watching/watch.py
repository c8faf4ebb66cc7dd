"""Running a search under a recorder."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import whole_number
from giza_widget.solver.search import position_of, require_known
from giza_widget.solver.workings import WATCHER
from giza_widget.study.watching.heuristics import Heuristic
from giza_widget.study.watching.recorder import Recorder, TooManyEvents
from giza_widget.study.watching.returned_line import ReturnedLine
from giza_widget.study.watching.traces import Trace
from giza_widget.study.watching.user_code import (
    name_of,
    raised,
    require_one_argument,
    with_heuristic,
)
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.time_limit import OutOfTime, call_within
from giza_widget.support.words import counted, quoted
from giza_widget.support.work import seconds

MAX_EVENTS = 2_000_000
TIME_LIMIT = 60.0


def watch(
    search: Callable[..., object],
    start: Deal | Position | Game,
    /,
    *,
    heuristic: Callable[[Position], float] | None = None,
    time_limit: float | None = TIME_LIMIT,
    max_events: int = MAX_EVENTS,
    name: str | None = None,
) -> Trace:
    """Call `search(position)`, record what it does, and check the line that it returns.

    >>> from giza_widget import solve
    >>> trace = watch(solve, Deal.numbered(4, "giza"))
    >>> trace.expanded, trace.wins
    (24, True)

    `heuristic` is the search's estimate of the moves still needed. A search that raises, is
    interrupted, or passes `time_limit` seconds or `max_events` gives its trace so far.
    """
    if not callable(search):
        raise InvalidSetting(
            f"watch takes the search itself, as in watch(solve, deal), not {quoted(search)}."
        )
    most_events, most_seconds = whole_number(max_events), seconds(time_limit)
    if most_events is None or most_events < 1:
        raise InvalidSetting(f"max_events is a whole number, 1 or more, not {quoted(max_events)}.")
    position = require_known(position_of(start))
    estimator = None if heuristic is None else _checked(heuristic)
    call = search if heuristic is None else with_heuristic(search, heuristic)
    require_one_argument(call)

    is_left_out = estimator.is_running_within(search) if estimator else None
    recorder = Recorder(position, most_events, most_seconds, is_left_out)
    trace = Trace(name_of(search) if name is None else str(name), recorder, estimator)
    watching, began = WATCHER.set(recorder.listener_for), time.perf_counter()
    try:
        call_within(most_seconds, lambda: _run(call, recorder.watched_start(), trace))
        if recorder.stopped_by:
            raise recorder.stopped_by
    except TooManyEvents:
        events = counted(most_events, "event")
        trace.cause = f"It was stopped at the limit of {events} (max_events)."
    except OutOfTime:
        limit = f"{most_seconds:g} second{'s' * (most_seconds != 1)}"
        trace.cause = f"It was stopped at the time limit of {limit} (time_limit)."
    except KeyboardInterrupt:
        trace.cause = "It was interrupted."
    except (Exception, SystemExit) as error:
        trace.error, trace.cause = error, f"It {raised(error)}."
    finally:
        recorder.stop()
        trace.seconds = time.perf_counter() - began
        WATCHER.reset(watching)
    if not trace.cause:  # It is read now, since a search may use the same list again.
        trace.line = ReturnedLine.of(trace.result, trace.start)
    return trace


def _checked(heuristic: Any) -> Heuristic:
    if not callable(heuristic):
        raise InvalidSetting(f"heuristic is a function of a position, not {quoted(heuristic)}.")
    require_one_argument(heuristic)
    return Heuristic(heuristic)


def _run(search: Callable[[Position], object], start: Position, trace: Trace) -> None:
    trace.result = search(start)
    if isinstance(trace.result, Iterator):  # A generator has done nothing yet.
        answers, trace.result = trace.result, []
        for answer in answers:  # The time limit could not stop list.extend.
            trace.result.append(answer)

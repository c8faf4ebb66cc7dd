"""Searches that can be stopped at any time.

A search is an iterator of ever better answers, a few milliseconds apart. Its first answer costs
nothing, and its last is final. So one search serves a blocking call, a thread and an event loop.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from numbers import Real
from threading import Event
from typing import TypeVar

from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted

T = TypeVar("T")
Answer = TypeVar("Answer")

Work = Generator[None, None, T]
"""Slow work that pauses now and then, and returns its result. It is quick up to its first pause."""

TIME_LIMIT = 10.0


def search_as_work(answers: Iterator[T], time_limit: float | None) -> Work[T]:
    """Run a search as work. The result is the best answer found within the time limit."""
    for answer in until_deadline(answers, time_limit):  # noqa: B007
        yield
    return answer


def work_in_search(answer: Answer, work: Work[T]) -> Generator[Answer, None, T]:
    """Run work inside a search, yielding the same answer until the work is done."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield answer


def deferred(slow: Callable[[], T]) -> Work[T]:
    """Wrap a slow call that cannot pause, so that it runs as work."""
    yield
    return slow()


def immediate(result: T) -> Work[T]:
    """Wrap a result that is already known, so that it can be used as work."""
    yield from ()
    return result


def run_to_end(work: Work[T]) -> T:
    """Run work without pausing, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def best_answer(
    answers: Iterator[T], time_limit: float | None = None, cancel: Event | None = None
) -> T:
    """Return a search's final answer, or its best so far if it times out or is cancelled."""
    return deque(until_deadline(answers, time_limit, cancel), maxlen=1)[0]


def until_deadline(
    answers: Iterator[T], time_limit: float | None, cancel: Event | None = None
) -> Iterator[T]:
    deadline = time.perf_counter() + seconds(time_limit)
    for answer in answers:
        yield answer
        if time.perf_counter() >= deadline or (cancel and cancel.is_set()):
            return


def seconds(time_limit: object) -> float:
    if time_limit is None:
        return math.inf
    if (
        isinstance(time_limit, bool)
        or not isinstance(time_limit, Real)
        or not float(time_limit) >= 0
    ):
        raise InvalidSetting(
            f"time_limit is in seconds, 0 or more, or None for no limit; not {quoted(time_limit)}."
        )
    return float(time_limit)

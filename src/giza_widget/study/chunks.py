"""Running a task over many deals: in chunks, on all cores, with a progress bar."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

from giza_widget.engine.errors import InvalidDeal, InvalidSetting
from giza_widget.engine.numbering import read_number
from giza_widget.engine.rules import whole_number
from giza_widget.engine.words import quoted

T = TypeVar("T")
Numbers = Sequence[int]

_SMALLEST_CHUNK, _LARGEST_CHUNK = 20, 250
_IN_FLIGHT = 64
"""Chunks handed out at a time, or two for each worker if that is more."""
_WORTH_PROCESSES = 300


def read_numbers(deals: object) -> Numbers:
    """A range stays a range, so that a million deals take no memory."""
    if isinstance(deals, range):
        for number in (*deals[:1], *deals[-1:]):
            read_number(number)
        if deals[10**15 :]:
            raise InvalidDeal("That is too many deals: the limit is 10**15.")
        return deals
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise InvalidDeal(f"deals are deal numbers, such as range(1, 1001), not {quoted(deals)}.")
    numbers = tuple(map(read_number, deals))
    if len(set(numbers)) < len(numbers):
        raise InvalidDeal("A deal is listed twice, which would make the interval too narrow.")
    return numbers


def in_chunks(
    task: Callable[[Numbers], T],
    numbers: Numbers,
    collect: Callable[[T], None],
    *,
    executor: Executor | None,
    workers: int | None,
    progress: bool,
) -> None:
    """Hand `collect` each chunk's result, in order. An interrupt just ends it early."""
    from tqdm.auto import tqdm  # slow to import, and workers never need it

    if workers is not None and (whole_number(workers) or 0) < 1:
        raise InvalidSetting(f"workers must be 1 or more, not {quoted(workers)}.")
    if executor is not None and not hasattr(executor, "submit"):
        raise InvalidSetting(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}."
        )
    if workers is None:
        workers = _cores() if executor or len(numbers) > _WORTH_PROCESSES else 1
    size = min(max(len(numbers) // (8 * workers), _SMALLEST_CHUNK), _LARGEST_CHUNK)
    chunks = (numbers[first : first + size] for first in range(0, len(numbers), size))

    with suppress(KeyboardInterrupt), ExitStack() as stack:
        bar = stack.enter_context(
            tqdm(total=len(numbers), unit="deal", disable=not progress, leave=False)
        )
        pool = _processes(workers) if executor is None and workers > 1 else None
        results: Iterable[T] = map(task, chunks)
        waiting: deque[Future[T]] = deque()
        if elsewhere := executor or pool:
            results = _in_order(elsewhere, task, chunks, waiting, max(_IN_FLIGHT, 2 * workers))
        # After an interrupt or a fault, stop the chunks that nobody will read.
        if pool:
            stack.push(lambda fault, *_: pool.shutdown(kill_workers=fault is not None))
        else:
            stack.callback(lambda: [future.cancel() for future in waiting])
        for result in results:
            collect(result)
            bar.update(min(size, len(numbers) - bar.n))


def _in_order(
    executor: Executor,
    task: Callable[[Numbers], T],
    chunks: Iterator[Numbers],
    waiting: deque[Future[T]],
    in_flight: int,
) -> Iterator[T]:
    for chunk in chunks:
        waiting.append(executor.submit(task, chunk))
        if len(waiting) >= in_flight:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def _processes(workers: int) -> Any:
    """A pool of workers, or None where there are no processes, as in Pyodide.

    loky's workers take functions defined in a notebook on any system, and do not run a script
    again as the standard library's would.
    """
    try:
        from loky import ProcessPoolExecutor

        pool = ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_the_parent)
        pool.submit(int).result()
    except (ImportError, NotImplementedError, OSError):
        return None
    return pool


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

"""Running a task over many deals: in chunks, on all cores, with a progress bar."""

import signal
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TypeVar

from giza_widget.engine.rules import whole_number
from giza_widget.study.deal_lists import DealList, Deals
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted

T = TypeVar("T")

_SMALLEST_CHUNK, _LARGEST_CHUNK = 20, 250
_IN_FLIGHT = 64
"""Chunks handed out at a time, or two for each worker if that is more."""
_WORTH_PROCESSES = 300


def in_chunks(
    task: Callable[[Deals], T],
    deals: DealList,
    collect: Callable[[T], None],
    *,
    executor: Executor | None,
    workers: int | None,
    progress: bool,
) -> None:
    """Hand `collect` each chunk's result, in order. An interrupt or a dead worker ends it early."""
    from tqdm.auto import tqdm  # slow to import, and workers never need it

    if workers is not None and (whole_number(workers) or 0) < 1:
        raise InvalidSetting(f"workers must be 1 or more, not {quoted(workers)}.")
    if executor is not None and not hasattr(executor, "submit"):
        raise InvalidSetting(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}."
        )
    total = deals.total
    if workers is None:
        workers = _cores() if executor or total is None or total > _WORTH_PROCESSES else 1
    size = _SMALLEST_CHUNK if total is None else total // (8 * workers)
    size = min(max(size, _SMALLEST_CHUNK), _LARGEST_CHUNK)
    chunks = deals.chunks(size)

    with suppress(KeyboardInterrupt), _outliving_workers(), ExitStack() as stack:
        bar = stack.enter_context(tqdm(total=total, unit="deal", disable=not progress, leave=False))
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
            bar.update(size if total is None else min(size, total - bar.n))


@contextmanager
def _outliving_workers() -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        # Dask's error for this is no BrokenExecutor.
        if not isinstance(fault, BrokenExecutor) and type(fault).__name__ != "KilledWorker":
            raise
        warnings.warn(
            "A worker process died, perhaps for lack of memory, so the result has only the deals "
            f"that were finished before that. {type(fault).__name__}: {fault}",
            RuntimeWarning,
            stacklevel=5,
        )


def _in_order(
    executor: Executor,
    task: Callable[[Deals], T],
    chunks: Iterator[Deals],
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
    """Those that this process may use, within any container's quota."""
    try:
        from loky import cpu_count
    except ImportError:  # as in Pyodide
        return 1
    return int(cpu_count())

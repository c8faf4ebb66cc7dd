"""Stopping a user's function that runs too long, on any thread and any system."""

import ctypes
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

_SHORTEST = 0.02
_AGAIN_AFTER = 0.1
"""Seconds until the next try, since the function may catch even a BaseException."""


class OutOfTime(BaseException):
    """Not an Exception, which the function might catch."""


def call_within(seconds: float, function: Callable[[], T]) -> T:
    """Call a function on this thread, and raise `OutOfTime` inside it when the time is up.

    Python raises it only between instructions, so a sleep or one long call into C ends first.
    Without threads, as in Pyodide, there is no limit.
    """
    running, caller = threading.Lock(), threading.get_ident()
    watchdog = threading.Thread(target=_interrupt, args=(caller, running, seconds), daemon=True)
    running.acquire()
    try:
        with suppress(RuntimeError):  # Pyodide has no threads.
            watchdog.start()
        return function()
    finally:
        running.release()
        # An interruption that is already on its way must arrive here, and not in the caller.
        if watchdog.is_alive():
            watchdog.join()


def _interrupt(thread: int, running: "threading.Lock", seconds: float) -> None:
    # The caller needs a moment to finish starting this thread, even if it was given no time.
    seconds = min(max(seconds, _SHORTEST), threading.TIMEOUT_MAX)
    while not running.acquire(timeout=seconds):
        raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
        raise_in(ctypes.c_ulong(thread), ctypes.py_object(OutOfTime))
        seconds = _AGAIN_AFTER

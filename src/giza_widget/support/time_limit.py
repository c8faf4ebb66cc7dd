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
    watchdog = _Watchdog(seconds)
    try:
        with suppress(RuntimeError):  # Pyodide has no threads.
            watchdog.start()
        result = function()
    finally:
        watchdog.running.release()
        # An interruption that is already on its way must arrive here, and not in the caller.
        if watchdog.is_alive():
            watchdog.join()
    if watchdog.has_interrupted:  # The function caught it, and gave up.
        raise OutOfTime
    return result


class _Watchdog(threading.Thread):
    def __init__(self, seconds: float) -> None:
        super().__init__(daemon=True)
        # The caller needs a moment to finish starting this thread, even if it was given no time.
        self._seconds = min(max(seconds, _SHORTEST), threading.TIMEOUT_MAX)
        self._caller, self.has_interrupted = ctypes.c_ulong(threading.get_ident()), False
        self.running = threading.Lock()
        self.running.acquire()

    def run(self) -> None:
        while not self.running.acquire(timeout=self._seconds):
            self.has_interrupted, self._seconds = True, _AGAIN_AFTER
            ctypes.pythonapi.PyThreadState_SetAsyncExc(self._caller, ctypes.py_object(OutOfTime))

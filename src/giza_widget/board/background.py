"""Working without holding up clicks: on a thread, or in slices on the event loop."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from functools import partial

Step = Callable[[], bool]
"""A millisecond or so of work. False when there is no more."""

THREAD_NAME = "giza-job"
_BREATH = 0.001
"""Python would otherwise keep a click's thread waiting 5 ms, each time it needs a turn."""


def in_background(step: Step) -> None:
    # ipykernel 7.0 keeps what it needs to send a message in context variables.
    work = partial(copy_context().run, _on_thread, step)
    try:
        threading.Thread(target=work, name=THREAD_NAME, daemon=True).start()
    except RuntimeError:  # Pyodide has no threads
        _without_threads(step)


def _on_thread(step: Step) -> None:
    time.sleep(_BREATH)  # the click that asked for this is answered first
    while step():
        time.sleep(_BREATH)


def _without_threads(step: Step) -> None:
    import asyncio  # a third of the package's import time, and seldom needed

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:  # no event loop, so no clicks to hold up either
        while step():
            pass
        return

    def take_step() -> None:
        if step():
            loop.call_later(_BREATH, take_step)

    loop.call_soon(take_step)

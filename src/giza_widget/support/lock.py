"""The one lock on every game and board, since clicks can arrive on another thread than cell code.

Boards share games and call each other's listeners, so a lock each could deadlock. Because there
is only one, nothing slow may hold it.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_lock = threading.RLock()
_holder = threading.local()


@contextmanager
def locked() -> Iterator[None]:
    if is_locked():
        yield
        return
    with ExitStack() as callbacks, _lock:
        _holder.callbacks = callbacks
        try:
            yield
        finally:
            _holder.callbacks = None


def is_locked() -> bool:
    """Whether this thread holds the lock."""
    return getattr(_holder, "callbacks", None) is not None


def once_unlocked(callback: Callable[[], object]) -> None:
    """Do something slow, such as writing a file, as soon as this thread lets go of the lock."""
    with locked():
        _holder.callbacks.callback(callback)

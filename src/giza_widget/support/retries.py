"""Trying a failed save again, every second and once more when Python exits."""

import atexit
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

Save = Callable[[], str]
"""Writes whatever is waiting. Returns why it could not, or "" if nothing is left."""

_PAUSE_SECONDS = 1
_pending: dict[Save, None] = {}
_lock = threading.Lock()


def retry_until_saved(save: Save) -> None:
    """The retries outlast the board or page that asked for them."""
    with _lock:
        is_first, _pending[save] = not _pending, None
    if is_first:
        with suppress(RuntimeError):  # Pyodide has no threads, and tries again at the next save.
            threading.Thread(target=_retry_after_a_pause, daemon=True).start()


def _retry_after_a_pause() -> None:
    time.sleep(_PAUSE_SECONDS)
    retry_now()


@atexit.register
def _last_try() -> None:
    for cause in retry_now():
        logging.getLogger("giza_widget").error("Some results were never saved. %s", cause)


def retry_now() -> list[str]:
    """Return why any save has failed again. Such a save asks for its own next retry."""
    with _lock:
        saves = list(_pending)
        _pending.clear()
    return [cause for save in saves if (cause := save())]

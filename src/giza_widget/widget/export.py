"""Telling when a notebook is run only to be exported, so that nobody could play on a board."""

from functools import cache
from pathlib import Path


@cache
def is_run_by_nbconvert() -> bool:
    """Voila runs its cells in the same way, so only the command that started the kernel tells."""
    try:
        import psutil  # it comes with ipykernel
    except ImportError:
        return False
    try:
        # On Windows a launcher is the kernel's parent. Three words cover `python -m nbconvert`.
        words = [word for each in psutil.Process().parents()[:2] for word in each.cmdline()[:3]]
    except (psutil.Error, OSError):
        return False
    return any(Path(word).stem in ("nbconvert", "jupyter-nbconvert") for word in words)

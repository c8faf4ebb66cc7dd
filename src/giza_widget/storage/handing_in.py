"""A class's work on a tablet that has no server, and how much of it has been handed in."""

from pathlib import Path

from giza_widget.storage.files import fingerprint, make_folder, read_text, write_atomically
from giza_widget.storage.learner_files import progress_files

_MARK = "bytes-handed-in.txt"


def hand_in(folder: Path) -> bytes:
    """Return every child's records as one file."""
    work = b"".join(path.read_bytes() for path in progress_files(folder))
    make_folder(folder)
    write_atomically(folder / _MARK, str(len(work)))
    return work


def has_work_to_hand_in(folder: Path) -> bool:
    """The files only grow, so their size tells."""
    handed_in = read_text(folder / _MARK, 100) if fingerprint(folder / _MARK) else "0"
    return str(sum(path.stat().st_size for path in progress_files(folder))) != handed_in

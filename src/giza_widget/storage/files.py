"""Reading a text file, replacing one atomically, and deleting one."""

import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

from charset_normalizer import from_bytes

from giza_widget.support.errors import InvalidFile
from giza_widget.support.paths import FilePath, path_of

T = TypeVar("T")
Fingerprint = tuple[int, int, int]
"""A file's size, modification time and inode. It changes whenever the file does."""

PRIVATE, SHARED = 0o600, 0o666
"""Modes for a new file. Only what is made to be passed on, such as a picture, is shared."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_BUSY_SECONDS = 2


class UnreachableFile(InvalidFile, OSError):
    """The system would not read or write a file."""


@contextmanager
def wrap_os_errors(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise UnreachableFile(f"Cannot {verb} {path}: {fault.strerror or fault}.") from fault


def once_free(path: Path, action: Callable[[], T]) -> T:
    """Windows refuses to act on a file for as long as a virus scanner or OneDrive has it open."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() > deadline or not os.access(path, os.R_OK):
                raise
            time.sleep(0.02)


@contextmanager
def open_to_read(path: Path) -> Iterator[BinaryIO]:
    with wrap_os_errors(path, "read"), once_free(path, lambda: path.open("rb")) as file:
        yield file


def delete(path: Path) -> None:
    """Delete a file or a whole folder, if it is there."""
    with wrap_os_errors(path, "delete"):
        once_free(
            path, lambda: shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        )


def fingerprint(path: Path) -> Fingerprint | None:
    """Return None for a file that is missing or empty."""
    try:
        status = path.stat()
    except OSError:
        return None
    return _fingerprint(status) if status.st_size else None


def _fingerprint(status: os.stat_result) -> Fingerprint:
    return status.st_size, status.st_mtime_ns, status.st_ino


def folder_path(given: FilePath, advice: str) -> Path:
    """Return the absolute path of a folder, which need not exist yet. A file is refused."""
    path = path_of(given).absolute()
    if path.exists() and not path.is_dir():
        raise InvalidFile(f"{path} is a file. {advice}")
    return path


def make_folder(path: Path) -> None:
    """Make a folder and any missing parents, each for its owner alone."""
    with wrap_os_errors(path, "write"):
        for folder in (*reversed(path.parents), path):
            if not folder.is_dir():
                folder.mkdir(0o700, exist_ok=True)


def read_text(path: Path, limit: int) -> str:
    with open_to_read(path) as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise InvalidFile(f"{path} is too large: the limit is {limit // 10**6} MB.")
    return decoded(data, path)


def decoded(data: bytes, file_name: FilePath) -> str:
    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None or "\0" in str(match):
        raise InvalidFile(f"{file_name} is not a text file that can be read. Save it as UTF-8.")
    return str(match)


def write_atomically(
    path: FilePath, text: str, encoding: str = "utf-8", mode: int = PRIVATE
) -> Fingerprint:
    """Write a temporary file and rename it, so that a crash leaves the old file whole."""
    path = path_of(path)
    with wrap_os_errors(path, "write"):
        target = path.resolve()
        # A rename would succeed even though the file's owner has made it read-only.
        if target.is_file() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise PermissionError("it is read-only")
        temporary = target.with_name(f".giza-{secrets.token_hex(6)}.tmp")
        try:
            with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
                with suppress(OSError):
                    shutil.copymode(target, temporary)
                file.write(text.encode(encoding, errors="replace"))
                file.flush()
                os.fsync(file.fileno())
            written = _fingerprint(temporary.stat())
            once_free(temporary, lambda: temporary.replace(target))
        finally:
            with suppress(OSError):
                temporary.unlink()
        return written

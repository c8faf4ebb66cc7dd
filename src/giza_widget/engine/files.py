"""Reading text files however they were saved, and writing them whole or not at all."""

import codecs
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.words import quoted

FilePath = str | os.PathLike[str]

_DRAFT = ".giza-{}.tmp"
_HAS_LOCKS = sys.platform not in ("win32", "emscripten", "wasi")


class UnreachableFile(InvalidFile, OSError):
    """The system would not read or write a file."""


def path_of(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InvalidFile(f"Expected the name of a file, not {quoted(path)}.")
    return Path(path).expanduser()


def refuse_suffixes(path: FilePath, suffixes: tuple[str, ...], advice: str) -> None:
    """A file whose name promises another format would not open."""
    if path_of(path).suffix.lower() in suffixes:
        raise InvalidFile(f"Cannot write {path}. {advice}")


def require_suffix(path: FilePath, suffixes: tuple[str, ...], what_it_is: str) -> None:
    """A name with no suffix promises nothing, and will do too."""
    if path_of(path).suffix.lower() not in ("", *suffixes):
        raise InvalidFile(f"Cannot write {path}. {what_it_is}, so name it {suffixes[0]}.")


@contextmanager
def reaching(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise UnreachableFile(f"Cannot {verb} {path}: {fault.strerror or fault}.") from fault


def read_bytes(path: Path, limit: int) -> bytes:
    with reaching(path, "read"), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise InvalidFile(f"{path} is too large: the limit is {limit // 10**6} MB.")
    return data


def read_text(path: Path, limit: int) -> str:
    data = read_bytes(path, limit)
    # Old Windows editors save in their own code page, which shows only in titles and comments.
    for encoding in (encoding_of(data), "cp1252"):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text
    raise InvalidFile(f"{path} is not a text file in UTF-8 or UTF-16.")


def encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a byte-order mark, UTF-16 shows by the zero bytes beside its spaces and digits.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def write_atomically(path: FilePath, text: str, encoding: str = "utf-8") -> os.stat_result:
    """A crash or a full disk leaves the old file as it was. Returns the new file's status."""
    path = path_of(path)
    with reaching(path, "write"):
        target, data = path.resolve(), text.encode(encoding, errors="replace")
        # Renaming over it would succeed, whatever its owner has asked for.
        if target.is_file() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise PermissionError("it is read-only")
        try:
            status = _replace(target, data)
        except FileNotFoundError:  # another process took the draft for an abandoned one
            status = _replace(target, data)
        _tidy_drafts(target.parent)
        return status


def _replace(target: Path, data: bytes) -> os.stat_result:
    draft = target.parent / _DRAFT.format(secrets.token_hex(6))
    try:
        with draft.open("xb") as file:
            _claim(file)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            status = os.fstat(file.fileno())
            if _HAS_LOCKS:  # Windows cannot rename an open file, and nor can it remove one
                draft.replace(target)
                return status
        draft.replace(target)
        return status
    finally:
        draft.unlink(missing_ok=True)


def _tidy_drafts(folder: Path) -> None:
    """Remove those that a killed process left behind, which nobody has a claim on."""
    for draft in folder.glob(_DRAFT.format("[0-9a-f]" * 12)):
        with suppress(OSError):
            with draft.open("rb") as file:
                is_abandoned = _claim(file)
            if is_abandoned:
                draft.unlink()


def _claim(file: BinaryIO) -> bool:
    """False if another has claimed the file. A claim ends with its process."""
    try:
        if sys.platform != "win32" and _HAS_LOCKS:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as fault:
        return not isinstance(fault, BlockingIOError)  # some network drives have no locks
    return True

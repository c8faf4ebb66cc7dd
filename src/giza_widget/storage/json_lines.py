"""Files with one JSON record on each line, which are only ever appended to."""

import codecs
import json
import math
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

from charset_normalizer import CharsetMatch, from_bytes

from giza_widget.storage.files import PRIVATE, make_folder, wrap_os_errors
from giza_widget.storage.formats import Format, Json, NewerFormat
from giza_widget.support.errors import InvalidFile
from giza_widget.support.words import listed
from giza_widget.support.work import Work, run_to_end

T = TypeVar("T")

_ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
"""None of these writes a byte-order mark, so each is safe to append in."""
_PADDING = "\ufeff\0 \t"
_SAMPLE = 8192
"""Enough bytes for a few whole lines."""
_START = 1 << 16
"""A file is refused if none of its lines names the format within this many bytes."""
_BLOCK = 1 << 20
_TAIL = 200
_LINES_BETWEEN_PAUSES = 200


@dataclass
class Reading(Generic[T]):
    """What the first `offset` bytes of a file hold. `damaged` and `newer` are line numbers."""

    offset: int = 0
    checksum: int = 0
    line_ends: int = 0
    records: list[T] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)
    newer: list[int] = field(default_factory=list)


class JsonLines(Generic[T]):
    """A reader that goes on from where it left off. Bad lines are skipped and reported.

    `parse` makes a record from a line's JSON, or raises `ValueError`.
    """

    def __init__(self, path: Path, line_format: Format, parse: Callable[[Json], T]) -> None:
        self.path, self._format, self._parse = path, line_format, parse
        self._rewind()

    def _rewind(self) -> None:
        self.reading: Reading[T] = Reading()
        self._modified, self._last_bytes = 0, b""

    @property
    def records(self) -> list[T]:
        return self.reading.records

    @property
    def problems(self) -> list[str]:
        reading = self.reading
        kinds = (reading.damaged, "damaged"), (reading.newer, "from a newer giza-widget")
        return [f"{self.path.name}: {_skipped(lines, why)}" for lines, why in kinds if lines]

    def resume_from(self, earlier: Reading[T]) -> None:
        """Go on from an earlier reading, if the file still starts with the bytes that it read."""
        checksum, block = 0, b""
        with self.path.open("rb") as file:
            modified = os.fstat(file.fileno()).st_mtime_ns
            for start in range(0, earlier.offset, _BLOCK):
                block = file.read(min(_BLOCK, earlier.offset - start))
                checksum = zlib.crc32(block, checksum)
        if checksum == earlier.checksum:
            self.reading, self._modified, self._last_bytes = earlier, modified, block[-_TAIL:]

    def read_new(self) -> int | None:
        """Return how many records were added, or None if the file was edited and so read again."""
        return run_to_end(self.reading_new())

    def reading_new(self) -> Work[int | None]:
        """Do what `read_new` does, with pauses."""
        before, was_read = len(self.records), self.reading.offset > 0
        if not self.path.exists():
            self._rewind()
            return None if was_read else 0
        with wrap_os_errors(self.path, "read"), self.path.open("rb") as file:
            if is_edited := was_read and self._is_edited(file):
                self._rewind()
            if not (reading := self.reading).offset:
                self.check_start()
            status = os.fstat(file.fileno())
            self._modified = status.st_mtime_ns
            has_more = status.st_size > reading.offset
            for block in _blocks(file, reading.offset, _encoding(file)) if has_more else ():
                yield from self._take(_lines(block))
                reading.offset += len(block)
                reading.checksum = zlib.crc32(block, reading.checksum)
                self._last_bytes = (self._last_bytes + block[-_TAIL:])[-_TAIL:]
        return None if is_edited else len(self.records) - before

    def check_start(self) -> None:
        """Refuse a file of another kind. This checks only the start of the file."""
        if not self.path.exists():
            return
        with wrap_os_errors(self.path, "read"), self.path.open("rb") as file:
            lines = [line for line in _lines(_start(file, _START)) if line]
        names_format = any(self._format.name in line for line in lines)
        is_cut_short = all(map(json.dumps(self._format.stamp).startswith, lines))
        if not (names_format or is_cut_short):
            raise InvalidFile(f"{self.path.name} is not a {self._format.name} file.")

    def records_at_ends(self) -> list[T]:
        """Return the first few and the last few records, without reading the rest."""
        records = []
        with suppress(OSError), self.path.open("rb") as file:
            encoding, size = _encoding(file), file.seek(0, os.SEEK_END)
            offset = max(0, size - _SAMPLE) // 2 * 2
            last = b"".join(_blocks(file, offset, encoding))
            last = last.partition("\n".encode(encoding))[2] if offset else last
            for line in (*_lines(_start(file, _SAMPLE)), *_lines(last)):
                with suppress(ValueError, RecursionError):
                    records.append(self._record(line))
        return records

    def is_wanted(self, line: str) -> bool:
        """A subclass may pass over a line without the cost of parsing it."""
        return True

    def _is_edited(self, file: BinaryIO) -> bool:
        status, offset = os.fstat(file.fileno()), self.reading.offset
        file.seek(offset - len(self._last_bytes))
        is_touched = status.st_size == offset and status.st_mtime_ns != self._modified
        return is_touched or file.read(len(self._last_bytes)) != self._last_bytes

    def _take(self, lines: list[str]) -> Work[None]:
        for number, line in enumerate(lines, start=self.reading.line_ends + 1):
            if self.is_wanted(line) and line:
                self._take_line(number, line)
            if number % _LINES_BETWEEN_PAUSES == 0:
                yield
        self.reading.line_ends += len(lines) - 1

    def _take_line(self, number: int, line: str) -> None:
        reading = self.reading
        try:
            reading.records.append(self._record(line))
        except NewerFormat:
            reading.newer.append(number)
        except (ValueError, RecursionError):
            if number not in reading.damaged[-1:]:  # A torn line may be read in two parts.
                reading.damaged.append(number)

    def _record(self, line: str) -> T:
        if not self._format.owns(found := json.loads(line)):
            raise ValueError("not a record")
        return self._parse(self._format.migrated(found))


def append_lines(path: Path, line_format: Format, records: Iterable[Json]) -> None:
    """Append in one write, so that boards which share the file overwrite nothing."""
    text = "".join(f"{json.dumps(line_format.stamp | record)}\n" for record in records)
    make_folder(path.parent)
    with wrap_os_errors(path, "write"):
        opener = partial(os.open, mode=PRIVATE)
        with open(path, "a+b", buffering=0, opener=opener) as file:
            encoding = _encoding(file)
            line_end, size = "\n".encode(encoding), file.seek(0, os.SEEK_END)
            file.seek(max(0, size - len(line_end)))
            # After a crash the last line may be torn. The next must not be joined to it.
            opening = line_end if size and file.read(len(line_end)) != line_end else b""
            data = bytes(size % len(line_end)) + opening + text.encode(encoding)
            try:
                if file.write(data) != len(data):
                    raise OSError("the disk is full")
                os.fsync(file.fileno())
            except OSError:
                # The records will be written again, and must not count twice.
                if size < file.seek(0, os.SEEK_END) <= size + len(data):
                    file.truncate(size)
                raise


def _decoded(data: bytes) -> CharsetMatch:
    """Decode even damaged bytes, so that they cost only their lines. Latin-1 fits any bytes."""
    # A crash can leave runs of zero bytes, which would pass for UTF-16.
    return from_bytes(
        data.replace(bytes(4), b""),
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
    )[0]


def _encoding(file: BinaryIO) -> str:
    return _decoded(_start(file, _SAMPLE)).encoding


def _start(file: BinaryIO, size: int) -> bytes:
    """Read on to a line's end and an even length, so as not to stop inside a character."""
    file.seek(0)
    start = file.read(size) + file.readline(size)
    return start[: max(len(start) // 2 * 2, len(codecs.BOM_UTF8))]


def _blocks(file: BinaryIO, offset: int, encoding: str) -> Iterator[bytes]:
    """Yield the file from `offset` on, in blocks of whole lines."""
    line_end, rest = "\n".encode(encoding), b""
    file.seek(offset)
    while more := file.read(_BLOCK):
        lines, end, rest = (rest + more).rpartition(line_end)
        yield lines + end
    # Half a character at the end of the file waits for its other half.
    if rest := rest[: len(rest) - len(rest) % len(line_end)]:
        yield rest


def _lines(data: bytes) -> list[str]:
    text = str(_decoded(data)).replace("\r\n", "\n").replace("\r", "\n")
    return [line.strip(_PADDING) for line in text.split("\n")]


def _skipped(lines: list[int], why: str) -> str:
    shown = listed(lines) if len(lines) <= 5 else listed([*lines[:5], "more"])
    if len(lines) == 1:
        return f"line {shown} is {why} and was skipped."
    return f"lines {shown} are {why} and were skipped."

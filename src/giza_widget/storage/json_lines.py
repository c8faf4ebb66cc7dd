"""Files with one JSON record on each line, which are only ever appended to."""

import json
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

from charset_normalizer import from_bytes

from giza_widget.storage.files import wrap_os_errors
from giza_widget.storage.formats import Format, Json, NewerFormat
from giza_widget.support.errors import InvalidFile
from giza_widget.support.words import listed
from giza_widget.support.work import Work, run_to_end

T = TypeVar("T")

_PADDING = "\ufeff\0 \t"
_SAMPLE = 8192
"""Enough bytes for a few whole lines."""
_BLOCK = 1 << 16
_TAIL = 200


@dataclass
class Reading(Generic[T]):
    """What the first `offset` bytes of a file hold. `damaged` and `newer` are line numbers."""

    offset: int = 0
    checksum: int = 0
    line_ends: int = 0
    records: list[T] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)
    newer: list[int] = field(default_factory=list)
    looks_ours: bool = False
    """A line, even a damaged one, has named the right format."""


class JsonLines(Generic[T]):
    """A reader that goes on from where it left off. Bad lines are skipped and reported.

    `parse` makes a record from a line's JSON, or raises `ValueError`.
    """

    def __init__(self, path: Path, line_format: Format, parse: Callable[[Json], T]) -> None:
        self.path, self._format, self._parse = path, line_format, parse
        self._opening = json.dumps({"format": line_format.name})[:-1]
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
        """Do what `read_new` does, with a pause after each block."""
        before, was_read = len(self.records), self.reading.offset > 0
        if not self.path.exists():
            self._rewind()
            return None if was_read else 0
        with wrap_os_errors(self.path, "read"), self.path.open("rb") as file:
            if is_edited := was_read and self._is_edited(file):
                self._rewind()
            self._modified = os.fstat(file.fileno()).st_mtime_ns
            encoding, reading = _encoding(file), self.reading
            for block in _blocks(file, reading.offset, encoding):
                self._take(_lines(block, encoding))
                reading.offset, reading.checksum = file.tell(), zlib.crc32(block, reading.checksum)
                self._last_bytes = (self._last_bytes + block[-_TAIL:])[-_TAIL:]
                self._refuse_foreign_file()
                yield
        self._refuse_foreign_file()
        return None if is_edited else len(self.records) - before

    def check_start(self) -> None:
        """Refuse a file of another kind. This checks only the start of the file."""
        next(self.reading_new(), None)

    def records_at_ends(self) -> list[T]:
        """Return the first few and the last few records, without reading the rest."""
        records = []
        with suppress(OSError), self.path.open("rb") as file:
            encoding = _encoding(file)
            for start in (0, max(0, file.seek(0, os.SEEK_END) - _SAMPLE) // 2 * 2):
                file.seek(start)
                for line in _lines(file.read(_SAMPLE + 1), encoding):
                    with suppress(ValueError, RecursionError):
                        records.append(self._record(line.strip(_PADDING)))
        return records

    def is_wanted(self, line: str) -> bool:
        """A subclass may pass over a line without the cost of parsing it."""
        return True

    def _is_edited(self, file: BinaryIO) -> bool:
        status, offset = os.fstat(file.fileno()), self.reading.offset
        file.seek(offset - len(self._last_bytes))
        is_touched = status.st_size == offset and status.st_mtime_ns != self._modified
        return is_touched or file.read(len(self._last_bytes)) != self._last_bytes

    def _take(self, lines: list[str]) -> None:
        for number, line in enumerate(lines, start=self.reading.line_ends + 1):
            if self.is_wanted(line) and (line := line.strip(_PADDING)):
                self._take_line(number, line)
        self.reading.line_ends += len(lines) - 1

    def _take_line(self, number: int, line: str) -> None:
        reading = self.reading
        try:
            reading.records.append(self._record(line))
        except NewerFormat:
            reading.newer.append(number)
        except (ValueError, RecursionError):
            reading.damaged.append(number)
            reading.looks_ours |= self._format.name in line or self._opening.startswith(line)

    def _record(self, line: str) -> T:
        if not self._format.owns(found := json.loads(line)):
            raise ValueError("not a record")
        return self._parse(self._format.migrated(found))

    def _refuse_foreign_file(self) -> None:
        reading = self.reading
        if reading.damaged and not (reading.records or reading.newer or reading.looks_ours):
            raise InvalidFile(f"{self.path.name} is not a {self._format.name} file.")


def append_lines(path: Path, line_format: Format, records: Iterable[Json]) -> None:
    """Append in one write, so that boards which share the file overwrite nothing."""
    text = "".join(f"{json.dumps(line_format.stamp | record)}\n" for record in records)
    with wrap_os_errors(path, "write"):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b", buffering=0) as file:
            encoding = _encoding(file)
            line_end, size = "\n".encode(encoding), file.seek(0, os.SEEK_END)
            file.seek(max(0, size - len(line_end)))
            # After a crash the last line may be torn. The next must not be joined to it.
            opening = line_end if size and file.read(len(line_end)) != line_end else b""
            data = opening + text.encode(encoding)
            try:
                if file.write(data) != len(data):
                    raise OSError("the disk is full")
                os.fsync(file.fileno())
            except OSError:
                # The records will be written again, and must not count twice.
                if size < file.seek(0, os.SEEK_END) <= size + len(data):
                    file.truncate(size)
                raise


def _encoding(file: BinaryIO) -> str:
    """Look past any byte-order mark, to get an encoding that will not append a second one."""
    file.seek(4)
    return json.detect_encoding(file.read(4))


def _blocks(file: BinaryIO, offset: int, encoding: str) -> Iterator[bytes]:
    """Yield the file from `offset` on, in blocks of whole lines."""
    line_end = "\n".encode(encoding)
    file.seek(offset)
    while block := file.read(_BLOCK):
        while not block.endswith(line_end) and (more := file.readline()):
            block += more + (file.read(1) if encoding == "utf-16-le" else b"")
        yield block


def _lines(data: bytes, encoding: str) -> list[str]:
    # The lines of a block are alike, so one sample tells as much as five, in a third of the time.
    match = from_bytes(data, steps=1, cp_isolation=[encoding, "cp1252"]).best()
    # Bytes that are text in no encoding must cost only the lines that they are in.
    text = data.decode(match.encoding if match else encoding, "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _skipped(lines: list[int], why: str) -> str:
    shown = listed(lines) if len(lines) <= 5 else listed([*lines[:5], "more"])
    if len(lines) == 1:
        return f"line {shown} is {why} and was skipped."
    return f"lines {shown} are {why} and were skipped."

"""Files with one JSON record on each line, which are only ever appended to."""

import codecs
import json
import math
import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import CharsetMatch, from_bytes

from giza_widget.storage.files import PRIVATE, make_folder, open_to_read, wrap_os_errors
from giza_widget.storage.formats import Format, Json, NewerFormat
from giza_widget.support.errors import InvalidFile
from giza_widget.support.words import listed
from giza_widget.support.work import Work

_ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
"""None of these writes a byte-order mark, so each is safe to append in."""
_PADDING = "\ufeff\0 \t"
_SAMPLE = 2048
"""Enough bytes for a few whole lines."""
_START = 1 << 16
"""A file is refused if none of its lines names the format within this many bytes."""
_BLOCK = 1 << 20
_TAIL = 200


class JsonLines:
    """A reader that goes on from where it left off. Bad lines are skipped and reported.

    A subclass keeps each line's JSON in `_take`, or raises `ValueError` there.
    """

    def __init__(self, path: Path, line_format: Format) -> None:
        self.path, self._format = path, line_format
        self.rewinds = 0
        """How often the file has been read from its start, as it is after an edit."""
        self._rewind()

    def _rewind(self) -> None:
        self.rewinds += 1
        self.skipped: dict[int, str] = {}
        """The lines that could not be read, by number."""
        self._newer: set[int] = set()
        self._offset = self._line_ends = self._modified = 0
        self._last_bytes = b""

    def _take(self, saved: Json) -> None:
        raise NotImplementedError

    @property
    def problems(self) -> list[str]:
        damaged, newer = sorted(self.skipped.keys() - self._newer), sorted(self._newer)
        kinds = (damaged, "damaged"), (newer, "from a newer giza-widget")
        return [f"{self.path.name}: {_skipped(lines, why)}" for lines, why in kinds if lines]

    def reading_new(self) -> Work[None]:
        if not self.path.exists():
            if self._offset:
                self._rewind()
            return
        with open_to_read(self.path) as file:
            if self._offset and self._is_edited(file):
                self._rewind()
            if not self._offset:
                self.check_start()
            status = os.fstat(file.fileno())
            self._modified = status.st_mtime_ns
            has_more = status.st_size > self._offset
            for block in _blocks(file, self._offset, _encoding(file)) if has_more else ():
                lines = _lines(block)
                self._take_lines(self._line_ends + 1, lines)
                self._line_ends += len(lines) - 1
                self._offset += len(block)
                self._last_bytes = (self._last_bytes + block[-_TAIL:])[-_TAIL:]
                yield

    def check_start(self) -> None:
        """Refuse a file of another kind. This checks only the start of the file."""
        lines = first_lines(self.path, _START) if self.path.exists() else []
        names_format = any(self._format.name in line for line in lines)
        is_cut_short = all(map(json.dumps(self._format.stamp).startswith, lines))
        if not (names_format or is_cut_short):
            raise InvalidFile(f"{self.path.name} is not a {self._format.name} file.")

    def _is_edited(self, file: BinaryIO) -> bool:
        status = os.fstat(file.fileno())
        file.seek(self._offset - len(self._last_bytes))
        is_touched = status.st_size == self._offset and status.st_mtime_ns != self._modified
        return is_touched or file.read(len(self._last_bytes)) != self._last_bytes

    def _take_lines(self, first_number: int, lines: list[str]) -> None:
        for number, line in enumerate(lines, first_number):
            self._take_line(number, line)

    def _take_line(self, number: int, line: str) -> None:
        if not line:
            return
        try:
            if not self._format.owns(found := json.loads(line)):
                raise ValueError("not a record")
            self._take(self._format.migrated(found))
        except (ValueError, RecursionError) as fault:
            # A torn line may be read in two parts.
            self.skipped[number] = self.skipped.get(number, "") + line
            if isinstance(fault, NewerFormat):
                self._newer.add(number)


def first_lines(path: Path, size: int = _SAMPLE) -> list[str]:
    with open_to_read(path) as file:
        return [line for line in _lines(_start(file, size)) if line]


def lines_of(line_format: Format, records: Iterable[Json]) -> str:
    return "".join(f"{json.dumps(line_format.stamp | record)}\n" for record in records)


def append_lines(path: Path, line_format: Format, records: Iterable[Json]) -> None:
    """Append in one write, so that boards which share the file overwrite nothing."""
    text = lines_of(line_format, records)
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
                # The records will be written again, so no torn line need stay.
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

"""Progress files: only ever appended to, and of any size. A reader picks up where it left off."""

import json
import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import reaching
from giza_widget.engine.formats import NewerFormat
from giza_widget.engine.line_files import PADDING, append_lines, encoding_in, lines_in, skipped
from giza_widget.teaching.records import FORMAT, Record, read_record, tidy_name, write_record

_OPENING = json.dumps({"format": FORMAT.name})[:-1]
_SAMPLE = 8192
"""Enough bytes for a few whole lines."""
_BLOCK = 1 << 18
_TAIL = 200


@dataclass
class Reading:
    """What the first `offset` bytes of a file hold."""

    offset: int = 0
    checksum: int = 0
    line_ends: int = 0
    records: list[Record] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)
    newer: list[int] = field(default_factory=list)
    has_a_name: bool = False
    looks_ours: bool = False


class RecordFile:
    """With `only`, other learners' lines are passed over unread, which is what makes it quick."""

    def __init__(self, path: Path, only: str | None = None) -> None:
        self.path, self._only = path, only
        self._is_wanted: dict[str, bool] = {}
        self._start_again()

    def _start_again(self) -> None:
        self.reading, self._modified, self._last_bytes = Reading(), 0, b""

    @property
    def records(self) -> list[Record]:
        return self.reading.records

    @property
    def problems(self) -> list[str]:
        reading = self.reading
        kinds = ((reading.damaged, "damaged"), (reading.newer, "from a newer giza-widget"))
        return [f"{self.path.name}: {skipped(lines, why)}" for lines, why in kinds if lines]

    def skip(self, earlier: Reading) -> None:
        """Go on from an earlier reading, if the file still starts with the bytes that it read."""
        checksum, block = 0, b""
        with self.path.open("rb") as file:
            modified = os.fstat(file.fileno()).st_mtime_ns
            for start in range(0, earlier.offset, _BLOCK):
                block = file.read(min(_BLOCK, earlier.offset - start))
                checksum = zlib.crc32(block, checksum)
        if checksum == earlier.checksum:
            self.reading, self._modified, self._last_bytes = earlier, modified, block[-_TAIL:]

    def read_on(self) -> int | None:
        """How many records have been added; None if the file was edited, and so was read afresh.

        Damaged lines are skipped and reported. A foreign file is refused.
        """
        before, is_edited = len(self.records), self.reading.offset > 0
        if not self.path.is_file():
            self._start_again()
            return None if is_edited else 0
        with reaching(self.path, "read"), self.path.open("rb") as file:
            if is_edited := is_edited and self._is_edited(file):
                self._start_again()
            self._modified = os.fstat(file.fileno()).st_mtime_ns
            self._read_rest(file)
        self._require_ours()
        return None if is_edited else len(self.records) - before

    def _is_edited(self, file: BinaryIO) -> bool:
        status, offset = os.fstat(file.fileno()), self.reading.offset
        file.seek(offset - len(self._last_bytes))
        is_touched = status.st_size == offset and status.st_mtime_ns != self._modified
        return is_touched or file.read(len(self._last_bytes)) != self._last_bytes

    def _read_rest(self, file: BinaryIO) -> None:
        encoding, reading = encoding_in(file), self.reading
        line_end = "\n".encode(encoding)
        file.seek(reading.offset)
        while block := file.read(_BLOCK):
            while not block.endswith(line_end) and (more := file.readline()):
                block += more + (file.read(1) if encoding == "utf-16-le" else b"")
            self._take(lines_in(block, encoding))
            reading.offset, reading.checksum = file.tell(), zlib.crc32(block, reading.checksum)
            self._last_bytes = (self._last_bytes + block[-_TAIL:])[-_TAIL:]
            if len(block) >= _BLOCK:
                self._require_ours()

    def _take(self, lines: list[str]) -> None:
        is_wanted, reading = self._is_wanted, self.reading
        for number, line in enumerate(lines, start=reading.line_ends + 1):
            whose = line.partition('"learner": "')[2].partition('"')[0]
            if whose not in is_wanted:
                is_wanted[whose] = self._may_be_wanted(whose)
            # The first name in a file matters to everyone: see `by_learner`.
            if (is_wanted[whose] or not reading.has_a_name) and (line := line.strip(PADDING)):
                self._take_line(number, line)
        reading.line_ends += len(lines) - 1

    def _may_be_wanted(self, spelt: str) -> bool:
        with suppress(ValueError):
            name = tidy_name(json.loads(f'"{spelt}"'))
            return self._only is None or name.casefold() in ("", self._only.casefold())
        return True

    def _take_line(self, number: int, line: str) -> None:
        reading = self.reading
        try:
            reading.records.append(record := read_record(line))
            reading.has_a_name |= bool(record.learner)
        except NewerFormat:
            reading.newer.append(number)
        except (ValueError, RecursionError):
            reading.damaged.append(number)
            reading.looks_ours |= FORMAT.name in line or _OPENING.startswith(line)

    def _require_ours(self) -> None:
        reading, name = self.reading, self.path.name
        if reading.newer and not reading.records:
            raise InvalidFile(f"{name} was written by a newer giza-widget. Upgrade to read it.")
        if reading.damaged and not reading.records and not reading.looks_ours:
            raise InvalidFile(f"{name} is not a giza-widget progress file.")


def records_at_ends(path: Path) -> list[Record]:
    """The first few and the last few, to tell whose a file is without reading it."""
    records = []
    with suppress(OSError), path.open("rb") as file:
        encoding = encoding_in(file)
        for start in (0, max(0, file.seek(0, os.SEEK_END) - _SAMPLE) // 2 * 2):
            file.seek(start)
            for line in lines_in(file.read(_SAMPLE + 1), encoding):
                with suppress(ValueError, RecursionError):
                    records.append(read_record(line.strip(PADDING)))
    return records


def append_records(path: Path, records: Iterable[Record]) -> None:
    append_lines(path, "".join(map(write_record, records)))

"""Reading and appending to a file of learners' records."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from giza_widget.storage.formats import Json
from giza_widget.storage.json_lines import JsonLines, Reading, append_lines
from giza_widget.storage.records import FORMAT, Record, read_record, tidy_name
from giza_widget.support.errors import InvalidFile


class RecordFile(JsonLines[Record]):
    """With `only`, the lines of other learners are not parsed, which makes a shared file quick."""

    def __init__(self, path: Path, only: str | None = None) -> None:
        self._only = only
        self._is_wanted: dict[str, bool] = {}
        """For each name, as it is spelt in the file."""
        super().__init__(path, FORMAT, self._read_record)

    def _rewind(self) -> None:
        super()._rewind()
        self._has_a_name = False

    def resume_from(self, earlier: Reading[Record]) -> None:
        super().resume_from(earlier)
        self._has_a_name = any(record.learner for record in self.records)

    def is_wanted(self, line: str) -> bool:
        spelt = line.partition('"learner": "')[2].partition('"')[0]
        if spelt not in self._is_wanted:
            self._is_wanted[spelt] = self._may_be_theirs(spelt)
        # The file's first name is always read, since earlier unnamed records belong to it.
        return self._is_wanted[spelt] or not self._has_a_name

    def _may_be_theirs(self, spelt: str) -> bool:
        with suppress(ValueError):
            name = tidy_name(json.loads(f'"{spelt}"'))
            return self._only is None or name.casefold() in ("", self._only.casefold())
        return True

    def _read_record(self, saved: Json) -> Record:
        record = read_record(saved)
        self._has_a_name |= bool(record.learner)
        return record

    def read_new(self) -> int | None:
        added = super().read_new()
        if self.reading.newer and not self.records:
            raise InvalidFile(
                f"{self.path.name} was written by a newer giza-widget. Upgrade to read it."
            )
        return added


def append_records(path: Path, records: Iterable[Record]) -> None:
    fields = (
        {name: value for name, value in record._asdict().items() if value is not None}
        for record in records
    )
    append_lines(path, FORMAT, fields)

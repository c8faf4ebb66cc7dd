"""Where records are kept: a folder with a file for each learner, one file, or only memory."""

import tempfile
import threading
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from giza_widget.storage.files import wrap_os_errors
from giza_widget.storage.json_lines import first_lines
from giza_widget.storage.learner_files import (
    PREFIX,
    SUFFIX,
    archived_files,
    file_name,
    progress_files,
    usual_names,
)
from giza_widget.storage.record_files import Batch, RecordFile, append_records, author_of
from giza_widget.storage.records import NOBODY, Record, is_name_id
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked
from giza_widget.support.retries import retry_until_saved
from giza_widget.support.work import Work, run_to_end


class RecordStore:
    """Boards may share one. Only `add` is quick enough to run under the boards' lock.

    A report needs `reads_all`. Otherwise only the latest records of each fact are read.
    """

    def __init__(
        self, where: Path | None, *, is_folder: bool = True, reads_all: bool = False
    ) -> None:
        self._reads_all = reads_all
        self.where, self.is_folder = where, is_folder and where is not None
        self.disk_lock = threading.RLock()
        self.unsaved: list[Record] = []
        """Without a place on disk, that is every record."""
        self.failures: dict[Path, str] = {}
        """Why each file is not taking its records."""
        self._files: dict[Path, RecordFile] = {}

    def path_for(self, name: str, learner_id: str | None) -> Path:
        where = self.where or Path()
        return where / file_name(name, learner_id) if self.is_folder else where

    def file(self, path: Path) -> RecordFile:
        if path not in self._files:
            self._files[path] = RecordFile(path, only_latest=not self._reads_all)
        return self._files[path]

    # Writing

    def add(self, records: Iterable[Record]) -> None:
        """Queue records for the next `save`."""
        with locked():
            self.unsaved += records

    def save(self) -> str:
        """Write what is waiting. If some cannot be written, return why, and go on trying."""
        with self.disk_lock:
            failures = {}
            for path, records in self._by_path(self.unsaved.copy() if self.where else []).items():
                try:
                    run_to_end(self.file(path).reading(()))  # A foreign file is left alone.
                    append_records(path, records)
                except InvalidFile as fault:
                    failures[path] = str(fault)
                    retry_until_saved(self.save)
                else:
                    written = set(records)
                    with locked():
                        self.unsaved = [each for each in self.unsaved if each not in written]
            self.failures = failures
            return next(iter(failures.values()), "")

    def _by_path(self, records: list[Record]) -> dict[Path, list[Record]]:
        grouped: dict[Path, list[Record]] = {}
        for record in records:
            grouped.setdefault(self.path_for(record.learner, record.learner_id), []).append(record)
        return grouped

    # Reading

    def with_unsaved(self, batches: list[Batch], unsaved: list[Record]) -> list[Batch]:
        """Add records to the batches that they will be in once they are written."""
        found = {(batch.path, batch.author): batch for batch in batches}
        for path, records in self._by_path(unsaved).items():
            for record in records:
                batch = found.setdefault((path, record.author), Batch(path, record.author, []))
                batch.records.append(record)
        return list(found.values())

    def files_of(self, authors: Collection[str]) -> list[RecordFile]:
        """Find the folder's progress files that may hold these authors' records."""
        names = (author.removeprefix(NOBODY) for author in authors if is_name_id(author))
        usual, found = {each for name in names for each in usual_names(name)}, []
        for path in progress_files(self.where) if self.where and self.is_folder else ():
            with suppress(InvalidFile):
                is_shared = path.name in usual or not path.name.startswith(PREFIX)
                if is_shared or any(author_of(line) in authors for line in first_lines(path)):
                    run_to_end(self.file(path).reading(authors))
                    found.append(self.file(path))
        return found

    def all_files(self) -> list[RecordFile]:
        """List the files that a report reads, with the archived ones first."""
        assert self.where
        paths = progress_files(self.where) if self.is_folder else [self.where]
        self._files = {
            path: self._files.get(path) or RecordFile(path, "archived")
            for path in archived_files(self.where)
        } | {path: self.file(path) for path in paths}
        return list(self._files.values())

    def reading_all(self) -> Work[tuple[list[Batch], list[str]]]:
        """Return every record, and what could not be read. Only what is new is read again."""
        batches, problems = [], []
        for file in self.all_files():
            try:
                batches += yield from file.reading()
                problems += file.problems if file.origin == "filed" else []
            except InvalidFile as fault:
                problems.append(str(fault))
        return batches, problems


def open_store(where: Path) -> RecordStore:
    """Open a folder or a file for a report. It must be there."""
    with wrap_os_errors(where, "read"):
        where.stat()
    return RecordStore(where, is_folder=where.is_dir(), reads_all=True)


def read_handed_in(title: str, data: bytes) -> tuple[list[Batch], list[str]]:
    """Return the records of a file that was handed in, and any lines that were lost."""
    with tempfile.TemporaryDirectory() as scratch:
        with wrap_os_errors(copy := Path(scratch, f"handed-in{SUFFIX}"), "write"):
            copy.write_bytes(data)
        try:
            batches = run_to_end((file := RecordFile(copy, "handed in")).reading())
        except InvalidFile as fault:
            raise InvalidFile(str(fault).replace(copy.name, title)) from fault
    if not batches and not file.problems:
        raise InvalidFile(f"{title} is empty.")
    return batches, [problem.replace(copy.name, title) for problem in file.problems]

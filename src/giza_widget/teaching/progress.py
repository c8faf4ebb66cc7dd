"""One board's record of its learner: in memory, in a file, or in a folder with a file each."""

import secrets
import threading
from itertools import groupby
from pathlib import Path
from typing import Any

from giza_widget.storage.learner_files import by_learner, file_name, files_of, names_a_folder
from giza_widget.storage.record_files import RecordFile, append_records
from giza_widget.storage.records import Event, Record, now, tidy_name, today
from giza_widget.storage.summaries import open_summarised
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked
from giza_widget.support.paths import FilePath, path_of
from giza_widget.teaching.needed_records import records_still_needed
from giza_widget.teaching.standing import Attainment


class Progress:
    """`note` is quick, and may run under the lock. `switch_learner` and `sync` use the disk."""

    def __init__(self, where: FilePath | None = None) -> None:
        self._where = None if where is None else path_of(where).absolute()
        self.is_folder = where is not None and names_a_folder(where)
        self.is_kept = where is not None
        self._unsaved: list[Record] = []
        """Without a file, that is every record."""
        self._unclaimed: list[Record] = []
        """Those of this sitting, made while no name was given."""
        self.failure = ""
        """Why records are not reaching the disk."""
        self._disk = threading.RLock()
        is_one_file = self._where and not self.is_folder
        last = RecordFile(self._where).records_at_ends()[-1:] if self._where and is_one_file else []
        self._open_files_of(last[0].learner if last else "")

    @property
    def problems(self) -> list[str]:
        return [problem for file in self._files for problem in file.problems]

    def note(self, event: Event, **details: Any) -> None:
        """Add a record in memory. It is written to the file at the next `sync`."""
        record = Record(event, self.learner, now(), **details)
        if not self.learner:
            if not self.has_unclaimed:
                self._unclaimed = []  # a board left open overnight has another child at it
            sitting = self._unclaimed[0].sitting if self._unclaimed else secrets.token_hex(4)
            self._unclaimed.append(record := record._replace(sitting=sitting))
        self._unsaved.append(record)
        self.attainment.add(record)

    @property
    def has_unclaimed(self) -> bool:
        """Whether anything was done today without a name, which the next name will take along."""
        return bool(self._unclaimed) and self._unclaimed[0].day == today()

    def switch_learner(self, name: str) -> Attainment:
        """Go on as the learner with this name. Returns how they stood before this sitting."""
        name, time = tidy_name(name), now()
        with self._disk:
            theirs = self._unclaimed if name and self.has_unclaimed else []
            self._open_files_of(name)
            known = self.attainment
            added = [each._replace(learner=name, sitting=None) for each in theirs]
            if not any(each.event == "level" for each in theirs):
                # The board dealt for a stranger, which says nothing of this child's level.
                added = [
                    each
                    if known.level(each.lesson) in (None, each.level)
                    else each._replace(level=None)
                    for each in added
                ]
            if name or not self.is_folder:  # in one file, the last name is the one that reopens
                added.append(Record("name", name, time))
            if theirs:  # after the copies, so that a crash cannot lose them
                claim = Record("claim", "", time, sitting=theirs[0].sitting)
                added.insert(len(added) if self.is_folder else -1, claim)
            with locked():
                self._unsaved += added
            if theirs or not known.standings:  # a file's first name gets what came before it
                self._recount()
            self.sync()
            return known

    def sync(self) -> None:
        """Write what is waiting, and take in what other boards have written."""
        with self._disk:
            try:
                added = [file.read_new() for file in self._files]  # a foreign file is left alone
                written = self._write()
                added += [file.read_new() for file in self._files]
                if None in added or sum(filter(None, added)) != written:
                    self._recount()
                self.failure = ""
            except InvalidFile as fault:
                self.failure = str(fault)

    def _write(self) -> int:
        written = 0
        for path, group in groupby(self._unsaved.copy() if self._where else (), self._path_for):
            assert path
            append_records(path, records := list(group))
            with locked():
                del self._unsaved[: len(records)]
            written += len(records)
        return written

    def _open_files_of(self, learner: str) -> None:
        """Raises, and changes nothing, if the learner's file is not a progress file."""
        where = self._where
        paths = [] if not where else files_of(where, learner) if self.is_folder else [where]
        files = [open_summarised(path, learner, records_still_needed) for path in paths]
        with locked():
            self.learner, self._files, self._unclaimed = learner, files, []
        self._recount()

    def _recount(self) -> None:
        waiting = self._unsaved.copy()
        sources: dict[Path | None, list[Record]]
        sources = {file.path: file.records for file in self._files} or {None: []}
        mine: list[Record] = []
        for path, saved in sources.items():
            records = saved + [each for each in waiting if self._path_for(each) == path]
            learners = by_learner(records, path)
            mine += learners.get(self.learner.casefold(), [])
            if not self.learner and (self.is_folder or learners.keys() - {""}):
                # Among other children, earlier answers without a name could be anyone's.
                sittings = {each.sitting for each in self._unclaimed[:1]}
                mine = [each for each in mine if each.sitting in sittings]
        attainment = Attainment(
            sorted(mine, key=lambda each: each.time) if len(sources) > 1 else mine
        )
        with locked():
            for record in self._unsaved[len(waiting) :]:
                attainment.add(record)
            self.attainment = attainment

    def _path_for(self, record: Record) -> Path | None:
        where = self._where
        return where / file_name(record.learner) if where and self.is_folder else where

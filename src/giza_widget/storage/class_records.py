"""The records of a whole class: reading them, and moving them under another name."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from giza_widget.storage.files import wrap_os_errors
from giza_widget.storage.learner_files import SUFFIX, by_learner, file_name, files_of, goes_by_name
from giza_widget.storage.record_files import RecordFile, append_records
from giza_widget.storage.records import Record, tidy_name
from giza_widget.support.errors import InvalidFile

BEFORE_RENAMING = "before-renaming"


@dataclass
class Learner:
    name: str
    records: list[Record]
    paths: list[Path]
    key: str
    """The name in those files, in lower case; "" if they give none."""


class ClassRecords:
    """A folder of progress files, or one file. Each `read_new` reads only what has been added."""

    def __init__(self, where: Path) -> None:
        self._where = where
        self._files: dict[Path, RecordFile] = {}
        self.problems: list[str] = []

    def read_new(self) -> bool:
        """Read what has been added to the files. Return whether anything has changed."""
        where, before = self._where, (self._files, self.problems)
        with wrap_os_errors(where, "read"):
            paths = [where] if where.is_file() else sorted(filter(_is_progress, where.iterdir()))
        self._files, self.problems, has_news = {}, [], False
        for path in paths:
            file = before[0].get(path) or RecordFile(path)
            try:
                has_news |= file.read_new() != 0
            except InvalidFile as fault:
                self.problems.append(str(fault))
            else:
                self._files[path] = file
                self.problems += file.problems
        return has_news or before != (self._files, self.problems)

    @property
    def has_folder(self) -> bool:
        return self._where.is_dir()

    def learners(self) -> list[Learner]:
        """Group the records by learner.

        Two children may share a name, so files are merged only if a board gave them their names.
        """
        found: dict[tuple[str, Path | None], Learner] = {}
        for path, file in self._files.items():
            in_file = by_learner(file.records, path)
            for key, records in in_file.items():
                whose = key, None if goes_by_name(path, key) else path
                if known := found.get(whose):
                    known.records = sorted(known.records + records, key=lambda each: each.time)
                    known.paths.append(path)
                elif key or any(record.fact for record in records):
                    nobody = f"No name ({path.name})" if len(in_file) > 1 else tidy_name(path.stem)
                    found[whose] = Learner(records[0].learner or nobody, records, [path], key)
        namesakes = Counter(learner.name.casefold() for learner in found.values())
        for learner in found.values():
            if namesakes[learner.name.casefold()] > 1:
                learner.name += f" ({learner.paths[-1].name})"
        return list(found.values())


def _is_progress(path: Path) -> bool:
    return not path.name.startswith(".") and SUFFIX in path.name.lower()


def refile(learner: Learner, name: str) -> None:
    """Put a learner's records under another name. The files that held them are archived whole."""
    for path in learner.paths:
        # Once before the file is archived, in case of a crash, and again for a last-moment answer.
        if path.name != file_name(name):
            _add_missing(path.parent, name, _learners_in(path).get(learner.key, []))
        others = _learners_in(_archive(path))
        theirs = others.pop(learner.key, [])
        # The unnamed come last, where no name adopts them.
        for key in sorted(others, key=lambda key: not key):
            append_records(path, others[key])
        _add_missing(path.parent, name, theirs)


def take_in(
    folder: Path, name_now: Callable[[str], str], title: str, data: bytes
) -> tuple[dict[str, int], list[str]]:
    """Add a file that was handed in. Returns each learner's new answers, and any lines lost."""
    with tempfile.TemporaryDirectory() as scratch:
        (copy := Path(scratch, f"handed-in{SUFFIX}")).write_bytes(data)
        try:
            (file := RecordFile(copy)).read_new()
        except InvalidFile as fault:
            raise InvalidFile(str(fault).replace(copy.name, title)) from fault
    if not file.records and not file.problems:
        raise InvalidFile(f"{title} is empty.")
    added = Counter[str]()
    for records in by_learner(file.records, None).values():
        name = name_now(records[0].learner)
        new = _add_missing(folder, name, records)
        added[name] += sum(record.event in ("right", "wrong") for record in new)
    return added, [problem.replace(copy.name, title) for problem in file.problems]


def _add_missing(folder: Path, name: str, records: Iterable[Record]) -> list[Record]:
    known = Counter(
        record._replace(learner=name)
        for path in files_of(folder, name)
        for record in _learners_in(path).get(name.casefold(), [])
    )
    missing = []
    for record in (each._replace(learner=name) for each in records):
        known[record] -= 1
        if known[record] < 0:
            missing.append(record)
    if missing:
        append_records(folder / file_name(name), missing)
    return missing


def _learners_in(path: Path) -> dict[str, list[Record]]:
    (file := RecordFile(path)).read_new()
    return by_learner(file.records, path)


def _archive(path: Path) -> Path:
    """Move a file into the archive. It keeps its name, which says whose its records are."""
    places = (path.parent / BEFORE_RENAMING / str(number) / path.name for number in count(1))
    archived = next(each for each in places if not each.exists())
    with wrap_os_errors(path, "move"):
        archived.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(archived)

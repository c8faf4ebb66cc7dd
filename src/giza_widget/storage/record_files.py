"""Reading and appending to one file of learners' records."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from giza_widget.storage.formats import Json
from giza_widget.storage.json_lines import JsonLines, append_lines
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.records import (
    CONTENT_ID,
    FORMAT,
    NOBODY,
    Record,
    content_hash,
    name_id,
    read_record,
    saved_record,
    tidy_name,
)
from giza_widget.support.errors import InvalidFile
from giza_widget.support.work import Work

_LATEST = 60
"""Lines about each fact. That is ample for the last eight tries, with their hints and repeats."""
_LATEST_CHECKS = 24
_LINES_BETWEEN_PAUSES = 200

Origin = Literal["filed", "archived", "handed in"]


class Batch(NamedTuple):
    """One author's records in one file, in the file's order."""

    path: Path
    author: str
    records: list[Record]
    origin: Origin = "filed"


class RecordFile(JsonLines):
    """A line is parsed only once its author is asked for, which keeps a shared file quick.

    With `only_latest`, as a board reads it, the older lines are not parsed at all.
    """

    def __init__(self, path: Path, origin: Origin = "filed", *, only_latest: bool = False) -> None:
        self.origin, self._only_latest = origin, only_latest
        super().__init__(path, FORMAT)

    def _rewind(self) -> None:
        super()._rewind()
        self._records = defaultdict[str, list[Record]](list)
        self._unparsed = defaultdict[str, deque[tuple[int, str]]](deque)
        self._repeats = Counter[tuple[str, str]]()
        self.has_names = False
        self.last_author = self._last_parsed = NOBODY

    @property
    def authors(self) -> list[str]:
        return list(self._records | self._unparsed)

    def reading(self, authors: Iterable[str] | None = None) -> Work[list[Batch]]:
        """Read what is new, and return all the records of these authors, or of everyone."""
        yield from self.reading_new()
        for author in self.authors if authors is None else authors:
            if (waiting := self._unparsed.get(author)) and self._only_latest:
                waiting = self._unparsed[author] = _latest(waiting)
            while waiting:
                self._take_line(*waiting.popleft())
                if len(waiting) % _LINES_BETWEEN_PAUSES == 0:
                    yield
        if self._newer and not self._records and not any(self._unparsed.values()):
            raise InvalidFile(
                f"{self.path.name} was written by a newer giza-widget. Upgrade to read it."
            )
        return [
            Batch(self.path, author, self._records[author].copy(), self.origin)
            for author in (self.authors if authors is None else authors)
            if self._records.get(author)
        ]

    def _take_lines(self, first_number: int, lines: list[str]) -> None:
        for number, line in enumerate(lines, first_number):
            if self.has_names and (author := author_of(line)) != NOBODY:
                self._unparsed[author].append((number, line))
                self.last_author = author
            else:
                self._last_parsed = self.last_author
                self._take_line(number, line)
                self.last_author = self._last_parsed

    def _take(self, saved: Json) -> None:
        record = read_record(saved)
        self._last_parsed = author = record.author
        if not self.has_names and author != NOBODY:
            self.has_names = True
            if not record.id and self.path.name != file_name(""):
                self._adopt(record.learner)
        if not record.id:
            # The same slip twice in a second is two slips, so repeats are numbered.
            self._repeats[key := (author, content_hash(record))] += 1
            record = record._replace(id=f"{CONTENT_ID}{key[1]}{self._repeats[key]}")
        self._records[author].append(record)

    def _adopt(self, name: str) -> None:
        """In formats 1 and 2, a file's first name claims the records that came before it."""
        earlier = self._records.pop(NOBODY, [])
        self._records[name_id(name)] = [record._replace(learner=name) for record in earlier]


def _latest(lines: deque[tuple[int, str]]) -> deque[tuple[int, str]]:
    """Keep the last lines about each fact, and an answer from each day and each level."""
    kept, counts, seen = deque[tuple[int, str]](), Counter[tuple[str, bool]](), {""}
    for number, line in reversed(lines):
        rest, is_check = line.partition('"fact": ')[2], '"event": "check"' in line
        counts[key := (rest[: rest.find("]")], is_check)] += 1
        level = rest[rest.find('"le') : rest.find('"number"')] if '"right"' in line else ""
        day = line.partition('"time": "')[2][:10] if rest else ""
        is_latest = counts[key] <= (_LATEST_CHECKS if is_check else _LATEST)
        if is_latest or not (rest or is_check) or level not in seen or day not in seen:
            kept.appendleft((number, line))
            seen |= {level, day}
    return kept


def author_of(line: str) -> str:
    """Find a line's author without parsing it. A line that does not plainly say is nobody's."""
    spelt_id = line.partition('"learner_id": "')[2].partition('"')[0]
    return _author(spelt_id, line.partition('"learner": "')[2].partition('"')[0])


@lru_cache(maxsize=256)
def _author(spelt_id: str, spelt_name: str) -> str:
    with suppress(ValueError):
        return json.loads(f'"{spelt_id}"') or name_id(tidy_name(json.loads(f'"{spelt_name}"')))
    return NOBODY


def append_records(path: Path, records: Iterable[Record]) -> None:
    append_lines(path, FORMAT, map(saved_record, records))

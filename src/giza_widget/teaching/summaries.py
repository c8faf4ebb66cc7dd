"""Opening a long record quickly: a summary beside it stands for the part that has been read.

A summary is used only while those bytes are unchanged, so the record alone says what is true.
"""

import hashlib
import json
import shutil
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import write_atomically
from giza_widget.teaching.learners import by_learner
from giza_widget.teaching.record_files import Reading, RecordFile
from giza_widget.teaching.records import FORMAT, Record, today
from giza_widget.teaching.standing import RECENT, Standing

FOLDER = ".giza-summaries"
WORTH_SUMMARISING = 1 << 16
"""Bytes. Fewer are read in a few milliseconds."""
_EDITION = f"1 {FORMAT.version} {RECENT} {Record._fields}".encode()
"""Raise the first number when `_still_telling` changes."""


def opened(path: Path, learner: str) -> RecordFile:
    """The file, read to its end, with enough of the learner's records to say how they stand."""
    name = hashlib.sha256(learner.casefold().encode()).hexdigest()[:12]
    file, summary = RecordFile(path, only=learner), path.parent / FOLDER / path.name / name
    with suppress(OSError, ValueError):
        file.skip(_load(summary))
    skipped = file.reading.offset
    file.read_on()
    if file.reading.offset - skipped >= WORTH_SUMMARISING:
        learners = by_learner(file.records, path).values()
        file.reading.records = [record for theirs in learners for record in _still_telling(theirs)]
        with suppress(OSError, InvalidFile):  # a folder that is read-only is merely slower
            _save(summary, file.reading)
            _forget_deleted(path.parent)
    return file


def _still_telling(records: list[Record]) -> list[Record]:
    """One learner's records, without those that no board would miss. Reports read them all."""
    day = today()
    # Today's all stay, and stand in for no others, since a name may yet claim them.
    earlier = [(at, record) for at, record in enumerate(records) if record.day != day]
    last: dict[object, int] = {}
    for at, record in earlier:
        last["learner"] = at
        if record.level:
            last["level", record.lesson] = at
        if record.event == "right":
            last["fact", record.fact] = last["deal", record.deal] = at
            last["number", record.lesson, record.level, record.number] = at
    needed = {*last.values(), *_recent_days(earlier)}
    return [record for at, record in enumerate(records) if at in needed or record.day == day]


def _recent_days(records: list[tuple[int, Record]]) -> Iterator[int]:
    """For each fact, the whole of the days that hold the tries on which mastery rests."""
    for fact in {record.fact for _, record in records} - {None}:
        wanted = RECENT
        latest_first = (each for each in reversed(records) if each[1].fact == fact)
        for _, same_day in groupby(latest_first, lambda each: each[1].day):
            standing = Standing()
            for at, record in reversed(list(same_day)):
                standing.add(record)
                yield at
            if (wanted := wanted - standing.recent_tries) <= 0:
                break


def _save(summary: Path, reading: Reading) -> None:
    summary.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(vars(reading), separators=(",", ":"))
    write_atomically(summary, f"{_seal(text)}\n{text}")


def _load(summary: Path) -> Reading:
    seal, _, text = summary.read_text(encoding="ascii").partition("\n")
    if seal != _seal(text):
        raise ValueError("damaged, or from another release")
    reading = Reading(**(saved := json.loads(text)))
    reading.records = [
        Record(event, learner, time, fact and tuple(fact), *rest)
        for event, learner, time, fact, *rest in saved["records"]
    ]
    return reading


def _seal(text: str) -> str:
    return str(zlib.crc32(_EDITION + text.encode()))


def _forget_deleted(folder: Path) -> None:
    for summaries in (folder / FOLDER).iterdir():
        if not (folder / summaries.name).exists():
            shutil.rmtree(summaries)

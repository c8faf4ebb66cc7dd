"""Opening a long record quickly: a summary beside it stands for the part that has been read.

A summary is used only while those bytes are unchanged, so the record alone says what is true.
"""

import hashlib
import json
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from giza_widget.storage.files import write_atomically
from giza_widget.storage.json_lines import Reading
from giza_widget.storage.learner_files import by_learner
from giza_widget.storage.record_files import RecordFile
from giza_widget.storage.records import FORMAT, Record
from giza_widget.support.errors import InvalidFile

FOLDER = ".giza-summaries"
WORTH_SUMMARISING = 1 << 16
"""Bytes. Fewer are read in a few milliseconds."""
_EDITION = f"3 {FORMAT.version} {Record._fields}".encode()
"""Raise the first number when `Reading` or the choice of records to keep changes."""


def open_summarised(
    path: Path, learner: str, needed: Callable[[list[Record]], list[Record]]
) -> RecordFile:
    """Read a file to its end. Of a long one, keep only the `needed` records."""
    name = hashlib.sha256(learner.casefold().encode()).hexdigest()[:12]
    file, summary = RecordFile(path, only=learner), path.parent / FOLDER / path.name / name
    with suppress(OSError, ValueError):
        file.resume_from(_load(summary))
    skipped = file.reading.offset
    file.read_new()
    if file.reading.offset - skipped >= WORTH_SUMMARISING:
        learners = by_learner(file.records, path).values()
        file.reading.records = [record for theirs in learners for record in needed(theirs)]
        with suppress(OSError, InvalidFile):  # A read-only folder is only slower.
            _save(summary, file.reading)
            _remove_orphans(path.parent)
    return file


def _save(summary: Path, reading: Reading[Record]) -> None:
    summary.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(vars(reading), separators=(",", ":"))
    write_atomically(summary, f"{_checksum_of(text)}\n{text}")


def _load(summary: Path) -> Reading[Record]:
    checksum, _, text = summary.read_text(encoding="ascii").partition("\n")
    if checksum != _checksum_of(text):
        raise ValueError("damaged, or from another release")
    reading: Reading[Record] = Reading(**(saved := json.loads(text)))
    reading.records = [
        Record(event, learner, time, fact and tuple(fact), *rest)
        for event, learner, time, fact, *rest in saved["records"]
    ]
    return reading


def _checksum_of(text: str) -> str:
    return str(zlib.crc32(_EDITION + text.encode()))


def _remove_orphans(folder: Path) -> None:
    for summaries in (folder / FOLDER).iterdir():
        if not (folder / summaries.name).exists():
            shutil.rmtree(summaries)

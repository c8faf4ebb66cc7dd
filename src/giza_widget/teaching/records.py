"""A learner's progress file: one appended line per record. docs/formats.md describes it."""

import codecs
import json
import os
import re
import unicodedata
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, TypedDict

from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import encoding_of, reaching, read_bytes
from giza_widget.engine.formats import Format, NewerFormat
from giza_widget.engine.rules import TARGETS, Fact, facts_of
from giza_widget.engine.shapes import checked
from giza_widget.engine.words import listed
from giza_widget.teaching.feedback import Slip
from giza_widget.teaching.help import HelpStep

FORMAT = Format("giza-widget progress")
SIZE_LIMIT = 50_000_000
NAME_LIMIT = 60
_LINE_LIMIT = 2000
_OPENING = json.dumps({"format": FORMAT.name})[:-1]
_FACTS = [list(fact) for target in TARGETS for fact in facts_of(target)]


@dataclass(frozen=True)
class Record:
    event: Literal["right", "wrong", "help", "name"]
    learner: str
    time: str = field(
        default_factory=lambda: datetime.now().astimezone().isoformat(timespec="seconds")
    )
    fact: Fact | None = None
    deal: str | None = None
    cards: str | None = None
    unaided: bool | None = None
    slip: str | None = None
    step: str | None = None
    ms: int | None = None
    level: str | None = None


@dataclass
class Contents:
    records: list[Record] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class _SavedRecord(TypedDict):
    event: Literal["right", "wrong", "help", "name"]
    learner: str
    time: str
    fact: Any
    deal: str | None
    cards: str | None
    unaided: bool | None
    slip: Slip | None
    step: HelpStep | None
    ms: int | None
    level: str | None


def tidy_name(name: str) -> str:
    """One line of plain text, in any script."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))[:NAME_LIMIT]


def read_records(path: Path) -> Contents:
    """Every sound record. Damaged lines are skipped and reported; a foreign file is refused."""
    data = read_bytes(path, SIZE_LIMIT)
    text = data.decode(encoding_of(data[:200]), errors="replace")
    lines = [line.strip("\ufeff\0 \t") for line in re.split(r"\r\n|\r|\n", text)]
    contents, damaged, newer = Contents(), [], []
    for number, line in enumerate(lines, start=1):
        try:
            if line:
                contents.records.append(_record(line))
        except NewerFormat:
            newer.append(number)
        except (ValueError, RecursionError):
            damaged.append(number)
    if not contents.records:
        if newer:
            raise InvalidFile(
                f"{path.name} was written by a newer giza-widget. Upgrade to read it."
            )
        torn = any(line and (FORMAT.name in line or _OPENING.startswith(line)) for line in lines)
        if damaged and not torn:
            raise InvalidFile(f"{path.name} is not a giza-widget progress file.")
    for numbers, why in ((damaged, "damaged"), (newer, "from a newer giza-widget")):
        if numbers:
            shown = listed(numbers) if len(numbers) <= 5 else listed([*numbers[:5], "more"])
            which = (
                f"line {shown} is {why} and was"
                if len(numbers) == 1
                else f"lines {shown} are {why} and were"
            )
            contents.problems.append(f"{path.name}: {which} skipped.")
    return contents


def append_record(path: Path, record: Record) -> None:
    """One write at the end of the file, so that boards which share it overwrite nothing."""
    entry = {name: value for name, value in asdict(record).items() if value is not None}
    line = json.dumps(FORMAT.stamp | entry) + "\n"
    with reaching(path, "write"):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            file.seek(0)
            encoding = _appending_encoding(file.read(200))
            newline = "\n".encode(encoding)
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - len(newline)))
            # After a crash the last line may be torn. The next must not be joined to it.
            opening = newline if size and file.read() != newline else b""
            file.write(opening + line.encode(encoding))
            file.flush()
            os.fsync(file.fileno())


def _appending_encoding(start: bytes) -> str:
    """That of the file as an editor may have left it, without a second byte-order mark."""
    encoding = encoding_of(start)
    if encoding == "utf-16":
        return "utf-16-le" if start.startswith(codecs.BOM_UTF16_LE) else "utf-16-be"
    return encoding.removesuffix("-sig")


def _record(line: str) -> Record:
    found = json.loads(line) if len(line) <= _LINE_LIMIT else None
    if not FORMAT.owns(found):
        raise ValueError("not a record")
    saved = checked(_SavedRecord, FORMAT.migrated(found))
    event, fact = saved["event"], saved["fact"]
    detail = {"right": saved["unaided"], "wrong": saved["slip"], "help": saved["step"]}
    is_whole = event == "name" or (fact in _FACTS and detail[event] is not None)
    if not is_whole or not 0 <= (saved["ms"] or 0) < 10**9:
        raise ValueError("not a sound record")
    saved["fact"] = None if event == "name" else tuple(map(int, fact))
    saved["learner"] = tidy_name(saved["learner"])
    return Record(**saved)

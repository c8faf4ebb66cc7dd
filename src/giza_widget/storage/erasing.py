"""The disk's side of erasing a child: finding every copy of their records, and rewriting files."""

import html
import json
import re
import zipfile
from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from pathlib import Path

from giza_widget.storage.files import (
    Fingerprint,
    delete,
    fingerprint,
    read_text,
    write_atomically,
)
from giza_widget.storage.json_lines import lines_of
from giza_widget.storage.learner_files import SUFFIX, files_in
from giza_widget.storage.records import FORMAT, Record, instant, saved_record
from giza_widget.support.errors import InvalidFile

_LARGEST_SEARCHED, _MOST_SEARCHED = 10**7, 1000


def other_files(folder: Path) -> list[Path]:
    """List the files that reports do not read. One may still be a copy, as "ada.bak" is."""
    others = [path for path in files_in(folder) if SUFFIX not in path.name.lower()]
    return others + files_in(folder / ".ipynb_checkpoints")


def files_below(folder: Path, besides: Collection[Path]) -> list[Path]:
    """List the first files of a folder and those inside it, leaving out some paths."""
    found = islice(folder.rglob("*"), _MOST_SEARCHED)
    return sorted(it for it in found if not {it, *it.parents} & {*besides} and it.is_file())


def rewrite(path: Path, seen: Fingerprint | None, records: list[Record], lines: list[str]) -> None:
    """Leave only these records and unreadable lines in a file, unless it has changed since."""
    if fingerprint(path) != seen:
        raise InvalidFile(f"A board has just written to {path.name}. Erase again.")
    saved = map(saved_record, sorted(records, key=lambda record: instant(record.time)))
    write_atomically(path, lines_of(FORMAT, saved) + "".join(f"{line}\n" for line in lines))


def delete_summaries(folder: Path) -> None:
    """Release 0.1 kept hidden copies of records, to open them quickly."""
    delete(folder / ".giza-summaries")


def delete_drafts(folder: Path) -> None:
    """A crash during a save leaves one, which may hold a class list."""
    for path in folder.glob(".giza-*.tmp"):
        delete(path)


def mentions(text: str, words: Collection[str]) -> bool:
    """Whether a text has one of the words, as it is typed or as JSON spells it."""
    spellings = {each for word in words if word for each in (word, json.dumps(word)[1:-1])}
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, spellings))})(?!\w)"
    return bool(spellings and re.search(pattern, text, re.IGNORECASE))


def files_that_mention(paths: list[Path], words: Collection[str]) -> list[Path]:
    found = []
    for path in paths:
        with suppress(InvalidFile, OSError, zipfile.BadZipFile):
            if mentions(path.name, words) or mentions(_text_in(path), words):
                found.append(path)
    return found


def _text_in(path: Path) -> str:
    if path.suffix != ".xlsx":
        return read_text(path, _LARGEST_SEARCHED)
    with zipfile.ZipFile(path) as workbook:
        parts = (it for it in workbook.infolist() if it.file_size < _LARGEST_SEARCHED)
        return html.unescape("".join(workbook.read(it).decode(errors="replace") for it in parts))

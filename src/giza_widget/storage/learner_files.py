"""Whose each record is, and which files of a folder are one learner's."""

import hashlib
import os
import re
import unicodedata
from pathlib import Path

from giza_widget.storage.record_files import RecordFile
from giza_widget.storage.records import Record
from giza_widget.support.paths import FilePath, path_of

SUFFIX = ".jsonl"
_UNNAMED = "unnamed"


def by_learner(records: list[Record], path: Path | None) -> dict[str, list[Record]]:
    """Group a file's records by name in lower case, with those that are nobody's under "".

    Each learner's are sorted by time, since work may be handed in late. A turn without a name
    (a sitting) that was later claimed is left out, since it has been copied under the name.
    Other records from before any name belong to the first name, except in the file that a
    class's unnamed children share.
    """
    claimed = {record.sitting for record in records if record.event == "claim"} - {None}
    is_shared = path is not None and path.name == file_name("")
    adopter = "" if is_shared else next((each.learner for each in records if each.learner), "")
    grouped: dict[str, list[Record]] = {}
    for record in records:
        adopter = "" if record.learner else adopter
        if record.sitting not in claimed:
            named = record._replace(learner=adopter) if adopter else record
            grouped.setdefault(named.learner.casefold(), []).append(named)
    return {name: sorted(theirs, key=lambda it: it.time) for name, theirs in grouped.items()}


def file_name(learner: str) -> str:
    """Name a learner's file with letters and digits only, so that it is safe on any system."""
    slug = _slug(learner)
    if learner and slug == _UNNAMED:
        slug = hashlib.sha256(learner.casefold().encode()).hexdigest()[:8]
    return f"learner-{slug}{SUFFIX}"


def goes_by_name(path: Path, learner: str) -> bool:
    """Whether a board named this file, so that the name in it is all that says whose it is.

    A file that someone has renamed, as in "learner-sam-2.jsonl", may be another Sam's.
    """
    slug = path.stem.removeprefix("learner-")
    added = slug.removeprefix(_slug(learner))
    is_renamed = added != slug and re.search(r"\d|copy", added)
    return bool(learner) and path.name == f"learner-{_slug(slug)}{SUFFIX}" and not is_renamed


def files_of(folder: Path, learner: str) -> list[Path]:
    """List the files that had a learner's name misspelt and corrected, and then their own."""
    own, name = folder / file_name(learner), learner.casefold()
    others = [
        path
        for path in sorted(folder.glob(f"learner-*{SUFFIX}"))
        if path != own and goes_by_name(path, learner)
        # Format 1 kept names without letters in the unnamed file.
        if path.stem == f"learner-{_slug(learner)}"
        or any(record.learner.casefold() == name for record in RecordFile(path).records_at_ends())
    ]
    return [*others, own]


def _slug(learner: str) -> str:
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in learner.casefold())
    return kept[:40].strip("-") or _UNNAMED


def names_a_folder(given: FilePath) -> bool:
    """A path that does not exist yet is a folder if it ends in a slash or has no suffix."""
    path = path_of(given)
    return path.is_dir() or str(given).endswith(("/", os.sep)) or not (path.suffix or path.exists())

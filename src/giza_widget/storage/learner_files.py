"""The names of the files in a folder of records."""

import os
import re
import unicodedata
from pathlib import Path

from giza_widget.storage.files import wrap_os_errors
from giza_widget.storage.records import hashed_id
from giza_widget.support.paths import FilePath, path_of

PREFIX, SUFFIX = "learner-", ".jsonl"
_UNNAMED = "unnamed"


def file_name(learner: str, learner_id: str | None = None) -> str:
    """Name a learner's file with letters and digits only, so that it is safe on any system."""
    slug = _slug(learner)
    if learner and slug == _UNNAMED:
        slug = hashed_id(learner.casefold())
    return f"{PREFIX}{slug}{f'-{_slug(learner_id)}' if learner_id else ''}{SUFFIX}"


def usual_names(learner: str) -> set[str]:
    """Format 1 kept the names that have no letters in the unnamed file."""
    return {file_name(learner), f"{PREFIX}{_slug(learner)}{SUFFIX}"}


def goes_by_name(path: Path, learner: str) -> bool:
    """Whether a board named this file, so that the name in it is all that says whose it is.

    A file that someone has renamed, as in "learner-sam-2.jsonl", may be another Sam's.
    """
    name = unicodedata.normalize("NFC", path.name)
    slug = name.removeprefix(PREFIX).removesuffix(SUFFIX)
    added = slug.removeprefix(_slug(learner))
    is_renamed = added != slug and re.search(r"\d|copy", added)
    return name == f"{PREFIX}{_slug(slug)}{SUFFIX}" and not is_renamed


def files_in(folder: Path) -> list[Path]:
    """List a folder's own files, without the hidden ones. A missing folder has none."""
    with wrap_os_errors(folder, "read"):
        found = folder.iterdir() if folder.is_dir() else ()
        return sorted(path for path in found if not path.name.startswith(".") and not path.is_dir())


def progress_files(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if SUFFIX in path.name.lower()]


def archived_files(folder: Path) -> list[Path]:
    """List the files that release 0.1 moved aside on renaming, the earliest first."""
    places = sorted(folder.glob("before-renaming/*"), key=lambda it: (len(it.name), it.name))
    return [path for place in places for path in progress_files(place)]


def _slug(learner: str) -> str:
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in learner.casefold())
    return kept[:40].strip("-") or _UNNAMED


def names_a_folder(given: FilePath) -> bool:
    """A path that does not exist yet is a folder if it ends in a slash or has no suffix."""
    path = path_of(given)
    return path.is_dir() or str(given).endswith(("/", os.sep)) or not (path.suffix or path.exists())

"""File names given by the user, and the files that ship with the package."""

import os
from pathlib import Path

from giza_widget.support.errors import InvalidFile
from giza_widget.support.words import quoted

FilePath = str | os.PathLike[str]

PACKAGE = Path(__file__).parent.parent


def read_resource(name: str) -> str:
    """Read a file that ships with the package, such as "deals/pool/giza.txt"."""
    return (PACKAGE / name).read_text(encoding="utf-8")


def path_of(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InvalidFile(f"Expected the name of a file, not {quoted(path)}.")
    return Path(path).expanduser()


def refuse_suffixes(path: FilePath, suffixes: tuple[str, ...], advice: str) -> None:
    """Refuse a suffix that names another format, since such a file would not open."""
    if path_of(path).suffix.lower() in suffixes:
        raise InvalidFile(f"Cannot write {path}. {advice}")


def require_suffix(path: FilePath, suffixes: tuple[str, ...], what_it_is: str) -> None:
    """Refuse a name with any other suffix. A name with no suffix is accepted."""
    if path_of(path).suffix.lower() not in ("", *suffixes):
        raise InvalidFile(f"Cannot write {path}. {what_it_is}, so name it {suffixes[0]}.")

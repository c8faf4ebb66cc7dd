"""Versioned JSON: what any release saved is brought up to date before it is read."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict, TypeGuard, TypeVar

from giza_widget.storage.files import fingerprint, read_text, write_atomically
from giza_widget.support.errors import GizaError, InvalidFile
from giza_widget.support.shapes import checked
from giza_widget.support.words import quoted

Json = dict[str, Any]
Migration = Callable[[Json], Json]
T = TypeVar("T")

_SIZE_LIMIT = 10**6


class NewerFormat(InvalidFile):
    """Saved by a later release than this one."""


class _Stamp(TypedDict):
    version: int


@dataclass(frozen=True)
class Format:
    name: str
    migrations: tuple[Migration, ...] = ()
    """The first turns version 1 into 2, and so on. They see JSON that is not yet checked."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def stamp(self) -> Json:
        """The fields that open whatever is saved."""
        return {"format": self.name, "version": self.version}

    def owns(self, saved: object) -> TypeGuard[Json]:
        return isinstance(saved, dict) and saved.get("format") == self.name

    def migrated(self, saved: Json) -> Json:
        version = checked(_Stamp, saved)["version"]
        if version > self.version:
            raise NewerFormat(
                f"it was saved by a newer giza-widget (format version {quoted(version)}; "
                f"this one reads up to {self.version}). Upgrade to open it."
            )
        if version < 1:
            raise InvalidFile(f"there is no format version {quoted(version)}.")
        for migration in self.migrations[version - 1 :]:
            saved = migration(saved)
        return saved

    def read(self, path: Path, parse: Callable[[Json], T]) -> T | None:
        """Read a file of this format with `parse`. Return None if it is missing or empty."""
        if not fingerprint(path) or not (text := read_text(path, _SIZE_LIMIT)).strip():
            return None
        try:
            if not self.owns(found := json.loads(text)):
                raise InvalidFile(f"it is not a {self.name} file.")
            return parse(self.migrated(found))
        except GizaError as fault:
            raise InvalidFile(f"Cannot read {path}: {fault}") from None
        except (ValueError, RecursionError) as fault:
            raise InvalidFile(
                f"Cannot read {path}: it is damaged or cut short ({fault})."
            ) from None

    def write(self, path: Path, fields: Json) -> None:
        write_atomically(path, json.dumps(self.stamp | fields, indent=1, ensure_ascii=False) + "\n")

"""Versioned JSON: what any release saved is brought up to date before it is read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypedDict, TypeGuard

from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.shapes import checked
from giza_widget.engine.words import quoted

Json = dict[str, Any]
Migration = Callable[[Json], Json]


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

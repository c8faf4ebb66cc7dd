"""A player's options, which outlast the board if they have a file."""

import threading
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypedDict, TypeVar

from giza_widget.storage.formats import Format, Json
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked
from giza_widget.support.shapes import checked

T = TypeVar("T")

FORMAT = Format("giza-widget options")
_LONGEST_LIST = 200
"""Room for a hint and a Solve on each of the last 100 deals that had help."""


class _Saved(TypedDict):
    options: Json


class Options:
    """A file that cannot be read is left alone, and `trouble` says why."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self.trouble = path, ""
        self._values: Json = {}
        self._unsaved: Json = {}
        self._added: dict[str, list[str]] = {}
        self._is_save_due = False
        self._writing = threading.Lock()
        try:
            self._values = self._read()
        except InvalidFile as fault:
            self.trouble = f"Your options are not being kept. {fault}"

    def get(self, name: str, usual: T, among: Collection[T] | None = None) -> T:
        """Return an option, or `usual` if it is not set or has a value of the wrong kind."""
        value = self._values.get(name)
        fits = type(value) is type(usual) and (among is None or value in among)
        return value if fits and value is not None else usual

    def has_aid(self, aid: str) -> bool:
        return self.get(f"aid_{aid}", False)

    def set(self, name: str, value: object) -> None:
        if self._values.get(name) != value:
            self._values[name] = self._unsaved[name] = value
        self._is_save_due |= bool(self._unsaved)

    def add(self, name: str, item: str) -> None:
        """Add to a list that other boards may be adding to as well."""
        self._added[name] = _joined(self._added.get(name), [item])
        self._is_save_due = True

    def take_in(self, other: "Options") -> None:
        """Save another file's options over these. Lists are joined."""
        for name, value in other._values.items():
            if isinstance(value, list):
                self._added[name] = value
            else:
                self.set(name, value)
        self.save()

    def take_save_due(self) -> bool:
        """Return True once after each batch of changes, if there is a file to save them to."""
        is_due, self._is_save_due = self._is_save_due, False
        return is_due and self.path is not None

    def listed(self, name: str) -> list[str]:
        """Return a list, with what other boards have added to it. This reads the file."""
        saved = None
        with suppress(InvalidFile):
            saved = self._read().get(name)
        return _joined(saved, self._added.get(name, []))

    def save(self) -> None:
        """Write only what has changed, so that two boards keep each other's choices."""
        with self._writing:
            with locked():
                changes, self._unsaved, added = self._unsaved, {}, dict(self._added)
            try:
                if self.path:
                    found = self._read()
                    lists = {name: _joined(found.get(name), more) for name, more in added.items()}
                    FORMAT.write(self.path, {"options": found | changes | lists})
                self.trouble = ""
            except InvalidFile as fault:
                self.trouble = f"Your options are not being kept. {fault}"
                with locked():
                    self._unsaved = changes | self._unsaved

    def _read(self) -> Json:
        saved = self.path and FORMAT.read(self.path, partial(checked, _Saved))
        return saved["options"] if saved else {}


def _joined(old: object, new: list[str]) -> list[str]:
    kept = [item for item in old if item not in new] if isinstance(old, list) else []
    return [*kept, *new][-_LONGEST_LIST:]

"""Which files a player's folder has."""

from pathlib import Path
from typing import NamedTuple

from giza_widget.storage.files import folder_path
from giza_widget.support.paths import FilePath


class Folder(NamedTuple):
    path: Path

    @staticmethod
    def at(path: FilePath) -> "Folder":
        return Folder(folder_path(path, "A player's games are kept in a folder."))

    @property
    def game(self) -> Path:
        return self.path / "game.json"

    @property
    def options(self) -> Path:
        return self.path / "options.json"

    @property
    def history(self) -> Path:
        return self.path / "history.jsonl"

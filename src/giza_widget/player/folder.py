"""Which files a player's folder has."""

from pathlib import Path
from typing import NamedTuple

from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import FilePath, path_of


class Folder(NamedTuple):
    path: Path

    @staticmethod
    def at(path: FilePath) -> "Folder":
        path = path_of(path).absolute()
        if path.exists() and not path.is_dir():
            raise InvalidFile(f"A player's games are kept in a folder, and {path} is a file.")
        return Folder(path)

    @property
    def game(self) -> Path:
        return self.path / "game.json"

    @property
    def options(self) -> Path:
        return self.path / "options.json"

    @property
    def history(self) -> Path:
        return self.path / "history.jsonl"

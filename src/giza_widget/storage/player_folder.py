"""Which files a player's folder has."""

from pathlib import Path
from typing import NamedTuple

from giza_widget.storage.files import folder_path
from giza_widget.support.paths import FilePath

LEARNERS = "learners"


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
    def learners(self) -> Path:
        return self.path / LEARNERS

    @property
    def history(self) -> Path:
        return self.path / "history.jsonl"


def learners_in(path: Path) -> Path:
    """Find the children's records, given their own folder or a player's."""
    player = Folder(path)
    return player.learners if player.game.exists() and player.learners.is_dir() else path

"""Keeping the game in a file, move by move."""

from pathlib import Path

from giza_widget.board.board import Board
from giza_widget.board.part import Part
from giza_widget.board.view import View
from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import FilePath, path_of
from giza_widget.engine.game import Game


def saved_game(path: FilePath) -> Game | None:
    """The game in a file. None if there is nothing there to lose; an error if it is unreadable."""
    path = path_of(path)
    return Game.load(path) if _fingerprint(path) else None


class Autosave(Part):
    def __init__(self, board: Board, path: FilePath) -> None:
        super().__init__(board)
        self._path = path_of(path).absolute()  # the notebook may change directory
        self._saved: tuple[int, int] | None = None
        self._last_seen = _fingerprint(self._path)
        self._warning = ""

    def settle(self) -> None:
        state = self.board.serial, hash((self.board.game.tree.here, len(self.board.game.tree)))
        if state == self._saved:
            return
        try:
            if _fingerprint(self._path) != self._last_seen:
                saved_game(self._path)  # something else wrote it: only a game may be replaced
            if self._saved and self._saved[0] != self.board.serial and self.board.set_aside:
                # A new game may be a slip, so the one that it replaces is kept beside it.
                self.board.set_aside[-1].save(self._path.with_stem(f"{self._path.stem}.previous"))
            self.board.game.save(self._path)
        except InvalidFile as fault:
            self._warning = f"Your game is not being saved. {fault}"
        else:
            self._warning, self._saved = "", state
            self._last_seen = _fingerprint(self._path)

    def view(self) -> View:
        return {"warnings": [self._warning]} if self._warning else {}


def _fingerprint(path: Path) -> tuple[int, int] | None:
    """Changes when the file does. None for a file that is missing or empty."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_size, status.st_mtime_ns) if status.st_size else None

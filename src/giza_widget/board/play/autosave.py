"""Keeping the game in a file, move by move."""

import threading
from pathlib import Path
from typing import TypedDict

from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event, Moved
from giza_widget.board.feature import Feature
from giza_widget.board.play.set_aside import SetAside
from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import FilePath, path_of
from giza_widget.engine.game import Game
from giza_widget.engine.lock import locked


def saved_game(path: FilePath) -> Game | None:
    """The game in a file. None if there is nothing there to lose; an error if it is unreadable."""
    path = path_of(path)
    return Game.load(path) if _fingerprint(path) else None


class AutosaveView(TypedDict):
    warning: str


class Autosave(Feature):
    slice = "autosave"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._path: Path | None = None
        self._saved: Game | None = None
        self._last_seen: tuple[int, int] | None = None
        self._warning = ""
        self._writing = threading.Lock()

    def keep_in(self, path: FilePath) -> None:
        self._path = path_of(path).absolute()  # the notebook may change directory
        self._last_seen = _fingerprint(self._path)

    def hear(self, event: Event) -> None:
        if self._path and isinstance(event, Dealt | Moved):
            self.board.jobs.write(self._catch_up)

    def view(self) -> AutosaveView | None:
        return AutosaveView(warning=self._warning) if self._warning else None

    def _catch_up(self) -> None:
        with self._writing:
            if self._path:
                self._warning = self._save(self._path)

    def _save(self, path: Path) -> str:
        """Returns the warning, if it fails."""
        with locked():
            game, set_aside = self.board.game, list(self.use(SetAside).games)
        try:
            if _fingerprint(path) != self._last_seen:
                saved_game(path)  # something else wrote it: only a game may be replaced
            if self._saved not in (None, game) and set_aside:
                # A new game may be a slip, so the one that it replaces is kept beside it.
                set_aside[-1].save(path.with_stem(f"{path.stem}.previous"))
            game.save(path)
        except InvalidFile as fault:
            return f"Your game is not being saved. {fault}"
        self._saved, self._last_seen = game, _fingerprint(path)
        return ""


def _fingerprint(path: Path) -> tuple[int, int] | None:
    """Changes when the file does. None for a file that is missing or empty."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_size, status.st_mtime_ns) if status.st_size else None

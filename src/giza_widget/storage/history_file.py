"""The file of finished games. It is read only when asked for, so its length slows no opening."""

import threading
from functools import partial
from pathlib import Path
from typing import Literal, TypedDict

from giza_widget.storage.formats import Format
from giza_widget.storage.json_lines import (
    JsonLines,
    append_lines,
)
from giza_widget.support.shapes import checked
from giza_widget.support.work import Work

FORMAT = Format("giza-widget history")


class Finished(TypedDict):
    """A game that came to an end. If play goes on after an undo, its `id` comes again."""

    id: str
    time: str
    game: str
    """A summary of its rules."""
    deal: str | None
    status: Literal["won", "stuck"]
    cleared: int
    score: int
    grade: str | None
    hints: bool
    undo: bool
    solve: bool
    """These three say which kinds of help were used."""
    daily: str | None
    """The date, if it was that day's deal."""
    text: str


class HistoryFile:
    """Without a path, the games are kept in memory only."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.problems: list[str] = []
        self._unsaved: list[Finished] = []
        self._writing = threading.Lock()

    def check(self) -> None:
        """Refuse a file that is not a history."""
        if self.path:
            _reader(self.path).check_start()

    def add(self, game: Finished) -> None:
        """Append a game. If that fails, it is written with the next one."""
        with self._writing:
            self._unsaved.append(game)
            if self.path:
                self.check()
                append_lines(self.path, FORMAT, map(dict, self._unsaved))
                self._unsaved = []

    def reading(self) -> Work[list[Finished]]:
        """Return each game as it last ended, oldest first. A win stands, whatever came after it."""
        yield
        saved = []
        if self.path:
            yield from (reader := _reader(self.path)).reading_new()
            saved, self.problems = reader.records, reader.problems
        games: dict[str, Finished] = {}
        for game in (*saved, *self._unsaved):
            if game["id"] not in games or games[game["id"]]["status"] != "won":
                games.pop(game["id"], None)
                games[game["id"]] = game
        return list(games.values())


def _reader(path: Path) -> JsonLines[Finished]:
    return JsonLines(path, FORMAT, partial(checked, Finished))

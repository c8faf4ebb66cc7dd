"""The file of finished games. It is read only when asked for, so its length slows no opening."""

import json
import threading
from pathlib import Path
from typing import Literal, TypedDict

from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import reaching
from giza_widget.engine.formats import Format, NewerFormat
from giza_widget.engine.line_files import PADDING, append_lines, encoding_in, lines_in, skipped
from giza_widget.engine.shapes import checked
from giza_widget.solver.anytime import Work

FORMAT = Format("giza-widget history")

_OPENING = json.dumps({"format": FORMAT.name})[:-1]
_SAMPLE = 8192
_LINES_AT_A_TIME = 200


class Finished(TypedDict):
    """A game that came to an end. If play goes on after an undo, its `id` comes again."""

    id: str
    time: str
    game: str
    deal: str | None
    status: Literal["won", "stuck"]
    cleared: int
    score: int
    grade: str | None
    hints: bool
    undo: bool
    solve: bool
    daily: str | None
    text: str


class HistoryFile:
    """Without a path, games are kept for as long as the board is."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.problems: list[str] = []
        self._unsaved: list[Finished] = []
        self._writing = threading.Lock()

    def require_ours(self) -> None:
        """By its opening alone."""
        if not self.path or not self.path.exists():
            return
        with reaching(self.path, "read"), self.path.open("rb") as file:
            encoding = encoding_in(file)
            file.seek(0)
            lines = [line.strip(PADDING) for line in lines_in(file.read(_SAMPLE), encoding)]
        said = list(filter(None, lines))
        if said and not any(FORMAT.name in line or _OPENING.startswith(line) for line in said):
            raise InvalidFile(f"{self.path} is not a giza-widget history.")

    def add(self, *games: Finished) -> None:
        """Whatever cannot be written now is written with the next."""
        with self._writing:
            self._unsaved += games
            if self.path and self._unsaved:
                self.require_ours()
                lines = (json.dumps(FORMAT.stamp | {**game}) + "\n" for game in self._unsaved)
                append_lines(self.path, "".join(lines))
                self._unsaved = []

    def reading(self) -> Work[list[Finished]]:
        """Each game as it last ended, oldest first. A win stands, whatever was played after it."""
        yield
        games: dict[str, Finished] = {}
        for game in (*(yield from self._saved()), *self._unsaved):
            if game["id"] not in games or games[game["id"]]["status"] != "won":
                games.pop(game["id"], None)
                games[game["id"]] = game
        return list(games.values())

    def _saved(self) -> Work[list[Finished]]:
        if not self.path or not self.path.exists():
            return []
        self.require_ours()
        with reaching(self.path, "read"), self.path.open("rb") as file:
            encoding = encoding_in(file)
            file.seek(0)
            lines = lines_in(file.read(), encoding)
        games, damaged, newer = [], list[int](), list[int]()
        for number, line in enumerate(lines, start=1):
            try:
                games += [_read_line(line)] if (line := line.strip(PADDING)) else []
            except NewerFormat:
                newer.append(number)
            except (ValueError, RecursionError):
                damaged.append(number)
            if not number % _LINES_AT_A_TIME:
                yield
        kinds = (damaged, "damaged"), (newer, "from a newer giza-widget")
        self.problems = [f"{self.path.name}: {skipped(at, why)}" for at, why in kinds if at]
        return games


def _read_line(line: str) -> Finished:
    if not FORMAT.owns(found := json.loads(line)):
        raise InvalidFile("it is no game")
    return checked(Finished, FORMAT.migrated(found))

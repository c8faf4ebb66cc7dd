"""The file of finished games. It is read only when asked for, so its length slows no opening."""

import heapq
import threading
from pathlib import Path
from typing import Literal, TypedDict

from giza_widget.storage.files import write_atomically
from giza_widget.storage.formats import Format, Json
from giza_widget.storage.json_lines import JsonLines, append_lines, lines_of
from giza_widget.storage.records import instant
from giza_widget.support.errors import InvalidFile
from giza_widget.support.retries import retry_until_saved
from giza_widget.support.shapes import checked
from giza_widget.support.work import Work, run_to_end

FORMAT = Format("giza-widget history", (lambda line: line | {"seconds": None, "late": False},))
FROM_A_POSITION = ", from a position"
HELPS: tuple[Literal["hints", "undo", "solve"], ...] = ("hints", "undo", "solve")

Outcome = Literal["won", "stuck", "abandoned", "restored"]
""""restored" is only in the file, where it cancels the "abandoned" before it."""


class Finished(TypedDict):
    """A game that ended or was abandoned. If play goes on after an undo, its `id` comes again."""

    id: str
    time: str
    game: str
    """A summary of its rules."""
    deal: str | None
    status: Outcome
    cleared: int
    score: int
    seconds: int | None
    grade: str | None
    hints: bool
    undo: bool
    solve: bool
    """These three say which kinds of help were used."""
    daily: str | None
    """The date, if it was that day's deal."""
    late: bool
    """It was begun after that day."""
    text: str


def deal_of(row: Finished) -> tuple[str, str]:
    """Return a key that is the same for every game with these rules and this start."""
    number = not row["game"].endswith(FROM_A_POSITION) and row["deal"]
    return row["game"], number or row["text"].partition("Moves:")[0].strip()


class _Reader(JsonLines):
    def __init__(self, path: Path) -> None:
        super().__init__(path, FORMAT)
        self.games: list[Finished] = []

    def _take(self, saved: Json) -> None:
        self.games.append(checked(Finished, saved))


class HistoryFile:
    """Without a path, the games are kept in memory only."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.problems: list[str] = []
        self.failure = ""
        """Why games are not reaching the file."""
        self._unsaved: list[Finished] = []
        self._writing = threading.Lock()

    def check(self) -> None:
        """Refuse a file that is not a history."""
        if self.path:
            _Reader(self.path).check_start()

    def add(self, game: Finished) -> None:
        with self._writing:
            self._unsaved.append(game)
        self._save()

    def _save(self) -> str:
        with self._writing:
            try:
                if self.path and self._unsaved:
                    self.check()
                    append_lines(self.path, FORMAT, map(dict, self._unsaved))
                    self._unsaved = []
                self.failure = ""
            except InvalidFile as fault:
                self.failure = str(fault)
                retry_until_saved(self._save)
            return self.failure

    def read_rows(self) -> list[Finished]:
        """Return every row of the file, even those that a later one replaces."""
        return run_to_end(self._reading_rows())

    def take_in(self, rows: list[Finished]) -> int:
        """Merge another history's rows into the file by time. Return how many games are new."""
        assert self.path
        run_to_end((reader := _Reader(self.path)).reading_new())
        own = {(it["id"], it["time"], it["status"]) for it in reader.games}
        new = [it for it in rows if (it["id"], it["time"], it["status"]) not in own]
        if new:
            merged = heapq.merge(new, reader.games, key=lambda it: instant(it["time"]))
            unread = "".join(f"{line}\n" for line in reader.skipped.values())
            write_atomically(self.path, lines_of(FORMAT, map(dict, merged)) + unread)
        return len({it["id"] for it in new} - {it["id"] for it in reader.games})

    def _reading_rows(self) -> Work[list[Finished]]:
        if not self.path:
            return []
        yield from (reader := _Reader(self.path)).reading_new()
        self.problems = reader.problems
        return reader.games

    def reading(self) -> Work[list[Finished]]:
        """Return each game as it last ended, oldest first. A win stands, whatever came after it."""
        yield
        saved = yield from self._reading_rows()
        games: dict[str, Finished] = {}
        for game in (*saved, *self._unsaved):
            before = games[game["id"]]["status"] if game["id"] in games else None
            if before != "won" and (before != "stuck" or game["status"] in ("won", "stuck")):
                games.pop(game["id"], None)
                games[game["id"]] = game
        return [game for game in games.values() if game["status"] != "restored"]

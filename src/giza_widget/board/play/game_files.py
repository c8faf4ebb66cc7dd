"""The files of an autosave: the game on the board, and beside it a folder of recent games.

Each board writes only files of its own name into the folder, so boards need no lock between them.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from giza_widget.board.kept import Attempt, Kept, Practice
from giza_widget.engine.game import Game
from giza_widget.storage.files import (
    Fingerprint,
    fingerprint,
    read_text,
    wrap_os_errors,
    write_atomically,
)
from giza_widget.storage.games import SIZE_LIMIT, game_from_json, game_to_json
from giza_widget.support.errors import GizaError, InvalidFile
from giza_widget.support.shapes import checked


class _SavedNotes(TypedDict):
    time: int
    cell: str
    owner: str | None
    lesson: str | None
    level: str | None
    number: int | None
    attempt: str | None
    helps: list[str] | None
    daily: str | None


class GameFiles:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.folder = path.with_name(f"{path.name.removesuffix('.json')}.recent")
        self._previous = path.with_stem(f"{path.stem}.previous")
        self._seen: dict[Path, Fingerprint] = {}
        self._written: dict[Path, object] = {}
        self.unreadable: dict[Path, str] = {}
        """Files that are left alone, each with the cause."""

    def read_current(self) -> Kept | None:
        """The game in the main file, if someone else has written it. Raises if it is no game."""
        return self._read_if_changed(self.path)

    def read_recent(self) -> list[Kept]:
        """Those that someone else has written since this was last asked."""
        found = []
        self.unreadable = {path: why for path, why in self.unreadable.items() if path.exists()}
        for path in [*self.folder.glob("*.json"), self._previous]:
            try:
                if kept := self._read_if_changed(path):
                    kept.name = path.stem if path.parent == self.folder else kept.name
                    found.append(kept)
                    self._written[path] = _state(kept)
                self.unreadable.pop(path, None)
            except InvalidFile as fault:
                if path.exists():  # another board may just have tidied it away
                    self.unreadable[path] = str(fault)
        return found

    def write_recent(self, games: list[Kept]) -> None:
        with wrap_os_errors(self.folder, "write"):
            self.folder.mkdir(exist_ok=True)
        paths = {self.folder / f"{kept.name}.json": kept for kept in games}
        for path, kept in paths.items():
            self._write(path, kept)
        self._remove(
            path for path in self._seen if path.parent == self.folder and path not in paths
        )

    def write_current(self, kept: Kept, previous: Kept | None) -> None:
        if previous and self._previous not in self.unreadable:
            self._write(self._previous, previous)
        self._write(self.path, kept)

    def _read_if_changed(self, path: Path) -> Kept | None:
        mark = fingerprint(path)
        if mark is None or mark == self._seen.get(path):
            return None
        text = read_text(path, SIZE_LIMIT)
        kept = Kept(game_from_json(text, Game, path), time=mark[1])
        kept.attempt.helps = _helps_that_show(kept.game)
        with suppress(GizaError):  # a game saved by itself has no notes
            notes = checked(_SavedNotes, json.loads(text).get("board"))
            kept.time, kept.cell, kept.owner = notes["time"], notes["cell"], notes["owner"]
            if level := notes["level"]:
                kept.practice = Practice(notes["lesson"], level, notes["number"] or 0)
            if notes["attempt"]:
                helps = frozenset(notes["helps"] or ())
                kept.attempt = Attempt(notes["attempt"], helps, notes["daily"])
        self._seen[path] = mark
        self._written.pop(path, None)
        return kept

    def _write(self, path: Path, kept: Kept) -> None:
        state = _state(kept)
        if state == self._written.get(path) and fingerprint(path):
            return
        lesson, level, number = kept.practice or (None, None, None)
        notes = _SavedNotes(
            time=kept.time,
            cell=kept.cell,
            owner=kept.owner,
            lesson=lesson,
            level=level,
            number=number,
            attempt=kept.attempt.id,
            helps=sorted(kept.attempt.helps),
            daily=kept.attempt.daily,
        )
        status = write_atomically(path, game_to_json(kept.game, board=notes))
        self._written[path] = state
        self._seen[path] = status

    def _remove(self, paths: Iterable[Path]) -> None:
        for path in list(paths):
            if fingerprint(path) == self._seen.pop(path):  # or its board has moved on meanwhile
                with suppress(OSError):
                    path.unlink()
            self._written.pop(path, None)


def _helps_that_show(game: Game) -> frozenset[str]:
    """For a game that was saved without a note of them."""
    has = {
        "undo": len(game.tree) > len(game.moves) + 1,
        "solve": any(n.by_solver for n in game.tree),
    }
    return frozenset(filter(has.get, has))


def _state(kept: Kept) -> object:
    return kept.time, kept.owner, len(kept.game.tree), kept.game.tree.here.index, kept.attempt.helps

"""The files of an autosave: the game on the board, and beside it a folder of games set aside.

A file in the folder is written once under a new name, and later deleted. So boards that share the
folder never overwrite each other's.
"""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from giza_widget.engine.game import Game
from giza_widget.solver.solution import Verdict
from giza_widget.storage.files import (
    Fingerprint,
    delete,
    fingerprint,
    make_folder,
    read_text,
    write_atomically,
)
from giza_widget.storage.games import SIZE_LIMIT, game_from_json, game_to_json
from giza_widget.storage.saved_game import Practice, SavedGame, new_id
from giza_widget.support.errors import InvalidFile
from giza_widget.support.shapes import WrongShape, checked


class _SavedNotes(TypedDict):
    """The "board" entry of a game's file. `SavedGame` explains the fields."""

    time: int
    cell: str
    owner: str | None
    lesson: str | None
    level: str | None
    number: int | None
    attempt: str | None
    helps: list[str] | None
    daily: str | None
    late: bool | None
    played_ms: int | None
    verdict: str | None
    retry: int | None


class GameFiles:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._folder = path.with_name(f"{path.name.removesuffix('.json')}.recent")
        self._last_seen: Fingerprint | None = None
        """That of the main file, when this object last read or wrote it."""
        self._files: dict[str, Path] = {}
        """The file of each game set aside that this object has read or written, by game name."""
        self.problems: list[str] = []
        """Why some of the games set aside cannot be read. Their files are left alone."""

    def read_current(self) -> SavedGame | None:
        """Read the main file if someone else has written it. Raise `InvalidFile` if it is bad."""
        if (found := fingerprint(self.path)) in (None, self._last_seen):
            return None
        game, self._last_seen = _read(self.path), found
        return game

    def write_current(self, game: SavedGame) -> None:
        self._last_seen = _write(self.path, game)

    def read_set_aside(self) -> tuple[list[SavedGame], set[str]]:
        """Return the games that others have added, and the names of any they have removed."""
        # Release 0.1 kept one game in a file of its own.
        paths = [*self._folder.glob("*.json"), self.path.with_stem(f"{self.path.stem}.previous")]
        found = {path.stem: path for path in paths if fingerprint(path)}
        removed = self._files.keys() - found.keys()
        self._files = {name: path for name, path in self._files.items() if name in found}
        added, self.problems = [], []
        for name in sorted(found.keys() - self._files.keys()):
            try:
                added.append(replace(_read(found[name]), name=name))
                self._files[name] = found[name]
            except InvalidFile as fault:
                if found[name].exists():  # Another board may have just removed it.
                    self.problems.append(str(fault))
        return added, removed

    def write_set_aside(self, games: Mapping[str, SavedGame]) -> None:
        """Write those of the named games that have no file yet."""
        for name in games.keys() - self._files.keys():
            make_folder(self._folder)
            _write(path := self._folder / f"{name}.json", games[name])
            self._files[name] = path

    def remove_all_but(self, names: Collection[str]) -> None:
        for name in self._files.keys() - names:
            delete(self._files[name])
            del self._files[name]


def _read(path: Path) -> SavedGame:
    text = read_text(path, SIZE_LIMIT)
    game = game_from_json(text, Game, path)
    untimed = None if game.tree.root.children else 0
    try:
        notes = checked(_SavedNotes, json.loads(text).get("board"))
    except WrongShape:  # `Game.save` writes no notes.
        _, modified, _ = fingerprint(path) or (0, 0, 0)
        return SavedGame(game, time=modified, helps=_evident_helps(game), played_ms=untimed)
    level, helps = notes["level"], notes["helps"]
    return SavedGame(
        game,
        practice=Practice(notes["lesson"], level, notes["number"] or 0) if level else None,
        owner=notes["owner"],
        arguments_hash=notes["cell"],
        time=notes["time"],
        attempt=notes["attempt"] or new_id(),
        helps=_evident_helps(game) if helps is None else frozenset(helps),
        daily=notes["daily"],
        is_late=bool(notes["late"]),
        played_ms=untimed if notes["played_ms"] is None else max(0, notes["played_ms"]),
        verdict=next((each for each in Verdict if each == notes["verdict"]), Verdict.UNKNOWN),
        retry=next(
            (node for node in game.tree if node.parent and node.index == notes["retry"]), None
        ),
    )


def _write(path: Path, saved: SavedGame) -> Fingerprint:
    lesson, level, number = saved.practice or (None, None, None)
    notes = _SavedNotes(
        time=saved.time,
        cell=saved.arguments_hash,
        owner=saved.owner,
        lesson=lesson,
        level=level,
        number=number,
        attempt=saved.attempt,
        helps=sorted(saved.helps),
        daily=saved.daily,
        late=saved.is_late,
        played_ms=saved.played_ms,
        verdict=saved.verdict,
        retry=saved.retry.index if saved.retry else None,
    )
    return write_atomically(path, game_to_json(saved.game, board=notes))


def _evident_helps(game: Game) -> frozenset[str]:
    """Tell from its tree what help a game has had, if it was saved without a note of that."""
    has = {
        "undo": len(game.tree) > len(game.moves) + 1,
        "solve": any(node.by_solver for node in game.tree),
    }
    return frozenset(filter(has.get, has))

"""Keeping the game and the recent games on disk, move by move."""

import threading
import time
from dataclasses import replace
from typing import TypedDict

from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event, Moved, Reassigned
from giza_widget.board.feature import Feature
from giza_widget.board.kept import Kept
from giza_widget.board.play.game_files import GameFiles
from giza_widget.board.play.set_aside import SetAside
from giza_widget.engine.position import Position
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked


class AutosaveView(TypedDict):
    warning: str


class Autosave(Feature):
    slice = "autosave"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.files: GameFiles | None = None
        self._warning = ""
        self._told_of: Position | None = None
        self._writing = threading.Lock()

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt | Moved | Reassigned):
            self.save()

    def save(self) -> None:
        if self.files:
            self.board.kept.time = time.time_ns()
            self.board.jobs.write(self._save)

    def view(self) -> AutosaveView | None:
        return AutosaveView(warning=self._warning) if self._warning else None

    def _save(self) -> None:
        assert self.files
        _ = self.board.language
        with self._writing:
            try:
                self._merge_and_write(self.files)
                self._warning = " ".join(self.files.unreadable.values())
            except InvalidFile as fault:
                self._warning = f"{_('Your game is not being saved.')} {fault}"

    def _merge_and_write(self, files: GameFiles) -> None:
        """Whatever another board has saved is set aside before anything is written over it."""
        displaced = files.read_current()
        found, set_aside = files.read_recent(), self.use(SetAside)
        with locked():
            set_aside.add([*found, *filter(None, [displaced])])
            kept, recent = self.board.kept, set_aside.games
            if displaced and displaced.is_worth_keeping and not kept.holds(displaced):
                self._tell_of(displaced)
        if recent or files.folder.is_dir():
            # With a copy of its own, the game is safe even if two boards save at the same moment.
            files.write_recent([kept, *recent] if kept.is_worth_keeping else recent)
        if not kept.puzzle:  # the next board is to go on with the game that a puzzle interrupted
            files.write_current(kept, previous=recent[0] if recent else None)

    def _tell_of(self, displaced: Kept) -> None:
        game, message, _ = displaced.game, self.board.message, self.board.language
        if game.start != self._told_of:
            self._told_of = game.start
            news = _(
                "Another board had saved {deal} here. That game is set aside.", deal=game.deal.title
            )
            self.board.say(replace(message, text=f"{message.text} {news}"))

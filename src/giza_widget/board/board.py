"""The state behind one widget: its game, any line on show, and what the board last said."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from giza_widget.board import messages
from giza_widget.board.classroom import Classroom
from giza_widget.board.dealing import Dealing
from giza_widget.board.line import Line
from giza_widget.board.messages import Message
from giza_widget.board.searching import Searcher
from giza_widget.engine.errors import GizaError
from giza_widget.engine.game import Game
from giza_widget.engine.lock import locked
from giza_widget.engine.moves import Move, removal
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node

log = logging.getLogger("giza_widget")

Mode = Literal["play", "learn", "analyse"]

GAMES_KEPT = 5


class Board:
    def __init__(self, game: Game, dealing: Dealing, classroom: Classroom, mode: Mode) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_settling: Callable[[], None] = lambda: None
        self.mode = mode
        self.is_only_reviewing = False
        """Analyse mode was entered to review one game, and ends with it."""
        self.classroom = classroom
        self.dealing = dealing
        self.searcher = Searcher(self.guarded)
        self.aids: set[str] = set()
        self.set_aside: deque[Game] = deque(maxlen=GAMES_KEPT)
        """Games that a new game replaced, the latest last."""
        self.line: Line | None = None
        self.last_line: Line | None = None
        self.serial = 0
        """Counts the games shown, so that a request for an earlier one can be told apart."""
        self.messages_said = 0
        self._open_changes = 0
        self._stop_listening: Callable[[], None]
        self._adopt(game)

    @property
    def node(self) -> Node:
        """The place on show: the line's if there is one, or else the game's."""
        return self.line.nodes[self.line.step] if self.line else self.game.tree.here

    @property
    def position(self) -> Position:
        return self.node.position

    # Changing the board

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Hold the lock, and announce all that changes inside as one change."""
        with locked():
            self._open_changes += 1
            try:
                yield
                if self._open_changes == 1:
                    self.on_settling()
            finally:
                self._open_changes -= 1
                if not self._open_changes:
                    self.on_change()

    def guarded(self, action: Callable[[], None]) -> None:
        """Change the board from outside any cell, where an exception would show nowhere."""
        try:
            with self.changing():
                try:
                    action()
                except GizaError as refusal:
                    self.say(Message(str(refusal), "refusal"))
        except Exception as fault:
            log.exception("The board met an error")
            text = f"Something went wrong: {type(fault).__name__}: {fault}"[:300]
            try:
                with self.changing():
                    self.say(Message(text, "fault"))
            except Exception:
                log.exception("The board could not show that error")

    def say(self, message: Message) -> None:
        self.message = message
        self.messages_said += 1

    # Moves

    def play(self, move: Move | str) -> None:
        """Make the player's move, with the kings that it frees if they go automatically."""
        with self.changing():
            move = Move.parse(move)
            self.position.after(move)  # a refusal must come before a line is taken over
            node = self.game.tree.grow(self._joined_to_game(), move)
            while king := self._automatic_king(node.position):
                node = self.game.tree.grow(node, king, automatic=True)
            self.game.tree.go(node)

    def undo(self) -> bool:
        with self.changing():
            if self.line and self.line.step:
                self.step_to(self.line.step - 1)
                return True
            return self.game.undo()

    def redo(self) -> bool:
        with self.changing():
            if not self.line:
                return self.game.redo()
            if has_more := self.line.coming is not None:
                self.step_to(self.line.step + 1)
            return has_more

    def take_free_kings(self) -> None:
        if not self.line and (king := self._automatic_king(self.position)):
            self.play(king)

    def _automatic_king(self, position: Position) -> Move | None:
        if "kings" not in self.aids or position.is_won:
            return None
        kings = (card for card in position.free_cards if card.value == position.rules.target)
        return next(map(removal, kings), None)

    # Lines

    def show_line(self, line: Line | None) -> None:
        with self.changing():
            self.line = line
            self.last_line = line or self.last_line
            if line and line.by_solver:
                self.solver_lines[line.nodes[0]] = line
            self._arrive()

    def step_to(self, step: int) -> None:
        if self.line and step != self.line.step:
            self.line.step = step
            self.show_line(self.line)

    def take_over(self) -> None:
        """Make the line, as far as it has been shown, the player's own."""
        self.game.tree.go(self._joined_to_game())

    def _joined_to_game(self) -> Node:
        if not self.line:
            return self.game.tree.here
        node = self.line.nodes[0]
        for move in self.line.moves[: self.line.step]:
            node = self.game.tree.grow(node, move, by_solver=self.line.by_solver)
        self._shown = node
        return node

    # Games

    def start(self, game: Game) -> None:
        """Show another game. The present one is set aside if the player has begun it."""
        with self.changing():
            if game in self.set_aside:
                self.set_aside.remove(game)
            if game is not self.game and self.is_begun:
                self.set_aside.append(self.game)
            self._stop_listening()
            self._adopt(game)
            if not game.tree.here.children:
                self.take_free_kings()

    @property
    def is_begun(self) -> bool:
        """Whether the game holds a move of the player's own choosing."""
        moves = (node.move for node in self.game.tree if node.move)
        return any(len(move.cards) != 1 or "kings" not in self.aids for move in moves)

    def close(self) -> None:
        with locked():
            self.searcher.cancel()
            self._stop_listening()
            self.on_change = self.on_settling = self._stop_listening = lambda: None

    def _adopt(self, game: Game) -> None:
        self.game, self.line, self._shown = game, None, game.tree.here
        self.last_line = None
        self.solver_lines: dict[Node, Line] = {}
        """The solver's lines in this game, by where they branch off."""
        self.serial += 1
        self.searcher.cancel()
        self._stop_listening = game.listen(lambda: self.show_line(None))
        self.say(messages.welcome(game.position, self.mode == "learn"))

    def _arrive(self) -> None:
        before, self._shown = self._shown, self.node
        self.searcher.cancel()
        self.say(messages.change(before, self._shown))

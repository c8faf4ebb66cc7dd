"""Choosing the next puzzle: one of the player's level, or one from a game that the player lost."""

import random
from contextlib import suppress
from typing import NamedTuple

from giza_widget.advice.puzzles.finder import MOST_STEPS, puzzle_at, puzzle_from_game
from giza_widget.advice.puzzles.pool import from_row, pool, pool_with_trap
from giza_widget.advice.puzzles.puzzle import Puzzle
from giza_widget.advice.traps import KINDS
from giza_widget.board.jobs import Jobs
from giza_widget.deals.checked import POOLED
from giza_widget.deals.grades import Difficulty
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.errors import GizaError, InvalidSetting
from giza_widget.support.work import Work, immediate

DIFFICULTIES = tuple(MOST_STEPS)
_RUNGS = 3
"""How many rungs each difficulty has. A right first try climbs one, and a wrong one falls two."""
_LOST_GAMES = 20
"""How many of the latest lost games are made into puzzles."""


class _OwnPuzzle(NamedTuple):
    lost_game_id: str
    puzzle: Puzzle


def usual_puzzle_rules(options: Options) -> Rules:
    """Return the game of the player's last puzzle."""
    return Rules.named(options.get("puzzle_game", "giza", POOLED))


def puzzle_game(rules: Rules) -> str:
    """Name the game whose puzzles come nearest to these rules."""
    return "pyramid" if rules.has_stock else "giza"


class PuzzleDealer:
    def __init__(self, options: Options, history: HistoryFile, jobs: Jobs) -> None:
        self._options, self._history, self._jobs = options, history, jobs
        self._own: dict[str, _OwnPuzzle | None] = {}
        """For Giza and for Pyramid, once the history has been searched, the puzzle found in it."""

    def deal(self, rules: Rules, after: Puzzle | None = None) -> Work[SavedGame]:
        """Deal the puzzle that follows `after`. Every other one is from a lost game, if any is."""
        game = puzzle_game(rules)
        if after:
            self._mark_seen(after)
        else:
            self._own = {}  # More games may have been lost since the last puzzle.
        own = self._own.get(game)
        if own and not (after and after.blunder) and not self.trap:
            return immediate(self._as_game(own.puzzle))
        if self.trap and not pool_with_trap(game, self.trap):
            game = "giza"  # Its puzzles have every kind of trap.
        rows, option = self._queue(game, self.difficulty(game))
        first = 0 if self.trap else random.randrange(len(rows))
        self._options.set(option, at := self._options.get(option, first))
        return immediate(self._as_game(from_row(game, rows[at % len(rows)])))

    def _queue(self, game: str, difficulty: Difficulty) -> tuple[list[str], str]:
        """Return the puzzles to go through, and the option that keeps the place among them."""
        if rows := self.trap and pool_with_trap(game, self.trap):
            return rows, f"puzzle_{game}_{self.trap}"
        return pool(game, difficulty), f"puzzle_{game}_{difficulty}"

    @property
    def trap(self) -> str:
        """The kind of trap that the player has asked to practise, or "" for any."""
        return self._options.get("puzzle_trap", "", KINDS)

    def set_trap(self, trap: str) -> None:
        self._options.set("puzzle_trap", trap)

    def deal_from(self, position: Position) -> Work[SavedGame]:
        if found := (yield from puzzle_at(position)):
            return self._as_game(found)
        raise InvalidSetting(
            "That position is no puzzle: it needs a move that keeps the win and one that loses "
            "it. Try position=puzzle().position."
        )

    def _as_game(self, puzzle: Puzzle) -> SavedGame:
        self._options.set("puzzle_game", puzzle_game(puzzle.position.rules))
        return SavedGame(Game(puzzle.position), puzzle=puzzle, is_dealt=True)

    def difficulty(self, game: str) -> Difficulty:
        return DIFFICULTIES[self._rung(game) // _RUNGS]

    def set_difficulty(self, game: str, difficulty: Difficulty) -> None:
        self._set_rung(game, _RUNGS * DIFFICULTIES.index(difficulty) + 1)

    def note_first_try(self, puzzle: Puzzle, is_right: bool) -> None:
        """Move the player's level, unless an easier puzzle was solved or a harder one missed."""
        game = puzzle_game(puzzle.position.rules)
        rung = self._rung(game)
        above = DIFFICULTIES.index(puzzle.difficulty) - rung // _RUNGS
        if above >= 0 if is_right else above <= 0:
            self._set_rung(game, rung + (1 if is_right else -2))
        self._mark_seen(puzzle)

    def _rung(self, game: str) -> int:
        return self._options.get(f"puzzle_{game}", 0, range(_RUNGS * len(DIFFICULTIES)))

    def _set_rung(self, game: str, rung: int) -> None:
        self._options.set(f"puzzle_{game}", min(max(rung, 0), _RUNGS * len(DIFFICULTIES) - 1))

    def _mark_seen(self, puzzle: Puzzle) -> None:
        """Mark this puzzle as seen. Until then, a board that is opened again deals it again."""
        game = puzzle_game(puzzle.position.rules)
        if (own := self._own.get(game)) and own.puzzle is puzzle:
            self._mark_games_used([own.lost_game_id])
            del self._own[game]
        rows, option = self._queue(game, puzzle.difficulty)
        if from_row(game, rows[(at := self._options.get(option, 0)) % len(rows)]) == puzzle:
            self._options.set(option, at + 1)

    def search_lost_games(self, game: str) -> None:
        """Look for a puzzle in the history, in the background, if that has not been done."""

        def keep(found: tuple[list[str], _OwnPuzzle | None]) -> None:
            self._mark_games_used(found[0])
            self._own[game] = found[1]

        if game not in self._own and not self._jobs.search:
            self._jobs.search_for("", self._from_lost_games(game), keep)

    def _from_lost_games(self, game: str) -> Work[tuple[list[str], _OwnPuzzle | None]]:
        """Return the ids of the lost games that hold no puzzle, and the first puzzle found."""
        tried: list[str] = []
        with suppress(GizaError):  # The history's own warning says what is wrong with its file.
            rows = yield from self._history.reading()
            used = self._options.get("puzzled", list[str]())
            lost = [
                row for row in rows if row["status"] == "stuck" and row["game"].startswith(game)
            ]
            for row in (row for row in lost[: -_LOST_GAMES - 1 : -1] if row["id"] not in used):
                tried.append(row["id"])
                played = Game.parse(row["text"])
                if found := (yield from puzzle_from_game(played.start, played.moves)):
                    return tried[:-1], _OwnPuzzle(row["id"], found)
        return tried, None

    def _mark_games_used(self, ids: list[str]) -> None:
        used = self._options.get("puzzled", list[str]())
        self._options.set("puzzled", [*used, *ids][-4 * _LOST_GAMES :])

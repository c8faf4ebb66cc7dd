"""Which puzzle comes next: one of the player's level, or one from a game that she lost."""

import random
from contextlib import suppress

from giza_widget.advice.puzzles.finder import MOST_STEPS, puzzle_at, puzzle_from_game
from giza_widget.advice.puzzles.pool import from_row, pool
from giza_widget.advice.puzzles.puzzle import Puzzle
from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event, ModeChanged
from giza_widget.board.feature import DealSource, request
from giza_widget.board.kept import Kept
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.play.history import History
from giza_widget.board.play.set_aside import SetAside
from giza_widget.board.protocol import BadRequest, Field, field
from giza_widget.deals.checked import POOLED
from giza_widget.deals.grades import Difficulty
from giza_widget.engine.game import Game
from giza_widget.engine.rules import TITLES, Rules
from giza_widget.support.errors import GizaError, InvalidSetting
from giza_widget.support.words import quoted
from giza_widget.support.work import Work, at_once

_DIFFICULTIES = tuple(MOST_STEPS)
_RUNGS = 3
"""To each difficulty. A right first try climbs one, and a wrong one falls two."""
_LOST_GAMES = 20
"""How many of the latest are made into puzzles."""


class PuzzleDealer(DealSource):
    slice = "puzzle_dealer"
    _left: Kept | None = None
    """The game that was on the board when the puzzles began."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._own: dict[str, tuple[str, Puzzle] | None] = {}
        """For each game that has been looked into, a lost game's id and its puzzle."""

    @property
    def first_rules(self) -> Rules:
        return Rules.named(self.board.options.get("puzzle_game", "giza", POOLED))

    def next_deal(self, rules: Rules, after: Kept | None) -> Work[Kept]:
        game, last = _game_of(rules), after.puzzle if after else None
        if last:
            self.pass_by(last)
        own = self._own.get(game)
        if own and not (last and last.blunder):
            return at_once(_kept(own[1]))
        difficulty = self._difficulty(game)
        rows, turn = pool(game, difficulty), f"puzzle_{game}_{difficulty}"
        self.board.choose(turn, at := self.board.options.get(turn, random.randrange(len(rows))))
        return at_once(_kept(from_row(game, rows[at % len(rows)])))

    def given(self, game: Game) -> Work[Kept]:
        if found := (yield from puzzle_at(game.position)):
            return _kept(found)
        raise InvalidSetting(
            "That position is no puzzle: it needs a move that keeps the win and one that loses "
            "it. Try position=puzzle().position."
        )

    def pass_by(self, puzzle: Puzzle) -> None:
        """It does not come again. Until then it does, if the board is opened anew."""
        board, game = self.board, _game_of(puzzle.position.rules)
        if (own := self._own.get(game)) and own[1] is puzzle:
            self._mark_used([own[0]])
            del self._own[game]
        rows, turn = pool(game, puzzle.difficulty), f"puzzle_{game}_{puzzle.difficulty}"
        if from_row(game, rows[(at := board.options.get(turn, 0)) % len(rows)]) == puzzle:
            board.choose(turn, at + 1)

    def learn_from(self, puzzle: Puzzle, is_right: bool) -> None:
        """A puzzle of another level than the player's moves her only if it is a surprise."""
        game = _game_of(puzzle.position.rules)
        rung = self._rung(game)
        above = _DIFFICULTIES.index(puzzle.difficulty) - rung // _RUNGS
        if above >= 0 if is_right else above <= 0:
            self._set_rung(game, rung + (1 if is_right else -2))
        self.pass_by(puzzle)

    def _rung(self, game: str) -> int:
        return self.board.options.get(f"puzzle_{game}", 0, range(_RUNGS * len(_DIFFICULTIES)))

    def _set_rung(self, game: str, rung: int) -> None:
        self.board.choose(f"puzzle_{game}", min(max(rung, 0), _RUNGS * len(_DIFFICULTIES) - 1))

    def _difficulty(self, game: str) -> Difficulty:
        return _DIFFICULTIES[self._rung(game) // _RUNGS]

    @request(if_late="take")
    def set_puzzles(self, name: str, value: str) -> None:
        game = _game_of(self.board.position.rules)
        if name == "game" and value in POOLED:
            game = value
        elif name == "level" and value in _DIFFICULTIES:
            self._set_rung(game, _RUNGS * _DIFFICULTIES.index(value) + 1)
        else:
            raise BadRequest(f"There are no {quoted(value)} puzzles.")
        self.board.deal(self, Rules.named(game), first=True)

    def hear(self, event: Event) -> None:
        board, kept = self.board, self.board.kept
        match event:
            case Dealt() if kept.puzzle:
                board.choose("puzzle_game", _game_of(kept.game.deal.rules))
            case Dealt() if self.is_in_use:  # an ordinary game was asked for
                board.enter(board.home)
            case ModeChanged() if self.is_in_use:
                self._left, self._own = kept, {}
                board.deal(self, kept.game.deal.rules, first=True)
            case ModeChanged() if kept.puzzle:
                self._go_back()

    def _go_back(self) -> None:
        """To the game that was left; or if the board opened on a puzzle, the last unfinished."""
        games = (kept for kept in self.use(SetAside).unfinished if not kept.owner)
        left, self._left = self._left or next(games, None), None
        if left:
            self.board.start(left.again())
        else:
            self.board.deal(self.use(Dealer), self.first_rules, first=True)

    def settle(self) -> None:
        """Her own puzzle is made while she thinks about this one."""
        game = _game_of(self.board.position.rules)
        if game not in self._own and not self.board.jobs.search:

            def keep(found: tuple[list[str], tuple[str, Puzzle] | None]) -> None:
                self._mark_used(found[0])
                self._own[game] = found[1]

            self.board.jobs.look_for("", self._from_lost_games(game), keep)

    def _from_lost_games(self, game: str) -> Work[tuple[list[str], tuple[str, Puzzle] | None]]:
        """The games that gave none, and the first that gave one."""
        barren: list[str] = []
        with suppress(GizaError):  # the history's own warning says what is wrong with its file
            rows = yield from self.use(History).file.reading()
            used = self.board.options.get("puzzled", list[str]())
            lost = [
                row for row in rows if row["status"] == "stuck" and row["game"].startswith(game)
            ]
            for row in (row for row in lost[: -_LOST_GAMES - 1 : -1] if row["id"] not in used):
                barren.append(row["id"])
                played = Game.parse(row["text"])
                if found := (yield from puzzle_from_game(played.start, played.moves)):
                    return barren[:-1], (row["id"], found)
        return barren, None

    def _mark_used(self, ids: list[str]) -> None:
        used = self.board.options.get("puzzled", list[str]())
        self.board.choose("puzzled", [*used, *ids][-4 * _LOST_GAMES :])

    def view(self) -> list[Field]:
        game = _game_of(self.board.position.rules)
        levels = {each: each.title() for each in _DIFFICULTIES}
        return [
            field("game", "Game", game, {name: TITLES[name] for name in POOLED}),
            field("level", "Your level", self._difficulty(game), levels),
        ]


def _game_of(rules: Rules) -> str:
    return "pyramid" if rules.has_stock else "giza"


def _kept(puzzle: Puzzle) -> Kept:
    return Kept(Game(puzzle.position), puzzle=puzzle, is_dealt=True)

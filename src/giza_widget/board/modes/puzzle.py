"""Puzzle mode: find the move that keeps the win."""

from dataclasses import dataclass

from giza_widget.advice.traps import KINDS
from giza_widget.board.dealer import Dealer
from giza_widget.board.export.downloads import Downloads
from giza_widget.board.manual import FOR_PUZZLES
from giza_widget.board.modes.controller import UNDO, PlayableController
from giza_widget.board.panels.calendar import Calendar
from giza_widget.board.panels.chooser import Chooser
from giza_widget.board.panels.game_list import GameList
from giza_widget.board.panels.heading import heading_view
from giza_widget.board.panels.moves import Moves
from giza_widget.board.panels.puzzle import PuzzlePanel
from giza_widget.board.panels.reason import Reason
from giza_widget.board.protocol import BadRequest, Field, field, offer
from giza_widget.board.puzzle_dealer import DIFFICULTIES, PuzzleDealer, puzzle_game
from giza_widget.board.requests import handlers_of, request
from giza_widget.board.results import Results
from giza_widget.board.scenery import Screen, Toolbar, tool
from giza_widget.board.view import Panels
from giza_widget.deals.checked import POOLED
from giza_widget.engine.rules import TITLES, Rules
from giza_widget.support.words import quoted

_TOOLBAR = Toolbar(
    groups=[[tool("Next puzzle", "new_game", icon="plus"), UNDO]], options_title="Options"
)


@dataclass
class PuzzleController(PlayableController):
    screen = Screen("puzzle", _TOOLBAR, FOR_PUZZLES)

    game_dealer: Dealer
    results: Results
    dealer: PuzzleDealer

    def __post_init__(self) -> None:
        super().__post_init__()
        table, status, jobs, adviser = self.table, self.status, self.jobs, self.current.adviser
        puzzle = self.current.saved.puzzle
        assert puzzle
        self.game = puzzle_game(puzzle.position.rules)
        table.game.tree.unseen = 0  # A puzzle lists its stock.
        self.moves = Moves(table, status, self.options)
        self.reason = Reason(table, status, jobs, adviser)
        self.panel = PuzzlePanel(puzzle, table, status, jobs, adviser, self.reason, self.dealer)
        self.chooser = Chooser(self.current, status, self.options, self.game_dealer)
        self.calendar = Calendar(self.current, jobs, self.results.file)
        self.game_list = GameList(self.current)
        self.downloads = Downloads(table, status, jobs, adviser.judge, self.look)
        self.handlers = handlers_of(
            *(self, self.moves, self.reason, self.panel, self.downloads),
            *(self.chooser, self.calendar, self.game_list),
        )

    def enter(self) -> None:
        self.panel.pose()

    @request(if_stale="run")
    def set_puzzles(self, name: str, value: str) -> None:
        game = self.game
        if name == "game" and value in POOLED:
            game = value
        elif name == "level" and value in DIFFICULTIES:
            self.dealer.set_difficulty(game, value)
            self.dealer.set_trap("")
        elif name == "trap" and value in ("", *KINDS):
            self.dealer.set_trap(value)
        else:
            raise BadRequest(f"There are no {quoted(value)} puzzles.")
        self.current.start_when_dealt(self.dealer.deal(Rules.named(game)))

    def refresh(self) -> None:
        self.panel.refresh()
        self.dealer.search_lost_games(self.game)

    def view(self) -> Panels:
        left = self.current.interrupted
        can_go_back = left and left.is_worth_keeping
        return Panels(
            heading=heading_view(self.current.saved),
            way_back=offer("Back to your game", "set_mode", value="play") if can_go_back else None,
            removals=self.moves.removals(),
            download=self.downloads.view(),
            puzzle=self.panel.view(),
            reason=self.reason.view(),
            puzzle_menu=self._menu(),
            chooser=self.chooser.view(),
            calendar=self.calendar.view(),
            game_list=self.game_list.view(),
        )

    def _menu(self) -> list[Field]:
        levels = {each: each.title() for each in DIFFICULTIES}
        traps = {"": "Any"} | {name: name.capitalize() for name in KINDS}
        return [
            field("game", "Game", self.game, {name: TITLES[name] for name in POOLED}),
            field("level", "Your level", self.dealer.difficulty(self.game), levels),
            field("trap", "Trap", self.dealer.trap, traps),
        ]

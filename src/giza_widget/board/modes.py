"""The modes of a board, and that of a child's page."""

from giza_widget.board.analyse.best_line import BestLine
from giza_widget.board.analyse.chances import Chances
from giza_widget.board.analyse.deal_check import DealCheck
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.game_odds import GameOdds
from giza_widget.board.analyse.game_review import GameReview
from giza_widget.board.analyse.hints import Hints
from giza_widget.board.analyse.line_player import LinePlayer
from giza_widget.board.analyse.move_tree import MoveTree
from giza_widget.board.analyse.puzzle_dealer import PuzzleDealer
from giza_widget.board.analyse.puzzles import Puzzles
from giza_widget.board.analyse.reason import Reason
from giza_widget.board.analyse.retry import Retry
from giza_widget.board.analyse.search_viewer import SearchViewer
from giza_widget.board.analyse.verdicts import Verdicts
from giza_widget.board.analyse.way_to_review import WayToReview
from giza_widget.board.analyse.way_to_search import WayToSearch
from giza_widget.board.export.downloads import Downloads
from giza_widget.board.learn.answers import Answers
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.clock import Clock
from giza_widget.board.learn.dots import Dots
from giza_widget.board.learn.effort import Effort
from giza_widget.board.learn.first_move import FirstMove
from giza_widget.board.learn.help import Help
from giza_widget.board.learn.learner import Learner
from giza_widget.board.learn.level_end import LevelEnd
from giza_widget.board.learn.levels import Levels
from giza_widget.board.learn.pile import Pile
from giza_widget.board.learn.record import Record
from giza_widget.board.learn.speech import Speech
from giza_widget.board.learn.stars import Stars
from giza_widget.board.learn.way_out import WayOut
from giza_widget.board.manual import FOR_ADULTS, FOR_CHILDREN, FOR_PUZZLES, FOR_SETTING_UP
from giza_widget.board.mode import Mode, Toolbar, tool
from giza_widget.board.play.aids import Aids
from giza_widget.board.play.autosave import Autosave
from giza_widget.board.play.daily import Daily
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.play.editor import Editor
from giza_widget.board.play.embedding import Embedding
from giza_widget.board.play.ending import Ending
from giza_widget.board.play.heading import Heading
from giza_widget.board.play.history import History
from giza_widget.board.play.menu_actions import MenuActions
from giza_widget.board.play.mode_menu import ModeMenu
from giza_widget.board.play.moves import Moves
from giza_widget.board.play.new_game import NewGame
from giza_widget.board.play.own_deal import OwnDeal
from giza_widget.board.play.rules_menu import RulesMenu
from giza_widget.board.play.seen_cards import SeenCards
from giza_widget.board.play.set_aside import SetAside
from giza_widget.board.play.set_aside_menu import SetAsideMenu
from giza_widget.board.play.statistics import Statistics
from giza_widget.board.play.stock import Stock
from giza_widget.board.play.tracker import Tracker
from giza_widget.board.play.undo import Undo
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.support.languages import msgid

_NEW_GAME = tool(msgid("New game"), "new_game", icon="plus")
_RESTART = tool("Restart", "restart", icon="restart", needs="can_undo")
_UNDO = tool(msgid("Undo"), "undo", icon="undo", needs="can_undo")
_REDO = tool("Redo", "redo", icon="redo", needs="can_redo")
_HINT = tool("Hint", "hint", icon="hint")
_SOLVE = tool("Solve", "solve", icon="solve")
_FULL_TOOLBAR = Toolbar(
    groups=[[_NEW_GAME, _RESTART, _UNDO, _REDO], [_HINT, _SOLVE]], options_title="Options"
)

_EVERY_BOARD = (Table, Status, NewGame, Undo, SetAside, Autosave, Embedding)
_PLAYING = (
    *(Moves, Heading, Ending, Findings, DealCheck, Hints, Stock),
    *(History, Statistics, LinePlayer, SearchViewer, WayToSearch),
)
_OPTIONS = (
    *(RulesMenu, Dealer, ModeMenu, Daily, MenuActions),
    *(Aids, BestLine, OwnDeal, Downloads, SetAsideMenu),
)
_AID_PANELS = (SeenCards, Tracker)
_LEARNING = (Classroom, Answers, Help, Pile, Record, Clock, Speech, LevelEnd)

PLAY = Mode(
    name="play",
    features=(*_EVERY_BOARD, *_PLAYING, *_OPTIONS, Reason, WayToReview, *_AID_PANELS),
    toolbar=_FULL_TOOLBAR,
    deals=Dealer,
    manual=FOR_ADULTS,
    suggests=("explain", "review"),
    keeps_history=True,
)

LEARN = Mode(
    name="learn",
    features=(*_EVERY_BOARD, *_LEARNING, Learner, Levels, Dots, WayOut, SetAsideMenu),
    toolbar=Toolbar(groups=[[_NEW_GAME, _UNDO]], options_title=msgid("Name and level")),
    deals=Levels,
    manual=FOR_CHILDREN,
    card_style="values",
    large_print=True,
)

ANALYSE = Mode(
    name="analyse",
    features=(
        *(*_EVERY_BOARD, *_PLAYING, *_OPTIONS),
        *(GameReview, Reason, Retry, Verdicts, Chances, MoveTree, GameOdds, *_AID_PANELS),
    ),
    toolbar=_FULL_TOOLBAR,
    deals=Dealer,
    manual=FOR_ADULTS,
    keeps_history=True,
    shows_verdicts=True,
)

PUZZLE = Mode(
    name="puzzle",
    title="Puzzles",
    features=(
        *(*_EVERY_BOARD, Moves, Heading, Findings, Stock, History),
        *(Puzzles, PuzzleDealer, Reason, ModeMenu, MenuActions, Downloads),
    ),
    toolbar=Toolbar(
        groups=[[tool("Next puzzle", "new_game", icon="plus"), _UNDO]], options_title="Options"
    ),
    deals=PuzzleDealer,
    manual=FOR_PUZZLES,
    resumes=False,
)

EDIT = Mode(
    name="edit",
    title="Set up a position",
    features=(Table, Status, Autosave, Embedding, History, Editor, ModeMenu),
    toolbar=Toolbar(
        groups=[[tool("Clear", "clear", icon="restart"), tool("Undo", "undo", icon="undo")]],
        options_title="Options",
    ),
    deals=Dealer,
    manual=FOR_SETTING_UP,
)

MODES = {mode.name: mode for mode in (PLAY, LEARN, ANALYSE, PUZZLE, EDIT)}

IN_CLASS = Mode(
    name="class",
    features=(Table, Status, NewGame, Undo, *_LEARNING, Stars, Levels, FirstMove, Effort),
    toolbar=Toolbar(groups=[[_NEW_GAME, _UNDO]], options_title=None),
    deals=Levels,
    manual=FOR_CHILDREN,
    card_style="values",
    large_print=True,
    tells_causes=False,
)
"""One named child's own board. No menu leads into this mode or out of it."""

"""From GizaWidget's arguments to the board that they ask for."""

from giza_widget.advice.line import Moves, given_line
from giza_widget.board.analyse.line_player import LinePlayer
from giza_widget.board.analyse.puzzles import Puzzles
from giza_widget.board.analyse.search_viewer import SearchViewer
from giza_widget.board.board import Board
from giza_widget.board.given_game import DealArgument, RulesArgument, asked_for
from giza_widget.board.kept import Kept
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.learner import Learner
from giza_widget.board.mode import Mode
from giza_widget.board.modes import LEARN, MODES, PLAY
from giza_widget.board.play.autosave import Autosave
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.play.editor import Editor
from giza_widget.board.play.game_files import GameFiles
from giza_widget.board.play.history import History
from giza_widget.board.play.mode_menu import read_mode
from giza_widget.board.play.own_deal import OwnDeal
from giza_widget.board.play.set_aside import SetAside
from giza_widget.board.resumption import Cell, greeting
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.solver.solution import Solution
from giza_widget.storage.files import make_folder
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.options import Options
from giza_widget.storage.player_folder import Folder
from giza_widget.study.watching.traces import Trace
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.paths import FilePath, path_of
from giza_widget.support.words import quoted
from giza_widget.support.work import done
from giza_widget.teaching.lesson import Course, Lesson
from giza_widget.teaching.progress import Progress


def open_board(
    rules: RulesArgument,
    deal: DealArgument,
    position: Position | None,
    game: Game | None,
    line: Moves | None,
    trace: Trace | None,
    mode: str | None,
    autosave: FilePath | None,
    player: FilePath | None,
    lesson: Lesson | None,
    progress: FilePath | None,
) -> Board:
    """Check that the arguments agree, and set the board up."""
    if player is not None and autosave is not None:
        raise InvalidSetting("A player's folder keeps the game too, so leave autosave= out.")
    folder = None if player is None else Folder.at(player)
    options, games = Options(folder and folder.options), HistoryFile(folder and folder.history)
    games.check()
    is_bare = all(given is None for given in (deal, position, game, line, trace))
    usual_mode = MODES[options.get("mode", PLAY.name, MODES)] if is_bare else PLAY
    opening_mode = _opening_mode(mode, usual_mode, lesson is not None or progress is not None)
    if line is not None:
        require_line_player(opening_mode)
    if trace is not None:
        _require_none_with_a_trace(deal=deal, position=position, game=game, line=line)
        position = watchable(trace, opening_mode).start
    brings_cards = any(given is not None for given in (deal, position, game))
    if lesson is not None:
        _require_lesson(lesson, rules, brings_cards)
    autosave = folder.game if folder else autosave
    files = None if autosave is None else GameFiles(path_of(autosave).absolute())
    saved, recent = (files.read_current(), files.read_recent()) if files else (None, [])
    is_saved = saved and isinstance(line, Solution) and saved.game.deal == line.start.deal
    if isinstance(line, Solution) and not brings_cards and not is_saved:
        position = line.start

    board = Board(MODES, opening_mode, options)
    board.feature(History).file = games
    first_rules = board.feature(opening_mode.deals).first_rules if is_bare else Rules.named()
    asked, guessed = asked_for(rules, deal, position, game, first_rules)
    cell_rules = asked if isinstance(asked, Rules) else asked.deal.rules
    course = Course.of(lesson) if lesson else Course.from_level(None, Lesson(game=cell_rules.name))
    board.feature(Classroom).set_up(course, Progress(progress))
    board.owner = board.feature(Learner).owner
    has_track = line is not None or trace is not None
    cell = Cell(asked, rules, deal, lesson, board.owner, has_track=has_track)
    board.cell = cell.key

    resumed = cell.resumed(saved, recent) if saved and not game and opening_mode.resumes else None
    kept = resumed.again() if resumed else _new_game(board, asked)
    if mode is not None and opening_mode.has(Puzzles) and not kept.puzzle:
        raise InvalidSetting(
            "The board has no puzzles under varied rules. Try position=puzzle(rules).position."
        )
    opening_line = given_line(kept.game.tree.here, () if line is None else line)
    if folder:
        make_folder(folder.path)
    with board.changes.making():
        board.feature(Autosave).files = files
        board.start(kept)
        board.feature(SetAside).add([*recent, *filter(None, [saved])])
        if opening_mode.resumes and not opening_mode.has(Editor):
            board.say(greeting(saved, resumed, kept, asked, board.language) or board.message)
        board.feature(OwnDeal).tell_of_guess("" if resumed else guessed)
        if opening_line.moves:
            board.show(opening_line)
        board.feature(SearchViewer).open(trace)
    return board


def _new_game(board: Board, asked: Game | Rules) -> Kept:
    if isinstance(asked, Game):
        return done(board.feature(board.mode.deals).given(asked))
    # A mode's own deals may choose their options, so they will not do if any were given.
    return done(board.feature(Dealer if asked.changes else board.mode.deals).next_deal(asked, None))


def require_line_player(mode: Mode) -> None:
    if not mode.has(LinePlayer):
        raise InvalidSetting(f"A line cannot be stepped through in {mode.name} mode.")


def watchable(trace: object, mode: Mode) -> Trace:
    """Call it outside the lock, since the story of a long search takes seconds to put together."""
    if not isinstance(trace, Trace):
        raise InvalidSetting(
            f"trace must be what watch(search, start) returns, not {quoted(trace)}."
        )
    if not mode.has(SearchViewer):
        raise InvalidSetting(f"A search cannot be played back in {mode.name} mode.")
    trace.story  # noqa: B018
    return trace


def _require_none_with_a_trace(**given: object) -> None:
    for name, value in given.items():
        if value is not None:
            raise InvalidSetting(f"A trace brings its own start and steps, so leave {name}= out.")


def _opening_mode(name: str | None, usual: Mode, teaches: bool) -> Mode:
    if name is None:
        return LEARN if teaches else usual
    mode = read_mode(MODES, name)
    if teaches and not mode.has(Classroom):
        raise InvalidSetting(f"lesson and progress are for learn mode, not mode={quoted(name)}.")
    return mode


def _require_lesson(lesson: Lesson, rules: RulesArgument, brings_cards: bool) -> None:
    if not isinstance(lesson, Lesson):
        raise InvalidSetting(f"lesson must be a Lesson, not {quoted(lesson)}.")
    if rules is not None and Rules.named(rules) != Rules.named(lesson.game):
        raise InvalidSetting(
            "A lesson chooses its own game: use Lesson(game=…) and leave the rules out."
        )
    if brings_cards and (lesson.facts or lesson.seed is not None):
        raise InvalidSetting(
            "A lesson with facts or a seed deals its own cards: leave the deal out."
        )

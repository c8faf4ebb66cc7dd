"""Checking GizaWidget's arguments, and opening the board that they ask for."""

from collections.abc import Callable, Sequence

from giza_widget.advice.line import Moves, given_line
from giza_widget.board.board import Board
from giza_widget.board.given_game import DealArgument, RulesArgument, asked_for
from giza_widget.board.mode import MODES, STEPPING_MODES, Mode, read_mode
from giza_widget.board.panels.search_viewer import shown_searches
from giza_widget.board.panels.tree_maps import ShownSearch
from giza_widget.board.puzzle_dealer import usual_puzzle_rules
from giza_widget.board.wanted import Wanted
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.solver.solution import Solution
from giza_widget.storage.files import make_folder
from giza_widget.storage.game_files import GameFiles
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.options import Options
from giza_widget.storage.player_folder import Folder
from giza_widget.storage.saved_game import SavedGame
from giza_widget.study.watching.traces import Trace
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.paths import FilePath, path_of
from giza_widget.support.words import quoted
from giza_widget.teaching.lesson import Course, Lesson
from giza_widget.teaching.progress import open_at_home, open_progress


def open_board(
    rules: RulesArgument = None,
    deal: DealArgument = None,
    position: Position | None = None,
    game: Game | None = None,
    line: Moves | None = None,
    trace: Trace | Sequence[Trace] | None = None,
    mode: str | None = None,
    autosave: FilePath | None = None,
    player: FilePath | None = None,
    lesson: Lesson | None = None,
    progress: FilePath | None = None,
    first_ever: Callable[[], SavedGame] | None = None,
) -> Board:
    """Check that the arguments agree, and set the board up. `first_ever` deals for a new player."""
    if player is not None and autosave is not None:
        raise InvalidSetting("A player's folder keeps the game too, so leave autosave= out.")
    folder = None if player is None else Folder.at(player)
    options, history = Options(folder and folder.options), HistoryFile(folder and folder.history)
    history.check()
    is_bare = all(given is None for given in (deal, position, game, line, trace))
    usual_mode = read_mode(options.get("mode", "play", MODES) if is_bare else "play")
    opening_mode = _opening_mode(mode, usual_mode, lesson is not None or progress is not None)
    if line is not None:
        require_line_player(opening_mode)
    if trace is not None:
        _require_none_with_a_trace(deal=deal, position=position, game=game, line=line)
    if searches := watchable(trace, opening_mode):
        position = searches[0].trace.start
    brings_cards = any(given is not None for given in (deal, position, game))
    if lesson is not None:
        _require_lesson(lesson, rules, brings_cards)
    autosave = folder.game if folder else autosave
    files = None if autosave is None else GameFiles(path_of(autosave).absolute())
    last = files.read_current() if files else None
    is_saved = last and isinstance(line, Solution) and last.game.deal == line.start.deal
    if isinstance(line, Solution) and not brings_cards and not is_saved:
        position = line.start

    usual = usual_puzzle_rules(options) if is_bare and opening_mode == "puzzle" else Rules.named()
    asked = asked_for(rules, deal, position, game, usual)
    if first_ever and not last and opening_mode == "play":
        asked = first_ever()
    name = (asked if isinstance(asked, Rules) else asked.game.deal.rules).name
    course = Course.of(lesson) if lesson else Course.from_level(None, Lesson(game=name))
    if folder and progress is None:
        record = open_at_home(folder.learners, last.owner if last else None)
    else:
        record = open_progress(progress)
    board = Board(opening_mode, course, record, files, options, history)
    has_track = line is not None or trace is not None
    wanted = Wanted(asked, rules, deal, lesson, has_track, is_own_game=game is not None)
    first, greeting = board.current.choose_first(wanted, last)
    if mode is not None and opening_mode == "puzzle" and not first.puzzle:
        raise InvalidSetting(
            "The board has no puzzles under varied rules. Try position=puzzle(rules).position."
        )
    opening_line = given_line(first.game.tree.here, () if line is None else line)

    # Nothing has been written so far, so arguments that were refused have changed nothing.
    if folder:
        make_folder(folder.path)
    with board.transactions.transaction():
        board.current.start(first, greeting)
        if opening_line.moves:
            board.current.table.show(opening_line)
        board.searches.show(searches)
    return board


def require_line_player(mode: Mode) -> None:
    if mode not in STEPPING_MODES:
        raise InvalidSetting(f"A line cannot be stepped through in {mode} mode.")


def watchable(trace: object, mode: Mode) -> list[ShownSearch]:
    if trace is not None and mode not in STEPPING_MODES:
        raise InvalidSetting(f"A search cannot be played back in {mode} mode.")
    return [] if trace is None else shown_searches(trace)


def _require_none_with_a_trace(**given: object) -> None:
    for name, value in given.items():
        if value is not None:
            raise InvalidSetting(f"A trace brings its own start and steps, so leave {name}= out.")


def _opening_mode(name: str | None, usual: Mode, teaches: bool) -> Mode:
    if name is None:
        return "learn" if teaches else usual
    mode = read_mode(name)
    if teaches and mode != "learn":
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

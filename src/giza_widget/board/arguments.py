"""From GizaWidget's arguments to the board that they ask for."""

from giza_widget.board.analyse.line_player import LinePlayer
from giza_widget.board.board import Board
from giza_widget.board.given_game import DealArgument, RulesArgument, asked_for, asked_game
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.line import Moves, given_line
from giza_widget.board.mode import Mode
from giza_widget.board.modes import LEARN, MODES, PLAY
from giza_widget.board.play.autosave import Autosave, saved_game
from giza_widget.board.play.dealer import Dealer
from giza_widget.board.play.mode_menu import read_mode
from giza_widget.engine.deal import Deal
from giza_widget.engine.errors import InvalidFile, InvalidSetting
from giza_widget.engine.files import FilePath
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.words import quoted
from giza_widget.solver.anytime import done
from giza_widget.solver.solution import Solution
from giza_widget.teaching.lesson import Lesson
from giza_widget.teaching.progress import Progress


def open_board(
    rules: RulesArgument,
    deal: DealArgument,
    position: Position | None,
    game: Game | None,
    line: Moves | None,
    mode: str | None,
    autosave: FilePath | None,
    lesson: Lesson | None,
    progress: FilePath | None,
) -> Board:
    """Check that the arguments agree, and set the board up."""
    opening_mode = _opening_mode(mode, teaches=lesson is not None or progress is not None)
    if line is not None:
        require_line_player(opening_mode)
    brings_cards = any(given is not None for given in (deal, position, game))
    if lesson is not None:
        _require_lesson(lesson, rules, brings_cards)
    saved = None if autosave is None else saved_game(autosave)
    if (
        isinstance(line, Solution)
        and not brings_cards
        and (not saved or saved.deal != line.start.deal)
    ):
        position = line.start

    opening = asked_for(rules, deal, position, game, Rules.named())
    if saved:
        if not _resumes(saved, opening, rules, deal, game):
            raise InvalidFile(
                f"{autosave} holds another game ({saved.deal.title}) than the one asked for. To "
                "resume it, give autosave= by itself; to keep both, use another file."
            )
        opening = game or saved

    board, source = Board(MODES, opening_mode), None
    opening_rules = opening if isinstance(opening, Rules) else opening.deal.rules
    board.feature(Classroom).set_up(lesson, Progress(progress), opening_rules.name)
    if isinstance(opening, Rules):
        # A mode's own deals may choose their options, so they will not do if any were given.
        source = board.feature(Dealer if opening.changes else opening_mode.deals)
        opening = Game(done(source.next_deal(opening, None)))
    opening_line = given_line(opening.tree.here, () if line is None else line)
    if autosave is not None:
        board.feature(Autosave).keep_in(autosave)
    board.start(opening, source)
    if opening_line.moves:
        board.show_line(opening_line)
    return board


def require_line_player(mode: Mode) -> None:
    if not mode.has(LinePlayer):
        raise InvalidSetting(f"A line cannot be stepped through in {mode.name} mode.")


def _opening_mode(name: str | None, teaches: bool) -> Mode:
    if name is None:
        return LEARN if teaches else PLAY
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


def _resumes(
    saved: Game, asked: Game | Rules, rules: RulesArgument, deal: DealArgument, game: Game | None
) -> bool:
    """Whether the saved game is the one asked for, so that going on with it loses nothing."""
    if isinstance(asked, Rules):
        return rules is None or asked == saved.deal.rules
    if game:
        return game.tree.includes(saved.tree)
    if rules is None and deal is not None and not isinstance(deal, Deal):
        asked = asked_game(None, deal, saved.deal.rules)  # a number or cards take the saved rules
    return isinstance(asked, Game) and asked.start == saved.start

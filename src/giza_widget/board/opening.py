"""Opening a board: from GizaWidget's arguments to a dealer."""

from giza_widget.board.asking import DealArgument, RulesArgument, asked_game, require_rules
from giza_widget.board.autosave import Autosave, saved_game
from giza_widget.board.board import Board
from giza_widget.board.classroom import Classroom
from giza_widget.board.dealer import Dealer, read_mode
from giza_widget.board.dealing import Dealing
from giza_widget.board.line import Moves, given_line
from giza_widget.engine.deal import Deal
from giza_widget.engine.errors import GizaError, InvalidFile, InvalidSetting
from giza_widget.engine.files import FilePath
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.engine.words import quoted
from giza_widget.solver.solution import Solution
from giza_widget.teaching.lesson import Lesson
from giza_widget.teaching.progress import Progress


def open_dealer(
    rules: RulesArgument,
    deal: DealArgument,
    game: Game | None,
    line: Moves | None,
    mode: str | None,
    autosave: FilePath | None,
    lesson: Lesson | None,
    progress: FilePath | None,
) -> Dealer:
    """Check that GizaWidget's arguments agree, and set up the board that they ask for."""
    teaches = lesson is not None or progress is not None
    opening_mode = read_mode(mode if mode is not None else "learn" if teaches else "play")
    if teaches and opening_mode != "learn":
        raise InvalidSetting(f"lesson and progress are for learn mode, not mode={quoted(mode)}.")
    if line is not None and opening_mode == "learn":
        raise InvalidSetting("A line cannot be stepped through in learn mode.")
    if lesson is not None:
        _require_lesson(lesson, rules, brings_cards=deal is not None or game is not None)

    if isinstance(line, Solution) and deal is None and game is None and autosave is None:
        deal = line.start.deal
    opening = _opening_game(rules, deal, game, autosave)
    opening_rules = opening if isinstance(opening, Rules) else opening.deal.rules
    dealing, classroom = Dealing(), Classroom(lesson, Progress(progress), opening_rules.name)
    if isinstance(opening, Rules):
        practises = opening_mode == "learn" and not opening.changes
        opening = Game(classroom.next_deal() if practises else dealing.fresh(opening, first=True))

    opening_line = given_line(opening.tree.here, () if line is None else line)
    board = Board(opening, dealing, classroom, opening_mode)
    if opening_line.moves:
        board.show_line(opening_line)
    return Dealer(board, None if autosave is None else Autosave(board, autosave))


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


def _opening_game(
    rules: RulesArgument, deal: DealArgument, game: Game | None, autosave: FilePath | None
) -> Game | Rules:
    """The game asked for or resumed, or else the rules to deal by."""
    if game is None:
        asked = asked_game(rules, deal, Rules.named())
    elif not isinstance(game, Game):
        raise GizaError(f"game must be a Game, not {quoted(game)}.")
    elif deal is not None:
        raise GizaError("Give a game or a deal, not both: a game already has its deal.")
    else:
        require_rules(rules, game.deal)
        asked = game

    saved = None if autosave is None else saved_game(autosave)
    if saved is None:
        return asked
    if isinstance(asked, Rules):
        agrees = rules is None or asked == saved.deal.rules
    elif rules is None and not isinstance(deal, Deal) and game is None:
        agrees = _same_deal(deal, saved.deal)
    else:
        agrees = asked.deal == saved.deal and (game is None or game.tree.includes(saved.tree))
    if not agrees:
        raise InvalidFile(
            f"{autosave} holds another game ({saved.deal.title}) than the one asked for. To resume "
            "it, give autosave= by itself; to keep both, use another file."
        )
    return game or saved


def _same_deal(deal: DealArgument, saved: Deal) -> bool:
    """A number or typed cards, given without rules, are read by the saved game's."""
    asked = asked_game(None, deal, saved.rules)
    return isinstance(asked, Game) and asked.deal == saved

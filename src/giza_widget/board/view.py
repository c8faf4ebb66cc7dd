"""All that the page draws besides the scenery, in slices. Each is sent only when it changes."""

from typing import TypedDict

from giza_widget.board.embedding import EmbeddingView
from giza_widget.board.panels.aids import AidsView, SeenCardsView, TrackerView
from giza_widget.board.panels.calendar import CalendarView
from giza_widget.board.panels.card_entry import CardEntryView
from giza_widget.board.panels.chances import ChancesView
from giza_widget.board.panels.check import CheckView
from giza_widget.board.panels.chooser import ChooserView
from giza_widget.board.panels.editor import EditorView
from giza_widget.board.panels.ending import EndingView
from giza_widget.board.panels.game_list import ListedGame
from giza_widget.board.panels.game_review import ReviewView
from giza_widget.board.panels.heading import ClockView, DealCheckView, HeadingView
from giza_widget.board.panels.levels import LearnerView, LevelsView
from giza_widget.board.panels.line_player import LineView
from giza_widget.board.panels.move_tree import MoveTreeView
from giza_widget.board.panels.next_move import NextMoveView
from giza_widget.board.panels.own_deal import OwnDealView
from giza_widget.board.panels.own_pyramid import PyramidView
from giza_widget.board.panels.puzzle import PuzzleView
from giza_widget.board.panels.question import HelpView
from giza_widget.board.panels.reason import ReasonView
from giza_widget.board.panels.retry import RetryView
from giza_widget.board.panels.search_panel import SearchView
from giza_widget.board.panels.solve import AimView
from giza_widget.board.panels.statistics import StatisticsPanel
from giza_widget.board.panels.tree_maps import SearchTreeView, TreeMap, TreeMarks
from giza_widget.board.panels.verdicts import VerdictsView
from giza_widget.board.protocol import Field, Marks, Offer, Receipt
from giza_widget.board.status import StatusView
from giza_widget.board.table_view import TableView


class Download(TypedDict):
    """A file for the browser to save. Only the page that asked for it, `sender`, does so."""

    name: str
    text: str
    sender: str


class Panels(TypedDict, total=False):
    """The slices that a mode's controller supplies. One that is left out or None is not drawn."""

    heading: HeadingView
    deal_check: DealCheckView
    ending: EndingView | None
    removals: list[str]
    """The legal pairs and kings, whose cards the page then takes off without waiting."""
    warnings: list[str] | None
    way_back: Offer | None
    way_to_search: Offer | None
    download: Download | None
    clock: ClockView | None
    first_move: Marks | None
    # The chooser and the options
    chooser: ChooserView | None
    calendar: CalendarView | None
    rules_menu: list[Field]
    puzzle_menu: list[Field]
    aids: AidsView
    own_deal: OwnDealView
    game_list: list[ListedGame] | None
    # Playing
    statistics: StatisticsPanel | None
    seen_cards: SeenCardsView | None
    tracker: TrackerView | None
    line_player: LineView | None
    aim: AimView | None
    card_entry: CardEntryView | None
    next_move: NextMoveView | None
    search_viewer: SearchView | None
    search_trees: list[SearchTreeView] | None
    search_details: list[TreeMap | None] | None
    search_marks: list[TreeMarks] | None
    reason: ReasonView | None
    retry: RetryView | None
    # Analysis
    game_review: ReviewView | None
    verdicts: VerdictsView | None
    chances: ChancesView | None
    move_tree: MoveTreeView | None
    # Puzzles and the editor
    puzzle: PuzzleView
    editor: EditorView
    # Learning
    check: CheckView | None
    own_pyramid: PyramidView | None
    help: HelpView
    learner: LearnerView
    levels: LevelsView
    dots: Field
    speech: str | None


class View(Receipt, Panels):
    layout: list[str]
    table: TableView
    status: StatusView
    embedding: EmbeddingView | None


SLICE_TRAITS = {name: f"_slice_{name}" for name in View.__annotations__}
"""The name of the trait that carries each slice."""

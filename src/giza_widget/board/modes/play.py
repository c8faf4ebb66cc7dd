"""Play mode, and all that analyse mode shares with it."""

from dataclasses import dataclass, replace
from typing import ClassVar

from giza_widget.board.dealer import Dealer
from giza_widget.board.export.downloads import Downloads
from giza_widget.board.jobs import Action
from giza_widget.board.manual import FOR_ADULTS
from giza_widget.board.modes.controller import NEW_GAME, UNDO, PlayableController
from giza_widget.board.panels.aids import Aids
from giza_widget.board.panels.calendar import Calendar
from giza_widget.board.panels.card_entry import CardEntry
from giza_widget.board.panels.chooser import Chooser
from giza_widget.board.panels.ending import Ending
from giza_widget.board.panels.game_list import GameList
from giza_widget.board.panels.heading import clock_view, deal_check_view, heading_view
from giza_widget.board.panels.hints import Hints
from giza_widget.board.panels.line_player import LinePlayer
from giza_widget.board.panels.moves import Moves
from giza_widget.board.panels.next_move import NextMove
from giza_widget.board.panels.own_deal import OwnDeal
from giza_widget.board.panels.reason import WHY, Reason
from giza_widget.board.panels.rescue import Rescue
from giza_widget.board.panels.retry import Retry
from giza_widget.board.panels.rules_menu import RulesMenu
from giza_widget.board.panels.search_viewer import SearchViewer, WatchedSearches
from giza_widget.board.panels.solve import Solve
from giza_widget.board.panels.statistics import Statistics
from giza_widget.board.protocol import Offer, marks, offer
from giza_widget.board.requests import handlers_of, request
from giza_widget.board.results import Results
from giza_widget.board.scenery import Screen, Toolbar, tool
from giza_widget.board.view import Panels
from giza_widget.engine.moves import Move

TOOLBAR = Toolbar(
    groups=[
        [
            NEW_GAME,
            tool("Restart", "restart", icon="restart", needs="can_undo"),
            UNDO,
            tool("Redo", "redo", icon="redo", needs="can_redo"),
        ],
        [tool("Hint", "hint", icon="hint"), tool("Solve", "solve", icon="solve")],
    ],
    options_title="Options",
)


@dataclass
class GameController(PlayableController):
    why_offers: ClassVar[tuple[Offer, ...]] = ()
    """The buttons to offer with the news that a position is lost."""
    review_offers: ClassVar[tuple[Offer, ...]] = ()

    dealer: Dealer
    results: Results
    searches: WatchedSearches

    def __post_init__(self) -> None:
        super().__post_init__()
        current, table, status, jobs = self.current, self.table, self.status, self.jobs
        options, adviser, judge = self.options, current.adviser, current.adviser.judge
        self.card_entry = CardEntry(table, status)
        self.moves = Moves(table, status, options, self.card_entry.ask)
        self.hints = Hints(current, table, status, jobs, adviser, self._offers_if_lost)
        self.next_move = NextMove(table, jobs, adviser)
        self.solve = Solve(table, status, jobs, judge, self.why_offers)
        self.line_player = LinePlayer(table, status, jobs, judge)
        self.reason = Reason(table, status, jobs, adviser, lambda: bool(current.saved.retry))
        self.retry = Retry(current, table, status, jobs, judge, self.reason)
        self.search_viewer = SearchViewer(table, status, jobs, self.searches, self.reason)
        self.statistics = Statistics(current, table, jobs, self.results.file)
        self.aids = Aids(table, status, options)
        self.ending = Ending(current, table, jobs, self.results, self.dealer, self.review_offers)
        self.rescue = Rescue(current, status, jobs)
        self.chooser = Chooser(current, status, options, self.dealer)
        self.calendar = Calendar(current, jobs, self.results.file)
        self.rules_menu = RulesMenu(current)
        self.own_deal = OwnDeal(current, status, jobs)
        self.game_list = GameList(current)
        self.downloads = Downloads(table, status, jobs, judge, self.look, self.searches)
        self.handlers = handlers_of(
            *(self, self.moves, self.hints, self.solve, self.line_player, self.reason),
            *(self.searches, self.search_viewer, self.statistics, self.aids, self.rules_menu),
            *(self.chooser, self.own_deal, self.game_list, self.downloads, self.card_entry),
            *(self.retry, self.ending, self.rescue, self.calendar),
        )

    @request(if_stale="ignore")
    def keep_time(self) -> None:
        """Save the time that this request has brought, since its page may be closing."""
        self.current.save()

    def _offers_if_lost(self) -> tuple[Offer, ...]:
        # The notice at the end of a stuck game offers the review already.
        has_review = self.table.node.parent and not self.table.position.is_stuck
        return self.why_offers + (self.review_offers if has_review else ())

    def enter(self) -> None:
        """Leave a line or a search on the table, since both modes can step through it."""
        self.table.set_walkthrough(None)
        self.statistics.close_statistics()
        self.welcome()
        self.own_deal.tell_of_guess()

    def refresh(self) -> None:
        self.current.update_verdict()
        if self.table.track:
            self.current.note_help("solve")
        if self.table.walkthrough or self.table.has_peeked or self.card_entry.is_in_use:
            self.current.note_help("hints")
        self.card_entry.refresh()
        self.retry.refresh()
        self.solve.refresh()
        self.statistics.refresh()
        self.own_deal.refresh()
        self.line_player.refresh()
        self.search_viewer.refresh()
        self.ending.refresh()

    def view(self) -> Panels:
        saved = self.current.saved
        score = self.table.position.score if self.aids.is_on("score") else None
        return Panels(
            heading=heading_view(saved, score),
            deal_check=deal_check_view(saved),
            removals=self.moves.removals(),
            ending=None if self.statistics.view() else self.ending.view(),
            clock=clock_view(saved) if self.aids.is_on("clock") else None,
            way_back=self.game_list.way_back(),
            way_to_search=self.search_viewer.way_back(),
            download=self.downloads.view(),
            statistics=self.statistics.view(),
            line_player=self.line_player.view(),
            aim=self.solve.view(),
            card_entry=self.card_entry.view(),
            search_viewer=self.search_viewer.view(),
            search_trees=self.search_viewer.trees(),
            search_details=self.search_viewer.details(),
            search_marks=self.search_viewer.marks(),
            reason=self.reason.view(),
            retry=self.retry.view(),
            seen_cards=self.aids.seen_cards(is_needed=bool(self.retry.mistake)),
            tracker=self.aids.tracker(),
            chooser=self.chooser.view(),
            calendar=self.calendar.view(),
            rules_menu=self.rules_menu.view(),
            aids=self.aids.view(),
            own_deal=self.own_deal.view(),
            game_list=self.game_list.view(),
        )


@dataclass
class PlayController(GameController):
    screen = Screen("play", TOOLBAR, FOR_ADULTS)
    why_offers = (WHY,)
    review_offers = (offer("Review", "review"),)

    on_review: Action

    @request()
    def review(self) -> None:
        self.on_review()

    def welcome(self) -> None:
        super().welcome()
        if pair := self._first_pair():
            said = self.status.message
            stock = " With no pair, draw from the stock." * self.table.position.rules.has_stock
            self.status.say(replace(said, text=f"{said.text}{stock} Start with {pair.label}."))

    def _first_pair(self) -> Move | None:
        saved = self.current.saved
        return None if saved.is_begun or self.table.track else saved.first_pair

    def refresh(self) -> None:
        super().refresh()
        if self.card_entry.is_in_use:
            self.next_move.refresh()

    def view(self) -> Panels:
        """Advice is given unasked only for a game that was brought here to get some."""
        is_wanted = self.card_entry.is_in_use and not self.retry.mistake
        next_move = self.next_move.view() if is_wanted else None
        pair = self._first_pair()
        return super().view() | Panels(
            next_move=next_move, first_move=marks(pair) if pair else None
        )

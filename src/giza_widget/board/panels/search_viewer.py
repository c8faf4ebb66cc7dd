"""The search viewer: recorded searches, as trees that grow beside the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from giza_widget.advice.line import Line
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.reason import Reason
from giza_widget.board.panels.search_panel import SearchView, is_judged, judging, search_view
from giza_widget.board.panels.tree_maps import (
    MarkedMap,
    SearchTreeView,
    ShownSearch,
    TreeMap,
    TreeMarks,
)
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.tracks import Playback
from giza_widget.engine.game import Game
from giza_widget.storage.saved_game import SavedGame
from giza_widget.study.watching.search_tree import count_up_to
from giza_widget.study.watching.traces import Trace, Traces
from giza_widget.study.watching.tree_layout import Area
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted
from giza_widget.support.work import deferred

MOST_SEARCHES = 3


def shown_searches(given: object) -> list[ShownSearch]:
    """Check one trace or several, and lay them out. That can take seconds, so hold no lock."""
    traces: list[Any] = list(given) if isinstance(given, list | tuple) and given else [given]
    if not all(isinstance(each, Trace) for each in traces):
        raise InvalidSetting(
            f"trace must be what watch(search, start) returns, not {quoted(given)}."
        )
    if len(traces) > MOST_SEARCHES:
        raise InvalidSetting(
            f"Up to {MOST_SEARCHES} searches play side by side, not {len(traces)}."
        )
    if any(each.start != traces[0].start for each in traces):
        raise InvalidSetting("Searches that play side by side must start from the same position.")
    return list(map(ShownSearch, traces))


class WatchedSearches:
    """Those that the widget was given. They outlast any game, so the player can return to them."""

    def __init__(self, current: CurrentGame) -> None:
        self._current = current
        self.shown: Sequence[ShownSearch] = ()
        self.trace: Trace | Traces | None = None
        self._playback: Playback | None = None

    def show(self, searches: Sequence[ShownSearch]) -> None:
        traces = Traces(each.trace for each in searches)
        self.shown, self._playback = searches, None
        self.trace = traces if len(traces) > 1 else next(iter(traces), None)
        if searches:
            self.back_to_search()
        elif isinstance(self._current.table.last_track, Playback):
            self._current.table.replace_track(None)

    @request()
    def back_to_search(self) -> None:
        if recordings := [each.recording for each in self.shown]:
            if self._current.game.start != recordings[0].start:
                self._current.start(SavedGame(Game(recordings[0].start)))
            earlier = self._playback
            self._playback = Playback(recordings, self._current.game.tree.root)
            if earlier:
                self._playback.step = earlier.step
                self._playback.look_at(earlier.at, earlier.followed)
            self._current.table.show(self._playback)


@dataclass
class SearchViewer:
    """The line player's requests step it."""

    table: Table
    status: Status
    jobs: Jobs
    searches: WatchedSearches
    reason: Reason

    @property
    def _playback(self) -> Playback | None:
        track = self.table.track
        return track if isinstance(track, Playback) and not self.table.walkthrough else None

    def _search(self, index: int) -> ShownSearch:
        if not 0 <= index < len(self.searches.shown):
            raise BadRequest("The board has no such search.")
        return self.searches.shown[index]

    @request()
    def next_backtrack(self) -> None:
        if playback := self._playback:
            backtracks = playback.recording.tree.backtracks
            if (passed := count_up_to(backtracks, playback.step)) < len(backtracks):
                self.table.step_to(backtracks[passed])
            else:
                self.status.say(
                    Message(f"The search {'no longer' if passed else 'never'} backtracks.")
                )

    @request()
    def follow(self, search: int) -> None:
        """Put another of the searches on the table."""
        if playback := self._playback:
            self._search(search)
            self.look_at(search, playback.node_of_step(search))

    @request()
    def look_at(self, search: int, node: int) -> None:
        if playback := self._playback:
            created = self._search(search).tree.created
            if not 0 <= node < len(created):
                raise BadRequest("The search has no such node.")
            if created[node] > playback.step:  # The search has yet to get there.
                playback.step = created[node]
            playback.look_at(node, search)
            self.table.show(playback)

    @request()
    def look(self, way: Literal["up", "down", "left", "right"]) -> None:
        """Move up to the parent, down to the latest child, or along the row."""
        if playback := self._playback:
            search, here, step = self._search(playback.followed), playback.at, playback.step
            if way == "up":
                node = search.tree.parent[here] if here else None
            elif way == "down":
                children = search.tree.children(here)
                node = next((it for it in children if search.tree.created[it] <= step), None)
            else:
                node = search.layout.beside(here, 1 if way == "right" else -1, step)
            if node is not None:
                self.look_at(playback.followed, node)

    @request(if_stale="ignore")
    def zoom_to(self, search: int, left: int, right: int, top: int, bottom: int) -> None:
        """Send the nodes of a part of a tree whose overview is thinned."""
        if self._playback:
            shown = self._search(search)
            whole = shown.layout.whole
            if not (0 <= left < right <= whole.right and 0 <= top <= bottom <= whole.bottom):
                raise BadRequest("The search's tree has no such part.")

            def show(detail: MarkedMap) -> None:
                shown.detail = detail
                # Its marks come before the overview's, but not before what the player asked for.
                if self.jobs.search and not self.jobs.search.doing:
                    self.jobs.drop_search()

            self.jobs.prepare(
                deferred(partial(MarkedMap, shown, Area(left, right, top, bottom))), show
            )

    @request()
    def explain_loss(self) -> None:
        if playback := self._playback:
            depth = self._search(playback.followed).lost.lost_from(playback.at)
            if depth is not None:
                self.reason.ask(playback.node_at(depth))

    @request()
    def show_overestimate(self) -> None:
        """Show the position on a line that wins in fewer moves than the heuristic said."""
        if (playback := self._playback) and (found := self._search(playback.followed).too_high):
            line = Line.of(playback.node_at(0), found.line, "Where h is too high")
            line.step = found.step
            self.table.show(line)
            self.status.say(Message(f"Here {found.text}."))

    def refresh(self) -> None:
        """Judge the node on show, and then the others that are drawn."""
        if (playback := self._playback) and not self.jobs.search:
            search = self._search(playback.followed)
            unmarked = [each for each in self._maps() if not each.is_marked]
            if not is_judged(search, playback.at):
                self.jobs.search_for("", judging(search, playback.at), lambda _: None)
            elif unmarked:
                self.jobs.search_for("", unmarked[0].marking(), lambda _: None)

    def _maps(self) -> list[MarkedMap]:
        """The details come first, and then the overviews take turns."""
        shown = self.searches.shown
        overviews = sorted((each.overview for each in shown), key=lambda it: len(it.marks["lost"]))
        return [each.detail for each in shown if each.detail] + overviews

    def view(self) -> SearchView | None:
        return search_view(self._playback, self.searches.shown) if self._playback else None

    def trees(self) -> list[SearchTreeView] | None:
        return [each.view for each in self.searches.shown] or None

    def details(self) -> list[TreeMap | None] | None:
        return [each.detail.map if each.detail else None for each in self.searches.shown] or None

    def marks(self) -> list[TreeMarks] | None:
        return [each.marks for each in self._maps()] or None

    def way_back(self) -> Offer | None:
        is_away = self.searches.shown and not self._playback
        return offer("Back to the search", "back_to_search") if is_away else None

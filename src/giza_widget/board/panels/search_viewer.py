"""The search viewer: a recorded search, as a tree that grows beside the table."""

from typing import Literal, TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.lost_positions import LostPositions
from giza_widget.board.panels.pair_grids import PairGrid, pair_grids
from giza_widget.board.panels.reason import Reason
from giza_widget.board.panels.tree_window import COLUMNS, Spot, scrolled, tree_window
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.board.tracks import Playback
from giza_widget.engine.game import Game
from giza_widget.storage.saved_game import SavedGame
from giza_widget.study.watching.search_tree import NO_NODE, State, count_up_to
from giza_widget.study.watching.traces import Trace

_ROWS, _ROWS_UNDER_GRIDS = 13, 9
_TIMELINE = 80

TreeNode = tuple[int, float, int, int, State | Literal["untried"], str, bool, bool]
"""A node's number, column, row, parent index, state and label, and is_folded and is_lost."""


class SearchTreeView(TypedDict):
    """`path` has an index into `nodes` for each row down to the node on show.

    `widths` says how many nodes each row has in the whole tree.
    """

    nodes: list[TreeNode]
    path: list[int]
    top: int
    widths: list[int]
    columns: int


class SearchView(TypedDict):
    """`timeline` samples the whole search: the depth, and whether the position was lost."""

    title: str
    step: int
    last: int
    counts: list[tuple[str, str]]
    timeline: list[tuple[int, bool]]
    tree: SearchTreeView
    grids: list[PairGrid]
    lost: str
    about_loss: list[Offer]
    outcome: str
    is_cut_short: bool
    actions: list[Offer]


class WatchedSearch:
    """The trace that the widget was given. It outlasts any game, so the player can return to it."""

    lost: LostPositions

    def __init__(self, current: CurrentGame) -> None:
        self._current = current
        self.trace: Trace | None = None
        self._playback: Playback | None = None

    def set_trace(self, trace: Trace | None) -> None:
        self.trace, self._playback = trace, None
        if trace:
            self.lost = LostPositions(trace.recording)
            self.back_to_search()
        elif isinstance(self._current.table.last_track, Playback):
            self._current.table.replace_track(None)

    @request()
    def back_to_search(self) -> None:
        if trace := self.trace:
            if self._current.game.start != trace.start:
                self._current.start(SavedGame(Game(trace.start)))
            step = self._playback.step if self._playback else 0
            self._playback = Playback(trace.recording, self._current.game.tree.root)
            self._playback.step = step
            self._current.table.show(self._playback)


class SearchViewer:
    """The line player's requests step it."""

    def __init__(
        self, table: Table, status: Status, jobs: Jobs, search: WatchedSearch, reason: Reason
    ) -> None:
        self.table, self.status, self.jobs = table, status, jobs
        self.search, self.reason = search, reason
        self._top = 0
        """The depth of the first row that is drawn."""
        self._spots: list[Spot] = []
        self._drawn_for: object = None

    @property
    def _playback(self) -> Playback | None:
        track = self.table.track
        return track if isinstance(track, Playback) and not self.table.walkthrough else None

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
    def look_at(self, node: int) -> None:
        if playback := self._playback:
            created = playback.recording.tree.created
            if not 0 <= node < len(created):
                raise BadRequest("The search has no such node.")
            if created[node] > playback.step:  # It was clicked just before a step back.
                playback.step = created[node]
            playback.look_at(node)
            self.table.show(playback)

    @request()
    def look(self, way: Literal["up", "down", "left", "right"]) -> None:
        """Move up to the parent, down to the latest child, or sideways within the drawn row."""
        if playback := self._playback:
            tree, here = playback.recording.tree, playback.at
            depth = tree.depth[here] - self._top
            row = [spot.node for spot in self._spots if spot.row == depth and spot.node != NO_NODE]
            nearest_last = {
                "up": [tree.parent[here]] if here else [],
                "down": tree.children(here, playback.step),
                "left": row[: row.index(here)],
                "right": row[: row.index(here) : -1],
            }[way]
            if nearest_last:
                self.look_at(nearest_last[-1])

    @request()
    def explain_loss(self) -> None:
        if (playback := self._playback) and (
            depth := self.search.lost.lost_from(playback.at)
        ) is not None:
            self.reason.ask(playback.node_at(depth))

    def refresh(self) -> None:
        """Lay the tree out. Then judge the node on show, the others drawn, and the timeline."""
        if not (playback := self._playback):
            return
        tree = playback.recording.tree
        if self._drawn_for != (place := (playback, playback.step, playback.at)):
            self._drawn_for = place
            self._top = scrolled(self._top, _rows(playback), tree.depth[playback.at])
            self._spots = tree_window(playback, self._top, _rows(playback))
        drawn = (spot.node for spot in self._spots if spot.node != NO_NODE)
        for nodes in ([playback.at], drawn, _timeline(playback)):
            if self.jobs.search:
                return
            if unknown := [node for node in nodes if not self.search.lost.is_known(node)]:
                self.jobs.search_for("", self.search.lost.judging(unknown), lambda _: None)

    def view(self) -> SearchView | None:
        trace, playback = self.search.trace, self._playback
        if not trace or not playback:
            return None
        recording, pairs, lost_from = (
            playback.recording,
            playback.scene.pairs,
            self.search.lost.lost_from,
        )
        # The player may have clicked a node other than the one that this step is about.
        shows_other_node = playback.scene_step != playback.step
        counts = (recording.scene(playback.step) if shows_other_node else playback.scene).counts
        actions = [offer("Next backtrack", "next_backtrack")]
        if shows_other_node:
            step = playback.scene_step
            actions.append(offer(f"Go to step {step:,}", "step_to", step=step))
        if not pairs:
            actions.append(offer("Play from here", "take_over"))
        elif playback.at in recording.tree.won:
            actions.append(offer("Show the win", "solve"))
        depth = lost_from(playback.at)
        about_loss = []
        if depth == 0 or (depth is not None and not pairs):
            about_loss.append(offer("Why?", "explain_loss"))
        if depth and depth < recording.tree.depth[playback.at]:
            about_loss.append(offer("Go there", "look_at", node=playback.on_path(depth)))
        return SearchView(
            title=f"Watching {trace.name}",
            step=playback.step,
            last=playback.last,
            counts=[(f"{count:,}", name) for name, count in counts.items()],
            timeline=[
                (recording.tree.depth[node], lost_from(node) is not None)
                for node in _timeline(playback)
            ],
            tree=self._tree(playback),
            grids=pair_grids(recording.start, pairs) if pairs else [],
            lost="" if depth is None else _lost_since(playback, depth),
            about_loss=about_loss,
            outcome=trace.outcome if trace.stop_reason or playback.step == playback.last else "",
            is_cut_short=bool(trace.stop_reason),
            actions=actions,
        )

    def way_back(self) -> Offer | None:
        is_away = self.search.trace and not self._playback
        return offer("Back to the search", "back_to_search") if is_away else None

    def _tree(self, playback: Playback) -> SearchTreeView:
        index: dict[Spot | None, int] = {spot: at for at, spot in enumerate(self._spots)}
        label, lost_from = playback.recording.label, self.search.lost.lost_from

        def drawn(spot: Spot) -> TreeNode:
            node, place = spot.node, (spot.column, spot.row, index.get(spot.parent, -1))
            if node == NO_NODE:
                return node, *place, spot.state, "", False, False
            is_lost = lost_from(node) is not None
            return (
                node,
                *place,
                spot.state,
                label(node) if node else "Start",
                spot.is_folded,
                is_lost,
            )

        return SearchTreeView(
            nodes=list(map(drawn, self._spots)),
            path=[
                at
                for at, spot in enumerate(self._spots)
                if spot.node == playback.on_path(self._top + spot.row)
            ],
            top=self._top,
            widths=[
                playback.recording.tree.width(self._top + row, playback.step)
                for row in range(_rows(playback))
            ],
            columns=COLUMNS,
        )


def _rows(playback: Playback) -> int:
    return _ROWS_UNDER_GRIDS if playback.scene.pairs else _ROWS


def _timeline(playback: Playback) -> list[int]:
    tree = playback.recording.tree
    return [tree.at[step] for step in tree.spread(_TIMELINE)]


def _lost_since(playback: Playback, depth: int) -> str:
    if not depth:
        return "Lost from the start."
    label = playback.recording.label(playback.on_path(depth) or 0)
    return f"Lost since {label} (depth {depth})."

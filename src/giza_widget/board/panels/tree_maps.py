"""A search's tree as the page draws it. It is sent once, and the page plays it at any step."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import TypedDict

from giza_widget.study.watching.heuristics import BATCH, as_text
from giza_widget.study.watching.lost_nodes import LostNodes
from giza_widget.study.watching.search_tree import NEVER
from giza_widget.study.watching.traces import Trace
from giza_widget.study.watching.tree_layout import MOST_ROWS, Area, TreeLayout, row_step
from giza_widget.support.errors import GizaError
from giza_widget.support.sampling import evenly
from giza_widget.support.work import Work

MOST_NODES = 6000
_INSTALMENTS = 10
"""The marks are sent in this many parts, as they are found."""

Point = tuple[int, int]
"""A node's x and depth."""

_serials = count()


class TreeMap(TypedDict):
    """The nodes of an `area`, as its left, right, top and bottom. Each list has an entry a node.

    A node is in the frontier from the step `created` until the step `settled`. Then it is what its
    letter in `kinds` says: expanded, a repeat, a win, or still in the frontier.
    """

    serial: int
    area: tuple[int, int, int, int]
    row_step: int
    nodes: list[int]
    xs: list[int]
    depths: list[int]
    parent_offsets: list[int]
    created: list[int]
    settled: list[int]
    kinds: str
    moves: list[int]
    move_labels: list[str]


class TreeMarks(TypedDict):
    """For the first nodes of the map with this `serial`: "1" if it is lost, and g + h."""

    serial: int
    lost: str
    sums: list[str]


class SearchTreeView(TypedDict):
    """`size` counts the whole tree. A saved page can put only its `picks` on the table."""

    name: str
    size: int
    last: int
    overview: TreeMap
    win: list[Point]
    picks: list[int] | None


class ShownSearch:
    """A trace, with what a board has worked out about it. Making one can take seconds."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self.recording, self.tree = trace, trace.recording, trace.recording.tree
        self.layout, self.lost = TreeLayout(self.tree), LostNodes(self.recording)
        self.estimates: dict[int, float] = {}
        self.overview = MarkedMap(self, self.layout.whole)
        self.detail: MarkedMap | None = None
        """The part that the player has zoomed in on."""
        self.outcome = trace.outcome
        try:
            self.too_high = trace.too_high
        except GizaError:  # The panel shows the heuristic's fault.
            self.too_high = None
        self.view = SearchTreeView(
            name=trace.name,
            size=len(self.tree.parent),
            last=self.tree.last,
            overview=self.overview.map,
            win=[] if self.tree.win is None else self.path_to(self.tree.win),
            picks=None,
        )

    @property
    def has_estimates(self) -> bool:
        estimator = self.trace.estimator
        return bool(estimator and not estimator.fault and self.recording.plays_moves)

    def path_to(self, node: int) -> list[Point]:
        path = evenly(self.tree.path(node), MOST_ROWS)
        return [(self.layout.x[each], self.tree.depth[each]) for each in path]

    def estimate(self, nodes: Iterable[int]) -> None:
        """Ask the heuristic about up to `BATCH` nodes. That is the user's code, so hold no lock."""
        missing = [node for node in nodes if node not in self.estimates]
        if missing and self.has_estimates and self.trace.estimator:
            with suppress(GizaError):  # The panel shows the heuristic's fault.
                found = self.trace.estimator.estimates(map(self.recording.position, missing))
                self.estimates.update(zip(missing, found, strict=True))

    def sum_at(self, node: int) -> str:
        return (
            as_text(self.tree.depth[node] + self.estimates[node]) if node in self.estimates else ""
        )


class MarkedMap:
    def __init__(self, search: ShownSearch, area: Area, also: Iterable[int] = ()) -> None:
        self._search, tree, x = search, search.tree, search.layout.x
        chosen = {*search.layout.thinned(area, MOST_NODES), *also}
        # The deepest come first, since the verdict on one settles many of those above it.
        self._nodes = nodes = sorted(chosen, key=lambda node: (-tree.depth[node], x[node]))
        fates = [self._fate(node) for node in nodes]
        labels = [search.recording.label(node) if node else "Start" for node in nodes]
        numbers = {label: number for number, label in enumerate(dict.fromkeys(labels))}
        self.map = TreeMap(
            serial=next(_serials),
            area=area,
            row_step=row_step(area),
            nodes=nodes,
            xs=[x[node] for node in nodes],
            depths=[tree.depth[node] for node in nodes],
            parent_offsets=[x[tree.parent[node]] - x[node] if node else 0 for node in nodes],
            created=[tree.created[node] for node in nodes],
            settled=[step for _, step in fates],
            kinds="".join(kind for kind, _ in fates),
            moves=[numbers[label] for label in labels],
            move_labels=list(numbers),
        )
        self.marks = TreeMarks(serial=self.map["serial"], lost="", sums=[])

    def _fate(self, node: int) -> tuple[str, int]:
        tree = self._search.tree
        if node in tree.won:
            return "w", 0
        if tree.opened[node] != NEVER:
            return "e", tree.opened[node]
        return ("f", 0) if tree.repeated[node] == NEVER else ("r", tree.repeated[node])

    @property
    def is_marked(self) -> bool:
        return len(self.marks["lost"]) == len(self._nodes)

    def marking(self) -> Work[None]:
        """Find the next part of the marks. Every step cancels this work, but no verdict is lost."""
        search, done = self._search, len(self.marks["lost"])
        nodes = self._nodes[: done + MOST_NODES // _INSTALMENTS]
        for at in range(done, len(nodes), BATCH):
            yield
            search.estimate(nodes[at : at + BATCH])
            for node in nodes[at : at + BATCH]:
                yield from search.lost.judging(node)
        self.marks = TreeMarks(
            serial=self.map["serial"],
            lost="".join("0" if search.lost.lost_from(node) is None else "1" for node in nodes),
            sums=list(map(search.sum_at, nodes)) if search.has_estimates else [],
        )

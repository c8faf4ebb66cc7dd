"""Searches as one HTML file. It has the views of some steps, and a map of each tree."""

from collections.abc import Sequence

from giza_widget.board.export.pages import (
    USUAL_LOOK,
    PageRecorder,
    Recording,
    page_text,
    write_page,
)
from giza_widget.board.panels.search_panel import NEXT_BACKTRACK, Remark, judging, search_view
from giza_widget.board.panels.search_viewer import shown_searches
from giza_widget.board.panels.tree_maps import MarkedMap, SearchTreeView, ShownSearch
from giza_widget.board.scenery import Look
from giza_widget.board.tracks import Playback
from giza_widget.board.view import Panels, View
from giza_widget.study.watching.traces import Traces
from giza_widget.support.paths import FilePath
from giza_widget.support.sampling import evenly
from giza_widget.support.work import Work

MOST_STEPS = 1000
_MOST_OF_A_WIN = 100


def save_search_page(traces: Traces, path: FilePath, title: str | None) -> None:
    def page() -> Work[str]:
        return (yield from search_page(shown_searches(traces), title))

    write_page(path, page())


def search_page(
    searches: Sequence[ShownSearch], title: str | None = None, look: Look = USUAL_LOOK
) -> Work[str]:
    yield
    start = searches[0].trace.start
    recorder = PageRecorder(start, look)
    playback = Playback([each.recording for each in searches], recorder.table.node)
    steps = _kept_steps(searches, playback.last)
    title = search_view(playback, searches)["title"] if title is None else str(title)
    variants: list[list[View]] = []
    trees: list[SearchTreeView] = []
    maps: list[MarkedMap] = []
    for index, search in enumerate(searches):
        views, picks = [], set()
        for playback.step in steps:
            playback.look_at(playback.node_of_step(index), index)
            picks.add(playback.at)
            yield from judging(search, playback.at)
            recorder.table.show(playback)
            views.append(_view(recorder, playback, searches, title))
        maps.append(drawn := MarkedMap(search, search.layout.whole, also=picks))
        while not drawn.is_marked:
            yield from drawn.marking()
        variants.append(views)
        trees.append({**search.view, "overview": drawn.map, "picks": sorted(picks)})

    thinned = _thinned(len(steps) - 1, playback.last, trees)
    for view in (view for views in variants for view in views if thinned):
        if panel := view["search_viewer"]:
            panel["remarks"].append(Remark(text=thinned, offers=[]))
    recording = Recording(
        scenery=recorder.scenery,
        shared=Panels(search_trees=trees, search_marks=[each.marks for each in maps]),
        variants=variants,
        steps=steps,
        stops=[sorted({*steps}.intersection(each.tree.backtracks)) for each in searches],
        first_number=0,
    )
    texts = [f"{it.trace.name} expanded {it.trace.expanded:,}. {it.outcome}" for it in searches]
    return page_text(title, start, thinned, texts, recording)


def _kept_steps(searches: Sequence[ShownSearch], last: int) -> list[int]:
    """Keep each search's end and the steps that made its win, and spread the rest evenly."""
    if last <= MOST_STEPS:
        return list(range(last + 1))
    kept = {0, *(each.tree.last for each in searches)}
    for tree in (each.tree for each in searches):
        path = evenly(tree.path(tree.win or 0), _MOST_OF_A_WIN)
        kept.update(tree.created[node] for node in path)
    # A search that ends early gets as many steps as one that goes on.
    each = (MOST_STEPS + 1 - len(kept)) // len(searches)
    return sorted(kept.union(*(evenly(range(it.tree.last + 1), each) for it in searches)))


def _view(
    recorder: PageRecorder, playback: Playback, searches: Sequence[ShownSearch], title: str
) -> View:
    panel = search_view(playback, searches)
    panel["title"], panel["actions"] = title, [NEXT_BACKTRACK]
    panel["remarks"] = [Remark(text=each["text"], offers=[]) for each in panel["remarks"]]
    return {**recorder.view(), "search_viewer": panel}


def _thinned(steps: int, last: int, trees: Sequence[SearchTreeView]) -> str:
    nodes, size = sum(len(it["overview"]["nodes"]) for it in trees), sum(it["size"] for it in trees)
    shares = ((steps, last, "steps"), (nodes, size, "nodes"))
    parts = [f"{kept:,} of {total:,} {what}" for kept, total, what in shares if kept < total]
    return f"This page is thinned to {' and '.join(parts)}." if parts else ""

"""What the search viewer says at one step, on a board or on a saved page."""

import math
from collections.abc import Sequence
from typing import TypedDict

from giza_widget.board.panels.pair_grids import PairGrid, pair_grids
from giza_widget.board.panels.tree_maps import Point, ShownSearch
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.tracks import Playback
from giza_widget.solver.solution import Solution, Verdict
from giza_widget.study.watching.heuristics import as_text
from giza_widget.support.work import Work

NEXT_BACKTRACK = offer("Next backtrack", "next_backtrack")


class SearchPlace(TypedDict):
    """How far one search has got. `path` leads to `node`. The `outcome` comes once it has ended."""

    node: int
    path: list[Point]
    counts: list[tuple[str, str]]
    outcome: str
    is_cut_short: bool


class CostsView(TypedDict):
    """Of the node on the table: g, h, f and the true cost, each with its name."""

    figures: list[tuple[str, str]]
    is_too_high: bool


class Remark(TypedDict):
    text: str
    offers: list[Offer]


class SearchView(TypedDict):
    """The table shows the search whose index is `followed`."""

    title: str
    step: int
    last: int
    followed: int
    places: list[SearchPlace]
    grids: list[PairGrid]
    costs: CostsView | None
    remarks: list[Remark]
    actions: list[Offer]


def search_view(playback: Playback, searches: Sequence[ShownSearch]) -> SearchView:
    search, pairs = searches[playback.followed], playback.scene.pairs
    return SearchView(
        title=f"Watching {f'{len(searches)} searches' if searches[1:] else search.trace.name}",
        step=playback.step,
        last=playback.last,
        followed=playback.followed,
        places=[_place(playback, index, each) for index, each in enumerate(searches)],
        grids=pair_grids(search.recording.start, pairs) if pairs else [],
        costs=_costs(search, playback) if search.has_estimates else None,
        remarks=[it for it in (_on_heuristic(search), _on_loss(search, playback)) if it],
        actions=_actions(search, playback),
    )


def is_judged(search: ShownSearch, node: int) -> bool:
    """Whether the panel has all that it says about a node."""
    has_costs = (
        node in search.estimates and search.recording.position(node) in search.trace.costs.known
    )
    return search.lost.is_known(node) and (has_costs or not search.has_estimates)


def judging(search: ShownSearch, node: int) -> Work[None]:
    yield
    yield from search.lost.judging(node)
    if search.has_estimates:
        search.estimate([node])
        yield from search.trace.costs.finding(search.recording.position(node))


def _place(playback: Playback, index: int, search: ShownSearch) -> SearchPlace:
    node = playback.at if index == playback.followed else playback.node_of_step(index)
    counts = search.recording.counts(min(playback.step, search.tree.last))
    is_cut_short = bool(search.trace.cause)
    return SearchPlace(
        node=node,
        path=search.path_to(node),
        counts=[(f"{count:,}", name) for name, count in counts.items()],
        outcome=search.outcome if is_cut_short or playback.step >= search.tree.last else "",
        is_cut_short=is_cut_short,
    )


def _actions(search: ShownSearch, playback: Playback) -> list[Offer]:
    actions = [NEXT_BACKTRACK]
    if search.recording.plays_moves:
        actions.append(offer("Play from here", "take_over"))
    elif playback.at in search.tree.won:
        actions.append(offer("Show the win", "solve"))
    return actions


def _costs(search: ShownSearch, playback: Playback) -> CostsView:
    node = playback.at
    estimate, win = search.estimates.get(node), search.trace.costs.known.get(playback.node.position)
    true_cost = len(win.moves) if win and win.verdict is Verdict.WINNABLE else math.inf
    is_too_high = estimate is not None and estimate > true_cost
    figures = [
        (f"{search.tree.depth[node]:,}", "g"),
        ("…" if estimate is None else as_text(estimate), "h, too high" if is_too_high else "h"),
        (search.sum_at(node) or "…", "f = g + h"),
        ("…" if win is None else _true_cost(win), "true cost from here"),
    ]
    return CostsView(figures=figures, is_too_high=is_too_high)


def _true_cost(win: Solution) -> str:
    if win.verdict is Verdict.WINNABLE:
        return f"{len(win.moves)}" if win.optimal else f"≤ {len(win.moves)}"
    return "∞" if win.verdict is Verdict.UNWINNABLE else "?"


def _on_heuristic(search: ShownSearch) -> Remark | None:
    if not (estimator := search.trace.estimator):
        return None
    if found := search.too_high:
        return Remark(
            text=f"Overestimate: at one position {found.text}.",
            offers=[offer("Show it", "show_overestimate")],
        )
    return Remark(text=estimator.fault or "No overestimate was found.", offers=[])


def _on_loss(search: ShownSearch, playback: Playback) -> Remark:
    if (depth := search.lost.lost_from(playback.at)) is None:
        return Remark(text="", offers=[])
    why, node = offer("Why?", "explain_loss"), playback.on_path(depth)
    if not depth:
        return Remark(text="Lost from the start.", offers=[why])
    offers = [why] if search.recording.plays_moves else []
    if node != playback.at:
        offers.append(offer("Go there", "look_at", search=playback.followed, node=node))
    return Remark(text=f"Lost since {search.recording.label(node)} (depth {depth}).", offers=offers)

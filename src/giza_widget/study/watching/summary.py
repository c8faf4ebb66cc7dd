"""Searches side by side, as a table and a chart."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from giza_widget.drawing.charts import Plot, line_charts
from giza_widget.drawing.picture import image_tag
from giza_widget.drawing.tables import html_table
from giza_widget.study.watching.recording import Recording
from giza_widget.study.watching.search_tree import SearchTree
from giza_widget.support.sampling import evenly

_SAMPLES = 100
_HEADINGS = "Search", "Expanded", "Generated", "Met again", "Largest frontier", "Seconds", "Outcome"


class Summary(NamedTuple):
    name: str
    outcome: str
    seconds: float
    recording: Recording


def side_by_side(searches: Sequence[Summary]) -> str:
    titles = [each.recording.start.deal.title for each in searches]
    names = [
        f"{each.name} on {title}" if len({*titles}) > 1 else each.name
        for each, title in zip(searches, titles, strict=True)
    ]
    trees = [each.recording.tree for each in searches]
    plots = (
        Plot("Expanded at each depth", "depth", list(map(_by_depth, trees)), is_logarithmic=True),
        Plot("Depth as the search goes on", "% of its steps", list(map(_over_time, trees))),
    )
    chart = image_tag(line_charts(plots, names), " and ".join(plot.title for plot in plots))
    return html_table(_HEADINGS, map(_row, names, searches)) + chart


def _row(name: str, search: Summary) -> tuple[str, ...]:
    recording, tree = search.recording, search.recording.tree
    counts = recording.expanded, len(tree.generations), len(tree.repeats), recording.widest_frontier
    figures = ("" if count is None else f"{count:,}" for count in counts)
    return name, *figures, f"{search.seconds:.3f}", search.outcome


def _by_depth(tree: SearchTree) -> list[tuple[float, float]]:
    steps = tree.expansions or tree.generations
    counts = sorted(Counter(tree.depth[tree.at[step]] for step in steps).items())
    return [*counts[:: len(counts) // _SAMPLES + 1]]


def _over_time(tree: SearchTree) -> list[tuple[float, float]]:
    """In means, or a search that keeps starting again would scribble over the others."""
    steps = evenly(range(tree.last + 1), _SAMPLES * 20)
    size = len(steps) // _SAMPLES + 1
    runs = (steps[at : at + size] for at in range(0, len(steps), size))
    return [
        (100 * fmean(run) / (tree.last or 1), fmean(tree.depth[tree.at[step]] for step in run))
        for run in runs
    ]

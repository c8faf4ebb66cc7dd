"""What it costs to watch a search of a million events, and the sizes of saved pages."""

import resource
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import heading, row

from giza_widget import (
    Deal,
    Explanation,
    Position,
    Trace,
    annotate,
    explain,
    solve,
    watch,
)
from giza_widget.advice.notes import Notes
from giza_widget.board.panels.search_viewer import shown_searches

EVENTS = 1_000_000
ROUNDS = 3


def explore(start: Position, *, depth_first: bool, events: int = EVENTS) -> None:
    """It does nothing but call the engine, so watching adds as large a share as it can."""
    frontier: deque[Position] = deque()
    while events > 0:
        if not frontier:  # a Giza deal runs out of positions, so it is gone through again
            seen, frontier = {start}, deque([start])
        position = frontier.pop() if depth_first else frontier.popleft()
        moves = position.legal_moves()
        events -= 1 + len(moves)
        for move in moves:
            if (onward := position.after(move)) not in seen:
                seen.add(onward)
                frontier.append(onward)


SEARCHES = {
    "Breadth-first, Pyramid deal 2": (
        partial(explore, depth_first=False),
        Deal.numbered(2, "pyramid"),
    ),
    "Depth-first, Giza deal 4": (partial(explore, depth_first=True), Deal.numbered(4)),
}


def traced(search: Callable[[Position], None], deal: Deal) -> Trace:
    """With the work that is put off until the trace is first looked at."""
    trace = watch(search, deal)
    assert trace.steps >= EVENTS, trace
    return trace


def seconds(task: Callable[[], object]) -> float:
    began = time.process_time()
    task()
    return time.process_time() - began


def in_a_new_process(*arguments: str) -> float:
    return float(subprocess.check_output([sys.executable, __file__, *arguments]))


def peak_megabytes(name: str, how: str) -> float:
    search, deal = SEARCHES[name]
    traced(search, deal) if how == "watched" else search(deal.start())
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def engine_seconds(how: str) -> float:
    start, search = Deal.numbered(4).start(), partial(explore, depth_first=False, events=20_000)
    if how == "after a watch":
        watch(search, start)
    return min(seconds(partial(search, start)) for _ in range(5))


def by_turns(*measures: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    """The least of each, so that a slow spell of the machine favours none."""
    figures = [[measure() for measure in measures] for _ in range(rounds)]
    return list(map(min, zip(*figures, strict=True)))


def main() -> None:
    # First, since a new process inherits the peak of this one.
    peaks = {
        name: [in_a_new_process("peak_megabytes", name, how) for how in ("alone", "watched")]
        for name in SEARCHES
    }
    heading("A million events", "Alone, s", "Watched", "Laying it out", "Alone, MB", "Watched")
    for name, (search, deal) in SEARCHES.items():
        trace = traced(search, deal)
        tasks = (
            partial(search, deal.start()),
            partial(traced, search, deal),
            partial(shown_searches, trace),
        )
        alone, watched, opening = by_turns(*(partial(seconds, task) for task in tasks))
        row(
            name,
            f"{alone:.1f}",
            f"**{watched / alone:.2f} times**",
            f"{opening / alone:.2f} times",
            f"{peaks[name][0]:.0f}",
            f"**{peaks[name][1]:.0f}**",
        )
    unwatched = (partial(in_a_new_process, "engine_seconds", how) for how in ("", "after a watch"))
    before, after = by_turns(*unwatched)
    print(f"\nAfter a watch, an unwatched search takes {after / before:.2f} times as long.")

    heading("Saved page", "Steps", "KB", "Seconds to save")
    for rules, number in (("giza", 2), ("pyramid-microsoft", 1)):
        deal = Deal.numbered(number, rules)
        page_row(f"A win in `{rules}`", notes := annotate(deal, solve(deal)), len(notes))
    page_row("A long proof", reason := explain(Deal.numbered(4), move="9H+4D"), len(reason.steps))
    for name, (search, deal) in SEARCHES.items():
        page_row(name, trace := traced(search, deal), trace.steps)


def page_row(name: str, shown: Notes | Explanation | Trace, steps: int) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "page.html")
        took = seconds(partial(shown.save, path))
        row(name, f"{steps:,}", path.stat().st_size // 1000, f"{took:.1f}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(globals()[sys.argv[1]](*sys.argv[2:]))
    else:
        main()

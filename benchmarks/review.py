"""From pressing Review to being offered Try again, beside an earlier commit: `review.py [COMMIT]`.

The games are the lost, careless ones of analysis.py. No odds were worked out during them.
"""

import itertools
import json
import statistics
import sys
import threading
import time

from analysis import careless_game
from measure import RELEASE_0_1, SOURCE, heading, row, run_on, source_at

from giza_widget import GizaWidget

GAMES = {"pyramid": 20, "pyramid-microsoft": 6, "giza": 6}


def seconds_to_try_again(rules: str, seed: int) -> float | None:
    """None if the review ends without offering it."""
    board, offered = GizaWidget(game=careless_game(rules, seed)), []

    def note(message: object, buffers: object) -> None:
        if "Try again" in json.dumps(message):
            offered.append(time.perf_counter())

    board._send = note
    began = time.perf_counter()
    board._handle_custom_msg({"type": "review", "game": 1, "sender": "page", "id": 1}, [])
    while not offered and threading.active_count() > 1:
        time.sleep(0.01)
    return offered[0] - began if offered else None


def compare(commit: str) -> None:
    heading("Rules", "Games", f"Median ms at {commit}", "now", "Ratio", "Slowest", "now", "Ratio")
    with source_at(commit) as earlier:
        for rules, count in GAMES.items():
            lost = (n for n in itertools.count() if not careless_game(rules, n).position.is_won)
            # The two take turns, so that a slow spell of the machine falls on both.
            runs = (
                [run_on(source, __file__, "--measure", rules, seed) for source in (earlier, SOURCE)]
                for seed in lost
            )
            offered_then = itertools.islice((run for run in runs if run[0]), count)
            then, now = zip(*offered_then, strict=True)
            cells = []
            for figure in (statistics.median, max):
                old, new = figure(then), figure(now)
                cells += f"{1000 * old:,.0f}", f"{1000 * new:,.0f}", f"{new / old:.3f}"
            row(f"`{rules}`", count, *cells)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        print(json.dumps(seconds_to_try_again(sys.argv[2], int(sys.argv[3]))))
    else:
        compare(sys.argv[1] if sys.argv[1:] else RELEASE_0_1)

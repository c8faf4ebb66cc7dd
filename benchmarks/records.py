"""What a year of records costs a board: 30 children in one file, and in a folder.

Run it from the project's folder with `PYTHONPATH=.`, since it borrows the tests' helpers.
"""

import random
import statistics
import tempfile
from datetime import date, timedelta
from pathlib import Path

from measure import heading, row, timed

from giza_widget import Lesson
from giza_widget.engine.rules import facts_of
from giza_widget.teaching.learners import file_name
from giza_widget.teaching.record_files import append_records
from giza_widget.teaching.records import Record
from tests.player import Player

NAMES = [f"Table {number}" for number in range(1, 31)]
DAYS, TRIES_A_DAY = 190, 40
LESSON = Lesson(facts=[(4, 9), (5, 8)], seed=7)
TASKS = "Opening", "A hand-over", "New game", "A pair"


def a_year(name: str, day: int) -> list[Record]:
    time = f"{date(2025, 9, 1) + timedelta(day)}T09:00:00+00:00"
    facts = random.Random(day).choices(facts_of(13), k=TRIES_A_DAY)
    return [
        Record("right", name, time, fact, f"{at // 8:012}", "8H 5C", ms=2400, level="5", number=day)
        for at, fact in enumerate(facts)
    ]


def costs(progress: Path) -> list[float]:
    (opening,), (player,) = timed(lambda _: Player(lesson=LESSON, progress=progress), [0])
    (hand_over,), _ = timed(lambda name: player.send("set_name", value=name), [NAMES[0]])
    (new_game,), _ = timed(player.send, ["new_game"])
    (pair,), _ = timed(player.play, player.widget.position.legal_moves()[:1])
    player.send("set_name", value=NAMES[-1])
    player.widget.close()
    return [opening, hand_over, new_game, pair]


def main(folder: Path) -> None:
    places = {"One day": folder / "day.jsonl", "A year, one file": folder / "year.jsonl"}
    places["A year, a folder"] = folder / "class"
    for day in range(DAYS):
        records = [record for name in NAMES for record in a_year(name, day)]
        append_records(places["A year, one file"], records)
    append_records(places["One day"], records)
    for name in NAMES:
        records = [record for day in range(DAYS) for record in a_year(name, day)]
        append_records(places["A year, a folder"] / file_name(name), records)

    runs = [{label: costs(path) for label, path in places.items()} for _ in range(9)]
    heading(
        f"Median ms; a year is {places['A year, one file'].stat().st_size / 1e6:.0f} MB", *TASKS
    )
    for label in places:
        medians = map(statistics.median, zip(*(run[label] for run in runs), strict=True))
        row(label, *(f"{1000 * seconds:.1f}" for seconds in medians))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))

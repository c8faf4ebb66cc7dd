"""What a year of records costs a board: 30 children in one file, and in a folder.

Run it from the project's folder with `PYTHONPATH=.`, since it borrows the tests' helpers.
"""

import random
import shutil
import statistics
import tempfile
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from measure import heading, row, timed

from giza_widget import Lesson
from giza_widget.board import learner
from giza_widget.engine.rules import facts_of
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.record_files import append_records
from giza_widget.storage.records import Record
from giza_widget.storage.summaries import FOLDER
from tests.board.schoolday import quick_deal
from tests.player import Player

NAMES = [f"Table {number}" for number in range(1, 31)]
DAYS, TRIES_A_DAY = 190, 40
LESSON = Lesson(facts=[(4, 9), (5, 8)], seed=7)
TASKS = "Opening", "A hand-over", "New game", "A pair"


def a_day(name: str, day: int) -> list[Record]:
    time = f"{date(2025, 9, 1) + timedelta(day)}T09:00:00+00:00"
    facts = random.Random(day).choices(facts_of(13), k=TRIES_A_DAY)
    records = []
    for at, fact in enumerate(facts):
        number, cards = (day * TRIES_A_DAY + at) // 8, f"{at}H {at}C"
        details = {"ms": 2400, "level": "5", "number": number}
        records.append(Record("right", name, time, fact, f"{number:012}", cards, **details))
    return records


def costs(progress: Path) -> list[float]:
    (opening,), (player,) = timed(lambda _: Player(lesson=LESSON, progress=progress), [0])
    (hand_over,), _ = timed(lambda name: player.send("set_name", value=name), [NAMES[0]])
    (new_game,), _ = timed(player.send, ["new_game"])
    (pair,), _ = timed(player.play, player.widget.position.legal_moves()[:1])
    player.send("set_name", value=NAMES[-1])
    player.widget.close()
    return [opening, hand_over, new_game, pair]


def write(one_file: Path, folder: Path, days: range) -> None:
    for day in days:
        append_records(one_file, [record for name in NAMES for record in a_day(name, day)])
    for name in NAMES:
        records = [record for day in days for record in a_day(name, day)]
        append_records(folder / file_name(name), records)


def without_summaries(progress: Path) -> list[float]:
    shutil.rmtree((progress if progress.is_dir() else progress.parent) / FOLDER, ignore_errors=True)
    return costs(progress)


def main(folder: Path) -> None:
    day, year = ((folder / span / "all.jsonl", folder / span / "class") for span in ("day", "year"))
    write(*day, range(DAYS - 1, DAYS))
    write(*year, range(DAYS))
    cases = {}
    for at, kind in enumerate(["One file", "A folder"]):
        cases[f"{kind}, one day"] = partial(costs, day[at])
        cases[f"{kind}, a year, with no summaries"] = partial(without_summaries, year[at])
        cases[f"{kind}, a year"] = partial(costs, year[at])

    runs = [{label: measure() for label, measure in cases.items()} for _ in range(9)]
    heading(f"Median ms; a year is {year[0].stat().st_size / 1e6:.0f} MB", *TASKS)
    for label in cases:
        medians = map(statistics.median, zip(*(run[label] for run in runs), strict=True))
        row(label, *(f"{1000 * seconds:.1f}" for seconds in medians))


if __name__ == "__main__":
    # Deals differ in how long they take to find, which would hide what the records cost.
    learner.finding_practice_deal = quick_deal
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))

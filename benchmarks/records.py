"""What a year of 30 children's records costs a board, a tablet and the teacher's page.

Run it from the project's folder with `PYTHONPATH=.`, since it borrows the tests' helpers.
"""

import random
import statistics
import tempfile
import time
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from measure import heading, row, timed
from playwright.sync_api import Page, sync_playwright

from giza_widget import Lesson
from giza_widget.board import learner
from giza_widget.engine.rules import facts_of
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.record_files import append_records
from giza_widget.storage.records import Record, random_id
from tests.board.schoolday import quick_deal
from tests.browser.classroom import classroom, press
from tests.browser.servers import CHROMIUM_FLAGS, chromium
from tests.player import Player
from tests.school import TabletAtDesk, TeacherAtPage, seats_in

NAMES = [f"Table {number}" for number in range(1, 31)]
DAYS, TRIES_A_DAY = 190, 40
LESSON = Lesson(facts=[(4, 9), (5, 8)], seed=7, check=False)
TASKS = ["Opening", "A hand-over", "New game", "A pair"]


def a_day(name: str, day: int) -> list[Record]:
    when = f"{date(2025, 9, 1) + timedelta(day)}T09:00:00+00:00"
    facts = random.Random(day).choices(facts_of(13), k=TRIES_A_DAY)
    records, turn = [], random_id()
    for low, high in facts_of(13):
        asked = {"question": f"13 − {low} = ?" if day % 2 else f"{low} + ? = 13", "answer": high}
        details = {"correct": True, "ms": 2400, "id": random_id(16), "turn": turn}
        records.append(Record("check", name, when, (low, high), **asked, **details))
    for at, fact in enumerate(facts):
        number, cards = (day * TRIES_A_DAY + at) // 8, f"{at}H {at}C"
        details = {"ms": 2400, "level": "5", "number": number, "id": random_id(16), "turn": turn}
        records.append(Record("right", name, when, fact, f"{number:012}", cards, **details))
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


def class_costs(page: Page, folder: Path) -> list[float]:
    """Time the real page from opening it until it has a link and a report, and then a tablet."""
    with classroom(folder) as (address, _):
        began = time.perf_counter()
        page.goto(address)
        press(page, "Start the class")
        page.get_by_role("link", name="Link for the class").wait_for()
        started = time.perf_counter() - began
        page.locator(".mathjax_ignore").wait_for(timeout=120_000)
        reported = time.perf_counter() - began
        press(page, "End the class")
        press(page, "Yes, end it for everyone")
        page.get_by_text("The class has ended").wait_for()
    hand_overs, _ = timed(TabletAtDesk(seats_in(folder)).sit, NAMES[:9])
    return [started, reported, statistics.median(hand_overs)]


def table(title: str, tasks: list[str], cases: dict[str, partial], repeats: int) -> None:
    runs = [{label: measure() for label, measure in cases.items()} for _ in range(repeats)]
    heading(title, *tasks)
    for label in cases:
        medians = map(statistics.median, zip(*(run[label] for run in runs), strict=True))
        row(label, *(f"{1000 * seconds:.1f}" for seconds in medians))


def main(page: Page, folder: Path) -> None:
    spans = {"one day": range(DAYS - 1, DAYS), "a year": range(DAYS)}
    boards, classes = {}, {"A new folder": folder / "new"}
    for span, days in spans.items():
        write(one_file := folder / span / "all.jsonl", files := folder / span / "class", days)
        boards[f"One file, {span}"] = partial(costs, one_file)
        boards[f"A folder, {span}"] = partial(costs, files)
        classes[span.capitalize()] = files
    size = one_file.stat().st_size / 1e6
    table(f"A board, median ms; a year is {size:.0f} MB", TASKS, dict(sorted(boards.items())), 9)

    for each in classes.values():
        TeacherAtPage(each).save("\n".join(NAMES))
    cases = {label: partial(class_costs, page, each) for label, each in classes.items()}
    table("A class, median ms", ["The class is on", "The report is in", "A hand-over"], cases, 5)


if __name__ == "__main__":
    # Deals differ in how long they take to find, which would hide what the records cost.
    learner.finding_practice_deal = quick_deal
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        chrome = playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)
        main(chrome.new_page(), Path(name))

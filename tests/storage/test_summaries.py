import random
import shutil
from datetime import date, timedelta

import pytest

from giza_widget import class_report
from giza_widget.engine.rules import facts_of
from giza_widget.storage import record_files, summaries
from giza_widget.storage.record_files import append_records
from giza_widget.storage.records import Record
from giza_widget.teaching.needed_records import records_still_needed
from giza_widget.teaching.progress import Progress

FACTS = facts_of(13)[:3]


def a_day(chance, days_ago, names):
    time = f"{date.today() - timedelta(days_ago)}T09:00:00+00:00"
    for _ in range(chance.randrange(4)):
        name = chance.choice(names)
        sitting = None if name else f"{chance.random()}"
        for _ in range(chance.randrange(25)):
            event = chance.choice(["right"] * 6 + ["wrong", "help", "level"])
            number = chance.randrange(30)
            yield Record(
                *(event, name, time, chance.choice(FACTS), f"deal {number}"),
                cards=chance.choice(["AH QH", "2C JC", "3D TD"]),
                slip="other",
                step="prompt",
                lesson=chance.choice([None, "a"]),
                level=chance.choice("12"),
                number=number,
                sitting=sitting,
            )
        if sitting and chance.random() < 0.3:
            yield Record("claim", "", time, sitting=sitting)


def as_on_a_board(path, name):
    progress = Progress(path)
    progress._open_files_of(name)
    known = progress.attainment
    facts = [(each.stars, each.need, each.struggle) for each in map(known.on, FACTS)]
    levels = [(known.level(key), known.deals_begun(key, n)) for key in (None, "a") for n in "12"]
    return facts, levels, known.needs, known.deals_paired, progress.problems, progress.failure


@pytest.mark.parametrize(
    "seed", [*range(15), *(pytest.param(n, marks=pytest.mark.slow) for n in range(15, 100))]
)
def test_a_summary_changes_nothing_on_a_board(tmp_path, seed):
    chance, folder = random.Random(seed), tmp_path
    path, copy = folder / "all.jsonl", folder / "copy.jsonl"
    for days, names in [(range(12, 6, -1), [""]), (range(6, -1, -1), ["", "Ada", "Bo"])]:
        append_records(path, [each for day in days for each in a_day(chance, day, names)])
        shutil.copy(path, copy)
        for name in ("", "Ada"):
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(summaries, "WORTH_SUMMARISING", 10**9)
                whole = as_on_a_board(copy, name)
                patch.setattr(summaries, "WORTH_SUMMARISING", 1)
                assert as_on_a_board(path, name) == as_on_a_board(path, name) == whole


@pytest.fixture
def term(tmp_path):
    chance, path = random.Random(1), tmp_path / "all.jsonl"
    append_records(path, [r for day in range(90, 0, -1) for r in a_day(chance, day, ["Ada", "Bo"])])
    as_on_a_board(path, "Ada")
    return path


def test_what_has_been_summarised_is_not_read_again(term, monkeypatch):
    append_records(term, [Record("right", "Ada", "2027-01-01", (1, 12), "new")])
    read, take = [], record_files.RecordFile._take_line
    monkeypatch.setattr(
        record_files.RecordFile, "_take_line", lambda *given: read.append(1) or take(*given)
    )
    records = summaries.open_summarised(term, "ada", records_still_needed).records
    assert (len(read), records[-1].deal) == (1, "new")
    assert len(records) < term.read_text().count('"Ada"') / 3
    assert class_report(term.parent).problems == []


def test_an_edit_of_the_same_length_far_from_the_end_is_noticed(term):
    lines = term.read_text().splitlines(keepends=True)
    at = next(at for at, line in enumerate(lines) if '"right", "learner": "Ada"' in line)
    lines[at] = lines[at].replace('"deal": "deal', '"deal": "DEAL')
    term.write_text("".join(lines))
    assert any(deal.startswith("DEAL") for deal in as_on_a_board(term, "Ada")[3])


@pytest.mark.parametrize(
    "spoil", [lambda _: b"", lambda b: b[:-9], lambda b: b.replace(b"l 1", b"\xff")]
)
def test_a_damaged_summary_is_passed_over(term, spoil):
    before = as_on_a_board(term, "Ada")
    for summary in (term.parent / summaries.FOLDER / term.name).iterdir():
        summary.write_bytes(spoil(summary.read_bytes()))
    assert as_on_a_board(term, "Ada") == before


def test_the_summaries_of_a_deleted_record_go(term):
    as_on_a_board(term.rename(term.with_name("renamed.jsonl")), "Ada")
    assert [each.name for each in (term.parent / summaries.FOLDER).iterdir()] == ["renamed.jsonl"]

"""Folders as release 0.1 left them open with the same counts, and lost answers come back."""

import json
import shutil

import pytest

from giza_widget import class_report
from giza_widget.storage.learner_files import file_name
from giza_widget.teaching.class_plan import read_plan
from tests.learner import Learner
from tests.school import ASSIGNMENT, TeacherAtPage, tries
from tests.support import ROOT

FIXTURES = ROOT / "tests/fixtures"


def lines(name, *answers, time="2026-12-01T09:00:00+00:00", event="right"):
    """Format 2 lines. Each answer is a number that sets it apart from others."""
    record = {"format": "giza-widget progress", "version": 2, "event": event, "learner": name}
    record |= {"time": time, "fact": [5, 8], "slip": "other"}
    return "".join(f"{json.dumps(record | {'deal': f'{each}'})}\n" for each in answers)


def write(folder, files, names=(), renamed=None):
    plan = {"format": "giza-widget class", "version": 1, "assignment": ASSIGNMENT, "key": "3fa91c"}
    plan |= {"children": [{"name": name} for name in names], "renamed": renamed or {}, "site": ""}
    for name, text in (files | {"class.json": json.dumps(plan)}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_the_examples_of_todays_formats_open(tmp_path):
    shutil.copy(FIXTURES / "class-format-2.json", tmp_path / "class.json")
    shutil.copy(FIXTURES / "progress-format-3.jsonl", tmp_path)
    assert (tries(tmp_path), class_report(tmp_path).problems) == ({"Table 1": 1, "Table 2": 1}, [])
    assert read_plan(tmp_path).name == "Otters"


def test_a_claim_and_a_files_first_name_still_count_but_a_name_typed_today_claims_nothing(tmp_path):
    write(tmp_path, {"a.jsonl": lines("", 1, 2) + lines("Ada", 3), "b.jsonl": lines("", 4)})
    shutil.copy(FIXTURES / "progress-format-2.jsonl", tmp_path)
    Learner(progress=tmp_path / "b.jsonl").send("set_name", value="Ben")
    assert tries(tmp_path) == {"Ada": 3, "Table 1": 3, "No name": 1}


def test_identical_lines_are_two_slips_or_two_childrens_but_a_second_hand_in_is_nothing(tmp_path):
    write(tmp_path, {file_name("Ada"): lines("Ada", 1, 1)}, ["Ada", "Ben"])
    teacher = TeacherAtPage(tmp_path)
    for said in ("2 answers from Ben", "nothing new"):
        assert said in teacher.take((lines("Ada", 1, 1) + lines("Ben", 1, 1)).encode())["text"]
    teacher.merge("Ben", "Ada")
    assert tries(tmp_path) == {"Ada": 4}


def test_records_count_by_the_instant_and_not_by_how_their_time_is_written(tmp_path):
    slips = lines("Ada", *range(8), time="2026-10-25T09:00:00+01:00", event="wrong")
    rights = lines("Ada", *range(8), time="2026-10-25T08:20:00+00:00")
    write(tmp_path, {file_name("Ada"): rights + slips})
    assert class_report(tmp_path).needs_help == {}


ARCHIVES = {
    "a rename that worked": (
        {"before-renaming/1/learner-ada.jsonl": lines("Ada", 1, 2)}
        | {"learner-adah.jsonl": lines("Adah", 1, 2, 3)},
        {"ada": "Adah"},
        {"Adah": 3},
    ),
    "a rename that was cut short": (
        {"before-renaming/1/learner-adah.jsonl": lines("adah", 1, 2)},
        {},
        {"Adah": 2},
    ),
    "another child in the same file": (
        {"before-renaming/1/learner-a-b.jsonl": lines("A-B", 1) + lines("A B", 2, 3)}
        | {"learner-adah.jsonl": lines("Adah", 1)},
        {"a-b": "Adah"},
        {"Adah": 1, "A B": 2},
    ),
    "a name that a new child has": (
        {"before-renaming/1/learner-ben.jsonl": lines("Ben", 1, 2, 3)}
        | {"learner-adah.jsonl": lines("Adah", 1, 2), "learner-ben.jsonl": lines("Ben", 4)},
        {},
        {"Adah": 3, "Ben": 1},
    ),
}


@pytest.fixture(params=ARCHIVES.values(), ids=ARCHIVES)
def counts(request, tmp_path):
    files, renamed, counts = request.param
    write(tmp_path, files | {".giza-summaries/a/b": "Adah"}, ["Adah", "Ben"], renamed)
    return counts


def test_answers_that_are_only_in_the_archive_are_recovered(tmp_path, counts):
    assert tries(tmp_path) == counts
    (archived,) = tmp_path.glob("before-renaming/*/*")
    assert "nothing new" in TeacherAtPage(tmp_path).take(archived.read_bytes())["text"]
    archived.unlink()
    assert (tries(tmp_path), (tmp_path / ".giza-summaries").exists()) == (counts, False)


def test_erasing_clears_the_archive_of_that_child_alone(tmp_path, counts):
    (teacher := TeacherAtPage(tmp_path)).do("erase", learner=teacher.id_of("Adah"))
    left = "".join(path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    assert ("ada" in left.lower(), '"deal": "1"' in left) == (False, False)
    assert tries(tmp_path) == {name: count for name, count in counts.items() if name != "Adah"}


def test_erasing_one_of_two_namesakes_gives_the_other_nobodys_place(tmp_path):
    files = {"learner-sam.jsonl": lines("Sam", 1), "learner-sam-2.jsonl": lines("Sam", 2, 3)}
    write(tmp_path, files, ["Sam", "Sam K"])
    (teacher := TeacherAtPage(tmp_path)).merge("Sam (learner-sam-2.jsonl)", "Sam K")
    teacher.do("erase", learner=teacher.id_of("Sam"))
    assert tries(tmp_path) == {"Sam K": 2}

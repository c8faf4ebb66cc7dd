import base64
import io
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from giza_widget import GizaError, TeacherPage, class_report
from giza_widget.classroom import class_folder
from giza_widget.classroom.site import read_link
from giza_widget.classroom.teacher import Teacher
from giza_widget.teaching.class_plan import read_plan
from tests.learner import Learner
from tests.school import ASSIGNMENT, TeacherAtPage, answer, draft_of, full_disk, tries
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("without_checks")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "class"


@pytest.fixture
def teacher(folder):
    page = TeacherAtPage(folder)
    page.save("Ada\nBen\nCy", facts=[[4, 9]], language="fr", speak=True)
    answer(folder, "Ada", (4, 9), "ooo")
    answer(folder, "Ben", (4, 9), "rr", days_ago=1)
    page.do("download")
    return page


def records_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.jsonl")}


def everything_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return " ".join(f"{path.name} {path.read_text()}" for path in files).casefold()


def test_opening_the_page_writes_nothing(folder):
    assert repr(TeacherPage(folder)) == "<TeacherPage: class>"
    assert not folder.exists()


def test_all_of_it_is_there_tomorrow(teacher, folder):
    teacher.do("set_language", child=teacher.id_of("Ben"), language="de")
    view = TeacherAtPage(folder).view
    assert view["assignment"] == ASSIGNMENT | {"facts": [[4, 9]], "language": "fr", "speak": True}
    assert [row["language"] for row in view["learners"]] == [None, "de", None]
    assert (view["in_need"], view["link"]) == (1, None)


def test_a_class_file_of_format_1_opens(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/class-format-1.json", tmp_path / "class.json")
    plan = read_plan(tmp_path)
    assert [(it.name, it.language) for it in plan.roster.listed] == [
        ("Table 1", None),
        ("Table 2", "es"),
    ]
    assert (plan.assignment.facts, plan.roster.named("Tabel 2").name) == (
        ((4, 9), (5, 8)),
        "Table 2",
    )
    assert read_plan(tmp_path) == plan


def test_a_folder_from_before_there_were_class_lists_has_names_for_the_first_one(folder):
    folder.mkdir()
    shutil.copy(ROOT / "tests/fixtures/progress-format-1.jsonl", folder / "learner-table-1.jsonl")
    (teacher := TeacherAtPage(folder)).save("\n".join(teacher.names))
    assert (teacher.names, tries(folder)) == (["Table 1"], {"Table 1": 3})


def test_a_class_whose_file_was_lost_finds_its_children_again(teacher, folder):
    (child := Learner(progress=folder)).send("set_name", value="Cy")
    child.play_deal()
    (folder / "class.json").unlink()
    (teacher := TeacherAtPage(folder)).save("Ada\nBen\nCy")
    assert (teacher.names, tries(folder)) == (["Ada", "Ben", "Cy"], {"Ada": 3, "Ben": 2, "Cy": 8})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"draft": draft_of(" \n")}, "class list is empty"),
        (
            {"draft": draft_of("Ada\nBen\n" + "".join(f"Table {n}\n" for n in range(59)))},
            "can have 60 children",
        ),
        ({"assignment": ASSIGNMENT | {"level": "8"}}, "no level '8'"),
        ({"assignment": ASSIGNMENT | {"facts": [[5, 5]]}}, "5 + 5 has only four cards"),
        ({"address": "example.org"}, "This computer's address is"),
    ],
)
def test_a_class_that_cannot_start_says_why_and_changes_nothing(teacher, folder, changes, cause):
    before = read_plan(folder)
    fields = {"draft": draft_of("Ada"), "assignment": ASSIGNMENT, "address": "127.0.0.1"} | changes
    assert cause in teacher.ask("start", **fields)["text"]
    assert (read_plan(folder), teacher.view["link"]) == (before, None)


@pytest.mark.parametrize(
    "text", ["{", '{"seats": 26}', '{"format": "giza-widget class", "version": 3}']
)
def test_a_class_file_that_cannot_be_read_is_left_alone(teacher, folder, text):
    (folder / "class.json").write_text(text)
    assert "class.json" in TeacherAtPage(folder).view["trouble"]
    assert teacher.ask("save", draft=draft_of("Dee"), assignment=ASSIGNMENT)["tone"] == "refusal"
    assert (folder / "class.json").read_text() == text


@pytest.mark.parametrize("how", ["list", "button"])
def test_a_child_taken_off_the_list_leaves_the_report_and_can_come_back(teacher, folder, how):
    teacher.save("Ben\nCy") if how == "list" else teacher.do("remove", learner=teacher.id_of("Ada"))
    assert (teacher.names, tries(folder), teacher.view["in_need"]) == (["Ben", "Cy"], {"Ben": 2}, 0)
    assert "Ada" not in teacher.do("print_report")["parcel"]["text"]
    TeacherAtPage(folder).undo()
    assert tries(folder) == {"Ada": 3, "Ben": 2}


@pytest.mark.parametrize("new", ["Adah", "ADA", "Ada!", "=1+1"])
def test_a_new_name_takes_every_answer_along_and_changes_no_record(teacher, folder, new):
    before = records_in(folder)
    teacher.rename("Ada", new)
    assert (teacher.names, tries(folder)) == ([new, "Ben", "Cy"], {new: 3, "Ben": 2})
    teacher.undo()
    assert (tries(folder), records_in(folder)) == ({"Ada": 3, "Ben": 2}, before)


def test_a_rename_on_a_full_disk_is_refused_and_loses_nothing(teacher, folder):
    with full_disk():
        assert "No space" in teacher.ask("rename", child=teacher.id_of("Ada"), to="ada")["text"]
    assert (teacher.names[0], tries(folder)) == ("Ada", {"Ada": 3, "Ben": 2})


@pytest.mark.parametrize("taken", ["ann  marie", "Zed"])
def test_renaming_never_merges(teacher, folder, taken):
    answer(folder, "Zed", (4, 9), "r")
    teacher.rename("Cy", "Ann Marie")
    assert "use Merge" in teacher.ask("rename", child=teacher.id_of("Ada"), to=taken)["text"]


def test_merged_answers_are_judged_in_their_order_and_can_be_parted(teacher, folder):
    answer(folder, "Ben", (4, 9), "rrrrrrrr", days_ago=1)
    teacher.merge("Ben", "Ada")
    assert (teacher.names, tries(folder)) == (["Ada", "Cy"], {"Ada": 13})
    assert class_report(folder).rows[0]["mastered"] is False
    teacher.undo()
    assert tries(folder) == {"Ada": 3, "Ben": 10}


def test_two_children_can_swap_names(teacher, folder):
    for old, new in (("Ada", "X"), ("Ben", "Ada"), ("X", "Ben")):
        teacher.rename(old, new)
    assert tries(folder) == {"Ada": 2, "Ben": 3}


def test_a_former_name_can_be_given_to_a_new_child(teacher, folder):
    teacher.rename("Ada", "Ada B")
    teacher.save("Ada B\nAda\nBen")
    (child := Learner(progress=folder)).send("set_name", value="ada")
    assert not any(dict(child.view["learner"]["stars"]).values())
    child.play_deal()
    assert tries(folder) == {"Ada": 8, "Ada B": 3, "Ben": 2}
    teacher.do("undo", kind="rename", subject=teacher.id_of("Ada B"))
    assert tries(folder) == {"Ada": 8, "Ada 2": 3, "Ben": 2}


@pytest.fixture
def shared(teacher, folder):
    board = Learner(progress=folder / "table.jsonl")
    for name in ("", "Dée", "Eve"):
        board.send("set_name", value=name)
        board.play_deal()
    teacher.do("download")


def test_a_typed_name_can_be_merged_and_a_turn_without_one_moved(teacher, folder, shared):
    teacher.merge("Dée", "Cy")
    assert tries(folder) == {"Ada": 3, "Ben": 2, "Cy": 8, "Eve": 8, "No name": 8}
    ids = {"learner": teacher.id_of("No name"), "to": teacher.id_of("Cy")}
    assert "one turn at a time" in teacher.ask("merge", into=ids["to"], **ids)["text"]
    teacher.do("move_turn", turn=teacher.turns("No name")[0], **ids)
    assert tries(folder) == {"Ada": 3, "Ben": 2, "Cy": 16, "Eve": 8}


def test_erasing_leaves_nothing_of_a_child_and_all_of_the_others(teacher, folder, shared):
    teacher.merge("Dée", "Ada")
    teacher.rename("Ada", "Adah")
    answer(folder, "Ada", (5, 8), "r", days_ago=2)
    ids = {"learner": teacher.id_of("Adah"), "to": teacher.id_of("Cy")}
    teacher.do("move_turn", turn=teacher.turns("Adah")[-1], **ids)
    for copy in (
        "learner-ada.bak",
        ".ipynb_checkpoints/a.jsonl",
        "before-renaming/1/a.jsonl",
        ".giza-summaries/a/b",
        ".giza-1.tmp",
    ):
        (folder / copy).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(folder / "learner-ada.jsonl", folder / copy)
    with (folder / "table.jsonl").open("a") as file:
        file.write('{"learner": "D\\u00e9e", "ti\n{"learner": "Eve", "ti\n')
    (folder / "saved").mkdir()
    class_report(folder).to_csv(folder / "saved/report.csv")
    (folder / "a.xlsx").write_bytes(base64.b64decode(teacher.do("download")["parcel"]["text"]))

    said = teacher.do("erase", learner=ids["learner"])["text"]
    saved = Path("saved/report.csv")
    assert said == f"Erased. Giza cannot edit a.xlsx and {saved}, where the name still is."
    for report in ("a.xlsx", "saved/report.csv"):
        (folder / report).unlink()
    # A random id in hexadecimal may start with the letters of Ada too.
    assert not re.search(r"\bada(?![0-9a-f]{5})|dée|d\\u00e9e", everything_in(folder))
    assert tries(folder) == {"Ben": 2, "Cy": 1, "Eve": 8, "No name": 8}
    assert (len(class_report(folder).problems), teacher.view["changes"]) == (1, [])


def test_erasing_keeps_a_turn_that_moved_away_when_two_children_swapped_turns(teacher, folder):
    for name in ("Ben", "Cy"):
        (child := Learner(progress=folder)).send("set_name", value=name)
        child.play_deal()
    moves = [(teacher.turns(it)[0], it, to) for it, to in (("Ben", "Cy"), ("Cy", "Ben"))]
    for turn, name, to in moves:
        teacher.do("move_turn", turn=turn, learner=teacher.id_of(name), to=teacher.id_of(to))
    teacher.do("erase", learner=teacher.id_of("Ben"))
    assert (tries(folder), "ben" in everything_in(folder)) == ({"Ada": 3, "Cy": 8}, False)


def test_an_erased_childs_work_is_not_taken_in_again(teacher, folder):
    (child := Learner(progress=folder)).send("set_name", value="Cy")
    child.play_deal()
    (path,) = folder.glob("learner-cy*")
    work = path.read_bytes()
    teacher.do("erase", learner=teacher.id_of("Cy"))
    teacher.save("Ada\nBen\nCy")
    assert teacher.take(work)["text"] == "work.jsonl: nothing new."
    path.write_bytes(work)
    teacher.do("download")
    assert (path.exists(), tries(folder)) == (False, {"Ada": 3, "Ben": 2})


def test_each_class_has_its_name_list_and_report_and_the_page_reopens_on_the_last(teacher, folder):
    teacher.do("rename_class", name="Otters")
    teacher.do("add_class", name="Herons")
    teacher.save("Ada")
    view = TeacherAtPage(folder).view
    assert (view["class_name"], len(view["learners"]), view["in_need"]) == ("Herons", 1, 0)
    assert [name for _, name in view["classes"]] == ["Otters", "Herons"]
    Learner(progress=view["folder"]).send("set_name", value="Ada")
    teacher.do("open_class", folder=str(folder))
    assert (teacher.names, teacher.view["in_need"]) == (["Ada", "Ben", "Cy"], 1)
    (work,) = (folder / "class-2").glob("*.jsonl")
    assert "is from Herons. Switch to that class" in teacher.take(work.read_bytes())["text"]
    assert "no longer in your folder" in teacher.ask("open_class", folder="/")["text"]


def test_the_page_opens_before_the_report_is_made(teacher, folder, monkeypatch):
    monkeypatch.setattr(class_folder, "_SLICE_SECONDS", 0)
    state = Teacher(folder, "127.0.0.1").state()
    assert (state["_report"], state["_view"]["is_reading"]) == ("", True)
    assert (len(state["_view"]["learners"]), TeacherAtPage(folder).view["in_need"]) == (3, 1)


def test_the_spreadsheet_has_numbers_and_keeps_names_as_text(teacher):
    for old, new in (("Ada", "=1+1"), ("Ben", "007"), ("Cy", "#N/A")):
        teacher.rename(old, new)
    parcel = teacher.do("download")["parcel"]
    sheet = openpyxl.load_workbook(io.BytesIO(base64.b64decode(parcel["text"]))).active
    assert [[(it.value, it.data_type) for it in row[:3:2]] for row in sheet.iter_rows(2)] == [
        [("#N/A", "s"), (0, "n")],
        [("007", "s"), (2, "n")],
        [("=1+1", "s"), (3, "n")],
    ]
    assert (parcel["file_name"][-5:], sheet["A1"].value) == (".xlsx", "learner")


@pytest.fixture
def tablet(tmp_path):
    def handed_in(name, letters, days_ago=0):
        answer(tmp_path / "tablet", name, (5, 8), letters, days_ago)
        return b"".join(path.read_bytes() for path in (tmp_path / "tablet").iterdir())

    return handed_in


def test_what_is_handed_in_counts_once(teacher, folder, tablet):
    first = tablet("Cy", "oor")
    assert teacher.take(first)["text"] == "work.jsonl: 3 answers from Cy."
    assert teacher.take(first.decode().encode("utf-16"))["text"] == "work.jsonl: nothing new."
    teacher.rename("Cy", "Cyrus")
    tablet("Zed", "r")
    assert "Zed (not on the class list)" in teacher.take(tablet("Cy", "r"))["text"]
    assert tries(folder) == {"Ada": 3, "Ben": 2, "Cyrus": 4, "Zed": 1}


@pytest.mark.parametrize("days_ago", [-365, 20_000, -0.2])
def test_work_from_a_wrong_clock_cannot_outrank_todays(teacher, folder, tablet, days_ago):
    said = teacher.take(tablet("Cy", "r" * 10, days_ago))["text"]
    answer(folder, "Cy", (5, 8), "o" * 20, days_ago=-2 / 86_400)
    report = class_report(folder)
    assert (report.needs_help["Cy"], tries(folder)["Cy"]) == (["5 + 8"], 30)
    assert re.search(r"Did not play on [^<]*<b><bdi>Ben</bdi></b>", report._repr_html_())
    is_named = "a clock was wrong" in said, "a clock was wrong" in report._repr_html_()
    assert is_named == (abs(days_ago) > 1,) * 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Shopping\n", "work.jsonl is not a giza-widget progress file"),
        (b"\x89PNG\0\1", "is not"),
        (b"", "is empty"),
    ],
)
def test_another_kind_of_file_is_refused(teacher, data, cause):
    assert cause in teacher.take(data)["text"]


def test_a_file_that_was_cut_short_gives_what_it_has_and_says_so(teacher, folder, tablet):
    whole = tablet("Cy", "rrr")
    assert "2 answers from Cy. work.jsonl: line 3 is damaged" in teacher.take(whole[:-20])["text"]
    teacher.take(whole)
    assert tries(folder)["Cy"] == 3


@pytest.mark.parametrize("typed", ["example.org/giza", "https://example.org/giza/lab/index.html?a"])
def test_the_link_to_the_site_holds_the_whole_lesson(teacher, folder, typed):
    teacher.rename("Cy", "Zoë, A&B: 50% + #1")
    teacher.do("set_language", child=teacher.id_of("Ben"), language="es")
    assignment = ASSIGNMENT | {"facts": [[4, 9], [3, 10]], "speak": True, "language": "de"}
    teacher.do(
        "link_site", draft=draft_of("\n".join(teacher.names)), assignment=assignment, site=typed
    )
    link, plan = teacher.view["site_link"]["href"], read_plan(folder)
    assert link.startswith("https://example.org/giza/class/index.html#")
    found = read_link(link)
    assert (found.roster.listed, found.assignment, found.key) == (
        [replace(child, former_names=()) for child in plan.roster.listed],
        plan.assignment,
        plan.key,
    )


def test_what_is_printed_follows_the_lesson(teacher):
    sheet = teacher.do("print_sheet", assignment=ASSIGNMENT | {"level": "3", "language": "es"})
    assert "<h1>Suma 10</h1>" in sheet["parcel"]["text"]
    assert "<bdi>Ada</bdi>" in teacher.do("print_help")["parcel"]["text"]
    assert "Who needs help" in teacher.do("print_report")["parcel"]["text"]


def test_bad_arguments_and_requests_are_refused(teacher, folder):
    with pytest.raises(GizaError, match="is a file"):
        TeacherPage(folder / "class.json")
    with pytest.raises(GizaError, match="This computer's address is"):
        TeacherPage(folder, share_on="school")
    assert "cannot do 'guarded'" in teacher.ask("guarded")["text"]
    assert "no longer on the class list" in teacher.ask("rename", child="Zed", to="Ada")["text"]
    assert "Type the new name" in teacher.ask("rename", child=teacher.id_of("Ada"), to=" ")["text"]
    assert (
        '"ticks" should be' in teacher.ask("read_list", draft=draft_of("", ticks={"0": 1}))["text"]
    )
    assert json.loads((folder / "class.json").read_text())["changes"] == []

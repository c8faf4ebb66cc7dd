import json
import shutil

import pytest

from giza_widget import GizaError, TeacherPage, class_report
from giza_widget.classroom.site import read_link
from giza_widget.teaching.class_plan import read_plan
from tests.learner import Learner
from tests.school import ASSIGNMENT, TeacherAtPage, answer, tries
from tests.support import ROOT


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "class"


@pytest.fixture
def teacher(folder):
    page = TeacherAtPage(folder)
    page.save("Ada\nBen\nCy", facts=[[4, 9]], language="fr", speak=True)
    answer(folder, "Ada", (4, 9), "ooo")
    answer(folder, "Ben", (4, 9), "rr", days_ago=1)
    return page


def names(teacher):
    return [row["name"] for row in teacher.view["learners"]]


def test_opening_the_page_writes_nothing(folder):
    assert repr(TeacherPage(folder)) == "<TeacherPage: class>"
    assert not folder.exists()


def test_all_of_it_is_there_tomorrow(teacher, folder):
    teacher.do("set_language", name="Ben", language="de")
    view = TeacherAtPage(folder).view
    assert view["assignment"] == ASSIGNMENT | {"facts": [[4, 9]], "language": "fr", "speak": True}
    assert [row["language"] for row in view["learners"]] == [None, "de", None]
    assert (view["in_need"], view["link"]) == (1, None)


def test_a_class_file_of_format_1_opens(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/class-format-1.json", tmp_path / "class.json")
    plan = read_plan(tmp_path)
    assert [(it.name, it.language) for it in plan.children] == [
        ("Table 1", None),
        ("Table 2", "es"),
    ]
    assert (plan.assignment.facts, plan.name_now("Tabel 2")) == (((4, 9), (5, 8)), "Table 2")


def test_a_folder_from_before_there_were_class_lists_gives_the_first_one(folder):
    folder.mkdir()
    shutil.copy(ROOT / "tests/fixtures/progress-format-1.jsonl", folder / "learner-table-1.jsonl")
    assert [(row["name"], row["is_listed"]) for row in TeacherAtPage(folder).view["learners"]] == [
        ("Table 1", True)
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"names": " \n"}, "class list is empty"),
        ({"names": "\n".join(f"Table {n}" for n in range(61))}, "can have 60 children"),
        ({"assignment": ASSIGNMENT | {"level": "8"}}, "no level '8'"),
        ({"assignment": ASSIGNMENT | {"facts": [[5, 5]]}}, "5 + 5 has only four cards"),
        ({"address": "example.org"}, "This computer's address is"),
    ],
)
def test_a_class_that_cannot_start_says_why_and_changes_nothing(teacher, folder, changes, cause):
    before = read_plan(folder)
    fields = {"names": "Dee", "assignment": ASSIGNMENT, "address": "127.0.0.1"} | changes
    assert cause in teacher.ask("start", **fields)["text"]
    assert (read_plan(folder), teacher.view["link"]) == (before, None)


@pytest.mark.parametrize(
    "text", ["{", '{"seats": 26}', '{"format": "giza-widget class", "version": 2}']
)
def test_a_class_file_that_cannot_be_read_is_left_alone(teacher, folder, text):
    (folder / "class.json").write_text(text)
    assert "class.json" in TeacherAtPage(folder).view["trouble"]
    assert teacher.ask("save", names="Dee", assignment=ASSIGNMENT)["tone"] == "refusal"
    assert (folder / "class.json").read_text() == text


def test_a_child_taken_off_the_list_keeps_their_answers(teacher, folder):
    said = teacher.save("Ben\nAdah")["text"]
    assert "Ada left the list, with answers. If a new name is the same child, merge" in said
    assert (names(teacher), tries(folder)) == (["Ben", "Adah", "Ada"], {"Ada": 3, "Ben": 2})


@pytest.mark.parametrize("new", ["Adah", "ADA", "Ada!", "=1+1"])
def test_a_new_name_takes_every_answer_along(teacher, folder, new):
    original = (folder / "learner-ada.jsonl").read_bytes()
    teacher.do("rename", name="Ada", to=new)
    assert (names(teacher), tries(folder)) == ([new, "Ben", "Cy"], {new: 3, "Ben": 2})
    assert (folder / "before-renaming/1/learner-ada.jsonl").read_bytes() == original


def test_merged_answers_are_judged_in_the_order_that_they_were_given(teacher, folder):
    answer(folder, "Ben", (4, 9), "rrrrrrrr", days_ago=1)
    teacher.do("rename", name="Ben", to="ada")
    assert (names(teacher), tries(folder)) == (["Ada", "Cy"], {"Ada": 13})
    assert class_report(folder).rows[0]["mastered"] is False


def test_two_children_can_swap_names(teacher, folder):
    for old, new in (("Ada", "X"), ("Ben", "Ada"), ("X", "Ben")):
        teacher.do("rename", name=old, to=new)
    assert tries(folder) == {"Ada": 2, "Ben": 3}


def test_a_former_name_can_be_given_to_a_new_child(teacher, folder):
    teacher.do("rename", name="Ada", to="Ada B")
    teacher.save("Ada B\nAda")
    answer(folder, "Ada", (4, 9), "r")
    teacher.do("download")
    assert tries(folder) == {"Ada": 1, "Ada B": 3, "Ben": 2}


def test_an_answer_that_lands_under_the_former_name_follows(teacher, folder):
    teacher.do("rename", name="Ada", to="Adah")
    answer(folder, "Ada", (5, 8), "r")
    assert '"Adah","5 + 8",1' in teacher.do("download")["parcel"]["text"]


def test_renaming_one_child_of_a_shared_file_leaves_the_others_in_it(teacher, folder):
    shared = Learner(progress=folder / "table.jsonl")
    for name in ("Dee", "Eve", ""):
        shared.send("set_name", value=name)
        shared.play_deal()
    teacher.do("rename", name="Dee", to="Cy")
    assert tries(folder) == {"Ada": 3, "Ben": 2, "Cy": 8, "Eve": 8, "No name (table.jsonl)": 8}
    teacher.do("rename", name="No name (table.jsonl)", to="Cy")
    assert tries(folder) == {"Ada": 3, "Ben": 2, "Cy": 16, "Eve": 8}


def test_a_copied_file_merges_without_counting_twice(teacher, folder):
    shutil.copy(folder / "learner-ada.jsonl", folder / "learner-ada-2.jsonl")
    teacher.do("rename", name="Ada (learner-ada-2.jsonl)", to="Ada")
    assert (names(teacher), tries(folder)) == (["Ada", "Ben", "Cy"], {"Ada": 3, "Ben": 2})


@pytest.fixture
def tablet(tmp_path):
    def handed_in(name, letters):
        answer(tmp_path / "tablet", name, (5, 8), letters)
        return b"".join(path.read_bytes() for path in (tmp_path / "tablet").iterdir())

    return handed_in


def test_what_is_handed_in_counts_once(teacher, folder, tablet):
    first = tablet("Cy", "oor")
    assert teacher.take(first)["text"] == "work.jsonl: 3 answers from Cy."
    assert teacher.take(first.decode().encode("utf-16"))["text"] == "work.jsonl: nothing new."
    teacher.do("rename", name="Cy", to="Cyrus")
    tablet("Zed", "r")
    assert "Zed (not on the class list)" in teacher.take(tablet("Cy", "r"))["text"]
    assert tries(folder) == {"Ada": 3, "Ben": 2, "Cyrus": 4, "Zed": 1}


def test_the_same_slip_twice_in_a_second_is_two_slips(teacher, folder, tablet):
    twice = tablet("Cy", "o") * 2
    teacher.take(twice)
    teacher.take(twice)
    assert tries(folder)["Cy"] == 2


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
    teacher.do("rename", name="Cy", to="Zoë, A&B: 50% + #1")
    teacher.do("set_language", name="Ben", language="es")
    assignment = ASSIGNMENT | {"facts": [[4, 9], [3, 10]], "speak": True, "language": "de"}
    teacher.do("link_site", names="\n".join(names(teacher)), assignment=assignment, site=typed)
    link, plan = teacher.view["site_link"]["href"], read_plan(folder)
    assert link.startswith("https://example.org/giza/class/index.html#")
    found = read_link(link)
    assert (found.children, found.assignment, found.key) == (
        plan.children,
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
    assert "Nobody in this class" in teacher.ask("rename", name="Zed", to="Ada")["text"]
    assert "Type the new name" in teacher.ask("rename", name="Ada", to=" ")["text"]
    assert json.loads((folder / "class.json").read_text())["renamed"] == {}

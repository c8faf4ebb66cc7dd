import base64
import io

import openpyxl
import pytest

from giza_widget import GizaError, class_report
from giza_widget.classroom.class_list import ClassList
from giza_widget.teaching.roster import Child
from tests.school import ASSIGNMENT, TeacherAtPage, answer, draft_of, tries
from tests.support import vectors

THREE = ["Ada", "Ben", "Chloé"]
PASTED = {
    "one line": "Ada Okafor, Ben O'Neil, Chloé de la Cruz",
    "run on": "Ada Okafor, Ben O'Neil, \nChloé de la Cruz",
    "remarks": "Oak Class\nAda Okafor (new)\nBen O'Neil\nChloé de la Cruz [glasses]",
    "one row": "Ada Okafor\tBen O'Neil\tChloé de la Cruz",
    "numbered": "1. Ada Okafor\n2) Ben O'Neil\n3 Chloé de la Cruz",
    "bullets": "\ufeff• Ada Okafor,\n- Ben O'Neil,\n* Chloe\u0301\u00a0de la Cruz",
    "surnames first": "Okafor, Ada\nO'Neil, Ben\nde la Cruz, Chloé",
    "quoted": 'Name,Born\n"Okafor, Ada",2019\n"O\'Neil, Ben",2019\n"de la Cruz, Chloé",2019',
    "a register": "Class 2B register\nAutumn term\n\nNo.\tSurname\tForename\tGender\tDOB\n"
    "1\tOkafor\tAda\tF\t1/2/19\n2\tO'Neil\tBen\tM\t3/4/19\n3\tde la Cruz\tChloé\tF\t5/6/19\n"
    "\t\t\t\t\nTotal: 3",
    "preferred names": "Legal Surname,Legal Forename,Preferred Name\n"
    "Okafor,Adaeze,Ada\nO'Neil,Ben,\nde la Cruz,Chloé,Chloé",
    "no heading": "101\tAda\tOkafor\tOak\n102\tBen\tO'Neil\tOak\n103\tChloé\tde la Cruz\tOak",
    "a class column": "Oak\tAda Okafor\tF\nOak\tBen O'Neil\tM\nOak\tChloé de la Cruz\tF",
    "with emails": "Ada Okafor,a@example.org\nBen O'Neil,b@example.org\n"
    "Chloé de la Cruz,c@example.org",
    "emails, spaced": "Ada Okafor, a@example.org\nBen O'Neil, 7\nChloé de la Cruz, 1/2/2019",
    "wrapped cells": '"Pupil\nname"\tNotes\nAda Okafor\t"asthma;\nglasses"\n'
    "Ben O'Neil\t\nChloé de la Cruz",
    "a stray sign": "Name,Notes\nAda Okafor,a;b\n---\nBen O'Neil,\nChloé de la Cruz,",
    "French": "Nom;Prénom;Classe\nOkafor;Ada;CE1\nO'Neil;Ben;CE1\nde la Cruz;Chloé;CE1",
    "German": "sep=;\nName;Vorname\nOkafor;Ada\nO'Neil;Ben\nde la Cruz;Chloé",
    "Spanish": "Apellidos\tNombre\nOkafor\tAda\nO'Neil\tBen\nde la Cruz\tChloé",
    "one heading": "Pupil's name\nAda Okafor\nBen O'Neil\nChloé de la Cruz",
    "both headings": "Student Name\tFirst Name\nOkafor, Ada\tAda\n"
    "O'Neil, Ben\tBen\nde la Cruz, Chloé\tChloé",
    "one heading in two": "Last name, First name\nOkafor, Ada\nO'Neil, Ben\nde la Cruz, Chloé",
    "a role in every row": "LEARNER\tAda\nLEARNER\tBen\nLEARNER\tChloé",
    "a suffix": "Okafor, Ada R.\nO'Neil, Jr., Ben\nde la Cruz, Chloé",
    "capitals": "CP\nOKAFOR Ada\nO'NEIL Ben\nCE1\nDE LA CRUZ Chloé",
    "a title like a heading": "Pupils\nSurname\tForename\nPage\tAda\nChild\tBen\nCruz\tChloé",
    "addresses": "Ada Okafor <a@example.org>; Ben <b@example.org>; Chloé <c@example.org>",
    "groups": "Red: Ada, Ben and Chloé",
    "labels": "Klassenliste 3c\nTA: Mr Ray\nAda Okafor\nBen Li\nChloé Cruz\nPrinted 03/09/2026",
    "two pages": "Voornaam\tAchternaam\nAda\tOkafor\nBen\tLi\nPage 1 of 2\n"
    "Voornaam\tAchternaam\nChloé\tCruz",
    "quoted addresses": 'To: "Okafor, Ada" <a@d>, "Li, Ben" <b@d>, "Cruz, Chloé" <c@d>',
    "a sentence": "Ada, Ben and Chloé",
}
REMARKS = [
    *(" - SEN, dyslexia", ", asthma", ", Asthma", "\tADHD", " ADHD", " (EAL)", ": nut allergy"),
    *(" dyslexia", "-SEN", " 03/04/2019", " 3 May 2019", " ben@example.org", " / epipen"),
    *("; 12 High Street", " – wears glasses", "  Asthma", " has asthma"),
]


def reading(text, listed=(), **changes):
    draft = {"is_flat": None, "columns": None, "new_class": None} | draft_of(text, **changes)
    return ClassList(draft, [Child(name, id=name) for name in listed], [], {}).reading()


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_given_names_are_proposed_however_a_list_was_pasted(text):
    assert (reading(text)["names"], reading(text)["is_proposal"]) == (THREE, True)


def test_the_forms_that_schools_use():
    for form in vectors("class_lists.jsonl"):
        found = reading(form["text"])
        names = found["names"]
        is_right = len(names) == len(form["names"]) and all(
            any(wanted in name for name in names) for wanted in form["names"]
        )
        assert is_right or (form["or_ask"] and found["is_proposal"]), (form["form"], names)
        assert not any(word in name for word in form["never"] for name in names), form["form"]


@pytest.mark.parametrize(
    "names",
    [
        ["Ada"],
        ["Table 1", "Table 2"],
        ["李明", "محمد", "🙂"],
        ["Page Ross", "Julia Child", "AJ", "Tobin Q."],
        ["Ben O'Neil", "Chloé de la Cruz", "Jean-Loup"],
        ["ada", "ben li", "CY"],
    ],
)
def test_plain_names_are_taken_as_they_are(names):
    found = reading("\r\n\r\n ".join(names))
    assert (found["names"], found["is_proposal"]) == (names, False)


@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_is_neither_proposed_nor_taken_unconfirmed(remark):
    found = reading(f"Ada Okafor\nBen Li{remark}\nChloé Cruz")
    assert (found["names"], found["is_proposal"]) == (THREE, True)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Okafor, Ada", ["Ada"]),
        ("Brown, Sam\nBright, Sam\nKing, Sam\nLi, Ben", ["Sam Bro", "Sam Bri", "Sam K", "Ben"]),
        ("Li, Sam\nLin, Sam\nLi, Sam", ["Sam Li", "Sam Lin", "Sam Li 2"]),
        ("Sam\nsam\nSam 2", ["Sam", "sam 3", "Sam 2"]),
    ],
)
def test_as_much_of_the_surname_is_shown_as_tells_children_apart(text, names):
    assert reading(text)["names"] == names


def test_one_suffix_does_not_make_a_register_a_run_of_names():
    letters = "abcdefghijklmnopqrstuvwxy"
    text = "".join(f"Sur{it}, Giv{it}\n" for it in letters) + "King, Jr., Martin"
    assert reading(text)["names"] == [*(f"Giv{it}" for it in letters), "Martin"]


def test_she_can_pick_other_columns_untick_rows_and_edit_a_name():
    text = "Okafor\tRose\tAda\nLi\tPaul\tBen\nCruz\tAnne\tChloé"
    columns = {"given": 2, "surname": 0, "is_surname_first": False}
    found = reading(text, columns=columns, ticks={"0": False}, names={"1": "Benny"})
    assert found["names"] == ["Benny", "Chloé"]
    assert reading("Ada, Ben", is_flat=True)["names"] == ["Ada", "Ben"]


def test_the_names_that_she_has_given_read_back_whatever_they_look_like():
    known = ["Ada, the elder", "Class 3", "Name"]
    found = reading("\n".join([*known, "Ben"]), known)
    assert (found["names"], found["is_proposal"]) == ([*known, "Ben"], False)


@pytest.mark.parametrize("text", ["Ada\n" * 301, "Ada" + " " * 100_000], ids=len)
def test_a_whole_document_is_refused(text):
    with pytest.raises(GizaError, match="Paste only the names"):
        reading(text)


@pytest.mark.parametrize(
    ("listed", "text", "stay", "join", "leave", "asked"),
    [
        (["Ada", "Ben", "Cy"], "Ben\nAda\nDee", ["Ben", "Ada"], ["Dee"], ["Cy"], []),
        (["Ada Okafor"], "Okafor, Ada", ["Ada (was Ada Okafor)"], [], [], []),
        (["Sam B", "Sam K"], "King, Sam", ["Sam (was Sam K)"], [], ["Sam B"], []),
        (["Sam", "Sam 2"], "Sam\nSam", ["Sam", "Sam 2"], [], [], []),
        (["Sam", "Sam 2"], "Sam 2", ["Sam 2"], [], ["Sam"], []),
        (["Table 1", "Table 2"], "Table 1", ["Table 1"], [], ["Table 2"], []),
        (["Sam", "Sam 2"], "Sam", [], [], [], ["Sam"]),
        (["Sam B", "Sam K"], "Sam", [], [], [], ["Sam"]),
        (["Sam"], "Brown, Sam\nKing, Sam", [], [], [], ["Sam Brown", "Sam King"]),
        (["Dev", "Ben"], "Devesh\nBen", ["Ben"], [], [], ["Devesh"]),
        (["Ada", "Ben"], "Adah\nBen", ["Ben"], [], [], ["Adah"]),
    ],
)
def test_an_updated_list_says_who_stays_or_asks(listed, text, stay, join, leave, asked):
    found = reading(text, listed)
    questions = [each["name"] for each in found["questions"]]
    assert (found["stay"], found["join"], found["leave"], questions) == (stay, join, leave, asked)


@pytest.fixture
def teacher(tmp_path):
    return TeacherAtPage(tmp_path)


def test_the_sam_who_stays_keeps_his_own_record(teacher, tmp_path):
    teacher.save("Sam\nSam")
    answer(tmp_path, "Sam", (4, 9), "ooo")
    answer(tmp_path, "Sam 2", (4, 9), "r")
    teacher.do("download")
    refused = teacher.ask("save", draft=draft_of("Sam"), assignment=ASSIGNMENT)
    assert "Check the names first" in refused["text"]
    assert teacher.ask("use_list", draft=draft_of("Sam"))["text"] == "Say who Sam is first."
    (question,) = teacher.do("read_list", draft=draft_of("Sam"))["reading"]["questions"]
    _, (second, words), _ = question["choices"]
    assert words.startswith("Sam 2 (1 answer, the last on ")
    teacher.do("use_list", draft=draft_of("Sam", answers={"0": second}))
    assert tries(tmp_path) == {"Sam": 1}


@pytest.mark.parametrize(("is_new", "counted"), [(True, {}), (False, {"Ada": 2})])
def test_a_name_that_comes_back_may_be_a_new_childs(teacher, tmp_path, is_new, counted):
    teacher.save("Ada\nBen")
    answer(tmp_path, "Ada", (4, 9), "rr")
    chosen = "new" if is_new else teacher.id_of("Ada")
    teacher.save("Ben")
    teacher.do("use_list", draft=draft_of("Ada\nBen", answers={"0": chosen}))
    assert (teacher.names, tries(tmp_path)) == (["Ada", "Ben"], counted)


def test_another_classs_list_makes_a_second_class(teacher, tmp_path):
    teacher.save("Ada\nBen\nCy")
    answer(tmp_path, "Ada", (4, 9), "rr")
    teacher.do("use_list", draft=draft_of("Ada\nEve\nFinn", new_class="Otters"))
    assert [name for _, name in teacher.view["classes"]] == ["My class", "Otters"]
    assert (teacher.names, tries(teacher.view["folder"])) == (["Ada", "Eve", "Finn"], {})
    assert (tries(tmp_path), "Cy" in class_report(tmp_path).to_csv()) == ({"Ada": 2}, True)


def test_nothing_but_the_names_is_stored_or_sent_on(teacher, tmp_path):
    teacher.do("use_list", draft=draft_of("Ada Okafor, asthma\nBen Li 03/04/2019"))
    kept = (tmp_path / "class.json").read_text() + str(teacher.teacher.state())
    assert teacher.names == ["Ada", "Ben"]
    assert not [word for word in ("Okafor", "asthma", "04/2019") if word in kept]


def workbook_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("title", "data"),
    [
        (
            "a.xlsx",
            workbook_of([], ["Nom", "Prénom"], ["Li", "Zoë", 'a "b"\nc'], ["Ray", "Noé", 7]),
        ),
        ("a.csv", "Nom;Prénom\r\nLi;Zoë\r\nRay;Noé\r\n".encode("cp1252")),
        ("a.txt", "Nom\tPrénom\nLi\tZoë\nRay\tNoé".encode("utf-16")),
    ],
    ids=["xlsx", "csv", "txt"],
)
def test_a_file_can_be_chosen_instead(teacher, title, data):
    text = teacher.do("read_list_file", title=title, data=base64.b64encode(data).decode())["pasted"]
    assert reading(text)["names"] == ["Zoë", "Noé"]


@pytest.mark.parametrize(("open_sheet", "read"), [(0, "Oak"), (2, "Elm")])
def test_a_workbook_is_read_from_its_open_sheet_unless_that_is_a_cover(teacher, open_sheet, read):
    (book := openpyxl.Workbook()).active.append(["Exported today"])
    for sheet in map(book.create_sheet, ("Oak", "Elm")):
        for name in ("Ada", "Ben", "Cy", sheet.title):
            sheet.append([name])
    book.active = open_sheet
    book.save(file := io.BytesIO())
    data = base64.b64encode(file.getvalue()).decode()
    reply = teacher.do("read_list_file", title="a.xlsx", data=data)
    assert (reply["pasted"], f"“{read}”" in reply["text"]) == (f"Ada\nBen\nCy\n{read}", True)


@pytest.mark.parametrize(
    ("title", "data", "cause"),
    [
        ("a.xlsx", "QWRh", "a.xlsx cannot be read. Save it as .xlsx or .csv."),
        ("a.csv", "", "a.csv is empty."),
        ("a.csv", None, "a.csv is too large: the limit is 10 MB."),
    ],
)
def test_a_file_that_is_no_list_is_refused(teacher, title, data, cause):
    assert teacher.ask("read_list_file", title=title, data=data)["text"] == cause

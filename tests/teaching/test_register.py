import pytest

from giza_widget import GizaError
from giza_widget.teaching.register import read_register

THREE = ["Ada Okafor", "Ben O'Neil", "Chloé de la Cruz"]
PASTED = {
    "lines": "Ada Okafor\r\nBen O'Neil\r\n\r\n  Chloé  de la Cruz \r\n",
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
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_a_list_is_read_however_it_was_pasted(text):
    assert read_register(text).names == THREE


@pytest.mark.parametrize(
    "names", [["Ada"], ["Table 1", "Table 2"], ["李明", "محمد", "🙂"], ["Page Ross", "Grady", "Jo"]]
)
def test_plain_names_stay_as_they_are(names):
    assert read_register("\n".join(names)) == (names, [])


def test_namesakes_are_told_apart_and_the_teacher_is_told():
    names, notes = read_register("Sam\nsam\nSam 2\nYear 2 Oak")
    assert names == ["Sam", "sam 3", "Sam 2"]
    assert notes == ["Left out: “Year 2 Oak”.", "sam is on the list again, and is “sam 3” here."]


def test_the_names_that_she_has_given_read_back_whatever_they_look_like():
    known = ["Ada, the elder", "Class 3", "Name"]
    assert read_register("\n".join([*known, "Okafor, Ben"]), known).names == [*known, "Ben Okafor"]


def test_a_surname_or_a_title_that_looks_like_a_heading_is_not_taken_for_one():
    text = "Pupils\nSurname\tForename\tAge\nPage\tAda\t7\nChild\tBen\t6\nTotal\t2"
    assert read_register(text).names == ["Ada Page", "Ben Child"]


def test_a_guess_at_the_columns_is_owned_up_to():
    assert "no headings" in read_register("Ada\tRed\nBen\tBlue").notes[0]


def test_a_whole_document_is_refused():
    with pytest.raises(GizaError, match="too long for a class list"):
        read_register("Ada\n" * 50_000)

import re

import pytest

from giza_widget import GizaError, Lesson, class_report, worksheet
from giza_widget.teaching.class_plan import ClassPlan, write_plan
from giza_widget.teaching.roster import Child, Roster
from tests.school import answer


def text_of(report):
    return " ".join(re.sub(r"</?(?:b|bdi)>", "", report._repr_html_()).replace("<", " <").split())


def words_of(report):
    return " ".join(re.sub("<[^>]*>", "", text_of(report)).split())


@pytest.mark.parametrize(
    ("tries", "cause"),
    [
        ("rrrrrrrr", None),
        ("or", None),
        ("oorrrrr", None),
        ("oooorrrrrrrr", None),
        ("ooo", "counts one out"),
        ("rrrrrrrrttro", "stops at ten"),
        ("occr", "unsure what J, Q or K is worth"),
        ("hrhrhr", "leans on hints"),
        ("h" * 12, "leans on hints"),
        ("hhhho", "counts one out"),
        ("ooh", None),
        ("hhhhr", None),
    ],
)
def test_the_rule_and_the_likely_cause(tmp_path, tries, cause):
    answer(tmp_path, "Ada", (5, 8), tries)
    report = class_report(tmp_path)
    assert report.needs_help == ({"Ada": ["5 + 8"]} if cause else {})
    assert (f"5 + 8 Ada: {cause}" if cause else "Nobody") in words_of(report)


def test_a_child_with_nothing_right_has_played_and_is_told_from_one_with_all_right(tmp_path):
    for name, tries in {"Ada": "h", "Ben": "o", "Cy": "rrrr"}.items():
        answer(tmp_path, name, (5, 8), tries)
    html = class_report(tmp_path)._repr_html_()
    assert "not played" not in html
    assert re.findall(r"Cards: (\d) of ([1-9])", html) == [("0", "1"), ("4", "4")]


@pytest.fixture
def folder(tmp_path):
    children = Child("Ada"), Child("Ben", "es"), Child("<i>Cy"), Child("Dee"), Child("Eve")
    write_plan(tmp_path, ClassPlan(Roster(children)))
    answer(tmp_path, "Ada", (5, 8), "ooo")
    answer(tmp_path, "Ben", (4, 9), "ttt")
    answer(tmp_path, "Ben", (6, 7), "oooooo")
    answer(tmp_path, "<i>Cy", (4, 9), "rrrrrrrr", days_ago=7)
    return tmp_path


def test_the_most_urgent_come_first(folder):
    needs = class_report(folder).needs_help
    assert list(needs.items()) == [("Ben", ["6 + 7", "4 + 9"]), ("Ada", ["5 + 8"])]


def test_the_page_opens_with_needs_then_absences_then_each_fact(folder):
    assert re.fullmatch(
        r"Who needs help 6 \+ 7 Ben: counts one out 4 \+ 9 Ben: stops at ten 5 \+ 8 Ada: .*"
        r"Who has not played No answers: Dee, Eve Did not play on \d+ \w+: &lt;i&gt;Cy "
        r"Each fact .* &lt;i&gt;Cy 1 .* 8/8 not checked .* "
        r"Ada 1 (– not checked ){4}▼ needs help .*",
        words_of(class_report(folder)),
    )


def test_children_who_never_came_are_in_the_csv(folder):
    assert '"Dee","",0' in class_report(folder).to_csv()


def test_a_damaged_class_file_costs_only_the_list(folder):
    (folder / "class.json").write_text("{")
    report = class_report(folder)
    assert (len(report.needs_help), "class.json: it is damaged" in report.problems[0]) == (2, True)


def test_each_child_in_need_gets_a_sheet_on_their_own_facts_in_their_own_language(folder):
    ben, _, ada, _, *keys = worksheet(class_report(folder)).html.split("<section")[1:]

    def numbers(page):
        """Those of the missing-number sums. A missing total is sometimes another fact's."""
        text = re.sub(r"<h2>.*?</h2>|<code>.*?<[^>]*>|\d+ \+ \d+ = <[^>]*>|<[^>]*>", " ", page)
        return {*re.findall(r"\b\d+\b", text)}

    assert ("Nombre: <bdi>Ben" in ben, numbers(ben)) == (True, {"4", "9", "6", "7", "13"})
    assert ("Name: <bdi>Ada" in ada, numbers(ada)) == (True, {"5", "8", "13"})
    assert [re.search("<h1>(.*?)<", key)[1] for key in keys] == ["Soluciones", "Answer key"]


def test_no_sheet_is_made_for_nobody(tmp_path):
    with pytest.raises(GizaError, match="Nobody in this report needs help"):
        worksheet(class_report(tmp_path))


def test_a_sheet_and_its_key_share_a_code_that_another_sheet_does_not_have():
    one, other = (re.findall("<code>(.*?)<", worksheet(Lesson(seed=n)).html) for n in (1, 2))
    assert (len(one), len({*one}), len({*one, *other})) == (3, 1, 2)

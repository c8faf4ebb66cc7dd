"""The daily check on a class's tablets, and at home."""

from functools import partial

import pytest

from giza_widget import class_report
from giza_widget.classroom.desk import Desk
from giza_widget.classroom.family import add_child
from giza_widget.classroom.site import read_link, site_link
from giza_widget.classroom.teacher import Teacher
from giza_widget.teaching.class_plan import read_plan
from tests.children import calendar, solved
from tests.learner import Learner
from tests.school import TabletAtDesk, TeacherAtPage, seats_in


@pytest.fixture
def dates():
    with calendar() as dates:
        yield dates


@pytest.fixture
def teacher(tmp_path, dates):
    (page := TeacherAtPage(tmp_path)).save("Ada\nBen", check=True)
    return page


@pytest.fixture
def tablet(tmp_path, teacher):
    return TabletAtDesk(seats_in(tmp_path)).sit("Ada")


def reply(tablet, is_right=True):
    question = tablet.view["check"]["question"]
    value = solved(question)[0] if is_right else None
    return tablet.letter("answer", question=question, value=value, ms=2000)


def take_check(tablet):
    while "check" in tablet.view:
        tablet.post(reply(tablet))


def checks(folder):
    totals = {}
    for row in class_report(folder).rows:
        before = totals.get(row["learner"], (0, 0))
        totals[row["learner"]] = before[0] + row["checks_right"], before[1] + row["checks"]
    return totals


def test_a_check_goes_on_after_a_hand_over_and_a_restart(tablet, tmp_path):
    tablet.post(reply(tablet, is_right=False))
    assert tablet.at._seats.doings().popitem()[1]["detail"] == "Check, question 1"
    assert tablet.sit("Ben").view["check"]["done"] == 0
    second = tablet.sit("Ada").view["check"]
    assert second == tablet.join(seats_in(tmp_path)).beat().view["check"]
    assert (second["done"], checks(tmp_path)) == (1, {"Ada": (0, 1)})


def test_a_check_on_another_board_is_not_asked_again(tablet, tmp_path):
    tablet.sit(None)
    (child := Learner(progress=tmp_path)).send("set_name", value="Ada")
    child.take_check()
    assert "check" not in tablet.sit("Ada").view


@pytest.mark.parametrize("days", [0, 1])
def test_an_answer_that_waited_counts_once_and_for_its_own_day(tablet, tmp_path, dates, days):
    letters = [reply(tablet, is_right=False), reply(tablet)]
    dates.wait(days=days)
    tablet.join(seats_in(tmp_path))
    for letter in letters * 2:
        tablet.post(letter)
    assert (checks(tmp_path), tablet.sit("Ada").view["check"]["done"]) == (
        {"Ada": (0, 1)},
        1 - days,
    )


def test_a_check_under_the_wrong_name_moves_with_its_turn(teacher, tablet, tmp_path):
    take_check(tablet)
    ids = {"learner": teacher.id_of("Ada"), "to": teacher.id_of("Ben")}
    teacher.do("move_turn", turn=teacher.turns("Ada")[0], **ids)
    assert checks(tmp_path) == {"Ben": (8, 8)}
    assert ["check" in tablet.beat().sit(name).view for name in ("Ada", "Ben")] == [True, False]


def test_the_teacher_turns_the_check_off_and_sets_one_childs_level(teacher, tablet, tmp_path):
    teacher.do("set_level", child=teacher.id_of("Ben"), level="3")
    teacher.save("Ada\nBen", check=False)
    assert "check" not in tablet.beat().view
    assert tablet.sit("Ben").view["levels"]["title"] == "Make ten"
    teacher.do("link_site", draft=None, assignment=teacher.view["assignment"], site="a.test")
    linked = read_link(site_link(plan := read_plan(tmp_path)))
    assert (linked.assignment.check, linked.roster.listed) == (False, plan.roster.listed)


def test_families_get_a_page_in_their_childs_language(teacher, tablet):
    assert "no answers yet" in teacher.ask("print_for_families")["text"]
    take_check(tablet)
    take_check(tablet.sit("Ben"))
    teacher.do("set_language", child=teacher.id_of("Ben"), language="es")
    assert teacher.do("print_for_families")["parcel"]["text"].count("<section") == 2
    page = teacher.do("print_for_families", learner=teacher.id_of("Ben"))["parcel"]["text"]
    assert ("Ada" in page, "Una idea para casa" in page) == (False, True)


def test_only_at_home_does_a_child_add_a_name_and_each_day_begins_at_the_names(tmp_path, dates):
    seats = seats_in(tmp_path)
    assert TabletAtDesk(seats).sit("Ada", "add").desk["names"] == []
    tablet = TabletAtDesk(seats)
    tablet.at = Desk(seats, partial(add_child, tmp_path))
    tablet.at.watch(lambda: setattr(tablet, "state", tablet.at.state()))
    for name in ("Ada", "Ben", " ada "):
        tablet.sit(name, "add")
    assert ([it["name"] for it in tablet.desk["names"]], tablet.name) == (["Ada", "Ben"], "Ada")
    take_check(tablet)
    dates.wait(days=1)
    assert (tablet.beat().name, "check" in tablet.sit("Ada").view) == (None, True)
    assert "Latest" in Teacher(tmp_path, None).state()["_report"]

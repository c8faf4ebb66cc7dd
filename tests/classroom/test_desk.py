import json
import time

import pytest

from giza_widget import class_report
from giza_widget.classroom.seats import Seats
from giza_widget.classroom.site import SitePage
from giza_widget.teaching.class_plan import LatestPlan
from tests.board.conftest import nothing_slow_holds_the_lock  # noqa: F401
from tests.player import cards_in
from tests.school import Tablet, TabletAtDesk, TeacherAtPage, tries

NAMES = "Élodie\nAda\nFinn"
FACTS = [[4, 9], [5, 8]]


@pytest.fixture
def teacher(tmp_path):
    (page := TeacherAtPage(tmp_path)).save(NAMES, facts=FACTS)
    return page


@pytest.fixture
def seats(tmp_path, teacher):
    return Seats(tmp_path, LatestPlan(tmp_path), keeps_games=False)


@pytest.fixture
def tablet(seats):
    return TabletAtDesk(seats).sit("Ada")


def cards(tablet):
    return list(cards_in(tablet.view))


def test_the_names_are_in_order_and_show_who_is_playing(seats, tablet):
    assert TabletAtDesk(seats).desk["names"] == [["Ada", True], ["Élodie", False], ["Finn", False]]
    tablet.sit(None)
    assert (tablet.desk["child"], tablet.desk["names"][0]) == (None, ["Ada", False])


def test_a_child_finds_their_game_after_a_hand_over_and_on_another_tablet(seats, tablet, tmp_path):
    tablet.post(tablet.answer())
    hers = cards(tablet)
    tablet.sit("Finn").post(tablet.answer(is_right=False))
    assert len(cards(tablet)) == 16
    other = TabletAtDesk(seats).sit("Ada")
    assert cards(other) == cards(tablet.sit("Ada")) == hers
    other.post(other.answer())
    assert (len(cards(tablet)), tries(tmp_path)) == (12, {"Ada": 2, "Finn": 1})


def test_the_first_deal_shows_a_move_which_does_not_count_as_known(seats, tablet, tmp_path):
    shown = tablet.view["first_move"]["cards"]
    tablet.post(tablet.letter("remove", cards=shown[::-1]))
    assert "first_move" not in tablet.view
    (row,) = class_report(tmp_path).rows
    assert (row["right"], row["right_without_help"], row["help_used"]) == (1, 0, 0)
    tomorrows = Seats(tmp_path, LatestPlan(tmp_path), keeps_games=False)
    assert "first_move" not in TabletAtDesk(tomorrows).sit("Ada").view


def test_answers_sent_again_after_a_reload_count_once(seats, tablet, tmp_path):
    letters = [tablet.answer(is_right=False), tablet.answer()]
    tablet.post(letters[0])
    tablet.at.close()
    reloaded = TabletAtDesk(seats)
    for letter in letters * 2:
        reloaded.post(letter)
    assert (len(cards(reloaded.sit("Ada"))), tries(tmp_path)) == (14, {"Ada": 2})


def test_an_answer_outlasts_a_change_of_lesson_and_of_name(teacher, tablet, tmp_path):
    late = tablet.answer()
    teacher.save(NAMES, level="3")
    teacher.do("rename", name="Ada", to="Adah")
    tablet.post(late)
    tablet.sit("Ada")
    assert (tablet.desk["child"], tablet.view["levels"]["title"]) == ("Adah", "Make ten")
    assert tries(tmp_path) == {"Adah": 1}


def test_a_language_for_one_child_keeps_their_cards(teacher, seats, tablet):
    before = cards(tablet)
    teacher.do("set_language", name="Ada", language="es")
    assert tablet.sit("Ada").view["status"]["text"] == "Toca dos cartas que sumen 13."
    assert (cards(tablet), tablet.sit("Finn").desk["language"]) == (before, "en")


def test_a_page_opens_on_what_the_teacher_saved_last(teacher, seats):
    teacher.save("Zoe", language="de")
    desk = TabletAtDesk(seats).desk
    assert (desk["names"], desk["language"]) == ([["Zoe", False]], "de")


def test_two_children_who_are_merged_while_playing_go_on_as_one(teacher, seats, tablet, tmp_path):
    other = TabletAtDesk(seats).sit("Finn")
    for each in (tablet, other):
        each.post(each.answer())
    teacher.do("rename", name="Finn", to="Ada")
    other.sit("Finn").post(other.answer())
    assert (cards(other), tries(tmp_path)) == (cards(tablet), {"Ada": 3})


def test_a_child_taken_off_the_list_goes_back_to_the_names(teacher, seats, tablet, tmp_path):
    teacher.save("Finn")
    assert (tablet.sit("Ada").desk["child"], tablet.sit("../Zed").desk["child"]) == (None, None)
    assert {path.name for path in tmp_path.iterdir()} == {"class.json", "learner-ada.jsonl"}


@pytest.mark.parametrize("request_type", ["set_name", "set_mode", "solve", "resume", "load"])
def test_a_child_can_only_play(tablet, request_type):
    tablet.post(tablet.letter(request_type, value="play"))
    assert "cannot do" in tablet.view["status"]["text"]


def test_many_facts_are_dealt_three_at_a_time(teacher, tablet):
    teacher.save(NAMES, facts=[[low, 13 - low] for low in range(2, 7)])
    seen = set()
    for _ in range(30):
        tablet.sit("Ada").post(tablet.letter("new_game"))
        assert len(cards(tablet)) == 24
        seen |= {value for value, _ in tablet.view["learner"]["stars"]}
    assert seen == {7, 8, 9, 10, 11}


def test_a_set_level_leads_only_upwards(teacher, tablet):
    teacher.save(NAMES, level="4")
    tablet.sit("Ada")
    while tablet.view["table"]["status"] == "playing":
        tablet.post(tablet.answer())
    request = tablet.view["ending"]["offers"][1]["request"]
    tablet.post(tablet.letter(request.pop("type"), **request))
    assert [key for key, _ in tablet.view["levels"]["menu"]["choices"]] == ["4", "5", "6", "7"]
    assert tablet.view["levels"]["title"] == "Mix it up"


def test_the_teacher_sees_who_is_stuck_and_on_what(seats, tablet, monkeypatch):
    slip = tablet.answer(is_right=False)
    tablet.post(slip)
    assert seats.doings() == {"Ada": {"state": "playing", "detail": "0 right"}}
    tablet.post(tablet.letter("hint"))
    question = tablet.view["help"]["asking"]["question"]
    assert seats.doings()["Ada"] == {"state": "stuck", "detail": f"{question}: 1 slip, 1 hint"}
    tablet.post(tablet.answer())
    assert seats.doings()["Ada"] == {"state": "playing", "detail": "1 right"}
    later = time.monotonic() + 130
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert seats.doings()["Ada"]["state"] == "away"
    tablet.sit("Ada")
    assert seats.doings()["Ada"] == {"state": "quiet", "detail": "Nothing for 2 min"}


def test_a_record_that_cannot_be_saved_names_its_file_to_the_teacher_alone(seats, tablet, tmp_path):
    (tmp_path / "learner-ada.jsonl").write_text("Shopping\n")
    tablet.post(tablet.answer())
    assert tablet.view.get("warnings", []) == ["Progress is not being saved."]
    assert "learner-ada.jsonl" in seats.doings()["Ada"]["detail"]
    (tmp_path / "learner-ada.jsonl").unlink()
    tablet.post(tablet.answer())
    assert tries(tmp_path) == {"Ada": 2}


def test_a_record_that_cannot_be_read_is_the_teachers_to_see(seats, tmp_path):
    (tmp_path / "learner-finn.jsonl").write_text("Shopping\n")
    tablet = TabletAtDesk(seats).sit("Finn")
    assert (tablet.desk["child"], tablet.desk["has_failed"]) == (None, True)
    assert not tablet.sit("Ada").desk["has_failed"]


class TabletOnSite(Tablet):
    def __init__(self, link, home):
        super().__init__()
        self.page = SitePage(
            link, str(home), lambda state: setattr(self, "state", json.loads(state))
        )

    def deliver(self, message):
        self.page.receive(json.dumps(message))


def test_on_the_site_a_game_outlasts_a_reload_but_not_its_lesson(tmp_path):
    link = "index.html#class=1&names=Ada,Finn&level="
    tablet = TabletOnSite(f"{link}1", tmp_path).sit("Ada")
    tablet.post(tablet.answer())
    assert cards(TabletOnSite(f"{link}1", tmp_path).sit("Ada")) == cards(tablet)
    assert len(cards(TabletOnSite(f"{link}5", tmp_path).sit("Ada"))) == 24
    assert "first_move" in TabletOnSite("#class=2&names=Ada", tmp_path).sit("Ada").view
    assert TabletOnSite("#language=de", tmp_path).desk["names"] == [["Gast", False]]

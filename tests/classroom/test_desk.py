import json
import time

import pytest

from giza_widget import class_report
from giza_widget.apps.in_browser import Site
from giza_widget.classroom import desk
from giza_widget.classroom.desk import REQUESTS_A_MINUTE
from giza_widget.storage.records import instant, now, time_at
from giza_widget.support.retries import retry_now
from tests.board.conftest import nothing_slow_holds_the_lock  # noqa: F401
from tests.player import cards_in, take_traits
from tests.school import Tablet, TabletAtDesk, TeacherAtPage, full_disk, pair_among, seats_in, tries

NAMES = "Élodie\nAda\nFinn"
FACTS = [[4, 9], [5, 8]]


@pytest.fixture
def teacher(tmp_path):
    (page := TeacherAtPage(tmp_path)).save(NAMES, facts=FACTS)
    return page


@pytest.fixture
def seats(tmp_path, teacher):
    return seats_in(tmp_path)


@pytest.fixture
def tablet(seats):
    return TabletAtDesk(seats).sit("Ada")


def cards(tablet):
    return list(cards_in(tablet.view))


def names_on(tablet):
    return [(each["name"], each["is_playing"]) for each in tablet.desk["names"]]


def test_the_names_are_in_order_and_show_who_is_playing(seats, tablet):
    assert names_on(TabletAtDesk(seats)) == [("Ada", True), ("Élodie", False), ("Finn", False)]
    tablet.sit(None)
    assert (tablet.name, names_on(tablet)[0]) == (None, ("Ada", False))


def test_a_child_finds_their_game_after_a_hand_over_and_on_another_tablet(seats, tablet, tmp_path):
    tablet.post(tablet.answer())
    hers = cards(tablet)
    tablet.sit("Finn").post(tablet.answer(is_right=False))
    assert len(cards(tablet)) == 16
    other = TabletAtDesk(seats).sit("Ada")
    assert cards(other) == hers
    other.post(other.answer())
    assert (len(cards(other)), tries(tmp_path)) == (12, {"Ada": 2, "Finn": 1})


def test_a_name_plays_on_one_tablet_and_is_taken_only_by_insisting(seats, tablet, tmp_path):
    waiting, other = tablet.answer(), TabletAtDesk(seats).sit("Ada")
    assert (tablet.name, other.name) == ("Ada", None)
    other.sit("Ada", "insist")
    assert (tablet.name, tablet.beat().name, other.beat().name) == (None, None, "Ada")
    tablet.post(waiting)
    assert (len(cards(other)), tries(tmp_path)) == (16, {"Ada": 1})


def test_a_turn_under_the_wrong_name_moves_to_the_right_child_and_back(teacher, tablet, tmp_path):
    tablet.post(tablet.answer(is_right=False))
    tablet.sit(None).sit("Ada").post(tablet.answer())
    records = {path: path.read_bytes() for path in tmp_path.glob("*.jsonl")}
    ids = {"learner": teacher.id_of("Ada"), "to": teacher.id_of("Finn")}
    teacher.do("move_turn", turn=teacher.turns("Ada")[0], **ids)
    assert (tries(tmp_path), tablet.beat().name) == ({"Ada": 1, "Finn": 1}, None)
    assert sum(dict(tablet.sit("Finn").view["learner"]["stars"]).values()) == 1
    teacher.undo()
    assert tries(tmp_path) == {"Ada": 2}
    assert records == {path: path.read_bytes() for path in tmp_path.glob("*.jsonl")}


def test_the_first_deal_shows_a_move_which_does_not_count_as_known(seats, tablet, tmp_path):
    shown = tablet.view["first_move"]["cards"]
    tablet.post(tablet.letter("remove", cards=shown[::-1]))
    assert "first_move" not in tablet.view
    (row,) = class_report(tmp_path).rows
    assert (row["right"], row["right_without_help"], row["help_used"]) == (1, 0, 0)
    tablet.post(tablet.answer())
    assert sum(row["right_without_help"] for row in class_report(tmp_path).rows) == 1
    tomorrows = seats_in(tmp_path)
    assert "first_move" not in TabletAtDesk(tomorrows).sit("Ada").view


def test_answers_sent_again_after_a_reload_count_once(seats, tablet, tmp_path):
    letters = [tablet.answer(is_right=False), tablet.answer()]
    tablet.post(letters[0])
    tablet.join(seats)
    for letter in letters * 2:
        tablet.post(letter)
    assert (len(cards(tablet.beat())), tries(tmp_path)) == (14, {"Ada": 2})
    tablet.join(seats_in(tmp_path))
    for letter in letters:
        tablet.post(letter)
    assert (len(cards(tablet.beat())), tries(tmp_path)) == (14, {"Ada": 2})


def test_answers_that_arrive_after_the_lesson_count_as_they_would_have(teacher, tablet, tmp_path):
    right, wrong = tablet.answer(), tablet.answer(is_right=False)
    card = wrong["letter"]["request"]["cards"][:1]
    letters = [tablet.letter("no_partner", cards=right["letter"]["request"]["cards"][:1]), wrong]
    letters += [tablet.letter("hint", cards=card), right, tablet.answer(), tablet.letter("undo")]
    teacher.do("end")
    teacher.save(NAMES, level="3")
    tablet.join(seats_in(tmp_path))
    for letter in letters * 2:
        tablet.post(letter)
    rows = class_report(tmp_path).rows
    columns = "tries", "right", "missed_partner", "help_used"
    assert [sum(row[column] for row in rows) for column in columns] == [3, 1, 1, 0]
    assert {row["fact"] for row in rows} <= {"4 + 9", "5 + 8"}


@pytest.mark.parametrize(("after_ms", "age"), [(600_000, 3000), (-(10**12), 3600), (10**12, 0)])
def test_the_teachers_clock_says_when_a_waiting_answer_was_given(tablet, tmp_path, after_ms, age):
    message = tablet.answer()
    ticket = json.loads(message["letter"]["ticket"]) | {"time": time_at(instant(now()) - 3600)}
    message["letter"] |= {"ticket": json.dumps(ticket), "after_ms": after_ms}
    tablet.post(message)
    (path,) = tmp_path.glob("*.jsonl")
    assert instant(now()) - instant(json.loads(path.read_text())["time"]) == pytest.approx(
        age, abs=60
    )


def test_a_tablet_keeps_an_answer_until_it_is_on_the_disk(tablet, tmp_path):
    with full_disk():
        tablet.post(letter := tablet.answer())
        assert tablet.beat().state["_saved"] == 1
    assert (retry_now(), tries(tmp_path)) == ([], {"Ada": 1})
    assert tablet.beat().state["_saved"] == tablet.serial
    tablet.join(seats_in(tmp_path)).post(letter)
    assert tries(tmp_path) == {"Ada": 1}


def test_a_backlog_past_the_rate_or_for_an_unreadable_file_stays_on_the_tablet(
    tablet, tmp_path, monkeypatch
):
    monkeypatch.setattr(desk, "REQUESTS_A_MINUTE", 2)
    letters = [tablet.answer(is_right=False) for _ in range(3)]
    for letter in letters:
        letter["letter"]["after_ms"] = 0
    (path := tmp_path / f"learner-ada-{tablet.child}.jsonl").write_text("Shopping")
    for saved in (0, 2, 3):
        tablet.join(seats_in(tmp_path))
        for letter in letters:
            tablet.post(letter)
        if not saved:
            path.unlink()
        assert (tablet.state["_saved"], sum(tries(tmp_path).values())) == (saved, saved)


def test_a_page_that_sends_without_end_is_refused(tablet, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    began = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: began)
    for _ in range(REQUESTS_A_MINUTE + 5):
        tablet.post(tablet.answer(is_right=False))
    assert (tries(tmp_path), tablet.desk["is_too_fast"]) == ({"Ada": REQUESTS_A_MINUTE}, True)
    monkeypatch.setattr(time, "monotonic", lambda: began + 1)
    tablet.post(tablet.answer())
    assert (tries(tmp_path), tablet.desk["is_too_fast"]) == ({"Ada": REQUESTS_A_MINUTE + 1}, False)


def test_an_answer_outlasts_a_change_of_lesson_and_of_name(teacher, tablet, tmp_path):
    late = tablet.answer()
    teacher.save(NAMES, level="3")
    teacher.rename("Ada", "Adah")
    teacher.rename("Finn", "Ada")
    tablet.post(late)
    assert (tablet.beat().name, tablet.view["levels"]["title"]) == ("Adah", "Make ten")
    assert tries(tmp_path) == {"Adah": 1}


def test_a_language_for_one_child_keeps_their_cards(teacher, seats, tablet):
    before = cards(tablet)
    teacher.do("set_language", child=teacher.id_of("Ada"), language="es")
    assert tablet.sit("Ada").view["status"]["text"] == "Toca dos cartas que sumen 13."
    assert (cards(tablet), tablet.sit("Finn").desk["language"]) == (before, "en")


def test_a_page_opens_on_what_the_teacher_saved_last(teacher, seats):
    teacher.save("Ada", language="de")
    tablet = TabletAtDesk(seats)
    assert (names_on(tablet), tablet.desk["language"]) == ([("Ada", False)], "de")


def test_two_children_who_are_merged_while_playing_go_on_as_one(teacher, seats, tablet, tmp_path):
    other = TabletAtDesk(seats).sit("Finn")
    for each in (tablet, other):
        each.post(each.answer())
    waiting = other.answer()
    teacher.merge("Finn", "Ada")
    other.post(waiting)
    assert (other.beat().name, tablet.beat().name, tries(tmp_path)) == (None, "Ada", {"Ada": 3})
    teacher.undo()
    assert tries(tmp_path) == {"Ada": 1, "Finn": 2}


def test_a_child_taken_off_the_list_goes_back_to_the_names(teacher, seats, tablet, tmp_path):
    teacher.save("Finn")
    assert (tablet.beat().name, tablet.sit("../Zed").name) == (None, None)


def test_a_child_who_is_erased_while_playing_leaves_nothing(teacher, tablet, tmp_path):
    tablet.post(tablet.answer())
    waiting = tablet.answer()
    teacher.do("erase", learner=teacher.id_of("Ada"))
    tablet.post(waiting)
    assert tablet.beat().name is None
    assert [path.name for path in tmp_path.rglob("*.*")] == ["class.json"]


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


def test_the_tiles_count_todays_answers_after_a_restart(tablet, tmp_path):
    tablet.post(tablet.answer())
    ada = next(row for row in TeacherAtPage(tmp_path).view["learners"] if row["name"] == "Ada")
    assert ada["doing"] == {"state": "away", "detail": "Away, 1 right"}
    tablet.join(seats := seats_in(tmp_path)).beat()
    assert seats.doings() == {tablet.child: {"state": "playing", "detail": "1 right"}}


def test_a_right_sum_with_a_covered_card_leaves_a_child_stuck(seats, tablet):
    for _ in range(2):
        tablet.post(tablet.answer(is_right=False))
    states = cards_in(tablet.view)
    pairs = (pair_among([one, other]) for one in states for other in states)
    pair = next(it for it in pairs if it and [*map(states.get, it)] == ["free", "covered"])
    for _ in range(3):
        tablet.post(tablet.letter("remove", cards=pair))
    assert seats.doings()[tablet.child]["state"] == "stuck"


def test_the_teacher_sees_who_is_stuck_and_on_what(seats, tablet, monkeypatch):
    slip = tablet.answer(is_right=False)
    tablet.post(slip)
    assert seats.doings() == {tablet.child: {"state": "playing", "detail": "0 right"}}
    tablet.post(tablet.letter("hint"))
    question = tablet.view["help"]["asking"]["question"]
    assert seats.doings()[tablet.child] == {
        "state": "stuck",
        "detail": f"{question}: 1 slip, 1 hint",
    }
    tablet.post(tablet.answer())
    assert seats.doings()[tablet.child] == {"state": "playing", "detail": "1 right"}
    later = time.monotonic() + 130
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert seats.doings()[tablet.child]["state"] == "away"
    tablet.sit("Ada")
    assert seats.doings()[tablet.child] == {"state": "quiet", "detail": "Nothing for 2 min"}


def test_a_record_that_cannot_be_saved_names_its_file_to_the_teacher_alone(seats, tablet, tmp_path):
    (path := tmp_path / f"learner-ada-{tablet.child}.jsonl").write_text("Shopping\n")
    tablet.post(tablet.answer())
    assert tablet.view.get("warnings", []) == ["Progress is not being saved."]
    assert path.name in seats.doings()[tablet.child]["detail"]
    path.unlink()
    tablet.post(tablet.answer())
    assert tries(tmp_path) == {"Ada": 2}


def test_a_record_that_cannot_be_read_is_the_teachers_to_see(teacher, seats, tmp_path):
    (tmp_path / f"learner-finn-{teacher.id_of('Finn')}.jsonl").write_text("Shopping\n")
    tablet = TabletAtDesk(seats).sit("Finn")
    assert (tablet.desk["child"], tablet.desk["has_failed"]) == (None, True)
    assert not tablet.sit("Ada").desk["has_failed"]


class TabletOnSite(Tablet):
    def __init__(self, link, home):
        super().__init__()
        self.state = {}
        self.page = Site("class", link, str(home), lambda traits: take_traits(self.state, traits))

    def deliver(self, message):
        self.page.receive(json.dumps(message))


def test_on_the_site_a_game_outlasts_a_reload_but_not_its_lesson(tmp_path):
    link = "index.html#class=1&names=Ada,Finn&level="
    tablet = TabletOnSite(f"{link}1", tmp_path).sit("Ada")
    tablet.post(tablet.answer())
    assert cards(TabletOnSite(f"{link}1", tmp_path).sit("Ada")) == cards(tablet)
    assert len(cards(TabletOnSite(f"{link}5", tmp_path).sit("Ada"))) == 24
    assert "first_move" in TabletOnSite("#class=2&names=Ada", tmp_path).sit("Ada").view
    assert names_on(TabletOnSite("#language=de", tmp_path)) == [("Gast", False)]


def test_a_tablets_work_under_old_and_new_links_stays_with_its_child(teacher, tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("tablet"), teacher.view["folder"]

    def play(link, name):
        tablet = TabletOnSite(link, home).sit(name)
        stars = sum(dict(tablet.view["learner"]["stars"]).values())
        tablet.post(tablet.answer())
        return stars

    def hand_in():
        return teacher.take(b"".join(path.read_bytes() for path in home.rglob("*.jsonl")))["text"]

    teacher.do("link_site", draft=None, assignment=teacher.view["assignment"], site="example.org")
    link = teacher.view["site_link"]["href"]
    assert (play(link.partition("&ids=")[0], "Ada"), play(link, "Ada")) == (0, 1)
    assert hand_in() == "work.jsonl: 2 answers from Ada."
    teacher.rename("Ada", "Ada B")
    teacher.save(f"{NAMES}\nAda B", facts=FACTS)
    assert hand_in() == "work.jsonl: nothing new."
    assert (play(teacher.view["site_link"]["href"], "Ada"), play(link, "Ada") > 0) == (0, True)
    hand_in()
    assert tries(folder) == {"Ada": 1, "Ada B": 3}

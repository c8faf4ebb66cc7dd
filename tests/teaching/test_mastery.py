"""The rules of mastery, and what they make of simulated children."""

from datetime import date, timedelta

import pytest

from giza_widget import GizaError, class_report
from giza_widget.storage.learner_files import file_name
from giza_widget.storage.record_files import append_records
from giza_widget.storage.records import Record, random_id
from giza_widget.teaching.family_page import family_pages
from tests.children import FORGOTTEN_ON, KINDS, school_days, share
from tests.school import answer

QUESTIONS = {"a": "8 + ? = 13", "s": "13 − 8 = ?", "t": "8 + 5 = ?"}
MASTERED = "a s a s"


def checked(folder, days, *, until=0, ms=3000, name="Ada", is_whole=True):
    """A word for each day: a adds, s takes away, t asks the total, and a capital is a miss."""
    made, words = [], days.split()
    for at, word in enumerate(words):
        day = date.today() - timedelta(until + len(words) - at)
        for second, letter in enumerate(word):
            details = {"question": QUESTIONS[letter.lower()], "correct": letter.islower(), "ms": ms}
            time = f"{day}T09:00:0{second}+00:00"
            made.append(Record("check", name, time, (5, 8), id=random_id(), **details))
        other = {"question": "8 + 4 = ?", "correct": True, "id": random_id()}
        made += [Record("check", name, f"{day}T09:01:00+00:00", **other)] * is_whole
    append_records(folder / file_name(name), made)
    return class_report(folder)


@pytest.mark.parametrize(
    ("days", "status"),
    [
        ("as", "practising"),
        ("as as as", "practising"),
        (MASTERED, "fluent"),
        ("a t a t a t", "practising"),
        ("s s s s s s", "practising"),
        ("A s a s a s", "practising"),
        ("A s a s a s a", "fluent"),
        ("a s a s a s a S", "fluent"),
        ("a s a s A", "practising"),
        ("a s a s a s a s a s A S", "needs help"),
        ("A", "practising"),
        ("A s A", "needs help"),
        ("A A s a", "practising"),
        ("S a S a", "needs help"),
        ("As As As As As As", "needs help"),
    ],
)
def test_the_rules(tmp_path, days, status):
    (row,) = checked(tmp_path, days)._table
    assert (row["status"], row["mastered"]) == (status, status == "fluent")


def test_neither_a_second_try_nor_an_answer_after_practice_counts(tmp_path):
    answer(tmp_path, "Ada", (5, 8), "r", days_ago=2)
    (row,) = checked(tmp_path, "Aa aa ast", until=3).rows
    assert (row["checks"], row["checks_right"]) == (4, 3)
    late = Record("check", "Ada", f"{date.today() - timedelta(2)}T23:59:59", (5, 8), correct=True)
    append_records(tmp_path / file_name("Ada"), [late._replace(question="8 + ? = 13", id="late")])
    assert class_report(tmp_path).rows[0]["checks"] == 4


def test_the_cards_give_no_mastery(tmp_path):
    for days_ago in range(9):
        answer(tmp_path, "Ada", (5, 8), "r" * 8, days_ago)
    (row,) = class_report(tmp_path)._table
    assert (row["right"], row["mastered"], row["status"]) == (72, False, "not checked")


@pytest.mark.parametrize(("tries", "needs_help"), [("rrrroror", False), ("orororor", True)])
def test_slips_at_the_cards_still_call_for_help(tmp_path, tries, needs_help):
    checked(tmp_path, MASTERED)
    answer(tmp_path, "Ada", (5, 8), tries)
    assert bool(class_report(tmp_path).needs_help) == needs_help


def test_mastery_falls_due_after_a_break_and_takes_days_to_renew(tmp_path):
    statuses = [
        checked(tmp_path, days, until=until)._table[0]["status"]
        for days, until in ((f"{MASTERED} {MASTERED}", 450), ("as as", 3), ("a s", 1))
    ]
    assert statuses == ["due", "due", "fluent"]


def test_the_grown_up_says_how_quick_fluent_is(tmp_path):
    (row,) = checked(tmp_path, MASTERED, ms=12_000).rows
    assert (row["mastered"], row["fluent"]) == (True, False)
    assert class_report(tmp_path, fluent_seconds=12).rows[0]["fluent"]
    for wrong in (0, "6", True, float("nan")):
        with pytest.raises(GizaError, match="fluent_seconds must be"):
            class_report(tmp_path, fluent_seconds=wrong)


def test_the_report_and_the_familys_page_put_the_first_check_beside_the_latest(tmp_path):
    report = checked(tmp_path, "a s a S a", name="<i>Ada")
    assert [report._table[0][it] for it in ("first_check", "days_practised")] == ["right", 5]
    report = checked(tmp_path, "S", until=-1, name="<i>Ada")
    assert "can add it, but not take away" in report._repr_html_()
    page = family_pages(checked(tmp_path, "a", until=-2, name="<i>Ada", is_whole=False)._learners)
    for words in ("&lt;i&gt;Ada", "First check: 1 of 1", "Latest check: 0 of 1", "Hide 5 under"):
        assert words in page


def test_a_bad_first_day_shows_before_it_can_be_called_a_need(tmp_path):
    html = checked(tmp_path, "A")._repr_html_()
    assert ("Missed half or more of their latest check" in html, "○ missed" in html) == (True, True)


def test_a_family_whose_child_has_no_checks_is_told_of_the_cards(tmp_path):
    answer(tmp_path, "Ada", (5, 8), "rror")
    page = family_pages(class_report(tmp_path)._learners)
    assert ("2 of 4 right" in page, "minute of questions" in page) == (True, False)


def children(kind, count):
    (title,) = (title for title in KINDS if title.startswith(kind))
    return [school_days(title, seed) for seed in range(count)]


EVERY_DAY = range(1, 11)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["Guesses", "Lacks", "Matches", "Always", "Forgets overnight"])
def test_a_child_who_does_not_know_never_masters_and_soon_needs_help(kind):
    found = children(kind, 2)
    assert share(found, "mastered", EVERY_DAY) == 0
    assert share(found, "needs_help", [3]) >= 0.9


@pytest.mark.slow
def test_a_child_who_is_right_half_the_time_seldom_masters():
    found = children("Right half", 5)
    assert max(share(found, "mastered", [day]) for day in EVERY_DAY) <= 0.1


def test_a_child_who_knows_masters_in_spite_of_slips():
    found = children("Knows", 2)
    assert share(found, "mastered", [10]) >= 0.9
    assert share(found, "needs_help", [10]) <= 0.03


@pytest.mark.slow
def test_a_slow_child_masters_and_is_never_fluent():
    found = children("Right, but", 1)
    assert (share(found, "mastered", [10]), share(found, "fluent", EVERY_DAY)) == (1, 0)


def test_a_forgotten_fact_is_no_longer_mastered_after_three_checks():
    found = children("Forgets 5", 1)
    assert [share(found, "mastered", [FORGOTTEN_ON + it]) for it in (-1, 2)] == [1, 0]

"""The teacher's report equals what the children did, over reloads, hand-overs and days."""

import csv
import json
import random
from datetime import date, datetime, timedelta

import pytest

from giza_widget import Lesson, class_report, solve
from giza_widget.engine.rules import facts_of
from giza_widget.storage import record_files, records
from giza_widget.support.retries import retry_now
from giza_widget.teaching.progress import open_progress
from giza_widget.teaching.standing import Attainment
from tests.learner import Learner
from tests.school import full_disk
from tests.support import ROOT, rigged, until

pytestmark = pytest.mark.usefixtures("without_checks")

LESSON = Lesson(facts=[(4, 9), (6, 7)], seed=7)
# 9D, 4H, 3S and 2S are free; 4C is covered.
DEAL = rigged("giza", {21: "9D", 22: "4H", 23: "3S", 24: "2S", 0: "4C"})
FORMAT_1, FORMAT_2 = (ROOT / f"tests/fixtures/progress-format-{n}.jsonl" for n in (1, 2))


@pytest.fixture(params=["class", "class/all.jsonl"])
def progress(tmp_path, request):
    return tmp_path / request.param


class Tomorrow(datetime):
    now = classmethod(lambda _: datetime(2099, 1, 1))


def as_format_2(path):
    lines = (
        json.loads(line) | {"version": 2, "id": None} for line in path.read_text().splitlines()
    )
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def named(name, **arguments):
    child = Learner(**arguments)
    child.send("set_name", value=name)
    return child


def totals(path, column="tries"):
    found = {}
    for row in class_report(path).rows:
        found[row["learner"]] = found.get(row["learner"], 0) + row[column]
    return found


def stars(child):
    return sum(dict(child.view["learner"]["stars"]).values())


def pair_once(child):
    child.play(solve(child.widget.position).moves[0])


def test_a_child_who_returns_gets_new_cards_and_every_slip_counts(progress):
    child = named("A", lesson=LESSON, progress=progress)
    first = child.widget.deal
    child.play_deal()
    child.send("set_name", value="B")
    assert child.widget.deal == first
    child.play_deal()
    child.send("set_name", value="A")
    assert first != child.widget.deal == named("A", lesson=LESSON, progress=progress).widget.deal
    card = child.widget.position.free_cards[0]
    other = next(c for c in child.widget.deal.cards if c != card and c.value + card.value != 13)
    for _ in range(6):
        child.pair(card, other)
    assert (totals(progress), totals(progress, "right")) == ({"A": 14, "B": 8}, {"A": 8, "B": 8})


def test_a_card_that_was_paired_still_has_its_later_tries_kept(progress):
    child = named("A", deal=DEAL, progress=progress)
    child.pair("9D", "4C")
    for _ in range(3):
        child.pair("9D", "3S")
    child.pair("9D", "4H")
    child.send("undo")
    child.pair("9D", "2S")
    (row,) = class_report(progress).rows
    assert (row["tries"], row["right"], row["right_without_help"]) == (6, 2, 1)


@pytest.mark.parametrize("interruption", ["reload", "hand-over", "second board"])
def test_help_is_not_forgotten(progress, interruption):
    child, other = (named("A", deal=DEAL, progress=progress) for _ in range(2))
    for _ in range(4):
        child.ask("hint", cards=["9D"])
    if interruption == "hand-over":
        child.send("set_name", value="B")
        child.send("set_name", value="A")
    else:
        child = named("A", deal=DEAL, progress=progress) if interruption == "reload" else other
    child.pair("9D", "4H")
    (row,) = class_report(progress).rows
    assert (row["help_used"], row["right"], row["right_without_help"]) == (4, 1, 0)


def test_help_from_yesterday_is_no_help_today(progress, monkeypatch):
    child = named("A", deal=DEAL, progress=progress)
    child.ask("hint", cards=["9D"])

    monkeypatch.setattr(records, "datetime", Tomorrow)
    child.pair("9D", "4H")
    assert totals(progress, "right_without_help") == {"A": 1}


def test_a_level_is_kept_from_the_moment_it_is_chosen(progress):
    child = named("A", progress=progress)
    child.play_deal()
    child.accept("Go up a level")
    child.send("set_name", value="B")
    assert child.view["levels"]["menu"]["value"] == "1"
    child.send("set_name", value="A")
    for board in (child, named("A", progress=progress)):
        assert board.view["levels"]["menu"]["value"] == "2"


def test_a_child_is_offered_only_their_own_game(progress):
    child = named("A", progress=progress)
    pair_once(child)
    moves = child.moves
    child.send("set_name", value="B")
    assert child.offers() == {}
    child.send("set_name", value="a")
    child.accept("Back to your game")
    assert child.moves == moves


def test_the_level_goes_with_the_game():
    child = Learner(mode="learn")
    pair_once(child)
    child.send("set_level", value="4")
    child.accept("Back to your game")
    child.play_deal()
    child.accept("Go up a level")
    assert child.view["levels"]["menu"]["value"] == "2"


def test_a_board_asks_who_is_playing_and_nobody_gets_what_was_played_before(progress):
    child = Learner(lesson=LESSON, progress=progress)
    pair_once(child)
    assert (child.view["learner"]["is_name_wanted"], stars(child)) == (True, 1)
    child.send("set_name", value="A")
    assert (stars(child), child.moves, totals(progress)) == (0, "", {"No name": 1})
    assert stars(named("B", lesson=LESSON, progress=progress)) == 0


def test_in_a_folder_the_next_visitor_gets_nobodys_stars(tmp_path):
    Learner(lesson=LESSON, progress=tmp_path).play_deal()
    assert stars(Learner(progress=tmp_path)) == stars(named("🙂", progress=tmp_path)) == 0
    named("🐱", lesson=LESSON, progress=tmp_path).play_deal()
    assert totals(tmp_path) == {"No name": 8, "🐱": 8}


def test_answers_after_a_name_is_cleared_are_nobody_elses(tmp_path):
    child = Learner(lesson=LESSON, progress=tmp_path / "a.jsonl")
    for name in ("A", "B", ""):
        child.send("set_name", value=name)
        child.play_deal()
    assert totals(tmp_path) == {"A": 8, "B": 8, "No name": 8}
    assert Learner(progress=tmp_path / "a.jsonl").view["learner"]["name"] == ""


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_name_corrected_in_its_file_is_one_learner(tmp_path, encoding):
    for name, seed in (("Zoë", 1), ("Zoey", 2)):
        named(name, lesson=Lesson(facts=LESSON.facts, seed=seed), progress=tmp_path).play_deal()
    path = tmp_path / "learner-zoey.jsonl"
    path.write_text(path.read_text().replace("Zoey", "Zoë"), encoding=encoding)
    assert (totals(tmp_path), stars(named("zoë", lesson=LESSON, progress=tmp_path))) == (
        {"Zoë": 16},
        4,
    )


@pytest.mark.parametrize(
    "copy", ["learner-sam-backup.jsonl", "learner-sam.jsonl.bak", "learner-sam-2.jsonl", "a.jsonl"]
)
@pytest.mark.parametrize("version", [2, 3])
def test_a_copied_file_counts_once(tmp_path, copy, version):
    named("Sam", lesson=LESSON, progress=tmp_path).play_deal()
    if version == 2:
        as_format_2(tmp_path / "learner-sam.jsonl")
    (tmp_path / copy).write_bytes((tmp_path / "learner-sam.jsonl").read_bytes())
    named("Sam", lesson=LESSON, progress=tmp_path).play_deal()
    assert totals(tmp_path) == {"Sam": 16}


def test_another_computers_file_with_a_number_is_another_child(tmp_path):
    for folder in (tmp_path / "other", tmp_path):
        named("Sam", lesson=LESSON, progress=folder).play_deal()
    (tmp_path / "other/learner-sam.jsonl").rename(tmp_path / "learner-sam-2.jsonl")
    assert totals(tmp_path) == {"Sam (learner-sam-2.jsonl)": 8, "Sam (learner-sam.jsonl)": 8}
    assert stars(named("Sam", lesson=LESSON, progress=tmp_path)) == 4


def test_a_shared_file_asks_again_who_is_playing_on_the_next_day(tmp_path, monkeypatch):
    for name, path in (("A", "own.jsonl"), ("A", "shared.jsonl"), ("B", "shared.jsonl")):
        named(name, progress=tmp_path / path)

    def reopened():
        boards = (Learner(progress=tmp_path / path) for path in ("own.jsonl", "shared.jsonl"))
        return [board.view["learner"]["name"] for board in boards]

    assert reopened() == ["A", "B"]
    monkeypatch.setattr(records, "datetime", Tomorrow)
    assert reopened() == ["A", ""]


def test_a_file_edited_under_an_open_board_is_read_afresh(tmp_path):
    child = named("A", lesson=LESSON, progress=tmp_path / "a.jsonl")
    child.play_deal()
    (tmp_path / "a.jsonl").write_text((tmp_path / "a.jsonl").read_text().replace('"A"', '"Bea"'))
    child.send("new_game")
    assert stars(child) == 0


def test_a_years_file_opens_and_only_the_learners_own_new_lines_are_read(tmp_path, monkeypatch):
    entry = json.loads(FORMAT_1.read_text().splitlines()[-1])
    others = "".join(json.dumps(entry | {"learner": f"Table {n}"}) + "\n" for n in range(2, 32))
    path = tmp_path / "a.jsonl"
    path.write_text(others * (51_000_000 // len(others)) + FORMAT_1.read_text())
    read, read_record = [], records.read_record
    monkeypatch.setattr(
        record_files, "read_record", lambda line: read.append(1) or read_record(line)
    )
    child = named("Table 1", lesson=Lesson(facts=[(4, 9), (5, 8)], seed=7), progress=path)
    assert (child.view["learner"]["name"], stars(child), len(read) < 100) == ("Table 1", 1, True)
    read.clear()
    pair_once(child)
    child.send("new_game")
    assert (len(read), child.view.get("warnings", [])) == (1, [])


@pytest.mark.parametrize("seed", range(5))
def test_a_board_that_reads_only_the_latest_lines_shows_what_all_of_them_would(tmp_path, seed):
    rng, made = random.Random(seed), []
    for at in range(1500):
        event = rng.choices(["right", "wrong", "help"], [8, 1, 1])[0]
        fact, lesson = rng.choice(facts_of(13)[at // 400 :]), rng.choice([None, f"{at // 300}"])
        details = {"slip": "other", "step": "prompt", "deal": f"{at // 8}", "id": f"{at}"}
        time = f"{date(2026, 1, 1) + timedelta(at // 40)}T09:00:00+00:00"
        place = {"lesson": lesson, "level": f"{1 + at // 500}", "number": at // 8}
        made.append(records.Record(event, "A", time, fact, **details, **place))
    record_files.append_records(tmp_path / "learner-a.jsonl", made)
    (progress := open_progress(tmp_path)).switch_learner("A")

    def shown(known):
        stars = {fact: each.stars for fact, each in known.standings.items()}
        begun = [known.deals_begun(record.lesson, record.level) for record in made]
        return stars, known.needs, {*known.days}, known.level(None), begun

    assert (shown(progress.attainment), len(progress.records) < 450) == (
        shown(Attainment(made)),
        True,
    )


def test_a_write_that_fails_halfway_is_not_counted_twice(tmp_path, monkeypatch):
    child = named("A", deal=DEAL, progress=tmp_path)
    with monkeypatch.context() as broken:
        broken.setattr("os.fsync", lambda _: open(tmp_path / "no/such"))  # noqa: PTH123, SIM115
        child.pair("9D", "3S")
    assert "not being saved" in child.view["warnings"][0]
    child.pair("9D", "4H")
    assert (totals(tmp_path), child.view.get("warnings", [])) == ({"A": 2}, [])


def test_answers_and_wins_are_saved_once_there_is_room_with_no_further_move(tmp_path):
    child, player = named("A", deal=DEAL, progress=tmp_path), Learner(deal=2, player=tmp_path / "p")
    with full_disk():
        child.pair("9D", "3S")
        player.play_deal()
        assert len(retry_now()) == 2
    for each in (child, player):
        each.widget.close()
    until(
        lambda: totals(tmp_path) == {"A": 1} and "won" in (tmp_path / "p/history.jsonl").read_text()
    )


def test_a_report_with_nothing_since_a_day_says_when_there_was_something():
    html = class_report(FORMAT_1, since="2026-12-26")._repr_html_()
    assert "no answers since 2026-12-26. The latest are from 2026-12-25" in html


def test_a_child_with_no_answer_is_in_the_csv(progress):
    named("A", progress=progress)
    (row,) = csv.DictReader(class_report(progress).to_csv().splitlines())
    assert (row["learner"], row["fact"], row["tries"]) == ("A", "", "0")


def test_format_2_opens_for_good(tmp_path):
    (row,) = class_report(FORMAT_2).rows
    assert (row["learner"], row["tries"], row["right"], row["help_used"]) == ("Table 1", 3, 2, 1)
    assert row["right_without_help"] == 1
    (tmp_path / "a.jsonl").write_bytes(FORMAT_2.read_bytes())
    assert Learner(progress=tmp_path / "a.jsonl").view["levels"]["menu"]["value"] == "2"


def test_a_pair_before_the_name_does_not_cost_a_child_their_level(tmp_path):
    named("A", progress=tmp_path).send("set_level", value="4")
    child = Learner(progress=tmp_path)
    pair_once(child)
    child.send("set_name", value="A")
    assert (child.view["levels"]["menu"]["value"], totals(tmp_path)) == ("4", {"No name": 1})


@pytest.mark.parametrize("version", [1, 2])
def test_nor_does_it_bring_back_a_deal_that_they_have_played(tmp_path, version):
    named("A", lesson=LESSON, progress=tmp_path).play_deal()
    if version == 1:
        path = tmp_path / "learner-a.jsonl"
        entries = map(json.loads, path.read_text().splitlines())
        as_it_was = {"version": 1, "lesson": None, "number": None, "unaided": True}
        path.write_text("".join(json.dumps(entry | as_it_was) + "\n" for entry in entries))
    child = Learner(lesson=LESSON, progress=tmp_path)
    first = child.widget.deal
    pair_once(child)
    child.send("set_name", value="A")
    assert child.widget.deal != first


def test_the_teachers_own_deal_starts_again_for_the_next_child(progress):
    child = named("A", deal=DEAL, progress=progress)
    child.pair("9D", "4H")
    child.send("set_name", value="B")
    assert (child.widget.position, child.offers()) == (DEAL.start(), {})


def test_a_game_that_a_visitor_left_is_not_the_next_childs(tmp_path):
    arguments = {"progress": tmp_path / "class", "autosave": tmp_path / "game.json"}
    pair_once(Learner(**arguments))
    child = named("B", **arguments)
    assert (child.moves, child.offers()) == ("", {})


def test_other_children_do_not_push_a_childs_game_off_the_list(tmp_path):
    arguments = {"deal": DEAL, "progress": tmp_path / "class", "autosave": tmp_path / "game.json"}
    child = Learner(**arguments)
    for number in range(25):
        child.send("set_name", value=f"Table {number}")
        child.pair("9D", "4H")
    child = named("Table 0", **arguments)
    child.accept("Back to your game")
    assert child.moves == "9D+4H"

import csv
import random

import pytest

from giza_widget import GizaWidget, InvalidFile, Lesson, class_report
from giza_widget.storage import json_lines
from giza_widget.storage.record_files import RecordFile, author_of
from giza_widget.support.work import run_to_end
from giza_widget.teaching import practice
from tests.learner import Learner
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("without_checks")

FORMAT_1 = ROOT / "tests/fixtures/progress-format-1.jsonl"
LESSON = Lesson(facts=[(4, 9), (5, 8)], seed=7)


def column(path, name):
    return {row["fact"]: row[name] for row in class_report(path).rows}


def test_format_1_opens_for_good():
    report = class_report(FORMAT_1)
    assert report.problems == []
    assert report.rows == [
        {
            **{"learner": "Table 1", "fact": "5 + 8", "tries": 3, "right": 2},
            **{"right_without_help": 1, "help_used": 1, "off_by_one": 1, "made_ten": 0},
            **{"court_value": 0, "missed_partner": 0, "other": 0},
            **{"median_seconds": 2.4, "mastered": False},
            **{"checks": 0, "checks_right": 0, "fluent": False},
        }
    ]


def test_undoing_replaying_and_reopening_are_counted_but_master_nothing(tmp_path):
    deal = GizaWidget(lesson=LESSON).deal
    for _ in range(2):
        learner = Learner(deal=deal, progress=tmp_path / "a.jsonl")
        for _ in range(2):
            learner.play_deal()
            learner.send("restart")
    assert column(tmp_path, "tries") == {"4 + 9": 16, "5 + 8": 16}
    assert not any(column(tmp_path, "mastered").values())


@pytest.mark.slow
def test_a_learner_who_is_one_out_on_8_and_5_gets_more_of_them(tmp_path, monkeypatch):
    seeds = iter(range(1000))
    monkeypatch.setattr(
        practice, "Random", lambda seed: random.Random(next(seeds) if seed is None else seed)
    )
    learner = Learner(progress=tmp_path / "a.jsonl")
    learner.send("set_level", value="5")
    for _ in range(14):
        learner.play_deal(one_out_on=8)
        learner.send("new_game")
    right, slips = column(tmp_path, "right"), column(tmp_path, "off_by_one")
    assert right["5 + 8"] > 1.3 * max(right["4 + 9"], right["6 + 7"])
    assert slips["5 + 8"] > 20
    assert slips["4 + 9"] == slips["6 + 7"] == 0


def test_two_boards_on_one_file_lose_nothing(tmp_path):
    one, other = (
        Learner(lesson=Lesson(facts=LESSON.facts, seed=seed), progress=tmp_path / "a.jsonl")
        for seed in (1, 2)
    )
    one.play_deal()
    other.play_deal()
    assert column(tmp_path, "tries") == {"4 + 9": 8, "5 + 8": 8}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("bytes_lost", [30, 31])
def test_a_torn_line_is_reported_and_spoils_no_other(tmp_path, encoding, bytes_lost):
    path = tmp_path / "a.jsonl"
    path.write_text(FORMAT_1.read_text(), encoding=encoding, newline="\r\n")
    path.write_bytes(path.read_bytes()[:-bytes_lost])
    learner = Learner(lesson=LESSON, progress=path)
    assert learner.view.get("warnings", []) == ["a.jsonl: line 5 is damaged and was skipped."]
    learner.play_deal()
    assert (column(path, "tries"), class_report(path).problems) == (
        {"4 + 9": 4, "5 + 8": 6},
        learner.view.get("warnings", []),
    )


@pytest.mark.parametrize("at", [0, 1, 5])
@pytest.mark.parametrize(
    "damage",
    [bytes(50), bytes(4097), b"\xff" * 512, b"\x81\x8d", b"{", bytes(range(14, 256))],
    ids=len,
)
def test_damage_anywhere_costs_only_its_own_line(tmp_path, damage, at):
    path, lines = tmp_path / "a.jsonl", FORMAT_1.read_bytes().splitlines(keepends=True)
    path.write_bytes(before := b"".join([*lines[:at], damage + b"\n", *lines[at:]]))
    Learner(lesson=LESSON, progress=path).play_deal()
    assert column(path, "tries") == {"4 + 9": 4, "5 + 8": 7}
    problems = [f"a.jsonl: line {at + 1} is damaged and was skipped."] if any(damage) else []
    assert (class_report(path).problems, path.read_bytes()[: len(before)]) == (problems, before)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_a_file_is_read_whole_wherever_its_blocks_and_samples_end(tmp_path, monkeypatch, encoding):
    # In UTF-16 two of these hold the byte of a line end, and the cat takes four bytes.
    name, path = "ਗ上🐱", tmp_path / "a.jsonl"
    path.write_text(FORMAT_1.read_text().replace("Table 1", name) * 3, encoding=encoding)
    for size in range(500, 1000, 2):
        for constant in ("_BLOCK", "_SAMPLE", "_START"):
            monkeypatch.setattr(json_lines, constant, size)
        (batch,) = run_to_end((file := RecordFile(path)).reading())
        assert (len(batch.records), file.problems, batch.records[0].learner) == (15, [], name)
        assert author_of(json_lines.first_lines(path, size)[0]) == batch.author


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_was_emptied_in_an_editor_takes_new_answers(tmp_path, encoding):
    (path := tmp_path / "a.jsonl").write_bytes("".encode(encoding))
    Learner(lesson=LESSON, progress=path).play_deal()
    assert column(path, "tries") == {"4 + 9": 4, "5 + 8": 4}


def test_a_saved_game_is_not_taken_for_a_progress_file_that_was_cut_short(tmp_path):
    GizaWidget(deal=2).game.save(tmp_path / "game.json")
    with pytest.raises(InvalidFile, match="not a giza-widget progress file"):
        GizaWidget(progress=tmp_path / "game.json")


def test_files_that_cannot_be_read_are_named_and_left_alone(tmp_path):
    (tmp_path / "good.jsonl").write_text(FORMAT_1.read_text())
    (tmp_path / "newer.jsonl").write_text(
        FORMAT_1.read_text().replace('"version": 1', '"version": 4')
    )
    (tmp_path / "notes.jsonl").write_text("Bring glue on Friday")
    report = class_report(tmp_path)
    assert len(report.rows) == 1
    assert [problem.split()[0] for problem in report.problems] == ["newer.jsonl", "notes.jsonl"]
    assert "notes.jsonl is not a giza-widget progress file" in report._repr_html_()
    with pytest.raises(InvalidFile, match="not a giza-widget progress file"):
        GizaWidget(progress=tmp_path / "notes.jsonl")
    with pytest.raises(InvalidFile, match=r"No such file|File not found|cannot find the file"):
        class_report(tmp_path / "elsewhere")


def test_records_wait_until_they_can_be_saved(tmp_path):
    (tmp_path / "class").write_text("a file in the folder's place")
    learner = Learner(lesson=LESSON, progress=tmp_path / "class/a.jsonl")
    learner.play_deal()
    assert "not being saved" in learner.view["warnings"][0]
    (tmp_path / "class").unlink()
    learner.send("set_name", value="Table 2")
    assert (learner.view.get("warnings", []), column(tmp_path / "class", "tries")) == (
        [],
        {"4 + 9": 4, "5 + 8": 4},
    )


@pytest.mark.parametrize(
    "name", ["=1+1", "<b>x</b> & y", "../../x", "مريم", "李明", 'Zoë "Z", Jr', "अनु"]
)
def test_any_name_stays_plain_text_and_in_its_folder(tmp_path, name):
    learner = Learner(lesson=LESSON, progress=tmp_path / "class")
    learner.send("set_name", value=name)
    learner.play_deal()
    assert [path.parent.name for path in tmp_path.rglob("*.jsonl")] == ["class"]
    report = class_report(tmp_path / "class")
    assert (report.rows[0]["learner"], "<b>x" in report._repr_html_()) == (name, False)
    report.to_csv(tmp_path / "report.csv")
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["learner"] == ("'=1+1" if name == "=1+1" else name)


def test_children_take_turns_on_one_board(tmp_path):
    learner = Learner(lesson=LESSON, progress=tmp_path)
    for name, stars in [("Table 1", 0), ("Table 2", 0), ("table 1", 2)]:
        learner.send("set_name", value=name)
        assert dict(learner.view["learner"]["stars"])[9] == stars
        learner.send("restart")
        learner.play_deal()
    assert len(class_report(tmp_path).rows) == 4


def test_a_name_brings_back_its_level_and_the_next_child_starts_afresh(tmp_path):
    first = Learner(progress=tmp_path)
    first.send("set_name", value="Table 1")
    first.send("set_level", value="4")
    first.play_deal()
    first.send("set_name", value="Table 2")
    assert (first.view["levels"]["title"], first.widget.status) == ("First pairs", "playing")
    later = Learner(progress=tmp_path)
    later.send("set_name", value="Table 1")
    assert (later.view["levels"]["title"], "chooser" in later.view) == (
        "Over the ten",
        False,
    )


def test_a_report_from_a_day_on():
    assert [
        len(class_report(FORMAT_1, since=day).rows) for day in ("2026-12-25", "2026-12-26")
    ] == [1, 0]


def test_a_name_that_promises_another_format_is_refused(tmp_path):
    with pytest.raises(InvalidFile, match=r"Name it \.csv"):
        class_report(FORMAT_1).to_csv(tmp_path / "report.xlsx")


def test_the_ready_lessons_board_has_the_cards_that_its_script_asks_for():
    assert {8, 5, 4} <= {card.value for card in GizaWidget(lesson=LESSON).position.free_cards}

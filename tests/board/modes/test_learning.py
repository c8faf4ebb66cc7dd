import json
import re

import pytest

from giza_widget import Deal, GizaError, GizaWidget, Lesson, class_report, solve
from tests.learner import Learner
from tests.player import cards_in
from tests.support import LOST_GAME, rigged

# 9H, 8D, 4C, 2S, KS and 7C are free; 5D is covered by 9H and 8D.
DEAL = rigged(
    "giza",
    {
        21: "9H",
        22: "8D",
        23: "4C",
        24: "2S",
        25: "KS",
        26: "7C",
        15: "5D",
        0: "5C",
        1: "5H",
        2: "5S",
    },
)


@pytest.fixture
def child(tmp_path):
    return Learner(deal=DEAL, progress=tmp_path / "a.jsonl")


@pytest.fixture
def row(tmp_path):
    return lambda: class_report(tmp_path).rows[0]


def asking(child):
    return child.view["help"]["asking"]


def test_learn_mode_starts_at_the_first_level_or_on_the_deal_given():
    first = Learner(mode="learn").view
    assert (first["levels"]["title"], len(cards_in(first)), "clock" in first) == (
        "First pairs",
        16,
        False,
    )
    assert GizaWidget(mode="learn", deal=2).deal == Deal.numbered(2)
    switched = GizaWidget()
    switched.mode = "learn"
    assert len(switched.deal.cards) == 16


def test_a_right_pair_shows_its_fact_family(child, row):
    child.pair("9H", "4C", ms=2400)
    assert (child.moves, child.said, child.view["help"]["family"][2]) == (
        "9H+4C",
        "Yes! 9 + 4 = 13.",
        "13 − 9 = 4",
    )
    assert (row()["right_without_help"], row()["median_seconds"]) == (1, 2.4)


def test_help_comes_a_step_at_a_time(child, row):
    child.ask("hint", cards=["9H"])
    assert (asking(child)["words"][:15], asking(child)["counters"]) == ("Make ten first.", None)
    child.ask("hint", cards=["9H"])
    assert asking(child)["words"] == "Move rings to make ten."
    assert asking(child)["counters"]["once_ten"].startswith("9 + 1 + 3")
    child.ask("hint")
    assert (asking(child)["words"], child.view["table"]["marks"]) == (
        "9 + 4 = 13. Find 4.",
        None,
    )
    child.ask("hint")
    assert child.view["table"]["marks"]["cards"] == ["9H", "4C"]
    child.pair("4C", "9H")
    assert (row()["help_used"], row()["right"], row()["right_without_help"]) == (4, 1, 0)


def test_help_comes_by_itself_after_repeated_misses(child):
    child.pair("9H", "2S")
    assert (child.said[:22], asking(child)["words"]) == ("9 + 2 = 11, two short.", "")
    child.pair("9H", "7C")
    assert asking(child)["words"].startswith("Make ten first")


def test_only_the_help_that_the_teacher_allows():
    child = Learner(deal=DEAL, lesson=Lesson(help=["prompt"]))
    for _ in range(4):
        child.ask("hint", cards=["9H"])
    assert (
        asking(child)["words"][:8],
        asking(child)["counters"],
        child.view["table"]["marks"],
    ) == (
        "Make ten",
        None,
        None,
    )
    child = Learner(deal=DEAL, lesson=Lesson(help=[]))
    for _ in range(3):
        child.pair("9H", "2S")
    assert (child.view["help"]["can_help"], asking(child)["words"]) == (False, "")


def test_saying_that_no_partner_is_free(child, row, tmp_path):
    child.ask("no_partner", cards=["8D"])
    assert (child.said[:14], class_report(tmp_path).rows) == ("You are right!", [])
    child.ask("no_partner", cards=["9H"])
    assert (child.said, row()["missed_partner"]) == ("Look again. Its partner is free.", 1)


def test_a_right_sum_with_a_covered_card_is_praised_and_earns_no_more_for_being_repeated(
    child, row
):
    for _ in range(5):
        child.pair("8D", "5D")
    assert (child.moves, child.said) == (
        "",
        "Yes! 8 + 5 = 13. But 5♦ is covered.",
    )
    assert (row()["right"], dict(child.view["learner"]["stars"])[8]) == (5, 1)


def test_losing_the_deal_is_no_mistake_and_there_is_a_way_back(tmp_path):
    child = Learner(deal=7, progress=tmp_path / "a.jsonl")
    for move in LOST_GAME:
        child.play(move)
        assert child.said.startswith("Yes!")
    assert all(row["tries"] == row["right_without_help"] for row in class_report(tmp_path).rows)
    assert not re.search("winnable|solve|verdict|hindsight", json.dumps(child.view), re.IGNORECASE)
    child.accept("Go back to where I can win")
    child.wait()
    assert (len(child.widget.game.moves), solve(child.widget.position).verdict) == (4, "winnable")


def test_a_win_offers_the_next_level():
    child = Learner(mode="learn")
    child.play_deal()
    child.accept("Go up a level")
    assert child.view["levels"]["title"] == "Jacks and queens"


@pytest.mark.parametrize(
    "arguments",
    [
        {"lesson": Lesson(), "mode": "play"},
        {"lesson": Lesson(seed=1), "deal": 2},
        {"lesson": Lesson(), "rules": "pyramid"},
        {"lesson": "fractions"},
        {"mode": "learn", "deal": 2, "line": ["KH"]},
    ],
)
def test_arguments_that_disagree(arguments):
    with pytest.raises(GizaError, match=r"lesson|learn"):
        GizaWidget(**arguments)


def test_a_hint_with_no_card_picked_points_at_one_to_start_from(child, tmp_path):
    child.ask("hint")
    (marked,) = child.view["table"]["marks"]["cards"]
    assert any(marked in str(move) for move in child.widget.position.legal_moves())
    assert class_report(tmp_path).rows == []


def test_stars_are_for_the_facts_in_play(child):
    two_facts = Learner(lesson=Lesson(facts=[(4, 9), (6, 7)]))
    assert two_facts.view["learner"]["stars"] == [[9, 0], [7, 0]]
    assert len(child.view["learner"]["stars"]) == 6


def test_a_lesson_that_speaks_says_the_reply_and_the_help_but_not_the_asides(child):
    assert "speech" not in child.view
    child = Learner(deal=DEAL, lesson=Lesson(speak=True))
    child.ask("hint", cards=["9H"])
    assert child.view["speech"] == "Try this. Make ten first. Then go on to 13."
    child.pair("8D", "5D")
    assert child.view["speech"] == "Yes! 8 + 5 = 13. But 5 of diamonds is covered."


def test_a_child_is_told_when_only_a_card_and_its_cover_are_left_to_pair():
    child = Learner(lesson=Lesson(facts=[(6, 7)], seed=1))
    told = 0
    for _ in range(12):
        while moves := child.widget.position.legal_moves():
            is_plain = any({*move.cards} <= {*child.widget.position.free_cards} for move in moves)
            assert (
                ("the one under it" in child.said) == bool(child.view["table"]["marks"]) != is_plain
            )
            told += not is_plain
            child.play(moves[0])
        assert child.widget.status == "won"
        child.send("new_game")
    assert told

import re
from dataclasses import replace

import pytest

from giza_widget import GizaError, GizaWidget, Lesson, Rules, solve, worksheet
from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.teaching.lesson import LADDER
from giza_widget.teaching.practice import practice_deal


def seeded(level, game="giza"):
    return level._replace(lesson=replace(level.lesson, seed=1, game=game))


@pytest.mark.parametrize("game", ["giza", "pyramid"])
@pytest.mark.parametrize("level", LADDER, ids=lambda level: level.name)
def test_every_practice_deal_is_winnable(level, game):
    for number in range(2):
        assert solve(practice_deal(seeded(level, game), {}, number)).verdict == "winnable"


@pytest.mark.parametrize("level", LADDER[:2], ids=lambda level: level.name)
def test_early_deals_are_hard_to_lose(level):
    deals = [practice_deal(seeded(level), {}, number) for number in range(8)]
    assert sum(careless_wins(deal, any_pair, 100).share for deal in deals) / 8 > 0.9


def test_a_seed_gives_a_whole_class_the_same_deals():
    lesson = Lesson(facts=[(9, 4), (5, 8)], rows=4, seed=7)
    one, other = GizaWidget(lesson=lesson), GizaWidget(lesson=lesson)
    first = one.deal
    assert (first, {card.value for card in first.cards}, first.rules.rows) == (
        other.deal,
        {4, 5, 8, 9},
        4,
    )
    one.new_game()
    other.new_game()
    assert one.deal == other.deal != first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"facts": [(4, 8)]}, "not a pair that makes 13"),
        ({"facts": [(4, 6), (4, 9)]}, "not a pair that makes 10"),
        ({"facts": [(4, 9)], "rows": 5}, "this deck has only 8"),
        ({"rows": 9}, "from 3 to 7"),
        ({"game": "snap"}, "No game is called"),
        ({"help": ["answer"]}, "prompt, picture, number and card"),
        ({"seed": "7"}, "whole number"),
        ({"timer": 60}, "True or False"),
    ],
)
def test_impossible_lessons(options, cause):
    with pytest.raises(GizaError, match=cause):
        Lesson(**options)


@pytest.mark.parametrize(
    "lesson", [Lesson(seed=1), Lesson(facts=[(5, 5), (4, 6)], game="pyramid", seed=2)]
)
def test_the_answer_key_answers_the_sheet(lesson):
    html = worksheet(lesson).html
    sheet, key = html.split("Answer key")
    sums = re.findall(r"<li>([\d +=]*)<b>(\d+)</b>([\d +=]*)</li>", key)
    asked = re.findall(r'<li>([\d +=]*)<span class="blank"></span>([\d +=]*)(?:</li>|<svg)', sheet)
    assert [(before, after) for before, _, after in sums] == asked
    assert len(sums) >= 15
    assert len(set(sums[:12])) == 12
    for parts in sums:
        sides = "".join(parts).split("=")
        assert {sum(map(int, side.split("+"))) for side in sides} == {lesson.target}
    assert {int(a) + int(b) for a, b in re.findall(r"\((\d+) \+ (\d+)\)", key)} == {lesson.target}
    assert not re.search("src=|href=|<script", html)
    assert html == worksheet(lesson).html


def test_a_level_that_cannot_be_won_says_why_before_any_search(monkeypatch):
    monkeypatch.setattr("giza_widget.teaching.practice.solve", None)
    level = seeded(LADDER[0], Rules.named("pyramid", passes=1, goal="all"))
    with pytest.raises(GizaError, match="10 cards of the stock need partners among the 6"):
        practice_deal(level, {})
    monkeypatch.undo()
    for advice in ({"goal": "pyramid"}, {"goal": "all", "stock_top": True}):
        assert practice_deal(seeded(LADDER[0], Rules.named("pyramid", passes=1, **advice)), {})

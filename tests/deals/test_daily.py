from datetime import date, datetime

import pytest

from giza_widget import Deal, GizaError, Rules, daily_deal, grade, solve, survey
from giza_widget.deals.grades import ordinary_wins
from giza_widget.engine.rules import NAMED


def test_daily_deals_are_fixed_for_good():
    numbers = [daily_deal(name, date(2027, 1, 1)).number for name in NAMED]
    assert numbers == [202701011003, 202701012000, 202701013000, 202701014018]


@pytest.mark.parametrize("name", NAMED)
def test_each_day_has_a_winnable_deal_of_its_own(name):
    deals = {daily_deal(name, date(2028, 2, day)) for day in range(25, 30)}
    assert [solve(deal).verdict for deal in deals] == ["winnable"] * 5


def test_a_date_is_read_however_it_is_given():
    assert daily_deal("giza", "2027-01-01") == daily_deal(date=datetime(2027, 1, 1, 23, 59))
    with pytest.raises(GizaError, match="datetime"):
        daily_deal("giza", "1/2/2027")


def test_a_grade_is_the_same_in_the_pool_and_out_of_it():
    for deal in map(Deal.numbered, (1, 2, 4, 7)):
        assert grade(Deal(deal.cards, deal.rules)) == grade(deal)
    assert [grade(Deal.numbered(n)) for n in (1, 2, 4, 7)] == [None, "medium", "hard", "easy"]
    assert grade(Deal.numbered(2, Rules.named(overlap=True)), time_limit=0) is None


def test_a_survey_finds_the_hardest_deals():
    found = survey("giza", range(1, 41), grades=True, progress=False)
    assert found.rows == survey("giza", range(1, 41), rows=True, progress=False).rows
    assert [row.grade for row in found.rows] == [grade(Deal.numbered(n)) for n in range(1, 41)]
    first, second = found.hardest(2)
    assert ordinary_wins(Deal.numbered(first[0])) == second.ordinary_wins == 0
    assert first.cards_left > second.cards_left
    assert found.to_pandas().grade[3] == "hard"
    with pytest.raises(GizaError, match="grades=True"):
        survey("giza", [1], rows=True, progress=False).hardest()

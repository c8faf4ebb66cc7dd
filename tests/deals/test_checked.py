from collections import Counter

import pytest

from giza_widget import Deal, GizaError, InvalidDeal, Rules, solve, winnable_deal
from giza_widget.deals.checked import POOL_FOLDER, POOLED, pool_grade
from giza_widget.deals.grades import grade_for, ordinary_wins
from giza_widget.support.paths import PACKAGE
from tests.support import ROOT, after
from tools.deal_pool import pool_entry

LINES = ROOT / "tests/fixtures/pool-lines"


def entries(rules):
    wins, lines = (
        (folder / f"{rules}.txt").read_text() for folder in (PACKAGE / POOL_FOLDER, LINES)
    )
    return list(zip(wins.splitlines(), lines.splitlines(), strict=True))[1:]


@pytest.mark.parametrize("rules", POOLED)
def test_every_deal_in_the_pool_has_a_line_that_wins(rules):
    grades = Counter()
    for wins, line in entries(rules):
        deal = Deal.numbered(wins.split()[0], rules)
        assert after(deal.start(), line.split()[1:]).is_won
        grades[pool_grade(deal)] += 1
    assert grades.total() >= 1000
    assert min(grades["easy"], grades["medium"], grades["hard"]) >= 100


@pytest.mark.parametrize("rules", POOLED)
def test_the_pool_is_what_its_command_builds(rules):
    rebuilt = [entry for number in range(1, 9) if (entry := pool_entry(rules, number))]
    assert rebuilt
    assert rebuilt == entries(rules)[: len(rebuilt)]


@pytest.mark.parametrize("rules", ["giza", "pyramid", Rules.named(rows=4, facts=[(4, 9), (5, 8)])])
def test_a_seed_gives_one_winnable_deal_of_the_difficulty_asked_for(rules):
    deal = winnable_deal(rules, difficulty="easy", seed=1)
    assert deal == winnable_deal(rules, difficulty="easy", seed=1)
    assert (solve(deal).verdict, grade_for(ordinary_wins(deal))) == ("winnable", "easy")


def test_a_pool_deal_under_changed_rules_is_not_checked():
    assert pool_grade(Deal.numbered(2))
    assert pool_grade(Deal.numbered(2, Rules.named(rows=6))) is None


def test_rules_without_wins_say_so():
    with pytest.raises(InvalidDeal, match="No winnable deal"):
        winnable_deal(Rules.named("pyramid", goal="all", rows=3), time_limit=0.05)


def test_an_unknown_difficulty():
    with pytest.raises(GizaError, match="easy, medium or hard"):
        winnable_deal(difficulty="fiendish")

from collections import Counter

import pytest

from giza_widget import Deal, GizaError, InvalidDeal, Rules, explain, solve, winnable_deal
from giza_widget.deals.checked import FORESEEABLE_POOL, POOL_FOLDER, pool_grade
from giza_widget.deals.grades import grade_for, ordinary_wins
from giza_widget.engine.rules import TITLES
from giza_widget.support.paths import PACKAGE
from tests.player import Player
from tests.support import ROOT, after, careless_losses
from tools.deal_pool import pool_entry
from tools.foreseeable_deals import FIRST_DEAL
from tools.foreseeable_deals import rows as foreseeable_rows

LINES = ROOT / "tests/fixtures/pool-lines"


def entries(rules):
    wins, lines = (
        (folder / f"{rules}.txt").read_text() for folder in (PACKAGE / POOL_FOLDER, LINES)
    )
    return list(zip(wins.splitlines(), lines.splitlines(), strict=True))[1:]


@pytest.mark.parametrize("rules", TITLES)
def test_every_deal_in_the_pool_has_a_line_that_wins(rules):
    grades = Counter()
    for wins, line in entries(rules):
        deal = Deal.numbered(wins.split()[0], rules)
        assert after(deal.start(), line.split()[1:]).is_won
        grades[pool_grade(deal)] += 1
    assert grades.total() >= 1000
    assert min(grades["easy"], grades["medium"], grades["hard"]) >= 100


@pytest.mark.parametrize("rules", TITLES)
def test_the_pool_is_what_its_command_builds(rules):
    rebuilt = [entry for number in range(1, 41) if (entry := pool_entry(rules, number))]
    assert rebuilt
    assert rebuilt == entries(rules)[: len(rebuilt)]


@pytest.mark.parametrize("rules", ["giza", "pyramid", Rules.named(rows=4, facts=[(4, 9), (5, 8)])])
def test_a_seed_gives_one_winnable_deal_of_the_difficulty_asked_for(rules):
    deal = winnable_deal(rules, difficulty="easy", seed=1)
    assert deal == winnable_deal(rules, difficulty="easy", seed=1)
    assert (solve(deal).verdict, grade_for(ordinary_wins(deal))) == ("winnable", "easy")


def test_seeds_give_the_deals_that_they_always_have():
    grades = (None, "easy", "medium", "hard")
    assert [winnable_deal(difficulty=it, seed=1).number for it in grades] == [425, 435, 393, 448]


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_the_foreseeable_deals_are_what_their_command_builds(difficulty):
    rows = (PACKAGE / POOL_FOLDER / f"{FORESEEABLE_POOL}.txt").read_text().splitlines()[1:]
    shipped = [tuple(map(int, row.split())) for row in rows]
    shipped = [row for row in shipped if pool_grade(Deal.numbered(row[0])) == difficulty]
    assert len(shipped) >= 300
    assert next(foreseeable_rows(difficulty)) == shipped[0]


def test_nearly_every_careless_loss_of_a_foreseeable_deal_has_a_short_proof():
    losses = careless_losses("giza", 120, foreseeable=True)
    reasons = [explain(position.after(move)) for _, position, move in losses]
    assert sum(it.is_proof and len(it.steps) <= 5 for it in reasons) >= 0.9 * len(reasons)


@pytest.mark.parametrize(
    "asked",
    [
        {"rules": "pyramid", "foreseeable": True},
        {"rules": Rules.named(overlap=True), "foreseeable": True},
        {"difficulty": "hard", "foreseeable": True},
        {"foreseeable": "yes"},
    ],
)
def test_foreseeable_deals_that_do_not_exist_are_refused(asked):
    with pytest.raises(GizaError, match="foreseeable"):
        winnable_deal(**asked)


@pytest.mark.parametrize("kind", ["easy", "medium", "winnable"])
def test_a_player_gets_foreseeable_deals_at_those_grades(kind):
    player = Player()
    player.send("set_choice", name="deals", value=kind)
    player.send("new_game")
    for _ in range(12):
        grade = player.view["deal_check"]["label"].removeprefix("winnable, ")
        assert kind in (grade, "winnable")
        assert (player.widget.deal.number >= FIRST_DEAL) == (grade != "hard")
        player.send("new_game")


def test_a_pool_deal_under_changed_rules_is_not_checked():
    assert pool_grade(Deal.numbered(2))
    assert pool_grade(Deal.numbered(2, Rules.named(rows=6))) is None


def test_rules_without_wins_say_so():
    with pytest.raises(InvalidDeal, match="No winnable deal"):
        winnable_deal(Rules.named("pyramid", goal="all", rows=3), time_limit=0.05)


def test_an_unknown_difficulty():
    with pytest.raises(GizaError, match="easy, medium or hard"):
        winnable_deal(difficulty="fiendish")

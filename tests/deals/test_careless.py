import random

import pytest

from giza_widget import Deal, GizaWidget, Lesson, Rules, winnable_deal
from giza_widget.deals import careless
from giza_widget.deals.careless import any_pair, careless_wins, ordinary, playing_carelessly
from tests.support import codes, random_rules


@pytest.mark.parametrize("habit", [any_pair, ordinary])
def test_bare_slots_play_as_the_engine_does(habit, monkeypatch):
    every_rules = (random_rules(random.Random(seed)) for seed in range(120))
    deals = [
        Deal.numbered(number, rules)
        for number, rules in enumerate(every_rules, start=1)
        if not rules.has_stock and not rules.overlap
    ]
    quick = [careless_wins(deal, habit, 10) for deal in deals]
    monkeypatch.setattr(careless, "_on_bare_slots", careless._on_positions)
    assert quick == [careless_wins(deal, habit, 10) for deal in deals]
    assert len({estimate.share for estimate in quick}) > 3


def test_bare_slots_give_the_exact_share_with_overlap_too(monkeypatch):
    rules = Rules.named(rows=4, facts=[(4, 9), (5, 8)], overlap=True)
    deals = [Deal.numbered(number, rules) for number in range(1, 30)]
    quick = [careless_wins(deal, any_pair, None).share for deal in deals]
    monkeypatch.setattr(careless, "_on_bare_slots", careless._on_positions)
    assert quick == pytest.approx([careless_wins(deal, any_pair, None).share for deal in deals])
    assert len(set(quick)) > 3


@pytest.mark.parametrize("game", ["giza", "pyramid"])
def test_many_games_come_near_the_exact_share(game):
    rules = Rules.named(game, rows=4, facts=[(4, 9), (5, 8)])
    deals = [winnable_deal(rules, seed=seed) for seed in range(8)]
    exact = [careless_wins(deal, any_pair, None).share for deal in deals]
    assert any(0.1 < share < 0.9 for share in exact)
    assert [careless_wins(d, any_pair, 2000).share for d in deals] == pytest.approx(exact, abs=0.04)


def test_seeds_give_the_deals_that_they_always_have():
    small = Rules.named(rows=4, facts=[(4, 9), (5, 8)])
    numbers = [
        winnable_deal(r, difficulty="easy", seed=1).number for r in ("giza", "pyramid", small)
    ]
    assert numbers == [435, 513, 763774]
    lesson = Lesson(facts=[(4, 9), (5, 8)], seed=3)
    assert (
        codes(GizaWidget(lesson=lesson).deal.cards)
        == "8S 9S 4C 9D 4H 4D 9C 9H 8H 8D 5C 5D 5S 5H 4S 8C"
    )


def test_a_million_passes_are_not_played_out():
    deal = Deal.numbered(2, Rules.named("pyramid", passes=10**6))
    assert careless_wins(deal, ordinary, 5).positions < 2000
    assert GizaWidget(lesson=Lesson(game=deal.rules, seed=1)).deal.rules.passes == 10**6


def test_grading_pauses_so_that_a_time_limit_is_kept():
    assert len(list(playing_carelessly(Deal.numbered(2, "pyramid"), ordinary, 30))) == 30
